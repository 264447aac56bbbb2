#include "widgets/canvas/play_aids.h"

#include "core/document/prefabs/instances.h"
#include "core/engines/engines.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_painter.h"

namespace boxwright {

void PlayAids::paint(Overlay& overlay, std::optional<Vec2> cursor) {
    if (m_editor.scene.alone())
        return;
    for (const Ring& stretch : m_editor.trail)
        overlay.contour(Contour::through(stretch, false), withAlpha(theme().dynamicBody, 170));
    for (const SceneItem* entry : m_editor.scene.annotatedWithin(overlay.camera().visible()))
        for (const Shape& shape : entry->item->shapes())
            if (shape.role == Role::Sensor)
                paintLinks(overlay, *entry, shape);
    if (cursor && m_editor.options().showJumpArcs)
        paintArcs(overlay, *cursor);
}

void PlayAids::paintLinks(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const {
    const bool isSelected = m_editor.session.selection().items.contains(entry.owner);
    const QColor color = withAlpha(theme().sensor, isSelected ? 255 : 120);
    std::map<std::string, QStringList> labels;
    for (const auto* actions : {&sensor.onEnter, &sensor.onExit})
        for (const Action& action : *actions)
            if (action.kind != ActionKind::Respawn && action.target != entry.item->id().text)
                labels[action.target]
                    << translated(optionsOf(Tag<ActionKind>{})[static_cast<std::size_t>(action.kind)].label);
    for (const auto& [id, names] : labels) {
        const SceneItem* body = m_editor.scene.find({id});
        const auto joint = body ? nullptr : findJointOrPart(m_editor.session.document(), id);
        const auto shown = joint ? placed(m_editor.scene, *joint) : std::nullopt;
        if (!body && !shown)
            continue;
        const Vec2 from = boundsOf(sensor.geometry, entry.transform).center();
        const Vec2 to = body ? body->bounds.center() : shown->badge();
        overlay.line(from, to, color, Qt::DashLine);
        for (const double side : {-0.4, 0.4})
            overlay.line(to, to + rotated(normalized(from - to), side) * overlay.camera().meters(10), color);
        if (isSelected)
            overlay.label(lerp(from, to, 0.5), names.join(", "), color);
    }
}

void PlayAids::paintArcs(Overlay& overlay, Vec2 cursor) {
    constexpr double depth = 4; // m below the take-off.
    const Level& level = *m_editor.bakes.latest().level;
    const auto character = std::ranges::find_if(level.bodies, [](const LevelBody& body) {
        return body.controller && body.controller->kind == ControllerKind::Character;
    });
    if (character == level.bodies.end())
        return;
    if (!m_jumper || m_jumper->first != level.world || m_jumper->second != *character) {
        m_jumper = {level.world, *character};
        const auto jumpArc = nearestEngine(level.world.engine).jumpArc;
        m_arcs = {jumpArc(level.world, *character, true, depth),
                  jumpArc(level.world, *character, false, depth)};
    }
    for (const double side : {-1.0, 1.0})
        for (const Ring& arc : m_arcs)
            overlay.contour(
                Contour::through(transformed(arc, Affine::shift(cursor) * Affine::scale({side, 1}, {})),
                                 false),
                theme().dynamicBody, Qt::transparent, &arc == m_arcs.data() ? Qt::DashLine : Qt::DotLine);
}

} // namespace boxwright
