// `boxwright merge`, by itself and as the merge driver of real git.
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "core/document/merge/conflicts.h"
#include "tests/support/edit_model.h"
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
        const ItemId id{"b" + std::to_string(i)};
        const double number = 1 + static_cast<double>(random() % 1000) / 8;
        const auto edit = [&](const std::function<void(Body&)>& change) {
            changes.emplace_back([=](Document& document) { editBody(document, id, change); });
        };
        changes.emplace_back([=](Document& document) {
            document.items.put(bodyOf(id.text + "-new", BodyType::Dynamic, {number, 0}, Circle()));
        });
        if (random() % 4 == 0) {
            changes.emplace_back([=](Document& document) { document.items.erase(id); });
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
        edit([=](Body& body) { body.shapes.push_back(shapeOf("extra", Box())); });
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
        document.items.put(body);
    }
    return document;
}

/// Its driver is set up with the line that the first release's manual gave.
class Repository {
public:
    static constexpr const char* level = "levels/my cave.boxwright";

    explicit Repository(const Document& first) {
        git({"init", "-b", "ours"});
        m_folder.write(".gitattributes", "*.boxwright merge=boxwright\n");
        commit(first);
        git({"branch", "theirs"});
    }

    Outputs git(const QStringList& arguments) const {
        return runProgram("git",
                          QStringList{"-C", m_folder.path(""), "-c", "user.name=Test", "-c",
                                      "user.email=test@example.org", "-c",
                                      "merge.boxwright.driver='" BIN_DIR "/boxwright' merge %O %A %B"} +
                              arguments);
    }

    void write(const QString& name, const std::string& text) const {
        m_folder.writeBytes(name, QByteArray::fromStdString(text));
    }

    /// It also ends a merge that is under way.
    void commit(const std::string& text) const {
        write(level, text);
        git({"add", "."});
        git({"commit", "--allow-empty", "-m", "Edit"});
    }

    void commit(const Document& document) const { commit(writeProject(document)); }

    template <class Content>
    void commitOn(const QString& branch, const Content& content) const {
        git({"checkout", branch});
        commit(content);
    }

    /// Each branch merges the other, and comes to its own result.
    void crissCross(const Document& ours, const Document& theirs) const {
        git({"branch", "earlier", "ours"});
        git({"checkout", "ours"});
        git({"merge", "--no-commit", "--strategy=ours", "theirs"});
        commit(ours);
        git({"checkout", "theirs"});
        git({"merge", "--no-commit", "--strategy=ours", "earlier"});
        commit(theirs);
    }

    /// `how` is "merge" or "rebase".
    Outputs join(const QString& how) const {
        git({"checkout", "ours"});
        return git(how == "merge" ? QStringList{"merge", "--no-edit", "theirs"}
                                  : QStringList{"rebase", "theirs"});
    }

    std::string text() const { return contentOf(m_folder.path(level)).toStdString(); }

private:
    ImportFolder m_folder;
};

Document withBodyAt(int x, const QString& more = {}) {
    return project(QString("'bodies': [{'id': 'a', 'position': [%1, 0]}%2]").arg(x).arg(more));
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

    static void addHistories() {
        QTest::addColumn<QString>("how");
        QTest::newRow("merge") << "merge";
        QTest::newRow("rebase") << "rebase";
    }

private slots:

    void editsThatMakeAnErrorOnlyTogetherAreMergedWithAWarning() {
        const ImportFolder folder;
        const auto hinged = [&](const QString& name, const QString& limits) {
            return folder.writeBytes(
                name,
                projectText("'bodies':[{'id':'a','type':'dynamic','shapes':[{'id':'s','kind':'circle','"
                            "radius':1}]}],'joints':[{'id':'j','kind':'revolute','bodyB':'a','limited':true" +
                            limits + "}]")
                    .c_str());
        };
        const QString base = hinged("base", "");
        const QString ours = hinged("ours", ",'lowerAngle':0.5");
        const Outputs crossed =
            runProgram(BOXWRIGHT_CLI, {"merge", base, ours, hinged("theirs", ",'upperAngle':0.2")});
        VERIFY_CONTAINS(crossed.errors, "warning: joint \"j\"");
        VERIFY_CONTAINS(crossed.errors, "together they make an error");
        QCOMPARE(runProgram(BOXWRIGHT_CLI, {"merge", base, ours, base}).errors, QString());
    }

    void initTestCase() { qputenv("GIT_CONFIG_GLOBAL", "/dev/null"); }

    void randomEditsOfDifferentThingsMergeInGit() {
        SKIP_WITHOUT_HOST_TOOLS();
        for (unsigned seed = 0; seed < 25; ++seed) {
            std::mt19937 random(seed);
            std::array branches{startingProject(), startingProject(), startingProject()};
            Document both = startingProject();
            for (const Change& change : separateChanges(random))
                if (const auto side = random() % 3; side < 2) {
                    change(branches[side]);
                    change(both);
                }
            const Repository repository(startingProject());
            repository.commitOn("ours", branches[0]);
            repository.commitOn("theirs", branches[1]);
            const Outputs outputs = repository.join("merge");
            QVERIFY2(outputs.status == 0, qPrintable(outputs.out + outputs.errors));
            QVERIFY2(repository.text() == writeProject(both), qPrintable(QString::number(seed)));
        }
    }

    void randomHistoriesMergeRightlyOrAreMarked_data() {
        addHistories();
        QTest::newRow("criss-cross") << "criss-cross";
    }

    void randomHistoriesMergeRightlyOrAreMarked() {
        SKIP_WITHOUT_HOST_TOOLS();
        QFETCH(QString, how);
        std::array<int, 2> outcomes{};
        for (unsigned seed = 0; seed < qEnvironmentVariable("MERGE_SEEDS", "20").toUInt(); ++seed) {
            std::mt19937 random(seed);
            EditModel base(seed % 10 == 0 ? 4500 : 40);
            std::array sides{base, base};
            const Repository repository(base.project());
            const auto editBoth = [&](int count) {
                for (const int side : {0, 1}) {
                    sides[side].editAtRandom(random, count);
                    repository.commitOn(side == 0 ? "ours" : "theirs", sides[side].project());
                }
            };
            bool hasConflict = false;
            editBoth(2);
            if (how == "criss-cross") {
                const auto joined = [&, before = sides](std::optional<Side> winner) {
                    return EditModel::merged(base, before[0], before[1], winner, hasConflict);
                };
                sides = {joined(Side::Ours), joined(seed % 2 == 0 ? Side::Theirs : Side::Ours)};
                base = joined(std::nullopt);
                repository.crissCross(sides[0].project(), sides[1].project());
                hasConflict = false;
            }
            editBoth(1 + static_cast<int>(seed % 3));
            const Document both =
                EditModel::merged(base, sides[0], sides[1], Side::Ours, hasConflict).project();
            const Outputs outputs = repository.join(how == "rebase" ? how : "merge");
            const std::string fault = faultOfMerge(repository.text(), outputs.status == 0,
                                                   hasConflict ? std::nullopt : std::optional(both));
            QVERIFY2(fault.empty(),
                     qPrintable(QString("Seed %1: %2 %3").arg(seed).arg(fault.c_str(), outputs.errors)));
            ++outcomes.at(outputs.status == 0);
        }
        qInfo("%d clean, %d marked", outcomes[1], outcomes[0]);
        QVERIFY(outcomes[0] > 0 && outcomes[1] > 0);
    }

    void aConflictIsNamedAndMarkedAndAllElseStays_data() { addHistories(); }

    void aConflictIsNamedAndMarkedAndAllElseStays() {
        SKIP_WITHOUT_HOST_TOOLS();
        QFETCH(QString, how);
        const Repository repository(withBodyAt(0));
        repository.commitOn("ours", withBodyAt(1, ", {'id': 'mine'}"));
        repository.commitOn("theirs", withBodyAt(2, ", {'id': 'yours'}"));
        const Outputs outputs = repository.join(how);
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(
            outputs.errors,
            QString("levels/my cave.boxwright: error: body \"a\", key \"position\": We made it ") +
                (how == "merge" ? "[1, 0], and they [2, 0]." : "[2, 0], and they [1, 0]."));
        const Document marked = readSavedProject(repository.text()).value.value();
        QCOMPARE(openConflicts(marked).size(), 1U);
        QCOMPARE(marked.items.size(), 3U);
    }

    void aConflictThatWasSettledInTwoWaysIsOneAgain() {
        SKIP_WITHOUT_HOST_TOOLS();
        for (const int ours : {1, 2}) {
            const Repository repository(withBodyAt(0));
            repository.commitOn("ours", withBodyAt(1));
            repository.commitOn("theirs", withBodyAt(2));
            repository.crissCross(withBodyAt(ours), withBodyAt(3 - ours));
            QCOMPARE(repository.join("merge").status, 1);
            QCOMPARE(openConflicts(readSavedProject(repository.text()).value.value()).size(), 1U);
        }
    }

    void aLibraryIsLookedUpOnBothBranches_data() { addHistories(); }

    void aLibraryIsLookedUpOnBothBranches() {
        SKIP_WITHOUT_HOST_TOOLS();
        QFETCH(QString, how);
        const QString prefabs = "'prefabs': [{'id': 'p'}]";
        const QString linked = "'libraries': ['../lib.boxwright']";
        for (const bool isMoved : {true, false})
            for (const char* mover : {"ours", "theirs"}) {
                const Repository repository(project(linked + ',' + prefabs));
                repository.write("lib.boxwright", projectText("'bodies': []"));
                repository.commit(repository.text());
                repository.git({"branch", "--force", "theirs"});
                repository.git({"checkout", mover});
                repository.write("lib.boxwright", projectText(isMoved ? prefabs : "'bodies': []"));
                repository.commit(project(linked));
                repository.commitOn(mover == QString("ours") ? "theirs" : "ours",
                                    project(linked + ',' + prefabs +
                                            ", 'bodies': [{'id': 'i', 'kind': 'instance', 'prefab': 'p'}]"));
                const Outputs outputs = repository.join(how);
                QVERIFY2(outputs.status == (isMoved ? 0 : 1), qPrintable(outputs.errors));
            }
    }

    void aSideThatCannotBeReadIsMergedAsText() {
        SKIP_WITHOUT_HOST_TOOLS();
        const std::string base = writeProject(withBodyAt(0));
        const Repository repository(withBodyAt(0));
        repository.commitOn("ours", withBodyAt(1));
        repository.commitOn("theirs",
                            QString(base.c_str()).replace("\"version\": 1", "\"version\": 99").toStdString());
        const Outputs outputs = repository.join("merge");
        QCOMPARE(outputs.status, 1);
        VERIFY_CONTAINS(outputs.errors, "levels/my cave.boxwright (theirs):3:14: error");
        QCOMPARE(repository.text().c_str(),
                 QString(writeProject(withBodyAt(1)).c_str()).replace("\"version\": 1", "\"version\": 99"));
    }

    void byItselfItTakesANameAndASide() {
        const ImportFolder folder;
        const auto merge = [&](const std::string& theirs, const QStringList& options) {
            const auto file = [&](const char* name, const std::string& text) {
                return folder.writeBytes(name, text.c_str());
            };
            return runProgram(BOXWRIGHT_CLI,
                              QStringList{"merge", file("o", writeProject(withBodyAt(0))),
                                          file("a", writeProject(withBodyAt(1))), file("b", theirs)} +
                                  options);
        };
        VERIFY_CONTAINS(merge(writeProject(withBodyAt(2)), {"--name", "cave"}).errors,
                        "cave: error: body \"a\"");
        QCOMPARE(merge(writeProject(withBodyAt(2)), {"--prefer", "theirs"}).status, 0);
        QCOMPARE(contentOf(folder.path("a")).toStdString(), writeProject(withBodyAt(2)));
        QCOMPARE(merge("{", {}).status, 1);
        QCOMPARE(contentOf(folder.path("a")).toStdString(), writeProject(withBodyAt(1)));
    }
};

REGISTER_SUITE(MergeTest)
#include "merge_test.moc"
