// The list of commands, used as a script would: by id, with JSON for arguments, and with no window.
#include "core/document/commands/commands.h"
#include "core/document/file/project_file.h"
#include "tests/support/imports.h"

using namespace boxwright;

class CommandListTest : public QObject {
    Q_OBJECT

    static EditState twoBoxes() {
        return {
            project(
                "'materials':[{'id':'ice'}],'effects':[{'id':'dust'}],'bodies':["
                "{'id':'a','type':'dynamic','shapes':[{'id':'s','kind':'box','size':[2,2],'center':[3,0]}]},"
                "{'id':'b','position':[4,0],'order':1,'shapes':[{'id':'s','kind':'box','size':[2,2]}]}]"),
            {{{"a"}, {"b"}}}};
    }

    static std::string call(EditState& state, const std::string& id, QString json = "{}") {
        std::string made;
        const std::any arguments = readArguments(editCommand(id), json.replace('\'', '"').toStdString());
        state = edited(state, [&](EditState& next) { made = runCommand(next, id, arguments); });
        return made;
    }

    static QString refusalOf(EditState state, const std::string& id, const QString& json) {
        try {
            call(state, id, json);
        } catch (const EditError& error) {
            return error.what();
        }
        return {};
    }

private slots:

    void idsAreUniqueAndEveryParameterIsExplained() {
        std::set<std::string> ids;
        for (const EditCommand& command : editCommands()) {
            QVERIFY2(ids.insert(command.id).second, command.id.c_str());
            for (const Field& field : command.parameters->table->fields)
                QVERIFY2(!field.label.empty() && field.help.ends_with('.'), command.id.c_str());
        }
        QVERIFY(ids.contains("shape.union"));
    }

    void shapesAreCombinedAndGrown() {
        EditState state = twoBoxes();
        call(state, "shape.union");
        QCOMPARE(state.document.items.size(), 1U);
        COMPARE_NEAR(areaOf(bodyWithId(state.document, "a")), 6.0, 1e-9);
        call(state, "shape.grow", "{'distance':-0.5}");
        COMPARE_NEAR(areaOf(bodyWithId(state.document, "a")), 2.0, 1e-6);
    }

    void sizesComeFromTheDocument() {
        EditState state = twoBoxes();
        call(state, "body.centerOrigin");
        COMPARE_NEAR(bodyWithId(state.document, "a").position, Vec2(3, 0), 1e-9);
        const std::string prefab = call(state, "prefab.make", "{'name':'Pair'}");
        const ItemId first = *state.selection.items.begin();
        const ItemId second{
            call(state, "prefab.place",
                 "{'prefab':'" + QString::fromStdString(prefab) + "','position':[20,5],'mirrored':true}")};
        state.selection = {{first, second}};
        call(state, "arrange.alignLeft");
        // The pair spans 2 to 5 from its origin, and mirrored -5 to -2.
        COMPARE_NEAR(findInstance(state.document, second)->position, Vec2(7, 5), 1e-9);
    }

    void badCallsAreRefusedWithTheirCause_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no command") << "shape.melt" << "{}" << "no command \"shape.melt\"";
        QTest::newRow("unknown key") << "shape.grow" << "{'distanse':1}" << "Did you mean \"distance\"?";
        QTest::newRow("wrong type") << "shape.grow" << "{'distance':'far'}" << "Expected a number";
        QTest::newRow("out of range")
            << "shape.roundCorners" << "{'radius':-1}" << "\"radius\": -1 is out of range";
        QTest::newRow("missing key") << "prefab.make" << "{}" << "\"name\"";
        QTest::newRow("no such material")
            << "material.assign" << "{'material':'mud'}" << "no material \"mud\"";
        QTest::newRow("does not apply") << "path.close" << "{}" << "Select a body that has a path.";
    }

    void badCallsAreRefusedWithTheirCause() {
        QFETCH(QString, id);
        QFETCH(QString, json);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf(twoBoxes(), id.toStdString(), json), cause);
    }

    void anyTwoCommandsInARowRefuseOrLeaveAProjectThatOpens() {
        const auto tryOn = [](const EditState& state,
                              const EditCommand& command) -> std::optional<EditState> {
            try {
                return edited(state, [&](EditState& next) { runCommand(next, command.id); });
            } catch (const EditError&) {
                return std::nullopt;
            }
        };
        int done = 0;
        for (const Selection& selection : {twoBoxes().selection, Selection::of(ItemId{"b"}), Selection()})
            for (const EditCommand& first : editCommands())
                if (const auto between = tryOn({twoBoxes().document, selection}, first))
                    for (const EditCommand& second : editCommands())
                        if (const auto last = tryOn(*between, second)) {
                            const Outcome<Document> reread = readProject(writeProject(last->document));
                            QVERIFY2(reread.value, (first.id + ", " + second.id).c_str());
                            ++done;
                        }
        QVERIFY(done > 1000);
    }
};

REGISTER_SUITE(CommandListTest)
#include "command_list_test.moc"
