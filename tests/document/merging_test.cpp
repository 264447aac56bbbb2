// Merging two versions of a project, and the conflicts that it leaves. merge_test has the command and git.
#include "core/document/edits/definitions.h"
#include "core/document/edits/layers.h"
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "core/document/file/versions.h"
#include "core/document/merge/conflicts.h"
#include "core/document/merge/markers.h"
#include "core/document/merge/merge.h"
#include "tests/support/edit_model.h"
#include "tests/support/imports.h"

using namespace boxwright;

class MergingTest : public QObject {
    Q_OBJECT

    static MergeResult merged(const QString& base, const QString& ours, const QString& theirs,
                              std::optional<Side> winner = {}) {
        return mergeProjects(project(base), project(ours), project(theirs), {winner});
    }

    static QString textOf(const Document& document) {
        return QString::fromStdString(writeSavedProject(document));
    }

    /// Each word is a frame: its art, or "-" for none, then "+" for a fist, "*" for a larger trunk, and
    /// digits for its duration.
    static QString frames(const QString& words) {
        QStringList list;
        for (const QString& word : words.split(' '))
            list << QString("{'duration': %1, 'art': '%2', 'shapes': [{'id': 's', 'kind': 'circle', "
                            "'radius': %3}%4]}")
                        .arg(word.back().isDigit() ? word.right(1) : "1", word.left(1).remove('-'),
                             word.contains('*') ? "2" : "1",
                             word.contains('+') ? ", {'id': 'fist', 'kind': 'circle', 'radius': 1}" : "");
        return "'bodies': [{'id': 'a', 'animations': [{'id': 'punch', 'frames': [" + list.join(", ") +
               "]}]}]";
    }

    static QString shape(const QString& keys) {
        return "'bodies': [{'id': 'a', 'shapes': [{'id': 's', " + keys + "}]}]";
    }

    static QString line(const QString& points, const QString& more = {}) {
        return shape("'kind': 'line', 'points': [" + points + ']' + more);
    }

    static QString path(const QString& keys) {
        return "'bodies': [{'id': 'a', 'path': {'keys': [" + keys + "]}}]";
    }

private slots:

    void editsMergeOrConflict_data() {
        for (const char* column : {"base", "ours", "theirs", "expected"})
            QTest::addColumn<QString>(column);
        const QString conflict;
        const auto ofFrames = [](const char* name, const char* base, const char* ours, const char* theirs,
                                 const char* result) {
            QTest::newRow(name) << frames(base) << frames(ours) << frames(theirs)
                                << (result ? frames(result) : QString());
        };
        ofFrames("a hit follows its picture", "a b c d", "w* a* b* c* d*", "a b c+ d", "w* a* b* c*+ d*");
        ofFrames("and a moved frame", "a b c d", "c a b d", "a b c+ d", "c+ a b d");
        ofFrames("new art on the frame", "a b c", "a x c", "a b+ c", nullptr);
        ofFrames("a deleted frame", "a b c", "a c", "a b+ c", nullptr);
        ofFrames("neighbors deleted", "a b c d", "a c d", "a b d", "a d");
        ofFrames("which of the held frames", "a b b c", "a b b b c", "a b b+ c", nullptr);
        ofFrames("beside the held frames", "a b b c", "a b b b c", "a+ b b c", "a+ b b b c");
        ofFrames("no pictures to go by", "- - -", "-* -* -* -*", "- -+ -", nullptr);
        ofFrames("no pictures, but in place", "- - -", "-* -* -*", "- -+ -", "-* -*+ -*");
        ofFrames("shifted without pictures", "-1 -2 -3", "-*2 -*3 -*4", "-1 -+2 -3", nullptr);
        ofFrames("both add at one place", "a b", "a x b", "a y b", nullptr);
        ofFrames("both move one frame", "a b c d", "b a c d", "b c d a", nullptr);
        QTest::newRow("neighboring points") << line("[0,0],[1,0],[2,0]") << line("[0,5],[1,0],[2,0]")
                                            << line("[0,0],[1,5],[2,0]") << line("[0,5],[1,5],[2,0]");
        QTest::newRow("a point on an edge that moved")
            << line("[0,0],[1,0],[2,0]") << line("[0,5],[1,5],[2,5]") << line("[0,0],[0.5,0],[1,0],[2,0]")
            << conflict;
        QTest::newRow("a curve stays on its point")
            << line("[0,0],[1,0],[2,0]") << line("[-1,0],[0,0],[1,0],[2,7]")
            << line("[0,0],[1,0],[2,0]", ", 'handles': [{'point': 2, 'in': [1,1]}]")
            << line("[-1,0],[0,0],[1,0],[2,7]", ", 'handles': [{'point': 3, 'in': [1,1]}]");
        QTest::newRow("two kinds") << shape("'kind': 'box', 'size': [1,1]")
                                   << shape("'kind': 'circle', 'radius': 1")
                                   << shape("'kind': 'box', 'size': [1,1], 'angle': 1") << conflict;
        QTest::newRow("a kind and a material")
            << shape("'kind': 'box', 'size': [1,1]") << shape("'kind': 'circle', 'radius': 1")
            << shape("'kind': 'box', 'size': [1,1], 'friction': 1")
            << shape("'kind': 'circle', 'radius': 1, 'friction': 1");
        QTest::newRow("keys between keys")
            << path("{'time':0},{'time':4}") << path("{'time':0},{'time':3},{'time':4}")
            << path("{'time':0},{'time':1},{'time':4}")
            << path("{'time':0},{'time':1},{'time':3},{'time':4}");
        QTest::newRow("keys at one time")
            << path("{'time':0},{'time':4}") << path("{'time':0},{'time':1,'angle':1},{'time':4}")
            << path("{'time':0},{'time':1,'angle':2},{'time':4}") << conflict;
        QTest::newRow("retimed keys")
            << path("{'time':0},{'time':1,'angle':1},{'time':2,'angle':2}")
            << path("{'time':0},{'time':2,'angle':1},{'time':4,'angle':2}")
            << path("{'time':0},{'time':1,'angle':1},{'time':2,'angle':2,'ease':'hold'}")
            << path("{'time':0},{'time':2,'angle':1},{'time':4,'angle':2,'ease':'hold'}");
        QTest::newRow("two orders") << "'layers': [{'id':'a'},{'id':'b'},{'id':'c'}]"
                                    << "'layers': [{'id':'b'},{'id':'a'},{'id':'c'}]"
                                    << "'layers': [{'id':'a'},{'id':'c'},{'id':'b'}]" << conflict;
        QTest::newRow("two recordings")
            << "'runs': [{'id':'r','input':[{'step':0,'held':[]},{'step':9,'held':[]}]}]"
            << "'runs': [{'id':'r','input':[{'step':1,'held':[]},{'step':9,'held':[]}]}]"
            << "'runs': [{'id':'r','input':[{'step':0,'held':[]},{'step':8,'held':[]}]}]" << conflict;
    }

    void editsMergeOrConflict() {
        QFETCH(QString, base);
        QFETCH(QString, ours);
        QFETCH(QString, theirs);
        QFETCH(QString, expected);
        for (const MergeResult& result : {merged(base, ours, theirs), merged(base, theirs, ours)}) {
            QVERIFY2(result.problems.empty() != expected.isEmpty(), qPrintable(described(result.problems)));
            if (expected.isEmpty())
                VERIFY_CONTAINS(textOf(*result.project), "\n<<<<<<< ours\n");
            else
                QCOMPARE(textOf(*result.project).split('\n'), textOf(project(expected)).split('\n'));
        }
    }

    void aLongOutlineKeepsItsOrder() {
        std::array<Polygon, 4> versions;
        auto& [base, ours, theirs, both] = versions;
        for (int i = 0; i < 20'000; ++i)
            base.points.push_back({i / 2.0, 0});
        ours = theirs = base;
        ours.points.front().y = ours.points.back().y = 1;
        ours.points.insert(ours.points.begin() + 1, {0.25, 1});
        both = ours;
        theirs.points.insert(theirs.points.begin() + 5001, {2500.25, 0});
        both.points.insert(both.points.begin() + 5002, {2500.25, 0});
        const auto projectOf = [](const Polygon& outline) {
            Document document;
            document.items.put(bodyOf("a", BodyType::Static, {}, outline));
            return document;
        };
        QVERIFY(mergeProjects(projectOf(base), projectOf(ours), projectOf(theirs)).project ==
                projectOf(both));
    }

    void randomEditsMergeRightlyOrAreMarked() {
        std::array<int, 2> counts{};
        auto& [possible, achieved] = counts;
        for (unsigned seed = 0; seed < qEnvironmentVariable("MERGE_SEEDS", "150").toUInt(); ++seed) {
            std::mt19937 random(seed);
            const EditModel base(30);
            std::array sides{base, base};
            for (EditModel& side : sides)
                side.editAtRandom(random, 1 + static_cast<int>(random() % 5));
            bool hasConflict = false;
            const Document both =
                EditModel::merged(base, sides[0], sides[1], Side::Ours, hasConflict).project();
            const MergeResult result = mergeProjects(base.project(), sides[0].project(), sides[1].project());
            const std::string fault =
                faultOfMerge(writeSavedProject(result.project.value()), result.problems.empty(),
                             hasConflict ? std::nullopt : std::optional(both));
            QVERIFY2(fault.empty(), qPrintable(QString("Seed %1: %2").arg(seed).arg(fault.c_str())));
            possible += hasConflict ? 0 : 1;
            achieved += result.problems.empty() ? 1 : 0;
        }
        qInfo("%d of the %d without a true conflict merged cleanly", achieved, possible);
        QVERIFY(achieved > possible * 3 / 4);
    }

    void markersSurroundOnlyWhatConflicts() {
        const MergeResult result = merged(
            "'bodies': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}, {'id': 'z'}]",
            "'bodies': [{'id': 'a', 'position': [1, 0], 'name': 'A'}, {'id': 'c', 'name': 'C'}, {'id': 'z'}]",
            "'bodies': [{'id': 'a', 'position': [2, 0]}, {'id': 'b', 'angle': 1}, {'id': 'c'}, {'id': 'z', "
            "'name': 'Z'}]");
        QCOMPARE(described(result.problems),
                 "file: error: body \"a\", key \"position\": We made it [1, 0], and they [2, 0].\n"
                 "file: error: body \"b\": We deleted it, and they changed it: {\"angle\": 1}.\n");
        const QString text = textOf(*result.project);
        VERIFY_CONTAINS(text, "<<<<<<< ours\n      \"position\": [1, 0],\n=======\n      \"position\": [2, "
                              "0],\n>>>>>>> theirs\n");
        VERIFY_CONTAINS(text, "<<<<<<< ours\n=======\n    {\n      \"id\": \"b\",");
        QCOMPARE(text.count("<<<<<<<"), 2);
        for (const char* name : {"\"A\"", "\"C\"", "\"Z\""})
            QCOMPARE(text.count(name), 1);
    }

    void aMessageGivesADefaultByItsValue() {
        VERIFY_CONTAINS(
            described(merged("'materials': [{'id': 'm', 'friction': 1}]", "'materials': [{'id': 'm'}]",
                             "'materials': [{'id': 'm', 'friction': 2}]")
                          .problems),
            "material \"m\", key \"friction\": We made it 0.6, and they 2.");
    }

    void eachConflictIsTakenByItselfAndTheRestAreSavedBack() {
        const std::string text = writeSavedProject(
            *merged("'bodies': [{'id': 'a'}, {'id': 'b'}]",
                    "'bodies': [{'id': 'a', 'angle': 1, 'name': 'x'}]",
                    "'bodies': [{'id': 'a', 'angle': 2, 'name': 'y'}, {'id': 'b', 'angle': 3}]")
                 .project);
        Document document = readSavedProject(text).value.value();
        QCOMPARE(writeSavedProject(document), text);
        const std::vector<OpenConflict> open = openConflicts(document);
        QCOMPARE(open.size(), 3U);
        QCOMPARE(describe(open[1].place) + ' ' + open[1].ours + ' ' + open[1].theirs,
                 "body \"a\", key \"angle\" 1 2");
        QVERIFY(!Baker().bake(document).isPlayable());
        editBody(document, {"a"}, [](Body& body) { body.position = {7, 7}; });
        takeSide(document, {open[1].index}, Side::Theirs);
        takeSide(document, {open[0].index}, Side::Ours);
        document = readSavedProject(writeSavedProject(document)).value.value();
        QCOMPARE(openConflicts(document).size(), 1U);
        QCOMPARE(textOf(withAllTaken(document, Side::Theirs)),
                 textOf(project("'bodies': [{'id': 'a', 'angle': 2, 'name': 'x', 'position': [7, 7]}, {'id': "
                                "'b', 'angle': 3}]")));
    }

    void gitsOwnMarkersAreRead() {
        const std::string text = projectText(
            "\r\n'world': {\r\n<<<<<<< HEAD\r\n'stepRate': 30\r\n||||||| base\r\n<<<<<<<<< a\r\n=========\r\n"
            ">>>>>>>>> b\r\n=======\r\n'stepRate': 90\r\n>>>>>>> topic\r\n}");
        const Document document = readSavedProject(text).value.value();
        VERIFY_CONTAINS(described(damageOf(document)),
                        "file:3:1: error: world, key \"stepRate\": A merge has left conflict "
                        "markers here. Ours has 30, and theirs 90.");
        QCOMPARE(withAllTaken(document, Side::Theirs).world.stepRate, 90);
    }

    void deletingWhatTheOtherCameToUseLeavesTwoSoundSides() {
        const QString base = "'materials': [{'id': 'm'}], 'bodies': [{'id': 'a'}, {'id': 'b', 'shapes': "
                             "[{'id': 's', 'kind': 'circle', 'radius': 1, 'material': 'm'}]}]";
        const QString ours = "'bodies': [{'id': 'a', 'angle': 1}]";
        const QString theirs = base + ", 'joints': [{'id': 'j', 'kind': 'weld', 'bodyB': 'b'}]";
        const MergeResult result = merged(base, ours, theirs);
        VERIFY_CONTAINS(described(result.problems),
                        "joint \"j\", key \"bodyB\": One branch uses \"b\", which the other deleted.");
        QCOMPARE(textOf(withAllTaken(*result.project, Side::Ours)), textOf(project(ours)));
        QCOMPARE(textOf(withAllTaken(*result.project, Side::Theirs)),
                 textOf(project(QString(theirs).replace("'a'", "'a', 'angle': 1"))));
    }

    void aPrefabMayMoveToALibraryWhileItIsPlaced() {
        const ImportFolder folder;
        const QString prefabs = "'prefabs': [{'id': 'p', 'bodies': [{'id': 'b'}]}]";
        const QString placed = prefabs + ", 'bodies': [{'id': 'i', 'kind': 'instance', 'prefab': 'p'}], "
                                         "'joints': [{'id': 'j', 'kind': 'weld', 'bodyB': 'i/b'}]";
        const auto linking = [&](const QString& keys) {
            return "'libraries': ['" + folder.writeBytes("lib.boxwright", projectText(keys).c_str()) + "']";
        };
        const MergeResult moved = merged(prefabs, linking(prefabs), placed);
        QCOMPARE(described(moved.problems), "");
        QVERIFY(moved.project->prefabs.empty() && moved.project->items.size() == 1);
        VERIFY_CONTAINS(described(merged(prefabs, linking("'bodies': []"), placed).problems),
                        "uses \"p\", which the other deleted");
    }

    void whatTheBaseLeftOpenConflictsUnlessBothAgree() {
        const auto at = [](int x, int angle) {
            return QString("'bodies': [{'id': 'a', 'position': [%1, 0], 'angle': %2}]").arg(x).arg(angle);
        };
        const Document base =
            readSavedProject(writeSavedProject(*merged(at(0, 0), at(1, 0), at(2, 0)).project)).value.value();
        for (const int ours : {1, 2})
            for (const int theirs : {1, 2}) {
                const MergeResult result = mergeProjects(base, project(at(ours, 0)), project(at(theirs, 5)));
                QCOMPARE(result.problems.size(), ours == theirs ? 0U : 1U);
                QCOMPARE(bodyWithId(*result.project, "a").angle, 5.0);
            }
        for (const int third : {0, 1, 3})
            QVERIFY(
                mergeProjects(project(at(0, 0)), base, project(at(third, 0))).project->conflicts.versions);
    }

    void anUpgradeAndAKeyOfVersionTwoBothStay() {
        const Document base = project("'bodies': []");
        Document upgraded = base;
        setLevelVersion(upgraded, 2);
        Document listing = base;
        listing.exporting.prefabs = {"p"};
        const Document both =
            mergeProjects(base, readProject(writeProject(listing)).value.value(), upgraded).project.value();
        QVERIFY(levelVersionOf(both) == 2 && both.exporting.prefabs.size() == 1);
    }

    void anUnreadRecordStaysUntilItIsMended() {
        const auto read = [](const QString& keys) {
            return readSavedProject(projectText(keys)).value.value();
        };
        const Document base = read("'bodies': [{'id': 'a', 'angle': 'up'}]");
        const Document added = read("'bodies': [{'id': 'a', 'angle': 'up'}, {'id': 'b'}]");
        VERIFY_CONTAINS(textOf(*mergeProjects(base, base, added).project),
                        "{\"id\": \"a\", \"angle\": \"up\"}");
        QCOMPARE(textOf(*mergeProjects(base, added, read("'bodies': [{'id': 'a'}]")).project),
                 textOf(project("'bodies': [{'id': 'a'}, {'id': 'b'}]")));
    }

    void bothMayAddLayers() {
        std::array<Document, 2> sides;
        for (const int side : {0, 1}) {
            addCollisionLayer(sides[side], side == 0 ? "A" : "B");
            EditState state{sides[side]};
            addLayer(state, side == 0 ? "A" : "B");
            sides[side] = state.document;
        }
        const MergeResult result = mergeProjects(Document(), sides[0], sides[1]);
        QCOMPARE(described(result.problems), "");
        QCOMPARE(result.project->layers.size(), 3U);
        QVERIFY(result.project->collisionLayers.at(0).bit != result.project->collisionLayers.at(1).bit);
    }
};

REGISTER_SUITE(MergingTest)
#include "merging_test.moc"
