// Seeded random clicks, drags, keys and commands in the whole window, also in mid-gesture and during play.
#include "core/document/project_file.h"
#include "core/exchange/files.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QDialog>
#include <QRegularExpression>

#include <array>
#include <random>

using namespace boxwright;

namespace {

class Monkey : public Driver {
public:
    explicit Monkey(unsigned seed) : m_random(seed) {
        for (const QAction* action : window().commands().all())
            if (!action->objectName().contains(QRegularExpression(
                    "^(file|help|panel)\\.|commands|shortcuts|lightTheme|view.(zoom|actual|reset)")))
                m_actions << action->objectName();
    }

    void act() {
        const unsigned choice = below(100);
        if (choice < 55)
            useMouse(window().canvas(), pixelOf(interestingPoint()));
        else if (choice < 67)
            useMouse(*window().tracks().viewport(),
                     window().tracks().trackLayout().tracks.empty() ? QPointF(200, 10) : trackPoint());
        else if (choice < 73)
            key(std::array{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Left, Qt::Key_V, Qt::Key_E,
                           Qt::Key_V}[below(6)]);
        else if (QAction* action = window().commands()[m_actions[below(m_actions.size())]];
                 action->isEnabled())
            action->trigger();
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->done(below(2) ? QDialog::Accepted : QDialog::Rejected);
            window().activateWindow();
        }
        if (editor().bakes.isAwaited())
            waitForBake();
        if (window().preview().isRunning() && below(6) == 0)
            window().preview().stop();
    }

private:
    unsigned below(std::size_t count) { return static_cast<unsigned>(m_random() % count); }

    /// Often a corner, origin or key of what is selected, where handles are.
    Vec2 interestingPoint() {
        const Vec2 anywhere{below(80) * 0.25 - 10, below(32) * 0.25 - 1};
        if (selection().empty() || below(3) == 0)
            return anywhere;
        const SceneBody& entry = *editor().scene.find(body().id);
        Ring points = entry.bounds.grown(editor().camera.meters(7)).corners();
        points.push_back(entry.frame.origin);
        for (const Shape& part : body().shapes)
            for (const Contour& contour : contoursOf(part.geometry))
                for (const Node& node : contour.nodes)
                    points.push_back(entry.frame(node.point));
        for (const Key& keyed : body().path ? body().path->keys : std::vector<Key>())
            points.push_back(body().position + keyed.offset);
        return below(3) == 0 ? lerp(points[below(points.size())], points[below(points.size())], 0.5)
                             : points[below(points.size())];
    }

    QPointF trackPoint() {
        const TrackLayout& layout = window().tracks().trackLayout();
        return {layout.xOf(below(12) * 0.5), below(5) == 0 ? 10 : layout.yOf(below(layout.tracks.size()))};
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
    QStringList m_actions;
    QWidget* m_pressed = nullptr;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT
private slots:

    /// MONKEY_SEEDS sets how many runs there are.
    void whateverIsDoneCanBeSavedAndUndone() {
        for (int seed = 0; seed < std::max(qEnvironmentVariableIntValue("MONKEY_SEEDS"), 2); ++seed) {
            Monkey monkey(seed);
            const Document start = openProject(seed % 2 == 0 ? SOURCE_DIR "/samples/platforms.boxwright"
                                                             : SOURCE_DIR "/samples/playground.boxwright")
                                       .value.value();
            monkey.load(start);
            for (int step = 0; step < 1000; ++step) {
                monkey.act();
                QVERIFY2(pruned(monkey.selection(), monkey.document()) == monkey.selection(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            const Outcome<Document> reread = readProject(writeProject(monkey.document()));
            QVERIFY2(reread.value == monkey.document(),
                     qPrintable(QString("seed %1: ").arg(seed) + described(reread.problems)));
            Session& session = monkey.editor().session;
            QVERIFY(session.history().undoLabel());
            while (session.history().undoLabel())
                session.undo();
            QVERIFY(monkey.document() == start);
        }
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
