#include "widgets/canvas/overlays/play_aids.h"

#include "core/document/prefabs/instances.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/explore/exploration_painter.h"
#include "widgets/joints/joint_painter.h"

namespace boxwright {

void PlayAids::paint(Overlay& overlay, std::optional<Vec2> cursor) {
    if (m_editor.scene.alone())
        return;
    paintKillLine(overlay);
    if (m_editor.exploration && !m_editor.session.state().openPrefab) {
        overlay.painter().save();
        overlay.painter().setOpacity(m_editor.isExplorationCurrent ? 1 : 0.4);
        paintExploration(overlay, *m_editor.exploration, m_editor.session.document().world.stepRate);
        overlay.painter().restore();
    }
    for (const Ring& stretch : m_editor.trail)
        overlay.contour(Contour::through(stretch, false), withAlpha(theme().dynamicBody, 170));
    for (const SceneItem* entry : m_editor.scene.annotatedWithin(overlay.camera().visible()))
        for (const Shape& shape : entry->item->shapes())
            if (shape.role == Role::Sensor || shape.role == Role::Hurt) {
                paintLinks(overlay, *entry, shape);
                paintZone(overlay, *entry, shape);
            }
    if (cursor && m_editor.options().showJumpArcs)
        m_arcs.paint(overlay, *cursor);
}

void PlayAids::paintKillLine(Overlay& overlay) const {
    const std::optional<double> height = m_editor.session.document().world.killY;
    const Rect view = overlay.camera().visible();
    if (!height || *height < view.low.y || *height > view.high.y || m_editor.session.state().openPrefab)
        return;
    overlay.line({view.low.x, *height}, {view.high.x, *height}, theme().error, Qt::DashLine);
    overlay.label({view.center().x, *height}, tr("Kill line"), theme().error);
}

void PlayAids::paintLinks(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const {
    const bool isSelected = m_editor.session.selection().items.contains(entry.owner);
    const QColor color = withAlpha(theme().sensor, isSelected ? 255 : 120);
    std::map<std::string, QStringList> labels;
    for (const auto* actions : sensor.actionLists())
        for (const Action& action : *actions)
            if (action.takesTarget() && !action.onVisitor && action.target != entry.item->id().text)
                labels[action.target]
                    << translated(optionsOf(Tag<ActionKind>{})[static_cast<std::size_t>(action.kind)].label);
    for (const auto& [id, names] : labels) {
        const SceneItem* body = m_editor.scene.find({id});
        const auto joint = body ? nullptr : findJointOrPart(m_editor.session.document(), id);
        const auto shown = joint ? placed(m_editor.scene, *joint) : std::nullopt;
        // A prefab's inner wiring would only clutter the level.
        if ((!body && !shown) || (body && body->owner == entry.owner && !isSelected))
            continue;
        const Vec2 from = boundsOf(sensor.geometry, entry.transform).center();
        const Vec2 to = body ? body->bounds.center() : shown->badge();
        overlay.arrow(from, to, color, Qt::DashLine);
        if (isSelected)
            overlay.label(lerp(from, to, 0.5), names.join(", "), color);
    }
}

void PlayAids::paintZone(Overlay& overlay, const SceneItem& entry, const Shape& sensor) const {
    constexpr double arrowLength = 28; // Pixels.
    const Rect bounds = boundsOf(sensor.geometry, entry.transform);
    if (!sensor.zone || length(bounds.size()) < overlay.camera().meters(2 * arrowLength))
        return;
    const QColor color = theme().sensor;
    overlay.label(bounds.center(),
                  translated(optionsOf(Tag<ZoneKind>{})[static_cast<std::size_t>(sensor.zone->kind)].label),
                  color);
    if (sensor.zone->kind != ZoneKind::Wind)
        return;
    const Vec2 way = normalized(entry.transform(sensor.zone->acceleration) - entry.transform.origin) *
                     overlay.camera().meters(arrowLength);
    overlay.arrow(bounds.center() - way, bounds.center() + way, color);
}

} // namespace boxwright
