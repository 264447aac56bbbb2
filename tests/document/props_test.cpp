// Laying props, scaling instances, caves, and what keeps its place and size.
#include "core/document/commands/commands.h"
#include "core/document/edits/clipboard.h"
#include "core/document/edits/props.h"
#include "core/document/edits/transform.h"
#include "core/document/file/libraries.h"
#include "tests/support/looks.h"

using namespace boxwright;

class PropsTest : public QObject {
    Q_OBJECT

    static EditState meadow() {
        return {project(R"('layers': [{'id': 'back'}, {'id': 'main'}],
    'prefabs': [{'id': 'swing', 'bodies': [{'id': 'seat', 'type': 'dynamic', 'position': [0, -2], 'shapes': [{'id': 's', 'kind': 'box', 'size': [1, 0.5]}]}],
                 'joints': [{'id': 'rope', 'kind': 'distance', 'bodyB': 'seat', 'anchorB': [0.5, 0], 'length': 2}]}],
    'bodies': [{'id': 'sky', 'layer': 'back', 'order': -5, 'images': [{'id': 'a', 'file': ':/art/ice.png'}]},
    {'id': 'slope', 'order': 1, 'shapes': [{'id': 's', 'kind': 'polygon', 'points': [[0, -3], [20, -3], [20, 10], [0, 0]]}]},
    {'id': 'rock', 'order': 2, 'position': [10, 1], 'shapes': [{'id': 's', 'kind': 'box', 'size': [4, 2]}]}])")};
    }

    static EditState after(const EditState& state, const std::string& id, const std::any& arguments = {}) {
        return edited(state, [&](EditState& next) { runCommand(next, id, arguments); });
    }

    static const ProjectItem& selected(const EditState& state) {
        return *state.document.items.find(*state.selection.items.begin());
    }

    static std::vector<Image> laid(const PropSettings& settings, Vec2 from, Vec2 to) {
        const EditState state = after(
            meadow(), "props.lay", PropStroke{settings, {{"", "a.png", 0.5}, {"", "b.png", 0.5}}, from, to});
        std::vector<Image> images = selected(state).images();
        for (Image& image : images)
            image.center = image.center + selected(state).position();
        return images;
    }

private slots:

    void aRowAndAnArcAreEvenlySpaced() {
        const std::vector<Image> row = laid({.spacing = 2.5}, {0, 0}, {6, 8});
        QCOMPARE(row.size(), 5U);
        COMPARE_NEAR(row[3].center, Vec2(4.5, 6), 1e-6);
        for (const double side : {1, -1}) {
            const std::vector<Image> arc =
                laid({PropPattern::Arc, std::numbers::pi / 2, 0.5, true}, {-2 * side, 0}, {2 * side, 0});
            QCOMPARE(arc.size(), 5U);
            COMPARE_NEAR(arc[2].center, Vec2(0, 2), 1e-5);
            COMPARE_NEAR(arc[4].center, Vec2(2 * side, 0), 1e-5);
            COMPARE_NEAR(arc[1].angle, side * std::numbers::pi / 4, 1e-5);
        }
    }

    void aScatterStandsOnFreeGroundAndFollowsItsSeed() {
        PropSettings settings{
            .pattern = PropPattern::Scatter, .followsSlope = true, .sizeVariation = 0.3, .flips = true};
        const std::vector<Image> images = laid(settings, {1, 2}, {19, 2});
        QCOMPARE(images.size(), 19U);
        for (const Image& image : images) {
            const Vec2 foot = image.center - rotated({0, 0.5 * image.scale.y}, image.angle);
            // Where the drag is far under the slope, the nearest face is still its top.
            COMPARE_NEAR(foot.y, foot.x / 2, 1e-4);
            COMPARE_NEAR(image.angle, std::atan(0.5), 1e-5);
            COMPARE_NEAR(image.scale.y, 1.0, 0.3 + 1e-9);
        }
        QVERIFY(std::ranges::count(images, "a.png", &Image::file) % 19 > 0);
        QVERIFY(std::ranges::count_if(images, [](const Image& image) { return image.scale.x < 0; }) % 19 > 0);
        QVERIFY(laid(settings, {1, 2}, {19, 2}) == images);
        settings.seed = 2;
        QVERIFY(laid(settings, {1, 2}, {19, 2}) != images);
        QVERIFY_THROWS_EXCEPTION(EditError, laid(settings, {30, 0}, {40, 0}));
    }

    void anInstanceScalesWithItsJoints() {
        EditState state = after(meadow(), "props.lay", PropStroke{{}, {{"swing"}}, {4, 9}, {4, 9}});
        transformSelection(state, Affine::scale({2, 2}, {4, 9}));
        QCOMPARE(selected(state).as<Instance>()->scale, 2.0);
        const Baked result = dressed(state.document);
        const LevelBody& seat = *result.findBody({selected(state).id().text + "/seat"});
        COMPARE_NEAR(seat.position, Vec2(4, 5), 1e-9);
        COMPARE_NEAR(seat.mass, 2.0, 1e-6);
        QVERIFY(result.level->joints.at(0).length == 4.0 && result.level->joints[0].anchorB == Vec2(1, 0));
    }

    void copiesAndNewPrefabsKeepTheirPlace() {
        for (const char* id : {"sky", "slope"}) {
            EditState state = meadow();
            state.selection = Selection::of(ItemId{id});
            const ProjectItem original = selected(state);
            const Document copied = excerpt(state);
            const EditState prefab = after(state, "prefab.make", parameters::NewPrefab{"P"});
            for (const EditState& result : {after(state, "edit.duplicate"),
                                            edited(state, [&](EditState& next) { paste(next, copied, {}); }),
                                            prefab, after(prefab, "prefab.unpack")}) {
                QCOMPARE(selected(result).layer(), original.layer());
                QVERIFY(selected(result).order() >= original.order() &&
                        selected(result).order() <= original.order() + 1);
                QVERIFY(selected(result).order() < 2);
            }
        }
    }

    void aCaveKeepsADarkerWallBehindIt() {
        EditState state = meadow();
        state.selection.items = {{"slope"}, {"rock"}};
        const Baked result = dressed(after(state, "shape.digCave").document);
        const auto wall = std::ranges::find(result.level->bodies, "Back wall", &LevelBody::name);
        QVERIFY(wall != result.level->bodies.end() && wall->fixtures.empty() &&
                wall->order < result.findBody({"slope"})->order);
        QVERIFY(wall->meshes.at(0).color->red < Color().red / 2);
        COMPARE_NEAR(areaOf(trianglesOf(*result.level, "")), 160.0, 1e-3);
    }

    void sharedArtKeepsItsSizeInMeters() {
        const Document source = project(
            dressedMaterials +
            "'prefabs': [{'id': 'p', 'bodies': [{'id': 'b', 'images': [{'id': 'a', 'file': 'a.png'}]}]}]");
        const auto libraries = std::make_shared<const Linked>(Linked{{{source, "library", 32}}});
        Document level = project("'world': {'pixelsPerMeter': 128}");
        Document pasted = level;
        link(level, libraries);
        const std::shared_ptr<const Linked> first = level.linked;
        link(level, libraries);
        QVERIFY(level.linked == first);
        bringDefinition(source, pasted, {Reference::Prefab, "p"});
        bringDefinition(source, pasted, {Reference::Material, "turf"});
        for (const Document* user : {&level, &pasted}) {
            QCOMPARE(findPrefab(*user, "p")->items.find({"b"})->images().at(0).scale, Vec2(4, 4));
            QVERIFY(findMaterial(*user, "turf")->pixelsPerMeter == 32.0);
        }
    }
};

REGISTER_SUITE(PropsTest)
#include "props_test.moc"
