#include "widgets/frames/attack_arrows.h"

#include "core/document/frames/frame_edits.h"
#include "widgets/canvas/overlays/frame_painter.h"
#include "widgets/tools/drag.h"

namespace boxwright {

AttackArrows::AttackArrows(Editor& editor) : m_editor(editor) {
    constexpr double restingOffset = 18; // Pixels.
    const Selection& selection = editor.session.selection();
    if (selection.items.size() != 1 || !selection.points.empty() || editor.frames.isPlaying())
        return;
    m_entry = editor.scene.find(*selection.items.begin());
    if (!m_entry || !m_entry->body())
        return;
    const Affine& toWorld = m_entry->transform;
    for (const Shape& shape : m_entry->item->shapes()) {
        const bool isSelected = selection.shapes.contains({{m_entry->item->id()}, shape.id});
        if (shape.role != Role::Hit || (shape.knockback == Vec2() && !isSelected))
            continue;
        const Vec2 foot = boundsOf(shape.geometry, toWorld).center();
        const Vec2 way = shape.knockback == Vec2() ? Vec2{1, 1} * editor.camera.meters(restingOffset)
                                                   : shape.knockback * knockbackSeconds;
        m_arrows.push_back({shape.id, foot, foot + toWorld.linear(way), shape.knockback});
    }
    if (animatedSubject(editor) == m_entry && m_entry->shown->move != Vec2())
        m_arrows.push_back({{}, toWorld.origin, toWorld(m_entry->shown->move), m_entry->shown->move});
}

std::unique_ptr<Gesture> AttackArrows::press(const Pointer& pointer) const {
    const auto arrow = std::ranges::find_if(m_arrows, [&](const Arrow& any) {
        return distance(any.tip, pointer.position) <= m_editor.camera.meters(handleReach);
    });
    if (arrow == m_arrows.end())
        return nullptr;
    const bool isMove = arrow->shape.empty();
    const auto step = [&editor = m_editor, isMove, foot = arrow->foot, toBody = m_entry->transform.inverse(),
                       address = ShapeAddress{{m_entry->item->id()}, arrow->shape}](const Pointer& now) {
        const double notch = now.control() ? 0.01 : isMove ? 0.05 : 0.5;
        const Vec2 notches = toBody.linear(now.position - foot) / (isMove ? notch : notch * knockbackSeconds);
        const Vec2 value = tidy(Vec2{std::round(notches.x), std::round(notches.y)} * notch);
        const DisplayUnit unit = editor.unit(isMove ? Unit::Meters : Unit::MetersPerSecond);
        const auto edit = [=](EditState& state) {
            if (isMove)
                editFrames(state, chosenFrames(state), [&](Frame& frame) { frame.move = value; });
            else
                editShape(state, address, [&](Shape& shape) { shape.knockback = value; });
        };
        return Drag::Step{edit, {now.position}, unit.format(value.x) + ", " + unit.format(value.y)};
    };
    return std::make_unique<Drag>(m_editor, pointer,
                                  Drag::Behavior{isMove ? tr("Change Move") : tr("Change Knockback"),
                                                 tr("Ctrl gives finer steps · Esc cancels"), step});
}

void AttackArrows::paint(Overlay& overlay) const {
    for (const Arrow& arrow : m_arrows) {
        const QColor color = arrow.shape.empty() ? theme().dynamicBody : theme().error;
        overlay.arrow(arrow.foot, arrow.tip, color, arrow.value == Vec2() ? Qt::DotLine : Qt::SolidLine);
        overlay.mark(arrow.tip, Mark::Circle, color, arrow.value != Vec2(), 4);
        if (arrow.value == Vec2())
            overlay.label(arrow.tip, tr("Knockback"), color);
    }
}

} // namespace boxwright
