// Seeded random clicks, drags, keys and commands in the whole window, also in mid-gesture and during play.
#include "core/document/file/project_file.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"
#include "tests/support/dangling.h"
#include "tests/support/window/driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDialog>
#include <QFileInfo>
#include <QPointer>
#include <QRegularExpression>

#include <array>
#include <filesystem>
#include <random>

using namespace boxwright;

namespace {

/// The samples are copied, since some commands write beside the open project or its library.
QStringList samplesCopiedTo(const QTemporaryDir& folder) {
    std::filesystem::copy(toPath(SOURCE_DIR "/samples"), toPath(folder.path()),
                          std::filesystem::copy_options::recursive);
    QStringList files;
    for (const QFileInfo& file : QDir(folder.path()).entryInfoList({"*.boxwright"}, QDir::Files, QDir::Name))
        files << file.filePath();
    return files;
}

class Monkey : public Driver {
public:
    Monkey(unsigned seed, QStringList samples) : m_random(seed), m_samples(std::move(samples)) {
        for (const QAction* action : window().commands().all())
            if (!action->objectName().contains(
                    QRegularExpression("^(file|help|panel)\\.|commands|shortcuts|preferences|lightTheme|view."
                                       "(zoom|actual|reset)")))
                m_actions << action->objectName();
    }

    void act() {
        const unsigned choice = below(100);
        if (choice < 3)
            tryAction(QString::fromLatin1(std::array{"edit.escape", "edit.selectAll"}[choice % 2]));
        else if (choice < 6)
            tryAction(choice == 3 ? "edit.undo" : choice == 4 ? "edit.delete" : "edit.redo");
        else if (choice < 14)
            usePanel();
        else if (choice == 14 && below(8) == 0)
            openAnother();
        else if (choice == 15)
            useScript();
        else if (choice < 55)
            useMouse(window().canvas(), pixelOf(interestingPoint()));
        else if (choice < 67)
            useMouse(*window().tracks().viewport(),
                     window().tracks().trackLayout().rows.empty() ? QPointF(200, 10) : trackPoint());
        else if (choice < 73)
            key(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left, Qt::Key_V, Qt::Key_E,
                           Qt::Key_V}[below(6)]);
        else
            tryAction(m_actions[below(m_actions.size())]);
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->done(below(2) ? QDialog::Accepted : QDialog::Rejected);
            window().activateWindow();
        }
        while (QWidget* popup = QApplication::activePopupWidget()) {
            QTest::keyClick(popup, Qt::Key_Down);
            if (qobject_cast<QAbstractItemView*>(popup->focusWidget()))
                QTest::keyClick(popup->focusWidget(), Qt::Key_Return);
            popup->close();
        }
        if (editor().bakes.isAwaited())
            waitForBake();
        if (window().preview().isRunning() && below(6) == 0)
            window().preview().stop();
    }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(m_random() % count); }

    void tryAction(const QString& id) {
        if (QAction* action = window().commands()[id]; action->isEnabled())
            action->trigger();
    }

    /// It may still be running during the next steps.
    void useScript() {
        constexpr std::array lines{
            "project:add{position = {1, 4}, shapes = {{kind = 'circle', radius = 1}}}",
            "for _, item in ipairs(project:selected()) do item.angle = (item.angle or 0) + 1 end",
            "project:remove(project.bodies[1])",
            "project:run('edit.duplicate')",
            "error('no')",
            "while true do end"};
        window().scriptRunner().evaluate(lines[below(lines.size())]);
    }

    /// A second tab, which is shown and closed again in the middle of whatever is going on.
    void openAnother() {
        ProjectFiles& files = window().files();
        const int first = files.current();
        files.openSample(m_samples[below(m_samples.size())]);
        finishJobs();
        useMouse(window().canvas(), pixelOf(interestingPoint()));
        if (files.current() != first)
            files.close();
        editor().camera = {{0, 3}, 40, editor().camera.viewport};
    }

    /// Clicks, and perhaps types into, whatever lies at a point of a dock.
    void usePanel() {
        const QList<QDockWidget*> docks = window().findChildren<QDockWidget*>();
        QDockWidget* dock = docks[below(docks.size())];
        window().showPanel(dock->objectName());
        QCoreApplication::processEvents();
        const QPoint point(static_cast<int>(below(dock->widget()->width())),
                           static_cast<int>(below(std::min(dock->widget()->height(), 400))));
        const QPointer target = dock->widget()->childAt(point);
        // A button with a menu, and the one for colors, wait for an answer.
        QTimer answer;
        QObject::connect(&answer, &QTimer::timeout, [] {
            for (QWidget* waiting : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
                if (waiting)
                    waiting->close();
        });
        answer.start(20);
        if (target)
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(dock->widget(), point));
        if (auto* field = qobject_cast<QLineEdit*>(target);
            field && !field->objectName().contains(QRegularExpression("outlinerFilter|inspectorSearch"))) {
            field->selectAll();
            QTest::keyClicks(field, std::array{"0", "1", "-2", "0.001", "7", "1e9", "x", ""}[below(8)]);
            if (target)
                QTest::keyClick(target, Qt::Key_Return);
        }
    }

    /// Often a corner, origin or key of what is selected, where handles are.
    Vec2 interestingPoint() {
        const Vec2 anywhere{below(80) * 0.25 - 10, below(32) * 0.25 - 1};
        if (selection().empty() || below(3) == 0)
            return anywhere;
        const SceneItem& entry = *editor().scene.find(item().id());
        Ring points = entry.bounds.grown(editor().camera.meters(7)).corners();
        points.push_back(entry.transform.origin);
        for (const Shape& part : item().shapes())
            for (const Contour& contour : contoursOf(part.geometry))
                for (const Node& node : contour.nodes)
                    points.push_back(entry.transform(node.point));
        for (const Key& keyed : item().is<Body>() && body().path ? body().path->keys : std::vector<Key>())
            points.push_back(item().position() + keyed.offset);
        return below(3) == 0 ? lerp(points[below(points.size())], points[below(points.size())], 0.5)
                             : points[below(points.size())];
    }

    QPointF trackPoint() {
        const TrackLayout& layout = window().tracks().trackLayout();
        return {layout.xOf(below(12) * 0.5), below(5) == 0 ? 10 : layout.yOf(below(layout.rows.size()))};
    }

    void useMouse(QWidget& target, QPointF pixel) {
        const Modifiers modifiers =
            std::array<Modifiers, 7>{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier}[below(7)];
        QWidget& receiver = m_pressed ? *m_pressed : target;
        mouse(receiver, QEvent::MouseMove, pixel, modifiers);
        if (m_pressed && below(3) == 0)
            return;
        mouse(receiver,
              m_pressed       ? QEvent::MouseButtonRelease
              : below(4) == 0 ? QEvent::MouseButtonDblClick
                              : QEvent::MouseButtonPress,
              pixel, modifiers);
        m_pressed = m_pressed ? nullptr : &target;
    }

    std::mt19937 m_random;
    QStringList m_samples;
    QStringList m_actions;
    QWidget* m_pressed = nullptr;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:

    /// Each run has 1,000 steps. MONKEY_SEEDS=20 makes the 20,000 of a long test, from MONKEY_SEED on.
    void whateverIsDoneCanBeSavedAndUndone() {
        const QTemporaryDir folder;
        const QStringList samples = samplesCopiedTo(folder);
        const int first = qEnvironmentVariableIntValue("MONKEY_SEED");
        for (int seed = first; seed < first + std::max(qEnvironmentVariableIntValue("MONKEY_SEEDS"), 2);
             ++seed) {
            Monkey monkey(seed, samples);
            const Document start = openProject(samples[seed % samples.size()]).value.value();
            monkey.load(start);
            for (int step = 0; step < 1000; ++step) {
                monkey.act();
                QVERIFY2(pruned(monkey.selection(), monkey.editor().session.state()) == monkey.selection(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                QCOMPARE(danglingIn(monkey.editor().session.project()), "");
            }
            monkey.window().scriptRunner().job().cancel();
            // A click may have opened a library or the next level in another tab.
            ProjectFiles& files = monkey.window().files();
            Session& session = monkey.editor().session;
            int undone = 0;
            for (int tab = files.count() - 1; tab >= 0; --tab) {
                files.switchTo(tab);
                const Outcome<Document> reread = readProject(writeProject(session.project()));
                QVERIFY2(reread.value == session.project(),
                         qPrintable(QString("seed %1: ").arg(seed) + described(reread.problems)));
                for (; session.history().undoLabel(); ++undone)
                    session.undo();
                QVERIFY2(tab == 0 ? session.project() == start
                                  : session.project() == openProject(files.file()).value,
                         qPrintable(QString("seed %1, tab %2").arg(seed).arg(tab)));
            }
            QVERIFY(undone > 0);
        }
    }
};

REGISTER_SUITE(MonkeyTest)
#include "monkey_test.moc"
