#include "app/window/bars.h"
#include "app/window/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QProgressBar>
#include <QStatusBar>
#include <QStyle>

namespace boxwright {
namespace {

/// The tool's hint, or for a few seconds a notice in its place.
QWidget* hintLabel(MainWindow& window) {
    constexpr int noticeMilliseconds = 6000;
    QLabel* label = withLook("quiet", new ElidedLabel);
    label->setObjectName("hint");
    auto* noticeTimer = new QTimer(label);
    noticeTimer->setSingleShot(true);
    const auto show = [label](const QString& text, const char* look) {
        label->setText(text);
        label->setToolTip(plainToolTip(text)); // A narrow window cuts it off.
        changeLook(*label, look);
    };
    const auto showHint = [=, &window] {
        if (!noticeTimer->isActive())
            show(window.canvas().hint(), "quiet");
    };
    const auto endNotice = [=] {
        noticeTimer->stop();
        showHint();
    };
    QObject::connect(&window.canvas(), &Canvas::statusChanged, label, showHint);
    const auto showPanelHint = [=](const QString& hint) {
        if (hint.isEmpty())
            showHint();
        else if (!noticeTimer->isActive())
            show(hint, "quiet");
    };
    QObject::connect(&window.tracks(), &TrackView::hintChanged, label, showPanelHint);
    QObject::connect(&window.strip(), &FrameStrip::hintChanged, label, showPanelHint);
    QObject::connect(noticeTimer, &QTimer::timeout, label, endNotice);
    QObject::connect(&window.tools(), &ToolBox::chosen, label, endNotice);
    QObject::connect(&window.preview(), &Preview::stateChanged, label, endNotice);
    QObject::connect(&window.editor().session, &Session::changed, label, endNotice);
    QObject::connect(&window.editor().session, &Session::notice, label, [=](const QString& text) {
        noticeTimer->start(noticeMilliseconds);
        show(text, "notice");
    });
    return label;
}

/// Shows the first job that has been running for a while, with a button to cancel it.
QWidget* jobProgress(MainWindow& window) {
    constexpr int tickMilliseconds = 150;
    auto* row = new QWidget;
    row->setObjectName("job");
    QLabel* title = plainLabel({}, "quiet");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    auto* cancel = withLook("quiet", new QToolButton);
    cancel->setObjectName("job.cancel");
    cancel->setText(tr("Cancel"));
    cancel->setToolTip(tr("Cancel (Esc)"));
    cancel->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* widget : std::initializer_list<QWidget*>{title, bar, cancel})
        layout->addWidget(widget);
    QObject::connect(cancel, &QToolButton::clicked, &window,
                     [&window] { window.commands()["edit.escape"]->trigger(); });

    BakeService& bakes = window.editor().bakes;
    const std::array jobs{&window.editor().session.job(), &window.files().job(),
                          &window.preview().job(),        &window.playtester().job(),
                          &window.scriptRunner().job(),   &bakes.job()};
    auto* tick = new QTimer(row);
    QObject::connect(tick, &QTimer::timeout, row, [=, &bakes] {
        const auto job = std::ranges::find_if(jobs, &Job::isRunning);
        const bool isBake = job != jobs.end() && *job == &bakes.job();
        row->setVisible(job != jobs.end() && (!isBake || bakes.isAwaited()) &&
                        (*job)->age() > std::chrono::milliseconds(2 * tickMilliseconds));
        if (job == jobs.end())
            return tick->stop();
        title->setText(isBake ? tr("Preparing the level") : (*job)->title());
        // Until there is a share to show, the bar only shows that it is busy.
        bar->setMaximum((*job)->shareDone() > 0 ? 1000 : 0);
        bar->setValue(qRound((*job)->shareDone() * 1000));
        cancel->setVisible((*job)->canCancel());
    });
    for (const Job* job : jobs)
        QObject::connect(job, &Job::runningChanged, tick, [tick] {
            if (!tick->isActive())
                tick->start(tickMilliseconds);
        });
    return row;
}

QWidget* positionLabel(MainWindow& window) {
    QLabel* label = plainLabel({}, "quiet");
    QObject::connect(&window.canvas(), &Canvas::statusChanged, label, [label, &window] {
        const Editor& editor = window.editor();
        const DisplayUnit unit = editor.unit(Unit::Meters);
        const int decimals = editor.options().lengthsInPixels ? 0 : 2;
        const std::optional<Vec2> at = window.canvas().cursorPosition();
        const QString position = at ? QString("%1, %2%3    ")
                                          .arg(at->x * unit.factor, 0, 'f', decimals)
                                          .arg(at->y * unit.factor, 0, 'f', decimals)
                                          .arg(unit.suffix)
                                    : QString();
        const double percent =
            100 * editor.camera.zoom / std::max(editor.session.document().world.pixelsPerMeter, 0.01);
        label->setText(position + QString::number(percent, 'f', percent < 10 ? 1 : 0) + '%');
    });
    return label;
}

QWidget* problemsButton(MainWindow& window) {
    auto* button = withLook("quiet", new QToolButton);
    button->setText(tr("Checking…"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, window.commands()["panel.problems"], &QAction::trigger);
    QObject::connect(&window.editor().runChecks, &RunChecks::problemsChanged, button, [button, &window] {
        const Problems& problems = window.editor().runChecks.problems();
        button->setText(problems.empty()       ? tr("No problems")
                        : problems.size() == 1 ? tr("1 problem")
                                               : tr("%1 problems").arg(problems.size()));
        button->setIcon(problems.empty()      ? QIcon()
                        : hasErrors(problems) ? icon("error", &Theme::error)
                                              : icon("warning", &Theme::sensor));
    });
    return button;
}

/// Opens and closes a panel below the canvas. It stands out while `hasWork` says that the selection has some
/// there.
QWidget* panelButton(MainWindow& window, const QString& id, const QString& help,
                     bool (*hasWork)(const Body&)) {
    QToolButton* button =
        withLook("quiet", buttonFor(window.commands()["panel." + id], Qt::ToolButtonTextOnly));
    window.commands()["panel." + id]->setToolTip(help);
    button->setObjectName("open." + id);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(
        &window.editor().session, &Session::updated, button, [=, &session = window.editor().session] {
            const std::set<ItemId>& ids = session.selection().items;
            const Body* body = ids.size() == 1 ? findBody(session.document(), *ids.begin()) : nullptr;
            changeLook(*button, body && hasWork && hasWork(*body) ? "inviting" : "quiet");
        });
    return button;
}

} // namespace

void addStatusBar(MainWindow& window) {
    QStatusBar& bar = *window.statusBar();
    bar.setFixedHeight(2 * bar.fontMetrics().height()); // Or the canvas would shift as texts come and go.
    bar.setSizeGripEnabled(false);
    bar.addWidget(hintLabel(window), 1);
    QWidget* progress = jobProgress(window);
    for (QWidget* widget :
         {progress, positionLabel(window),
          panelButton(window, "timeline", tr("Show or hide the keys of paths and sequences"),
                      [](const Body& body) { return body.path.has_value(); }),
          panelButton(window, "frames", tr("Show or hide the selected body's frames"),
                      [](const Body& body) { return !body.animations.empty(); }),
          panelButton(window, "run", tr("Show or hide the last run"), nullptr), problemsButton(window)})
        bar.addPermanentWidget(widget);
    progress->hide();
}

} // namespace boxwright
