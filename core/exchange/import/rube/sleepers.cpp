// R.U.B.E.'s Box2D 2.3 wakes two bodies as soon as their fixtures' boxes meet. Later versions do not.
#include "core/exchange/import/rube/values.h"
#include "core/geometry/spatial_index.h"

namespace boxwright::rube {
namespace {

/// Box2D has one for each convex piece, and for each edge of a line.
std::vector<Rect> proxiesOf(const Body& body) {
    constexpr double margin = 0.11; // m: what Box2D adds to every box, and a polygon's skin.
    constexpr std::size_t mostCorners = 8;
    std::vector<Rect> boxes;
    for (const Shape& shape : body.shapes) {
        if (shape.role != Role::Solid || !body.enabled)
            continue;
        const Ring points = transformed(outlineOf(shape.geometry).outer, transformOf(body));
        const auto* line = std::get_if<Line>(&shape.geometry);
        if (!hasPoints(shape.geometry) || (!line && points.size() <= mostCorners))
            boxes.push_back(Rect::around(points).grown(margin));
        else
            for (std::size_t i = line && !line->closed ? 1 : 0; i < points.size(); ++i)
                boxes.push_back(
                    Rect::between(points[(i + points.size() - 1) % points.size()], points[i]).grown(margin));
    }
    return boxes;
}

} // namespace

void wakeTouchingSleepers(Intake& intake) {
    const Content before = intake.document();
    const auto bodies = itemsOfKind<Body>(before);
    const auto sleeps = [](const Body& body) { return isDynamic(body) && !body.awake; };
    if (std::ranges::none_of(bodies, sleeps))
        return;
    std::set<std::pair<std::string, std::string>> joined;
    for (const Joint& joint : before.joints)
        if (!joint.collideConnected)
            joined.insert(std::minmax(joint.bodyA, joint.bodyB));
    SpatialIndex index;
    std::vector<std::pair<Rect, const Body*>> proxies;
    for (const Body& body : bodies)
        for (const Rect& box : proxiesOf(body)) {
            index.insert(box, proxies.size());
            proxies.emplace_back(box, &body);
        }
    for (const Body& body : bodies) {
        bool wakes = false;
        for (const Rect& box : sleeps(body) ? proxiesOf(body) : std::vector<Rect>())
            index.query(box, [&](std::size_t i) {
                const Body& other = *proxies[i].second;
                wakes = wakes || (&other != &body && box.overlaps(proxies[i].first) &&
                                  !joined.contains(std::minmax(body.id.text, other.id.text)));
            });
        intake.progress(0);
        if (!wakes)
            continue;
        editBody(intake.document(), body.id, [](Body& sleeper) { sleeper.awake = true; });
        intake.note("A sleeping body that lies at another was woken, as R.U.B.E.'s Box2D does.",
                    {"body", body.id.text});
    }
}

} // namespace boxwright::rube
