#include "widgets/preview/play_overlays.h"

#include "widgets/canvas/particle_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_painter.h"

#include <box2d/box2d.h>

namespace boxwright {

namespace {

Vec2 vectorOf(b2Vec2 vector) {
    return {vector.x, vector.y};
}

void paintContacts(Overlay& overlay, const b2World& world) {
    for (const b2Contact* contact = world.GetContactList(); contact; contact = contact->GetNext()) {
        b2WorldManifold manifold;
        contact->GetWorldManifold(&manifold);
        for (const b2Vec2 point :
             std::span(manifold.points, contact->IsEnabled() ? contact->GetManifold()->pointCount : 0)) {
            overlay.line(vectorOf(point),
                         vectorOf(point) + vectorOf(manifold.normal) * overlay.camera().meters(14),
                         theme().error);
            overlay.mark(vectorOf(point), Mark::Circle, theme().error, true, 2);
        }
    }
}

QString valuesOf(const Editor& editor, const LoadedLevel& loaded, const Body& source) {
    const b2Body& body = *loaded.body(source.id.text);
    const auto shown = [&](Unit unit, double value) {
        const DisplayUnit display = editor.unit(unit);
        return QString::number(std::round(value * display.factor * 100) / 100 + 0.0, 'f', 2) + display.suffix;
    };
    const auto pair = [&](Unit unit, b2Vec2 vector) {
        return shown(unit, vector.x) + ", " + shown(unit, vector.y);
    };
    QStringList lines{toQt(nameOf(source)), tr("Position %1").arg(pair(Unit::Meters, body.GetPosition())),
                      tr("Velocity %1").arg(pair(Unit::MetersPerSecond, body.GetLinearVelocity())),
                      tr("Angle %1, spin %2")
                          .arg(shown(Unit::Radians, body.GetAngle()),
                               shown(Unit::RadiansPerSecond, body.GetAngularVelocity()))};
    if (const Controller* controller = loaded.controller(source.id.text))
        lines << (controller->isGrounded() ? tr("On the ground") : tr("In the air"));
    else if (body.GetType() != b2_staticBody)
        lines << (body.IsAwake() ? tr("Awake") : tr("Asleep"));
    if (const Animator* animator = source.animations.empty() ? nullptr : loaded.animator(source.id.text);
        animator && animator->animation())
        lines << tr("%1, frame %2")
                     .arg(toQt(animator->animation()->id), QString::number(animator->frame() + 1));
    return lines.join('\n');
}

} // namespace

void paintRunning(Overlay& overlay, const Editor& editor, const Simulation& simulation) {
    constexpr double arrowSeconds = 0.2;
    paintJoints(overlay, simulation);
    paintParticles(overlay.painter(), overlay.camera(), simulation.particles());
    const Options& options = editor.options();
    if (options.showContacts)
        paintContacts(overlay, simulation.runtime().world());
    for (const SceneBody* entry : options.showVelocities || options.showSleep
                                      ? editor.scene.within(overlay.camera().visible())
                                      : std::vector<const SceneBody*>()) {
        const b2Body* body = simulation.loaded().body(entry->body->id.text);
        if (!body || body->GetType() == b2_staticBody)
            continue;
        const Vec2 center = vectorOf(body->GetWorldCenter());
        if (options.showVelocities)
            overlay.line(center, center + vectorOf(body->GetLinearVelocity()) * arrowSeconds,
                         theme().kinematicBody);
        if (!options.showSleep || body->IsAwake())
            continue;
        for (std::size_t i = 0; i < entry->body->shapes.size(); ++i)
            overlay.path(entry->path(i), entry->frame, theme().quietText, withAlpha(theme().canvas, 150));
        overlay.painter().setPen(theme().text);
        overlay.painter().drawText(overlay.onScreen(center) + QPointF(4, -4), "z");
    }
    if (editor.session.selection().bodies.size() != 1)
        return;
    const std::vector<const SceneBody*> parts =
        editor.scene.partsOrSelf(*editor.session.selection().bodies.begin());
    const SceneBody& entry = **std::ranges::max_element(
        parts, {}, [](const SceneBody* part) { return part->body->controller.has_value(); });
    if (!simulation.loaded().body(entry.body->id.text))
        return;
    for (std::size_t i = 0; i < entry.body->shapes.size(); ++i)
        overlay.path(entry.path(i), entry.frame, theme().accent);
    overlay.label(overlay.camera().toWorld({overlay.camera().viewport.x - 1, 1}),
                  valuesOf(editor, simulation.loaded(), *entry.source), theme().text);
}

void paintKeys(Overlay& overlay, const LevelBody& player, Buttons held) {
    const bool crouches =
        std::ranges::count(player.animations, player.controller->crouch, &LevelAnimation::id) > 0;
    using Cap = std::tuple<QString, QString, bool>;
    const std::vector<Cap> caps =
        player.controller->kind == ControllerKind::Character
            ? std::vector<Cap>{{"← A", "", held.left},
                               {"→ D", tr("walk"), held.right},
                               {tr("Space"), tr("jump"), held.jump},
                               {"↓ S", crouches ? tr("crouch; with Space, drop") : tr("drop"), held.down},
                               {"E", tr("action"), held.action}}
            : std::vector<Cap>{{"↑ W", tr("drive"), held.up},
                               {"↓ S", tr("brake"), held.down},
                               {"← A", "", held.left},
                               {"→ D", tr("lean"), held.right}};
    QPainter& painter = overlay.painter();
    double right = overlay.camera().viewport.x - 10;
    for (auto cap = caps.rbegin(); cap != caps.rend(); ++cap) {
        const auto& [key, meaning, isDown] = *cap;
        const double top = overlay.camera().viewport.y - 32;
        const double meaningWidth =
            meaning.isEmpty() ? 3 : painter.fontMetrics().horizontalAdvance(meaning) + 16;
        const double keyWidth = painter.fontMetrics().horizontalAdvance(key) + 14;
        const QRectF box(right - meaningWidth - keyWidth, top, keyWidth, 22);
        painter.fillRect(QRectF(box.left(), top - 3, right - box.left(), 28), withAlpha(theme().canvas, 215));
        painter.setPen(theme().border);
        painter.setBrush(isDown ? theme().accent : theme().panel);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(isDown ? theme().onAccent : theme().text);
        painter.drawText(box, Qt::AlignCenter, key);
        painter.setPen(theme().text);
        painter.drawText(QRectF(box.right() + 5, top, meaningWidth, 22), Qt::AlignVCenter, meaning);
        right = box.left();
    }
}

} // namespace boxwright
