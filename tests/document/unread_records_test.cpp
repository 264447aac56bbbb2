// A malformed record keeps no other from opening, and is saved back as it was.
#include "core/document/file/project_file.h"
#include "core/document/file/saved_project.h"
#include "tests/support/imports.h"

using namespace boxwright;

class UnreadRecordsTest : public QObject {
    Q_OBJECT

    static QString soundText(int count) {
        Document document;
        for (int i = 0; i < count; ++i)
            document.items.put(bodyOf("b" + std::to_string(100 + i), BodyType::Dynamic, {1.0 * i, 0}, Box()));
        return writeProject(document).c_str();
    }

private slots:

    void theOthersOpen_data() {
        QTest::addColumn<QString>("part");
        QTest::addColumn<QString>("spoiled");
        QTest::addColumn<QString>("cause");
        QTest::newRow("type") << "[250, 0]" << "\"héré\" /* ] */"
                              << "body \"b350\", key \"position\": Expected two numbers";
        QTest::newRow("no id") << "\"id\": \"b350\"" << "\"ID\": 1" << "This key is missing";
        QTest::newRow("same id") << "\"b350\"" << "\"b349\"" << "An earlier body has the id";
        QTest::newRow("comma") << "[250, 0]," << "[250, 0]" << "This is not valid JSON";
        QTest::newRow("quote") << "\"b350\"" << "\"b350" << "This is not valid JSON";
        QTest::newRow("bracket") << "[250, 0]" << "[250, 0" << "This is not valid JSON";
        QTest::newRow("closed early") << "[250, 0]" << "[250, 0]}" << "This is not valid JSON";
        QTest::newRow("never closed") << "    },\n    {\n      \"id\": \"b351\""
                                      << "    ,\n    {\n      \"id\": \"b351\"" << "This is not valid JSON";
        QTest::newRow("not a number") << "[250, 0]" << "[NaN, 0]" << "This is not valid JSON";
    }

    void theOthersOpen() {
        QFETCH(QString, part);
        QFETCH(QString, spoiled);
        QFETCH(QString, cause);
        QString text = soundText(500);
        const qsizetype line = text.left(text.indexOf(part)).count('\n') + 1;
        const std::string bytes = text.replace(part, spoiled).toStdString();
        const Outcome<Document> opened = readSavedProject(bytes);
        QVERIFY2(opened.value, qPrintable(described(opened.problems)));
        QCOMPARE(opened.value->items.size(), 499U);
        const Problems problems = Baker().bake(*opened.value).problems;
        QCOMPARE(problems.size(), 1U);
        VERIFY_CONTAINS(described(problems), cause);
        QVERIFY2(hasErrors(problems) && std::abs(problems[0].place.line - line) <= 1,
                 qPrintable(described(problems)));
        const QString saved = textToSave(*opened.value, {}).value.value().c_str();
        QCOMPARE(saved.simplified().remove(' '), text.simplified().remove(' '));
        VERIFY_CONTAINS(saved, opened.value->unread.at(0).text.c_str());
    }

    void anyListAndAnyLayoutWillDo() {
        const Document document =
            readSavedProject(projectText("'materials': [{'id': 'm', 'color': 7}, {'id': 'n'}], 'layers': "
                                         "[null, {'id': 'l', 'mine': 1}], "
                                         "'joints': [{'id': 'j' 'kind': 'weld'}], 'bodies': [{'id': 'b'}, "
                                         "{'id': 'a'}, {'id': 'b', 'angle': 1}]"))
                .value.value();
        QCOMPARE(document.unread.size(), 4U);
        QCOMPARE(document.unknownKeys.size(), 1U);
        QCOMPARE(bodyWithId(document, "b").angle, 0.0);
        const Document again = readSavedProject(writeSavedProject(document)).value.value();
        QCOMPARE(writeSavedProject(again), writeSavedProject(document));
        QCOMPARE(again.items, document.items);
    }

    void aFaultOutsideEveryRecordIsRefusedWithItsLine() {
        const QString text = soundText(3);
        for (const QString& spoiled :
             {text.chopped(30), QString(text).replace("    },\n", "    }\n"),
              QString(text).replace("[0, -10]", "1"),
              QString(text).replace("\"bodies\"", "\"mine\"").replace("[1, 0],", "[1, 0]")}) {
            const Outcome<Document> opened = readSavedProject(spoiled.toStdString());
            QVERIFY2(!opened.value && opened.problems.at(0).place.line > 0, qPrintable(spoiled));
        }
    }

    /// Whatever opens has lost no record, and saves as something that opens again.
    void aRandomSlipLosesNothing() {
        const QString text = soundText(6);
        std::mt19937 random(1);
        int opened = 0;
        for (int round = 0; round < 600; ++round) {
            QString spoiled = text;
            const auto at = static_cast<qsizetype>(random() % static_cast<unsigned>(text.size()));
            spoiled.replace(at, static_cast<qsizetype>(random() % 2),
                            QString("{}[],\"x\n").mid(static_cast<qsizetype>(random() % 9), 1));
            const std::optional<Document> document = readSavedProject(spoiled.toStdString()).value;
            if (!document || document->unread.empty())
                continue;
            ++opened;
            const Outcome<std::string> saved = textToSave(*document, {});
            QVERIFY2(saved.value, qPrintable(spoiled + described(saved.problems)));
            QCOMPARE(QString(saved.value->c_str()).count("\"b10"), spoiled.count("\"b10"));
        }
        QVERIFY(opened > 100);
    }

    void whatCouldNotBeOpenedIsNotSaved() {
        const ImportFolder folder;
        const QString file = folder.write("a.boxwright", "old");
        Document document = project("'bodies': [{'id': 'a'}]");
        editBody(document, {"a"}, [](Body& body) { body.angle = std::nan(""); });
        VERIFY_CONTAINS(described({saveProject(document, file).value()}), "could not be opened again");
        QCOMPARE(contentOf(file), "old");
    }
};

REGISTER_SUITE(UnreadRecordsTest)
#include "unread_records_test.moc"
