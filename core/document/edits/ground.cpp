#include "core/document/edits/ground.h"

#include "core/document/prefabs/instances.h"

namespace boxwright {

Ground::Ground(const Document& document, Vec2 parallax, double left, double right) {
    for (const ProjectItem& item : document.items) {
        if (const Layer& layer = layerOf(document, item); !layer.visible || layer.parallax != parallax)
            continue;
        add(item, left, right);
        if (const Instance* instance = item.as<Instance>())
            for (const ProjectItem& part : partsOf(document, *instance).items)
                add(part, left, right);
    }
}

Ground::Ground(std::span<const ProjectItem* const> items, double x) {
    for (const ProjectItem* item : items)
        add(*item, x, x);
}

void Ground::add(const ProjectItem& item, double left, double right) {
    const Body* body = item.as<Body>();
    if (!body || body->type != BodyType::Static || body->path)
        return;
    for (const Shape& shape : body->shapes) {
        // A cave's back wall is nothing to stand on, and buries nothing.
        if (shape.role != Role::Solid || (!hasPhysics(shape) && !shape.strips))
            continue;
        Geometry geometry = shape.geometry;
        if (auto* hills = std::get_if<Hills>(&geometry); hills && hills->endless)
            hills->length = std::max(hills->length, right - body->position.x - hills->start.x);
        const Rect bounds = boundsOf(geometry, transformOf(*body));
        const Line* line = std::get_if<Line>(&geometry);
        if (bounds.high.x >= left && bounds.low.x <= right)
            m_slabs.push_back(
                {transformed(outlineOf(geometry), transformOf(*body)), bounds, line && !line->closed, !line});
    }
}

bool Ground::buries(Vec2 point) const {
    return std::ranges::any_of(m_slabs, [&](const Slab& slab) {
        return slab.hasArea && slab.bounds.contains(point) && encloses(slab.outline, point);
    });
}

std::optional<Footing> Ground::nearestTo(Vec2 point) const {
    return nearestUpTo(point, INFINITY);
}

std::optional<Footing> Ground::under(Vec2 point, double slack) const {
    return nearestUpTo(point, buries(point) ? INFINITY : point.y + slack);
}

std::optional<Footing> Ground::nearestUpTo(Vec2 point, double top) const {
    constexpr double steepest = 1.1;   // rad
    constexpr double clearance = 0.01; // m
    std::vector<Footing> footings;
    const auto addCrossings = [&](const Ring& ring, bool isOpen) {
        for (std::size_t i = 0; i + (isOpen ? 1 : 0) < ring.size(); ++i) {
            const auto [a, b] = std::ranges::minmax({ring[i], ring[(i + 1) % ring.size()]}, {}, &Vec2::x);
            if (a.x <= point.x && point.x < b.x && std::abs(angleOf(b - a)) <= steepest)
                footings.push_back({lerp(a, b, (point.x - a.x) / (b.x - a.x)), angleOf(b - a)});
        }
    };
    for (const Slab& slab : m_slabs) {
        if (point.x < slab.bounds.low.x || point.x > slab.bounds.high.x)
            continue;
        addCrossings(slab.outline.outer, slab.isOpenLine);
        for (const Ring& hole : slab.outline.holes)
            addCrossings(hole, false);
    }
    std::ranges::sort(footings, {},
                      [&](const Footing& footing) { return std::abs(footing.point.y - point.y); });
    const auto free = std::ranges::find_if(footings, [&](const Footing& footing) {
        return footing.point.y <= top && !buries(footing.point + Vec2{0, clearance});
    });
    return free == footings.end() ? std::nullopt : std::optional(*free);
}

} // namespace boxwright
