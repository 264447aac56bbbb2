#include "widgets/canvas/overlays/frame_painter.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/scene_painter.h"

namespace boxwright {

namespace {

void paintSkin(Overlay& overlay, const Editor& editor, const Frame& frame, const Affine& toWorld,
               const QColor& color, Qt::PenStyle style) {
    overlay.painter().setOpacity(0.22);
    for (const Image& image : frame.images)
        paintImage(overlay.painter(), editor.scene, image, overlay.camera().toScreen() * toWorld);
    overlay.painter().setOpacity(0.7);
    for (const Shape& shape : frame.shapes)
        for (const Contour& contour : contoursOf(shape.geometry))
            overlay.contour(transformed(contour, toWorld), color, Qt::transparent, style);
    for (const FramePoint& point : frame.points)
        overlay.mark(toWorld(point.position), Mark::Cross, color);
    overlay.painter().setOpacity(1);
}

void paintOnionSkins(Overlay& overlay, const Editor& editor, const Animation& animation,
                     const Affine& toWorld) {
    const std::size_t current = editor.session.focus().frame;
    const std::size_t count = animation.frames.size();
    const bool wraps = animation.mode == Repeat::Loop && count > 2;
    if (current > 0 || wraps)
        paintSkin(overlay, editor, animation.frames[(current + count - 1) % count], toWorld, theme().error,
                  Qt::DashLine);
    if (current + 1 < count || wraps)
        paintSkin(overlay, editor, animation.frames[(current + 1) % count], toWorld, theme().kinematicBody,
                  Qt::DashDotLine);
}

/// The forms that the frame's shapes and points go through on their way to the next.
void paintTweens(Overlay& overlay, const EditState& state, const Animation& animation,
                 const Affine& toWorld) {
    constexpr int mostShown = 6;
    const std::size_t index = state.focus.frame;
    const int steps = stepsOf(animation, std::max(state.document.world.stepRate, 1))[index];
    const int count = inBetweenCount(animation, index, steps, Heading::Onward);
    for (int number = 1; number <= count; number += count / mostShown + 1) {
        const Frame between = inBetweenFrame(animation, index, steps, number);
        for (const Shape& shape : between.shapes)
            if (shape.tween)
                overlay.contour(transformed(contoursOf(shape.geometry).front(), toWorld),
                                withAlpha(theme().colorOf(shape.role), 90));
        for (const FramePoint& point : between.points)
            if (point.tween)
                overlay.mark(toWorld(point.position), Mark::Circle, withAlpha(theme().text, 120), true, 1.5);
    }
}

QString describeFocus(const EditState& state, const Animation& animation) {
    const std::size_t reached = reachedFrames(state).size();
    const bool hasOwnShape = std::ranges::any_of(focusedBody(state)->shapes, [&](const Shape& shape) {
        return state.selection.shapes.contains({{state.focus.body}, shape.id});
    });
    return tr("%1, frame %2 of %3 · ")
               .arg(toQt(animation.id), QString::number(state.focus.frame + 1),
                    QString::number(animation.frames.size())) +
           (hasOwnShape ? tr("this shape is the body's own, and the same in every frame")
            : state.focus.reach == Reach::AllAnimations ? tr("edits go to all animations")
            : reached == 1                              ? tr("edits go to this frame")
            : reached == animation.frames.size()        ? tr("edits go to all frames")
                                                        : tr("edits go to %1 frames").arg(reached));
}

} // namespace

const SceneItem* animatedSubject(const Editor& editor) {
    const ItemId& id = editor.session.focus().body;
    const SceneItem* entry = editor.scene.find(id);
    const bool isInUse =
        editor.scene.alone() ? editor.scene.alone() == id : editor.session.selection().items == std::set{id};
    return entry && entry->shown && isInUse && focusedAnimation(editor.session.state()) ? entry : nullptr;
}

void paintFrameAids(Overlay& overlay, const Editor& editor) {
    const Document& document = editor.session.document();
    QStringList banner;
    if (const PrefabId open = editor.session.state().openPrefabId(); !open.empty()) {
        const Prefab* prefab = document.prefabs.find(open);
        banner << tr("Editing the prefab %1: every instance follows · Esc closes it")
                      .arg(toQt(prefab && !prefab->name.empty() ? prefab->name : open.text));
        overlay.mark({}, Mark::Crosshair, theme().marker, false, 14);
    }
    if (editor.scene.alone())
        banner << tr("%1 is open alone; Esc goes back")
                      .arg(isolated(toQt(nameOf(*document.items.find(*editor.scene.alone())))));
    if (const SceneItem* entry = animatedSubject(editor)) {
        const Animation& animation = *focusedAnimation(editor.session.state());
        if (editor.options().onionSkins && !editor.frames.isPlaying())
            paintOnionSkins(overlay, editor, animation, entry->transform);
        if (!editor.frames.isPlaying() && editor.session.focus().frame < animation.frames.size())
            paintTweens(overlay, editor.session.state(), animation, entry->transform);
        for (const FramePoint& point : entry->shown->points) {
            overlay.mark(entry->transform(point.position), Mark::Diamond, theme().text, true, 3.5);
            overlay.label(entry->transform(point.position), toQt(point.id), theme().text);
        }
        banner << describeFocus(editor.session.state(), animation);
    }
    if (!banner.isEmpty())
        overlay.label(overlay.camera().toWorld({1, editor.playhead.isAutoKeying() ? 20.0 : 1.0}),
                      banner.join('\n'), theme().accent);
}

} // namespace boxwright
