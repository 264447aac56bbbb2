// Format versions: what each may hold, and when a project's and its level's change.
#include "core/document/file/libraries.h"
#include "core/document/file/project_file.h"
#include "core/document/file/versions.h"
#include "tests/support/imports.h"

#include <boxwright/level_file.h>

#include <array>

namespace boxwright {
namespace {

enum class Gait { Walk, Dash };

struct WalkerMove {
    Gait kind = Gait::Walk;
    bool operator==(const WalkerMove&) const = default;
};

struct Walker {
    std::string id;
    double stamina = 1;
    Gait gait = Gait::Walk;
    std::vector<WalkerMove> moves;
    bool operator==(const Walker&) const = default;
};

struct Herd {
    std::vector<Walker> walkers;
};

std::span<const Option> optionsOf(Tag<Gait>) {
    static constexpr std::array options{Option{"walk", ""}, Option{"dash", "", 2}};
    return options;
}

const FieldTable& fieldsOf(Tag<WalkerMove>) {
    return declareFields<WalkerMove>("move",
                                     [](auto& t) { t.add(&WalkerMove::kind, "kind", "", "").required(); });
}

const FieldTable& fieldsOf(Tag<Walker>) {
    return declareFields<Walker>("walker", [](auto& t) {
        t.addId(&Walker::id);
        t.add(&Walker::stamina, "stamina", "", "").addedIn(2);
        t.add(&Walker::gait, "gait", "", "");
        t.add(&Walker::moves, "moves", "", "");
    });
}

} // namespace
} // namespace boxwright

using namespace boxwright;

class VersionsTest : public QObject {
    Q_OBJECT
    ImportFolder m_folder;

    static QString prefabsIn(const Document& document) {
        QStringList ids;
        for (const LevelPrefab& prefab : baked(document).prefabs)
            ids << prefab.id.c_str();
        ids.sort();
        return ids.join(' ');
    }

    Document linking(const QString& prefabs, const QString& keys) const {
        const QString library =
            m_folder.writeBytes("lib.boxwright", projectText("'prefabs': [" + prefabs + ']').c_str());
        Document document = project("'libraries': ['" + library + "'], " + keys);
        link(document, readLibraries(document.libraries));
        return document;
    }

private slots:

    void anEarlierVersionLeavesOutLaterKeysAndChoicesAndSaysWhere() {
        const FieldTable& table =
            declareFields<Herd>("", [](auto& t) { t.add(&Herd::walkers, "walkers", "", ""); });
        const Herd herd{{{"plain"}, {"w", 5, Gait::Dash, {{Gait::Dash}, {Gait::Walk}}}}};
        const WrittenFile first = writeRecord({"herd", 1}, table, &herd, {});
        QStringList places;
        for (const Place& place : first.tooNew)
            places << describe(place).c_str();
        QCOMPARE(places, (QStringList{"walker \"w\", key \"stamina\"", "walker \"w\", key \"gait\"",
                                      "walker \"w\", key \"moves\""}));
        VERIFY_CONTAINS(QString(first.text.joined().c_str()).simplified(),
                        R"({"id": "w", "moves": [ {"kind": "walk"} ]})");
        const WrittenFile second = writeRecord({"herd", 2}, table, &herd, {});
        QVERIFY(second.tooNew.empty());
        VERIFY_CONTAINS(second.text.joined().c_str(), R"("stamina": 5, "gait": "dash")");
    }

    void aNewProjectAndItsLevelAreVersionTwo() {
        VERIFY_CONTAINS(writeProject(newProject()).c_str(), "\"version\": 2,");
        QCOMPARE(readLevel(writeLevel(baked(newProject()))).value->version, 2);
        VERIFY_CONTAINS(writeLevel(Level()).c_str(), "\"version\": 1,");
    }

    void aLaterKeyRaisesTheProjectsVersionButNotItsLevels() {
        Document document = project("'bodies': [{'id': 'a'}]");
        VERIFY_CONTAINS(writeProject(document).c_str(), "\"version\": 1,");
        document.exporting.prefabs = {"p"};
        const Document saved = readProject(writeProject(document)).value.value();
        QCOMPARE(saved.version, 2);
        QCOMPARE(saved.exporting.levelVersion, 1);
        QCOMPARE(baked(saved).version, 1);
        QCOMPARE(writeProject(saved), writeProject(document));
    }

    void aUsersOwnKeyOfVersionOneStaysTheirsWhenALaterVersionTakesItsName() {
        const Document document = project("'export': {'prefabs': 'mine'}");
        VERIFY_CONTAINS(writeProject(document).c_str(), "\"version\": 1,");
        VERIFY_CONTAINS(described(Baker().bake(document).problems), "This key is unknown");
        QCOMPARE(readProject(writeProject(document)).value, document);
    }

    void upgradingKeepsEveryPrefabThatWasExported() {
        Document document = linking(
            "{'id': 'inner'}, {'id': 'spawned'}, {'id': 'used', 'bodies': [{'id': 'i', 'kind': 'instance', "
            "'prefab': 'inner'}]}",
            "'prefabs': [{'id': 'own'}], 'bodies': [{'id': 'i', 'kind': 'instance', 'prefab': 'used'}]");
        QCOMPARE(prefabsIn(document), "inner own spawned used");
        setLevelVersion(document, 2);
        QCOMPARE(baked(document).version, 2);
        QCOMPARE(prefabsIn(document), "inner own spawned used");
        document.exporting.prefabs.clear();
        QCOMPARE(prefabsIn(document), "inner own used");
    }

    void onlyAUsedPrefabsErrorCountsAndItNamesTheLibrary() {
        Document document = linking("{'id': 'bad', 'bodies': [{'id': 'b', 'type': 'dynamic'}]}",
                                    "'export': {'levelVersion': 2}");
        QCOMPARE(described(Baker().bake(document).problems), "");
        document.exporting.prefabs = {"bad"};
        VERIFY_CONTAINS(described(Baker().bake(document).problems),
                        "lib.boxwright\", prefab \"bad\", body \"b\": This dynamic body has no mass");
    }

    void upgradingWaitsForALibraryThatCannotBeRead() {
        Document document = linking("{", "'bodies': []");
        QVERIFY_THROWS_EXCEPTION(EditError, setLevelVersion(document, 2));
    }
};

REGISTER_SUITE(VersionsTest)
#include "versions_test.moc"
