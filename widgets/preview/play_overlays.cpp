#include "widgets/preview/play_overlays.h"

#include "core/runtime/format/tables/gameplay_fields.h"
#include "core/runtime/look/tiles.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/joint_painter.h"
#include "widgets/scene/image_painter.h"
#include "widgets/scene/particle_painter.h"

namespace boxwright {

namespace {

Contour contourOfPiece(const Piece& piece) {
    return std::visit(
        Overloaded{[](const PolygonPiece& polygon) { return Contour::through(polygon.points, true); },
                   [](const CirclePiece& circle) {
                       return contoursOf(Circle{circle.radius, circle.center}).front();
                   },
                   [](const ChainPiece& chain) { return Contour::through(chain.points, chain.loop); }},
        piece);
}

QString valuesOf(const Editor& editor, const RunView& view, const LevelBody& body) {
    const PlayedBody* live = view.find(body.id);
    const PlayedBody values = live ? *live : PlayedBody{{body.position, body.angle}};
    const auto shown = [&](Unit unit, double value) {
        const DisplayUnit display = editor.unit(unit);
        return QString::number(std::round(value * display.factor * 100) / 100 + 0.0, 'f', 2) + display.suffix;
    };
    const auto pair = [&](Unit unit, Vec2 vector) {
        return shown(unit, vector.x) + ", " + shown(unit, vector.y);
    };
    QStringList lines{
        isolated(nameOrId(body)), tr("Position %1").arg(pair(Unit::Meters, values.state.position)),
        tr("Velocity %1").arg(pair(Unit::MetersPerSecond, values.state.velocity)),
        tr("Angle %1, spin %2")
            .arg(shown(Unit::Radians, values.state.angle), shown(Unit::RadiansPerSecond, values.spin))};
    if (values.isGrounded && values.move != Move::Stand)
        lines << translated(optionsOf(Tag<Move>{})[static_cast<std::size_t>(values.move)].label);
    else if (values.isGrounded)
        lines << (*values.isGrounded ? tr("On the ground") : tr("In the air"));
    else if (live)
        lines << (values.isAwake ? tr("Awake") : tr("Asleep"));
    if (const auto pose = std::ranges::find(view.poses, ItemId{body.id}, &Scene::Pose::id);
        pose != view.poses.end() && pose->playing)
        lines << tr("%1, frame %2")
                     .arg(toQt(body.animations[pose->playing->first].id),
                          QString::number(pose->playing->second + 1));
    return lines.join('\n');
}

} // namespace

void paintJointsAndParticles(Overlay& overlay, PictureCache& pictures, const RunView& view) {
    for (const LiveJoint& joint : view.joints)
        paintJoint(overlay, {view.level->joints[joint.index], joint.a, joint.b},
                   withAlpha(theme().joint, 190));
    paintParticles(overlay.painter(), pictures, overlay.camera(), view.particles);
}

void paintSpawned(Overlay& overlay, const Scene& scene, const Level& level,
                  std::span<const SpawnedBody> bodies) {
    for (const SpawnedBody& spawned : bodies) {
        // Tuning may have changed the prefabs since.
        if (spawned.prefab >= level.prefabs.size() ||
            spawned.body >= level.prefabs[spawned.prefab].bodies.size())
            continue;
        const LevelBody& body = level.prefabs[spawned.prefab].bodies[spawned.body];
        const Affine toWorld = transformOf(spawned.state.position, spawned.state.angle, spawned.isMirrored);
        if (constexpr Vec2 everywhere{1e7, 1e7}; body.tiles)
            forEachTileIn(
                *body.tiles, {{}, {}}, {-everywhere, everywhere}, [&](Vec2 corner, std::size_t index) {
                    paintImage(overlay.painter(), scene, {body.tiles->palette[index].images.front()},
                               overlay.camera().toScreen() * toWorld * Affine::shift(corner), 1,
                               spawned.tint);
                });
        const auto paintParts = [&](const auto& owner) {
            for (const LevelImage& image : owner.images)
                paintImage(overlay.painter(), scene, {image}, overlay.camera().toScreen() * toWorld, 1,
                           spawned.tint);
            for (const Fixture& fixture : owner.fixtures) {
                const auto material =
                    std::ranges::find(level.materials, fixture.material, &LevelMaterial::id);
                const bool isFilled =
                    fixture.role == Role::Solid && owner.images.empty() && body.animations.empty();
                overlay.contour(transformed(contourOfPiece(fixture.piece), toWorld),
                                fixture.role == Role::Solid ? theme().dynamicBody : theme().sensor,
                                isFilled ? toQt(material == level.materials.end() ? Color() : material->color)
                                         : QColor(Qt::transparent));
            }
        };
        paintParts(body);
        if (const LevelFrame* frame = frameOf(body, spawned.playing))
            paintParts(*frame);
    }
}

void paintHits(Overlay& overlay, const Scene& scene, const Preview& preview) {
    constexpr double flashSeconds = 0.25;
    constexpr double shownSeconds = 0.6;
    constexpr int rays = 8;
    const std::vector<RunLog::Entry>& events = preview.log().events();
    for (auto entry = std::ranges::upper_bound(events, preview.shownStep(), {}, &RunLog::Entry::step);
         entry != events.begin();) {
        --entry;
        const double age =
            static_cast<double>(preview.shownStep() - entry->step) / preview.level()->world.stepRate;
        if (age >= shownSeconds)
            break;
        if (entry->type != EventType::Hit)
            continue;
        const Vec2 point = entry->blow.point;
        const double pixel = overlay.camera().meters(1);
        const double faded = age / flashSeconds;
        if (const SceneItem* victim = faded < 1 ? scene.find({entry->other}) : nullptr)
            for (std::size_t i = 0; i < victim->item->shapes().size(); ++i)
                if (victim->item->shapes()[i].role == Role::Hurt)
                    overlay.path(victim->path(i), victim->transform, theme().hurt,
                                 withAlpha(theme().error, qRound(130 * (1 - faded))));
        for (int ray = 0; faded < 1 && ray < rays; ++ray) {
            const Vec2 way = rotated({pixel, 0}, 2 * std::numbers::pi * ray / rays);
            overlay.line(point + way * (4 + 22 * faded), point + way * (16 + 14 * faded), theme().error);
        }
        if (entry->blow.damage != 0)
            overlay.label(point + Vec2{0, 30 + 50 * age} * pixel, QString::number(entry->blow.damage),
                          theme().error);
    }
}

void paintRunning(Overlay& overlay, const Editor& editor, const RunView& view) {
    constexpr double arrowSeconds = 0.2;
    paintJointsAndParticles(overlay, editor.scene.pictures(), view);
    const Options& options = editor.options();
    for (const auto& [point, normal] :
         options.showContacts ? std::span(view.contacts) : std::span<const PlayedContact>()) {
        overlay.line(point, point + normal * overlay.camera().meters(14), theme().error);
        overlay.mark(point, Mark::Circle, theme().error, true, 2);
    }
    for (const SceneItem* entry : options.showVelocities || options.showSleep
                                      ? editor.scene.within(overlay.camera().visible())
                                      : std::vector<const SceneItem*>()) {
        const PlayedBody* body = view.find(entry->item->id().text);
        if (!body)
            continue;
        if (options.showVelocities)
            overlay.line(body->center, body->center + body->state.velocity * arrowSeconds,
                         theme().kinematicBody);
        if (!options.showSleep || body->isAwake)
            continue;
        for (std::size_t i = 0; i < entry->item->shapes().size(); ++i)
            overlay.path(entry->path(i), entry->transform, theme().quietText, withAlpha(theme().canvas, 150));
        overlay.painter().setPen(theme().text);
        overlay.painter().drawText(overlay.onScreen(body->center) + QPointF(4, -4), "z");
    }
    if (editor.session.selection().items.size() != 1)
        return;
    const std::vector<const SceneItem*> parts =
        editor.scene.partsOrSelf(*editor.session.selection().items.begin());
    const SceneItem& entry = **std::ranges::max_element(
        parts, {}, [](const SceneItem* part) { return part->body() && part->body()->controller; });
    const LevelBody* baked = findLevelBody(*view.level, entry.item->id().text);
    if (!baked)
        return;
    for (std::size_t i = 0; i < entry.item->shapes().size(); ++i)
        overlay.path(entry.path(i), entry.transform, theme().accent);
    overlay.label(overlay.camera().toWorld({overlay.camera().viewport.x - 1, 1}),
                  valuesOf(editor, view, *baked), theme().text);
}

void paintKeys(Overlay& overlay, const PlayKeys& keys, const LevelBody& player, Buttons held) {
    const ControllerSettings& settings = *player.controller;
    const bool crouches = settings.crouchSpeed > 0 ||
                          std::ranges::count(player.animations, settings.crouch, &LevelAnimation::id) > 0;
    held.left = held.left || held.axis < 0;
    held.right = held.right || held.axis > 0;
    std::vector<std::tuple<QString, QString, bool>> caps;
    const auto add = [&](bool Buttons::* button, const QString& meaning) {
        caps.emplace_back(keysOf(keys, button), meaning, held.*button);
    };
    add(&Buttons::left, {});
    add(&Buttons::right, settings.walks() ? tr("walk") : tr("lean"));
    add(&Buttons::up, settings.walks() ? tr("climb") : tr("drive"));
    add(&Buttons::down, !settings.walks() ? tr("brake")
                        : crouches        ? tr("crouch; with jump, drop")
                                          : tr("drop"));
    if (settings.walks()) {
        add(&Buttons::jump, tr("jump"));
        add(&Buttons::action, tr("action"));
    }
    if (settings.walks() && settings.dashSpeed > 0)
        add(&Buttons::dash, tr("dash"));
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
