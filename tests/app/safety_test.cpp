// The window keeps work through crashes, failed saves and other programs' changes.
#include "core/document/file/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/window/driver.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QProcess>
#include <QTest>

using namespace boxwright;

class SafetyTest : public QObject {
    Q_OBJECT

    ImportFolder m_folder;

    QString saved(const QString& name, const QString& ids) const {
        Document document = newProject();
        for (const QString& id : ids.split(' '))
            document.items.put(bodyOf(id.toStdString(), BodyType::Static, {}, Box()));
        return m_folder.writeBytes(name, QByteArray::fromStdString(writeProject(document)));
    }

    static bool isModified(Driver& driver) { return driver.editor().session.history().isModified(); }

    /// What the other process does until it is killed.
    static void editAndWait(const QString& dataFolder, const QString& file) {
        Driver driver(dataFolder);
        driver.drawBox({0, 0}, {3, 1});
        driver.open(file);
        driver.editor().session.edit("Rename", [](EditState& state) {
            editBody(state.document, {"a"}, [](Body& body) { body.name = "Unsaved"; });
        });
        qInfo("edited");
        std::fflush(stdout);
        QTest::qWait(60000);
    }

private slots:

    void anEditorThatIsKilledGivesItsEditsBack() {
        if (qEnvironmentVariableIsSet("VICTIM_DATA"))
            return editAndWait(qEnvironmentVariable("VICTIM_DATA"), qEnvironmentVariable("VICTIM_FILE"));
        const QString data = m_folder.path("data");
        const QString file = saved("kept.boxwright", "a");
        QProcess victim;
        victim.setEnvironment(QProcess::systemEnvironment()
                              << "VICTIM_DATA=" + data << "VICTIM_FILE=" + file);
        victim.start(QCoreApplication::applicationFilePath(), {"safety_test", QTest::currentTestFunction()});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT((said += victim.readAll()).contains("edited"), 30000);
        QTest::qWait(6000);

        Driver driver(data);
        driver.dialogs().answer = Dialogs::Answer::Save;
        driver.window().files().offerRecovery();
        QVERIFY2(driver.dialogs().offered.isEmpty(), "A running editor's copies were taken");
        victim.kill();
        QVERIFY(victim.waitForFinished());
        driver.window().files().offerRecovery();
        QCOMPARE(driver.dialogs().offered, (QStringList{"Untitled", QDir::toNativeSeparators(file)}));
        QCOMPARE(driver.window().files().file(), file);
        QCOMPARE(bodyWithId(driver.document(), "a").name, "Unsaved");
        QVERIFY(isModified(driver));
        driver.window().files().switchTo(0);
        COMPARE_NEAR(areaOf(itemsOfKind<Body>(driver.document()).at(0)), 3.0, 1e-9);

        driver.dialogs().answer = Dialogs::Answer::Discard;
        QVERIFY(driver.window().close());
        QVERIFY(!QDirIterator(data, {"*.boxwright"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
    }

    void aFailedSaveSaysWhyAndStaysModified() {
        Driver driver;
        driver.open(saved("gone/a.boxwright", "a"));
        driver.drawBox({1, 1}, {2, 2});
        QDir(m_folder.path("gone")).removeRecursively();
        QVERIFY(!driver.save());
#ifdef Q_OS_WIN
        VERIFY_CONTAINS(driver.dialogs().lastError, "Path not found");
#else
        VERIFY_CONTAINS(driver.dialogs().lastError, "No such file or directory");
#endif
        QVERIFY(isModified(driver));
    }

    void aChangedFileReloadsAsAnUndoStepOrAsks() {
        Driver driver;
        const QString file = saved("shared.boxwright", "a");
        driver.open(file);
        QTest::qWait(300);
        saved("shared.boxwright", "a b");
        QTRY_COMPARE(driver.document().items.size(), 2U);
        QVERIFY(!isModified(driver) && driver.dialogs().questionCount == 0);
        driver.trigger("edit.undo");
        QVERIFY(driver.document().items.size() == 1 && isModified(driver));

        driver.dialogs().reconciling = Dialogs::Reconciling::KeepMine;
        saved("shared.boxwright", "a b c");
        QTRY_COMPARE(driver.dialogs().questionCount, 1);
        QCOMPARE(driver.document().items.size(), 1U);
        // A change that has not been noticed yet is not saved over unasked.
        driver.dialogs().reconciling = Dialogs::Reconciling::TakeFile;
        saved("shared.boxwright", "a b c d");
        driver.save();
        QCOMPARE(driver.dialogs().questionCount, 2);
        QCOMPARE(driver.document().items.size(), 4U);
        QCOMPARE(openProject(file).value->items.size(), 4U);

        m_folder.write("shared.boxwright", "{\n<<<<<<< HEAD\n");
        QTRY_VERIFY(driver.dialogs().lastError.contains(":2:1: error: This line is a git conflict marker"));
        QVERIFY(driver.document().items.size() == 4 && isModified(driver));
    }

    void aProjectWithErrorsOpensAndSavesButDoesNotPlay() {
        Driver driver;
        const QString file = m_folder.writeBytes(
            "wrong.boxwright",
            QByteArray::fromStdString(projectText("'bodies': [{'id': 'a', 'name': 'Crate', 'shapes': [{'id': "
                                                  "'s', 'kind': 'circle', 'radius': -1}]}]")));
        QVERIFY(driver.open(file));
        driver.drawBox({1, 1}, {2, 2});
        QVERIFY(driver.save());
        QCOMPARE(openProject(file).value->items.size(), 2U);
        driver.waitForBake();
        driver.trigger("preview.play");
        QVERIFY(!driver.window().preview().isRunning());
        VERIFY_CONTAINS(driver.hint(), "Cannot play. Body \"Crate\"");
    }

    void markupInNamesStaysText() {
        const QString markup = "<b>x</b>";
        Driver driver;
        driver.load(project(
            QString("'materials': [{'id': 'm', 'name': '@'}], 'effects': [{'id': 'e', 'name': '@'}], "
                    "'collisionLayers': [{'id': 'c', 'name': '@', 'bit': 1}], 'prefabs': [{'id': 'p', "
                    "'name': '@'}], 'layers': [{'id': 'main', 'name': '@'}], 'runs': [{'id': '<b>x'}], "
                    "'propertyDefinitions': [{'id': '<b>x', 'kind': 'text', 'value': '@'}],"
                    "'bodies': [{'id': 'a', 'name': '@', 'tags': ['@'], 'properties': [{'id': '<b>x', "
                    "'kind': 'text', 'value': '@'}], 'images': [{'id': 'i', 'file': '@'}], 'animations': "
                    "[{'id': '<b>x', 'frames': [{'duration': 1}]}], 'shapes': [{'id': '<b>x', 'kind': "
                    "'circle', 'radius': 1, 'material': 'm'}]}, {'id': 'b', 'kind': 'instance', 'prefab': "
                    "'p'}], 'joints': [{'id': 'j', 'kind': 'weld', 'name': '@', 'bodyB': 'a'}]")
                .replace('@', markup)));
        driver.waitForBake();
        int shown = 0;
        for (const Selection& selection :
             {Selection(), Selection::of(ItemId{"a"}), Selection::of(ImageAddress{{"a"}, "i"}),
              Selection::of(ItemId{"b"}), Selection::of(JointId{"j"})}) {
            driver.editor().session.select(selection);
            for (QDockWidget* dock : driver.window().findChildren<QDockWidget*>()) {
                driver.window().showPanel(dock->objectName());
                QCoreApplication::processEvents();
                for (const QWidget* widget : driver.window().findChildren<QWidget*>()) {
                    QVERIFY2(!widget->toolTip().contains("<b>x"), qPrintable(widget->toolTip()));
                    if (const auto* label = qobject_cast<const QLabel*>(widget);
                        label && label->text().contains("<b>x") && ++shown > 0)
                        QCOMPARE(label->textFormat(), Qt::PlainText);
                    const auto* view = qobject_cast<const QAbstractItemView*>(widget);
                    if (view && view->model())
                        QVERIFY(view->model()
                                    ->match(view->model()->index(0, 0), Qt::ToolTipRole, "<b>x", 1,
                                            Qt::MatchContains | Qt::MatchRecursive)
                                    .isEmpty());
                }
            }
        }
        QVERIFY(shown > 0);
    }
};

REGISTER_SUITE(SafetyTest)
#include "safety_test.moc"
