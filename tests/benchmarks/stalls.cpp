// The longest that the window goes without handling events, in commands on all of a huge level.
#include "app/window/main_window.h"
#include "tests/benchmarks/measure.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"

#include <QDialog>
#include <QElapsedTimer>

namespace boxwright {
namespace {

class StallWatch {
public:
    StallWatch() {
        m_window.resize(1920, 1080);
        m_window.show();
        m_window.editor().session.reset(hexagons(100000));
        m_window.canvas().fit(m_window.editor().scene.bounds());
        longestIn([] {});
    }

    void command(const char* id) {
        measure(id, [&] { m_window.commands()[id]->trigger(); });
    }

    /// Then undoes it, which counts too.
    void edit(const char* name, const std::function<void()>& work) {
        const History& history = m_window.editor().session.history();
        measure(name, work);
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            measure(QString("OK in ") + name, [&] { dialog->accept(); });
        if (history.undoLabel())
            measure(QString("undo of ") + name, [&] { m_window.commands()["edit.undo"]->trigger(); });
    }

    void edit(const char* id) {
        if (!m_window.commands()[id]->isEnabled())
            qFatal("%s does not apply", id);
        edit(id, [&] { m_window.commands()[id]->trigger(); });
    }

    void drag() {
        const auto mouse = [this](QEvent::Type type, Vec2 point) {
            const QPointF pixel = toQt(m_window.editor().camera.toScreen()(point));
            QMouseEvent event(type, pixel, pixel, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                              type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
            QCoreApplication::sendEvent(&m_window.canvas(), &event);
        };
        measure("a press", [&] { mouse(QEvent::MouseButtonPress, {100, 100}); });
        measure("a drag", [&] { mouse(QEvent::MouseMove, {120, 110}); });
        edit("a drop", [&] { mouse(QEvent::MouseButtonRelease, {120, 110}); });
    }

    void report() {
        std::ranges::sort(m_stalls, std::greater());
        for (const auto& [seconds, name] :
             std::span(m_stalls).first(qEnvironmentVariableIsSet("ALL_STALLS") ? m_stalls.size() : 1))
            printRow(QString("Longest stall in %1 actions: %2").arg(m_stalls.size()).arg(name), seconds, 0.2,
                     1);
        printRow("Longest wait for Cancel: " + m_slowestCancel.second, m_slowestCancel.first, 1, 1);
    }

private:
    void measure(const QString& name, const std::function<void()>& work) {
        m_name = name;
        m_stalls.emplace_back(longestIn(work), name);
    }

    /// Until the window has been at rest for half a second. Work that takes over 3 s is canceled.
    double longestIn(const std::function<void()>& work) {
        QElapsedTimer clock;
        clock.start();
        qint64 lastTick = 0;
        qint64 lastBusy = 0;
        qint64 longest = 0;
        std::optional<qint64> canceledAt;
        QEventLoop loop;
        QTimer tick;
        QObject::connect(&tick, &QTimer::timeout, [&] {
            const qint64 now = clock.elapsed();
            longest = std::max(longest, now - std::exchange(lastTick, now));
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                dialog && now > 3000) {
                canceledAt = canceledAt.value_or(now);
                m_slowestCancel =
                    std::max(m_slowestCancel, {static_cast<double>(now - *canceledAt) / 1000, m_name});
                dialog->reject();
            }
            if (isWaitingForWork() || !m_window.editor().bakes.isCurrent())
                lastBusy = now;
            else if (now > lastBusy + 500)
                loop.quit();
        });
        tick.start(2);
        QTimer::singleShot(0, &loop, [&] {
            work();
            lastBusy = clock.elapsed();
        });
        loop.exec();
        return static_cast<double>(longest) / 1000;
    }

    MainWindow m_window{std::make_unique<Dialogs>()};
    std::vector<std::pair<double, QString>> m_stalls;
    std::pair<double, QString> m_slowestCancel;
    QString m_name;
};

} // namespace

void benchmarkStalls() {
    StallWatch watch;
    for (const char* id :
         {"preview.play", "preview.play", "edit.selectAll", "view.pieces", "view.pieces", "edit.copy"})
        watch.command(id);
    watch.drag();
    for (const char* id : {"edit.paste", "edit.duplicate", "edit.delete", "arrange.turnLeft",
                           "arrange.toFront", "prefab.make", "shape.union", "layer.add"})
        watch.edit(id);
    for (const char* id : {"file.new", "file.nextTab", "edit.escape"})
        watch.command(id);
    watch.report();
}

} // namespace boxwright
