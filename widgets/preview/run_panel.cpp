#include "widgets/preview/run_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/preview/run_track.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>
#include <QMenu>
#include <QVBoxLayout>

namespace boxwright {

namespace {

QToolButton* menuButton(const QString& text) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    return button;
}

QWidget* speedChooser(Preview& preview) {
    QToolButton* button = menuButton("1×");
    button->setToolTip(tr("Speed"));
    button->setAccessibleName(button->toolTip());
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0})
        button->menu()->addAction(QString::number(speed) + "×", &preview,
                                  [&preview, speed] { preview.setSpeed(speed); });
    QObject::connect(&preview, &Preview::stateChanged, button,
                     [button, &preview] { button->setText(QString::number(preview.speed()) + "×"); });
    return button;
}

QWidget* eventList(Preview& preview) {
    auto* list = new QListWidget;
    list->setObjectName("runEvents");
    list->setAccessibleName(tr("Events"));
    list->setToolTip(tr("Events. Click one to go there."));
    list->setFocusPolicy(Qt::TabFocus);
    list->setUniformItemSizes(true);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* filter = new QLineEdit;
    filter->setObjectName("runFilter");
    filter->setAccessibleName(tr("Filter the events"));
    filter->setPlaceholderText(filter->accessibleName());
    filter->setClearButtonEnabled(true);
    const auto filterFrom = [list, filter](int first) {
        for (int row = first; row < list->count(); ++row)
            list->setRowHidden(row, !list->item(row)->text().contains(filter->text(), Qt::CaseInsensitive));
    };
    QObject::connect(filter, &QLineEdit::textChanged, list, [filterFrom] { filterFrom(0); });
    QObject::connect(filter, &QLineEdit::returnPressed, filter, &QWidget::clearFocus);
    const auto refresh = [list, filterFrom, &preview] {
        const std::vector<RunLog::Entry>& events = preview.log().events();
        const auto isListed = [&](int row) {
            return row < std::ssize(events) &&
                   list->item(row)->data(Qt::UserRole).toLongLong() == events[row].step;
        };
        while (list->count() > 0 && !isListed(list->count() - 1))
            delete list->item(list->count() - 1);
        if (list->count() == std::ssize(events))
            return;
        const int firstNew = list->count();
        for (const RunLog::Entry& entry : std::span(events).subspan(firstNew)) {
            const double seconds = static_cast<double>(entry.step) / preview.level()->world.stepRate;
            auto* item = new QListWidgetItem(tr("%1 s  ").arg(seconds, 0, 'f', 2) + entry.text);
            item->setData(Qt::UserRole, qint64{entry.step});
            item->setToolTip(plainToolTip(entry.text + tr("\nClick it to go there.")));
            list->addItem(item);
        }
        filterFrom(firstNew);
        list->scrollToBottom();
    };
    for (const auto signal : {&Preview::advanced, &Preview::stateChanged})
        QObject::connect(&preview, signal, list, refresh);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        QObject::connect(list, signal, &preview, [&preview](const QListWidgetItem* item) {
            preview.scrubTo(item->data(Qt::UserRole).toLongLong());
        });
    auto* both = new QWidget;
    auto* layout = new QVBoxLayout(both);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(filter);
    layout->addWidget(list, 1);
    return both;
}

} // namespace

QWidget* makeRunPanel(Preview& preview, const ActionList& actions) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 3, 8, 3);
    bar->setSpacing(2);
    const auto add = [&](const char* id, const char* text) {
        actions[id]->setIconText(tr(text));
        QToolButton* button = buttonFor(actions[id], Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    };
    add("play.addCharacter", "Character");
    add("play.addCart", "Cart");
    add("play.addPatrol", "Patrol");
    add("view.jumpArcs", "Arcs");
    bar->addStretch();
    bar->addWidget(speedChooser(preview));
    QToolButton* overlays = menuButton(tr("Show…"));
    actions.fill(*overlays->menu(), {"preview.contacts", "preview.velocities", "preview.sleep", "view.pieces",
                                     "view.particles", "-", "preview.follow"});
    bar->addWidget(overlays);
    add("preview.replay", "Replay");
    add("preview.keepPoses", "Keep Poses");
    add("preview.saveRun", "Save Run");
    auto* body = new QHBoxLayout;
    body->addWidget(new RunTrack(preview), 3);
    body->addWidget(eventList(preview), 2);
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addLayout(body, 1);
    return panel;
}

} // namespace boxwright
