#include "app/window/bars.h"
#include "app/window/main_window.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/help/preferences.h"

#include <QMenu>
#include <QToolBar>

namespace boxwright {
namespace {

QWidget* stretch() {
    auto* widget = new QWidget;
    widget->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return widget;
}

QWidget* jointKindChooser(MainWindow& window) {
    auto* button = withLook("quiet", new QToolButton);
    button->setToolTip(tr("The kind of joint to make"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setLayoutDirection(Qt::RightToLeft);
    button->setIcon(icon("open", &Theme::quietText));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(&window));
    button->menu()->setLayoutDirection(Qt::LeftToRight); // It would otherwise follow the button.
    window.commands().fill(*button->menu(), jointKindIds());
    // It is as wide as the longest name, so that choosing a kind moves no other button.
    for (const QAction* kind : button->menu()->actions()) {
        button->setText(kind->text());
        button->setMinimumWidth(std::max(button->minimumWidth(), button->sizeHint().width()));
    }
    const auto show = [button, &window] {
        button->setText(
            button->menu()->actions().at(static_cast<int>(window.editor().options().jointKind))->text());
    };
    QObject::connect(&window.editor(), &Editor::optionsChanged, button, show);
    show();
    return button;
}

QWidget* playButton(MainWindow& window) {
    auto* button = withLook("primary", new QToolButton);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setMinimumWidth(button->fontMetrics().averageCharWidth() * 11);
    QAction* play = window.commands()["preview.play"];
    const auto show = [button, play, &window] {
        const bool isRunning = window.preview().isRunning();
        button->setText(isRunning ? tr("Stop") : tr("Play"));
        button->setIcon(icon(isRunning ? "stop" : "play", &Theme::onAccent));
        button->setToolTip(play->toolTip());
    };
    QObject::connect(button, &QToolButton::clicked, play, &QAction::trigger);
    QObject::connect(&window.preview(), &Preview::stateChanged, button, show);
    QObject::connect(play, &QAction::changed, button, show);
    show();
    return button;
}

} // namespace

void addMainToolBar(MainWindow& window) {
    const ActionList& actions = window.commands();
    QToolBar& bar = *window.addToolBar(tr("Tools"));
    bar.setObjectName("tools");
    bar.setMovable(false);
    bar.setIconSize({20, 20});
    bar.toggleViewAction()->setVisible(false);
    const auto add = [&](const QStringList& ids) {
        for (const QString& id : ids) {
            bar.addAction(actions[id]);
            bar.widgetForAction(actions[id])->setFocusPolicy(Qt::TabFocus);
        }
    };
    add(window.tools().drawingIds() + QStringList{"tool.path", "tool.chain", "tool.joint"});
    bar.addWidget(jointKindChooser(window));
    bar.addSeparator();
    bar.addWidget(
        segmentsFor({actions["draw.ground"], actions["draw.dynamic"], actions["draw.intoSelection"]},
                    {tr("Ground"), tr("Dynamic"), tr("Into selected")}));

    bar.addWidget(stretch());
    bar.addWidget(playButton(window));
    add({"preview.gameView", "preview.pause", "preview.step", "explore.start"});
    bar.addWidget(stretch());
    add({"snap.on"});
    bar.addWidget(gridStepControl(window.editor()));
    add({"view.grid", "view.pieces"});
    bar.addSeparator();
    bar.addWidget(withLook("button", buttonFor(actions["file.export"], Qt::ToolButtonTextOnly)));
}

} // namespace boxwright
