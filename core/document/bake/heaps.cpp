#include "core/document/bake/heaps.h"

#include "core/document/document.h"
#include "core/geometry/spatial_index.h"

namespace boxwright {
namespace {

/// Box2D makes a contact for every two, and looks through a body's contacts for each new one. So the first
/// step's time grows with the cube of their number.
constexpr std::size_t smallestHeap = 300;

struct Occupant {
    const LevelBody* body;
    const Fixture* fixture; ///< Its first solid one, whose filter stands for all.
    Rect bounds;
};

std::optional<Occupant> occupantOf(const LevelBody& body) {
    Occupant occupant{&body, nullptr, {}};
    const auto include = [&](const std::vector<Fixture>& fixtures) {
        for (const Fixture& fixture : fixtures) {
            if (const auto* polygon = std::get_if<PolygonPiece>(&fixture.piece))
                occupant.bounds.include(Rect::around(transformed(polygon->points, transformOf(body))));
            if (const auto* circle = std::get_if<CirclePiece>(&fixture.piece))
                occupant.bounds.include(
                    Rect{transformOf(body)(circle->center), transformOf(body)(circle->center)}.grown(
                        circle->radius));
            if (!occupant.fixture || occupant.fixture->role != Role::Solid)
                occupant.fixture = &fixture;
        }
    };
    include(body.fixtures);
    if (!body.animations.empty() && !body.animations.front().frames.empty())
        include(body.animations.front().frames.front().fixtures);
    return occupant.bounds.isEmpty() ? std::nullopt : std::optional(occupant);
}

bool mayCollide(const Fixture& a, const Fixture& b) {
    return a.group != 0 && a.group == b.group ? a.group > 0
                                              : (a.category & b.mask) != 0 && (b.category & a.mask) != 0;
}

} // namespace

std::optional<Problem> findHeap(const Level& level) {
    std::vector<Occupant> occupants;
    for (const LevelBody& body : level.bodies)
        if (const auto occupant =
                body.type == BodyType::Dynamic && body.enabled ? occupantOf(body) : std::nullopt)
            occupants.push_back(*occupant);
    if (occupants.size() < smallestHeap)
        return std::nullopt;
    SpatialIndex index;
    for (std::size_t i = 0; i < occupants.size(); ++i)
        index.insert(occupants[i].bounds, i);
    for (const Occupant& occupant : occupants) {
        const Rect spot{occupant.bounds.center(), occupant.bounds.center()};
        std::size_t count = 0;
        if (!mayCollide(*occupant.fixture, *occupant.fixture))
            continue;
        index.query(spot, [&](std::size_t other) {
            count += occupants[other].bounds.contains(spot) &&
                             mayCollide(*occupant.fixture, *occupants[other].fixture)
                         ? 1
                         : 0;
        });
        if (count >= smallestHeap)
            return Problem{
                Severity::Warning,
                {{{"body", occupant.body->id}}, "", 0, 0, spot.low},
                std::to_string(count) +
                    " dynamic bodies start in this one spot, and Box2D may take minutes over each step.",
                "Spread them out, or put them on a collision layer that passes through itself."};
    }
    return std::nullopt;
}

} // namespace boxwright
