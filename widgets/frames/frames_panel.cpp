#include "widgets/frames/frames_panel.h"

#include "core/document/frames/animations.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QVBoxLayout>

namespace boxwright {

namespace {

QWidget* animationChooser(Session& session) {
    auto* combo = new ComboBox;
    combo->setObjectName("animations");
    combo->setAccessibleName(FramesPanel::tr("Animation"));
    combo->setToolTip(FramesPanel::tr("The animation to work on"));
    combo->setPlaceholderText(FramesPanel::tr("Animation"));
    combo->setMinimumContentsLength(7);
    const auto refresh = [combo, &session] {
        const Focus& focus = session.focus();
        QStringList names;
        if (const Body* body = focusedBody(session.state()))
            for (const Animation& animation : body->animations)
                names << toQt(animation.id);
        if (combo->property("names") != names) {
            combo->setProperty("names", names);
            combo->clear();
            combo->addItems(names);
        }
        combo->setCurrentIndex(static_cast<int>(focus.animation));
        combo->setEnabled(!names.isEmpty());
    };
    QObject::connect(&session, &Session::updated, combo, refresh);
    QObject::connect(combo, &QComboBox::activated, combo, [&session](int index) {
        const Focus& focus = session.focus();
        session.setFocus({focus.body, static_cast<std::size_t>(index), 0, {}, focus.reach});
    });
    refresh();
    return combo;
}

} // namespace

FramesPanel::FramesPanel(Editor& editor, const ActionList& actions, FrameStrip* strip) {
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 3, 8, 3);
    bar->setSpacing(0);
    const auto addButtons = [&](const QStringList& ids) {
        for (const QString& id : ids) {
            QToolButton* button = buttonFor(actions[id]);
            button->setObjectName(id);
            button->setFocusPolicy(Qt::TabFocus);
            bar->addWidget(button);
        }
        bar->addSpacing(6);
    };
    bar->addWidget(animationChooser(editor.session));
    addButtons({"animation.add", "animation.loadArt", "animation.trace"});
    addButtons({"frame.play", "frame.add", "frame.addLink"});
    bar->addWidget(segmentsFor({actions["frame.reachOne"], actions["frame.reachSelected"],
                                actions["frame.reachAll"], actions["frame.reachBody"]},
                               {tr("Frame"), tr("Selected"), tr("Animation"), tr("All")}));
    bar->addSpacing(6);
    bar->addWidget(segmentsFor(
        {actions["draw.solid"], actions["draw.sensor"], actions["draw.hit"], actions["draw.hurt"]},
        {tr("Solid"), tr("Sensor"), tr("Hit"), tr("Hurt")}));
    addButtons({"tool.framePoint"});
    bar->addStretch();
    addButtons({"view.alone", "view.onionSkins"});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(strip);
}

} // namespace boxwright

#include "moc_frames_panel.cpp"
