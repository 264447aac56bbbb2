// `boxwright merge`, by itself and as the merge driver of real git.
#include "core/document/edits/definitions.h"
#include "core/document/edits/layers.h"
#include "core/document/merge/merge.h"
#include "core/document/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"

#include <QTest>

#include <array>

using namespace boxwright;

namespace {

using Change = std::function<void(Document&)>;

/// No two of these touch the same value, so any of them give the same project in any order.
std::vector<Change> separateChanges(std::mt19937& random) {
    std::vector<Change> changes;
    for (int i = 0; i < 12; ++i) {
        const BodyId id{"b" + std::to_string(i)};
        const double number = 1 + static_cast<double>(random() % 1000) / 8;
        const auto edit = [&](const std::function<void(Body&)>& change) {
            changes.emplace_back([=](Document& document) { document.bodies.update(id, change); });
        };
        changes.emplace_back([=](Document& document) {
            document.bodies.put(bodyOf(id.text + "-new", BodyType::Dynamic, {number, 0}, Circle()));
        });
        if (random() % 4 == 0) {
            changes.emplace_back([=](Document& document) { document.bodies.erase(id); });
            continue;
        }
        edit([=](Body& body) { body.position = {number, -number}; });
        edit([=](Body& body) { body.angle = number; });
        edit([=](Body& body) { body.shapes.front().friction = number / 2; });
        edit([=](Body& body) {
            std::get<Polygon>(body.shapes.front().geometry).points.front() = {-number, 0};
        });
        edit([=](Body& body) {
            std::get<Polygon>(body.shapes.front().geometry).points.back() = {0, number + 1};
        });
        edit([=](Body& body) { body.shapes.push_back({.id = {"extra"}}); });
        edit([=](Body& body) { body.path->keys.back().offset = {number, 0}; });
        edit([=](Body& body) { body.path->keys.insert(body.path->keys.begin() + 1, Key{{{}, 0.5}}); });
        edit([=](Body& body) { body.tags.emplace_back("tag"); });
        changes.emplace_back(
            [=](Document& document) { document.joints.put({{.bodyB = id.text}, {id.text + "-joint"}}); });
    }
    changes.emplace_back([](Document& document) { document.world.gravity = {0, -30}; });
    changes.emplace_back([](Document& document) { document.world.stepRate = 120; });
    changes.emplace_back([](Document& document) { document.materials.front().friction = 0.125; });
    changes.emplace_back([](Document& document) { document.materials.back().density = 7; });
    changes.emplace_back([](Document& document) { document.exporting.onSave = true; });
    changes.emplace_back([](Document& document) { document.exporting.copyImages = true; });
    return changes;
}

Document startingProject() {
    Document document = newProject();
    for (int i = 0; i < 12; ++i) {
        Body body = bodyOf("b" + std::to_string(i), BodyType::Kinematic, {},
                           Polygon{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}});
        body.path.emplace().keys = {Key{{{}, 0}}, Key{{{}, 1}}, Key{{{}, 2}}};
        body.images.push_back({{.id = "art", .file = "../art/a.png"}});
        document.bodies.put(body);
    }
    return document;
}

Outcome<Document> merged(const Change& ours, const Change& theirs, std::optional<Side> winner = {}) {
    std::array versions{startingProject(), startingProject(), startingProject()};
    ours(versions[1]);
    theirs(versions[2]);
    return mergeProjects(versions[0], versions[1], versions[2], winner);
}

Change onBody(const std::function<void(Body&)>& change) {
    return [=](Document& document) { document.bodies.update({"b1"}, change); };
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    static Outputs git(const ImportFolder& folder, const QStringList& arguments) {
        return runProgram("git",
                          QStringList{"-C", folder.path(""), "-c", "user.name=Test", "-c",
                                      "user.email=test@example.org", "-c",
                                      "merge.boxwright.driver='" BIN_DIR "/boxwright' merge %O %A %B"} +
                              arguments);
    }

    /// Of merging a branch with `theirs` into one with `ours`.
    static Outputs mergeInGit(const ImportFolder& folder, const Document& ours, const Document& theirs) {
        const auto commit = [&](const Document& document) {
            folder.writeBytes("levels/a.boxwright", QByteArray::fromStdString(writeProject(document)));
            git(folder, {"add", "."});
            git(folder, {"commit", "-m", "Edit"});
        };
        git(folder, {"init", "-b", "ours"});
        folder.write(".gitattributes", "*.boxwright merge=boxwright\n");
        commit(startingProject());
        git(folder, {"checkout", "-b", "theirs"});
        commit(theirs);
        git(folder, {"checkout", "ours"});
        commit(ours);
        return git(folder, {"merge", "theirs", "-m", "Merge"});
    }

private slots:

    void initTestCase() { qputenv("GIT_CONFIG_GLOBAL", "/dev/null"); }

    void randomEditsOfDifferentThingsMergeInGit() {
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            std::array branches{startingProject(), startingProject(), startingProject()};
            Document both = startingProject();
            for (const Change& change : separateChanges(random))
                if (const auto side = random() % 3; side < 2) {
                    change(branches[side]);
                    change(both);
                }
            const ImportFolder folder;
            const Outputs outputs = mergeInGit(folder, branches[0], branches[1]);
            QVERIFY2(outputs.status == 0, qPrintable(outputs.out + outputs.errors));
            QVERIFY2(contentOf(folder.path("levels/a.boxwright")).toStdString() == writeProject(both),
                     qPrintable(QString::number(seed)));
        }
    }

    void aTrueConflictIsNamedAndLeavesOurs() {
        std::array branches{startingProject(), startingProject()};
        onBody([](Body& body) { body.angle = 1; })(branches[0]);
        onBody([](Body& body) { body.angle = 2; })(branches[1]);
        const ImportFolder folder;
        const Outputs outputs = mergeInGit(folder, branches[0], branches[1]);
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(outputs.errors, "body \"b1\", key \"angle\": We made it 1, and they 2.");
        QVERIFY(contentOf(folder.path("levels/a.boxwright")).toStdString() == writeProject(branches[0]));
    }

    void deletingConflictsWithChangingAndUsing() {
        const Change erase = [](Document& document) { document.bodies.erase({"b1"}); };
        const Change turn = onBody([](Body& body) { body.angle = 1; });
        VERIFY_CONTAINS(described(merged(erase, turn).problems), "We deleted it, and they changed it");
        QCOMPARE(bodyWithId(merged(erase, turn, Side::Theirs).value.value(), "b1").angle, 1.0);
        VERIFY_CONTAINS(
            described(merged(erase, [](Document& document) { document.joints.put({{.bodyB = "b1"}, {"j"}}); })
                          .problems),
            "joint \"j\", key \"bodyB\": One branch uses");
    }

    void aCurveIsNotMovedToAnotherPoint() {
        const auto onPolygon = [](const std::function<void(Polygon&)>& change) {
            return onBody([=](Body& body) { change(std::get<Polygon>(body.shapes.front().geometry)); });
        };
        VERIFY_CONTAINS(
            described(merged(onPolygon([](Polygon& polygon) {
                                 polygon.points.insert(polygon.points.begin(), {-1, 0});
                             }),
                             onPolygon([](Polygon& polygon) { polygon.handles.push_back({{}, 2, {1, 1}}); }))
                          .problems),
            "changed its outline");
    }

    void bothMayAddLayers() {
        const auto adding = [](const std::string& name) -> Change {
            return [=](Document& document) {
                addCollisionLayer(document, name);
                addLayer(document, name);
            };
        };
        const Document project = merged(adding("A"), adding("B")).value.value();
        QCOMPARE(project.layers.size(), 3U);
        QVERIFY(project.collisionLayers.at(0).bit != project.collisionLayers.at(1).bit);
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
