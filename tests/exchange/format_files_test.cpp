// The files that use every key of a released format version. They never change. A later version compares with
// what it migrates them to.
#include "core/document/file/project_file.h"
#include "core/exchange/reference/key_reference.h"
#include "core/runtime/format/tables/level_fields.h"
#include "tests/support/imports.h"

#include <boxwright/level_file.h>

using namespace boxwright;

namespace {

QString formatFile(int version, const char* suffix) {
    return SOURCE_DIR "/tests/formats/version" + QString::number(version) + suffix;
}

/// Such as "shape.friction", and for a key of one kind "shape box.size". The kinds of item count as one.
QString keyName(const ValueType& type, const FieldTable& table, const Field& field) {
    const bool isOfVariant = &table != type.table && table.kind.empty();
    return QString::fromStdString(catalogOfFormats().find(type)->name +
                                  (isOfVariant ? ' ' + std::string(table.noun) : "") + '.' +
                                  std::string(field.key));
}

void noteUsedKeys(const ValueType& type, const void* value, std::set<QString>& used) {
    if (type.element)
        return type.forEach(value, [&](const void* element) { noteUsedKeys(*type.element, element, used); });
    if (type.kind != ValueKind::Record)
        return;
    const auto [table, record] = type.recordIn(value);
    forEachKey(table, record, [&](KeyInRecord key) {
        const Field& field = *key.field;
        if (field.isRequired || !field.type->equal(key.value(), field.in(key.table->defaults.get())))
            used.insert(keyName(type, *key.table, field));
        noteUsedKeys(*field.type, key.value(), used);
    });
}

} // namespace

class FormatFilesTest : public QObject {
    Q_OBJECT
private slots:

    void eachVersionOpensWhole_data() {
        QTest::addColumn<int>("version");
        QTest::newRow("1") << 1;
        QTest::newRow("2") << 2;
    }

    void eachVersionOpensWhole() {
        QFETCH(int, version);
        const std::string projectFile = contentOf(formatFile(version, ".boxwright")).toStdString();
        const std::string levelFile = contentOf(formatFile(version, ".level.json")).toStdString();
        const Outcome<Document> opened = readProject(projectFile);
        QVERIFY2(opened.value && opened.problems.empty(), qPrintable(described(opened.problems)));
        QCOMPARE(opened.value->version, version);
        Problems unknown;
        checkRecord(fieldsOf(Tag<Document>{}), &*opened.value, {}, unknown);
        QCOMPARE(described(unknown), "");
        QVERIFY(writeProject(*opened.value) == projectFile);
        const Outcome<Level> level = readLevel(levelFile);
        QVERIFY2(level.value && level.problems.empty(), qPrintable(described(level.problems)));
        QVERIFY(writeLevel(*level.value) == levelFile);

        const auto fromProject = simulationOf(openProject(formatFile(version, ".boxwright")).value.value());
        const auto fromLevel =
            std::move(Simulation::start(std::make_shared<const Level>(*level.value)).value.value());
        run(*fromProject, 10);
        run(*fromLevel, 10);
        for (const LevelBody& body : level.value->bodies)
            COMPARE_NEAR(stateOf(*fromProject, body.id).position, stateOf(*fromLevel, body.id).position,
                         0.01);
    }

    void theFilesOfVersionTwoUseEveryKey() {
        const Document project =
            readProject(contentOf(formatFile(2, ".boxwright")).toStdString()).value.value();
        // It is read as it stands, since readLevel() would hand what is shared to the bodies.
        const std::string levelFile = contentOf(formatFile(2, ".level.json")).toStdString();
        Level level;
        readRecord(json::Tree::parse(levelFile).value.value(), levelFormat, fieldsOf(Tag<Level>{}), &level,
                   {});
        std::set<QString> used;
        noteUsedKeys(typeOf<Document>(), &project, used);
        noteUsedKeys(typeOf<Level>(), &level, used);
        QStringList unused;
        for (const RecordCatalog::Entry& entry : catalogOfFormats().entries()) {
            std::vector<const FieldTable*> tables{entry.type->table};
            for (const auto& [key, kind] : entry.kinds)
                tables.push_back(kind);
            for (const FieldTable* table : tables)
                for (const Field& field : table->fields)
                    if (const QString name = keyName(*entry.type, *table, field);
                        field.since <= 2 && used.insert(name).second)
                        unused << name;
        }
        for (const QString& name : unused)
            qWarning("Unused: %s", qPrintable(name));
        QVERIFY(unused.isEmpty() && used.size() > 600);
    }
};

REGISTER_SUITE(FormatFilesTest)
#include "format_files_test.moc"
