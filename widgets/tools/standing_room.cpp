#include "widgets/tools/standing_room.h"

namespace boxwright {
namespace {

constexpr double groundStride = 0.02; ///< m

bool isSolidNear(const Scene& scene, Vec2 point, double reach) {
    return std::ranges::any_of(scene.pickAt(point, reach), [&](const Pick& pick) {
        const ProjectItem& item = *scene.find(pick.actual)->item;
        const auto shape = std::ranges::find(item.shapes(), pick.actualShape, &Shape::id);
        return item.is<Body>() && shape != item.shapes().end() && shape->role == Role::Solid &&
               shape->use != ShapeUse::Art;
    });
}

/// The box is tried as a grid of discs, so that its corners are round, as a capsule's are.
bool hasRoom(const Scene& scene, Vec2 feet, Vec2 size) {
    const double radius = std::min(size.x, size.y) / 2;
    const Vec2 span = size - Vec2{radius, radius} * 2;
    constexpr int discs = 7;
    for (int i = 0; i < discs; ++i)
        if (isSolidNear(scene, feet + Vec2{-span.x / 2, radius + 0.01} + span * (i / (discs - 1.0)),
                        radius - 0.01))
            return false;
    return true;
}

} // namespace

std::optional<Vec2> groundAt(const Scene& scene, Vec2 point, double depth) {
    const bool isInside = isSolidNear(scene, point, groundStride / 2);
    for (int i = 1; i * groundStride < depth; ++i)
        if (const Vec2 at = point + Vec2{0, (isInside ? i : -i) * groundStride};
            isSolidNear(scene, at, groundStride / 2) != isInside)
            return at + Vec2{0, isInside ? 0 : groundStride};
    return std::nullopt;
}

Vec2 standingRoomNear(const Scene& scene, Vec2 point, Vec2 size) {
    constexpr double depth = 30;   // m
    constexpr double aside = 0.25; // m
    constexpr int places = 33;
    constexpr int lifts = 12; // A slope or a bump holds it above the point between its feet.
    for (int place = 0; place < places; ++place) {
        const int stridesAside = (place + 1) / 2 * (place % 2 == 0 ? -1 : 1);
        const std::optional<Vec2> ground = groundAt(scene, point + Vec2{stridesAside * aside, 0}, depth);
        for (int lift = 0; ground && lift < lifts; ++lift)
            if (const Vec2 feet = *ground + Vec2{0, lift * size.x / 2 / lifts}; hasRoom(scene, feet, size))
                return feet;
    }
    while (!hasRoom(scene, point, size))
        point.y += size.y / 2;
    return point;
}

} // namespace boxwright
