#include "widgets/timeline/timeline_panel.h"

#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"

#include <QBoxLayout>
#include <QMenu>

namespace boxwright {
namespace {

QWidget* playheadField(Editor& editor) {
    auto* field = new NumberEdit;
    field->setObjectName("playhead");
    field->setAccessibleName(TimelinePanel::tr("Playhead"));
    field->setToolTip(TimelinePanel::tr("The playhead's time"));
    field->setUnit(displayUnit(Unit::Seconds));
    field->setFixedWidth(field->fontMetrics().averageCharWidth() * 10);
    field->setValue(0);
    Playhead& playhead = editor.playhead;
    QObject::connect(&playhead, &Playhead::changed, field,
                     [field, &playhead] { field->setValue(std::round(playhead.seconds() * 1000) / 1000); });
    QObject::connect(field, &NumberEdit::entered, &playhead, &Playhead::setSeconds);
    QObject::connect(field, &NumberEdit::refused, &editor.session, &Session::notice);
    return field;
}

QWidget* menuButton(const QString& text, const ActionList& actions, const QStringList& ids) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    actions.fill(*button->menu(), ids);
    return button;
}

} // namespace

TimelinePanel::TimelinePanel(Editor& editor, const ActionList& actions, TrackView* tracks) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 3, 8, 3);
    bar->setSpacing(4);
    const auto addButton = [&](const char* id, Qt::ToolButtonStyle style) {
        QToolButton* button = buttonFor(actions[id], style);
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
    };
    for (const char* id : {"timeline.rewind", "timeline.play", "timeline.loop"})
        addButton(id, Qt::ToolButtonIconOnly);
    bar->addWidget(playheadField(editor));
    bar->addSpacing(8);
    for (const char* id : {"key.set", "key.auto", "tool.path"})
        addButton(id, Qt::ToolButtonTextBesideIcon);
    bar->addWidget(menuButton(tr("Presets…"), actions,
                              {"path.backAndForth", "path.circle", "path.spin", "path.pendulum"}));
    bar->addWidget(
        menuButton(tr("Sequence…"), actions, {"sequence.add", "sequence.join", "sequence.addCue"}));
    bar->addStretch();
    for (const char* id : {"timeline.onlySelected", "timeline.fit", "timeline.graph", "timeline.maximize"})
        addButton(id, Qt::ToolButtonIconOnly);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(tracks);
}

} // namespace boxwright

#include "moc_timeline_panel.cpp"
