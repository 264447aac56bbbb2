// Thousands of seeded edits over the whole document.
#include "core/document/bake/reference_problems.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/clipboard.h"
#include "core/document/edits/definitions.h"
#include "core/document/edits/layers.h"
#include "core/document/edits/materials.h"
#include "core/document/edits/transform.h"
#include "core/document/file/project_file.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/paths/key_edits.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/prefab_edits.h"
#include "core/exchange/files.h"
#include "tests/support/dangling.h"
#include "tests/support/projects.h"

using namespace boxwright;

namespace {

Body emptyBox(BodyType type) {
    Body body;
    body.name = "Box";
    body.type = type;
    return body;
}

class Gambler {
public:
    explicit Gambler(unsigned seed) : m_random(seed) {}

    History history{newProject()};
    std::size_t lastChoice = 0;

    void act() {
        const Document& document = history.state().document;
        Selection selection;
        for (std::size_t count = below(3) + 1; count > 0; --count)
            selection.items.insert({anyId(document.items)});
        history.select(below(8) == 0 ? Selection::of(JointId{anyId(document.joints)}) : selection);
        const std::size_t choice = lastChoice = below(document.items.size() > 25 ? 34 : 26);
        if (choice == 0)
            return history.changeView([&](EditState& state) {
                if (!document.prefabs.empty())
                    openPrefab(state, {anyId(document.prefabs)});
            });
        if (choice == 1)
            return history.changeView(closePrefab);
        history.edit("Edit", [&](EditState& state) {
            choice < 12 ? editDefinitions(state, choice) : editContent(state, choice);
        });
    }

private:
    std::size_t below(std::size_t count) { return m_random() % std::max<std::size_t>(count, 1); }

    /// Ids are random, so bodies are chosen by their order, and the rest by name.
    template <class List>
    std::string anyId(const List& list) {
        std::vector<std::pair<std::string, std::string>> ids;
        for (const auto& record : list) {
            if constexpr (requires { record.order(); })
                ids.emplace_back(record.name() + std::to_string(record.order()), record.id().text);
            else if constexpr (requires { record.id.text; })
                ids.emplace_back(record.name, record.id.text);
            else
                ids.emplace_back(record.name, record.id);
        }
        std::ranges::sort(ids);
        const std::size_t index = below(ids.size());
        return ids.empty() ? "" : ids[index].second;
    }

    std::string anyBodyOrPart(const Document& document) {
        const std::string id = anyId(document.items);
        const Instance* instance = findInstance(document, {id});
        return instance ? anyId(partsOf(document, *instance).items) : id;
    }

    void editDefinitions(EditState& state, std::size_t choice) {
        Document& document = state.document;
        const std::string material = anyId(document.materials);
        const std::string other = anyId(document.materials);
        switch (choice) {
        case 2: addMaterial(document, "M", material); break;
        case 3:
            editProject(state, [&](Document& project) {
                removeMaterial(project, material, other == material ? "" : other);
            });
            break;
        case 4:
            if (!material.empty())
                ownRule(document, material, other).slide = EffectRule{addEffect(document, "E", "")};
            break;
        case 5: removeEffect(document, anyId(document.effects)); break;
        case 6: assignMaterial(state, material); break;
        case 7:
            for (const ShapeAddress& address : shapesOf(state, state.selection))
                editShape(state, address, [layer = addCollisionLayer(document, "C")](Shape& shape) {
                    shape.ignores.push_back(layer);
                });
            break;
        case 8:
            editProject(state, [&](Document& project) {
                removeCollisionLayer(project, anyId(project.collisionLayers));
            });
            break;
        case 9:
            if (!state.openPrefab)
                below(2) ? addLayer(state, "L") : removeLayer(state, anyId(document.layers));
            break;
        case 10: makePrefab(state, "P", {}); break;
        default:
            if (!state.openPrefab)
                removePrefab(state, anyId(document.prefabs));
        }
    }

    void editContent(EditState& state, std::size_t choice) {
        Document& document = state.document;
        const std::string a = anyBodyOrPart(document);
        const std::string b = anyBodyOrPart(document);
        const auto kind = static_cast<JointKind>(below(9));
        const auto pointAt = [&](ProjectItem& item) {
            if (Instance* instance = item.as<Instance>())
                instance->overrides = {{"box",
                                        "",
                                        "",
                                        "properties/p",
                                        {R"({"id": "p", "kind": "reference", "value": ")" + a + "\"}"}}};
            else
                item.gameData().properties = {{"p", ReferenceProperty{a}}};
        };
        switch (choice) {
        case 12:
        case 13:
        case 14:
            if (below(8) == 0) {
                Tiles layer;
                layer.tiles = {.palette = {{{{.id = "1", .file = ":/art/dirt.png"}}}},
                               .runs = {{0, 0, {1, 0, 1}}}};
                addItem(state, std::array<ProjectItem, 3>{Marker(), Note(), layer}.at(below(3)));
                break;
            }
            addItemAround(
                state, emptyBox(below(4) ? BodyType::Dynamic : BodyType::Static),
                bodyOf("", {}, {}, Box{{1, 1}, {1.0 * static_cast<double>(below(9)), 0}}).shapes[0]);
            break;
        case 15:
        case 16:
            connectBodies(state, kind, {{a}, {}}, {{b}, {}}, {});
            document.joints.update(*state.selection.joints.begin(),
                                   [this](Joint& joint) { joint.name = std::to_string(++m_jointCount); });
            break;
        case 17: placeInstance(state, anyId(document.prefabs), {{1, 2}, 0.5, below(2) == 0}); break;
        case 18: unpackInstances(state); break;
        case 19: duplicateSelection(state, {1, 0}); break;
        case 20: paste(state, excerpt(state), {0, 1}); break;
        case 21:
            transformSelection(state, below(2) ? Affine::turn(1, {1, 1}) : Affine::scale({-1, 1}, {}));
            break;
        case 22: below(2) ? joinBodies(state) : splitOff(state); break;
        case 23: below(2) ? addAnimation(state) : keySelection(state, 1); break;
        case 24:
            for (const ItemId& id : state.selection.items)
                document.items.update(id, pointAt);
            break;
        default: deleteSelection(state);
        }
    }

    std::mt19937 m_random;
    int m_jointCount = 0;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT
private slots:

    void nothingDanglesAllIsSavedAndAllIsUndone() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Gambler gambler(seed);
            Baker baker;
            for (int step = 0; step < 500; ++step) {
                gambler.act();
                const Document project = gambler.history.state().project();
                const QString dangling = danglingIn(project);
                QVERIFY2(
                    dangling.isEmpty(),
                    qPrintable(
                        QString("seed %1, step %2, after %3:").arg(seed).arg(step).arg(gambler.lastChoice) +
                        dangling));
                if (step % 20 == 19)
                    QVERIFY(readProject(writeProject(project)).value == project);
                if (step % 5 == 0) {
                    const Baked reused = baker.bake(project);
                    const Baked fresh = Baker().bake(project);
                    QVERIFY2(*reused.level == *fresh.level && reused.problems == fresh.problems,
                             "A baker's memory changed its result");
                }
            }
            if (const Baked result = Baker().bake(gambler.history.state().document); result.isPlayable())
                run(*Simulation::start(result.level).value.value(), 10);
            QVERIFY(gambler.history.undoLabel());
            while (gambler.history.undoLabel())
                gambler.history.undo();
            QVERIFY(gambler.history.state().project() == newProject());
        }
    }
};

REGISTER_SUITE(RandomEditsTest)
#include "random_edits_test.moc"
