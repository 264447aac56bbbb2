#include "widgets/canvas/scene_content.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/geometry/regions/regions.h"
#include "widgets/common/qt_types.h"

#include <utility>

namespace boxwright {
namespace {

QPainterPath pathOf(const Geometry& geometry) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const Contours contours = contoursOf(geometry);
    // No fill rule gives "the outer ring less its holes" when holes overlap or stick out.
    const Regions regions = contours.size() > 1 ? repaired(outlineOf(geometry)) : Regions();
    for (const Region& region : regions) {
        appendTo(path, Contour::through(region.outer, true));
        for (const Ring& hole : region.holes)
            appendTo(path, Contour::through(hole, true));
    }
    if (regions.empty())
        appendTo(path, contours.front());
    return path;
}

void show(SceneBody& entry, const Frame* frame) {
    if (entry.body && entry.shown == frame)
        return;
    entry.shown = frame;
    entry.body = frame ? std::make_shared<const Body>(withFrame(*entry.source, *frame)) : entry.source;
    entry.paths.clear();
}

} // namespace

const QPainterPath& SceneBody::path(std::size_t index) const {
    if (paths.empty())
        for (const Shape& shape : body->shapes)
            paths.push_back(pathOf(shape.geometry));
    return paths[index];
}

SceneContent::SceneContent(const Document& document, PictureCache& pictures)
    : m_pictures(pictures), m_pixelsPerMeter(document.world.pixelsPerMeter) {
    m_bodies.reserve(document.bodies.size());
    for (auto body = document.bodies.begin(); body != document.bodies.end(); ++body) {
        add(document, body.pointer());
    }
    sortDrawEntries();
}

Rect SceneContent::replace(const Document& document, const BodyId& id) {
    std::shared_ptr<const Body> body = document.bodies.share(id);
    const SceneBody& old = m_bodies.at(id);
    const std::uint32_t drawIndex = old.drawIndex;
    const bool keepsOrder = old.parts.empty() && body->kind != BodyKind::Instance &&
                            old.body->order == body->order && old.body->layer == body->layer;
    std::vector<DrawEntry> drawEntries = keepsOrder ? std::move(m_drawEntries) : std::vector<DrawEntry>();
    Rect area = remove(id);
    area.include(add(document, std::move(body)));
    m_drawEntries = std::move(drawEntries);
    const SceneBody& entry = m_bodies.at(id);
    entry.drawIndex = drawIndex;
    updateDrawEntry(entry);
    return area;
}

Rect SceneContent::add(const Document& document, std::shared_ptr<const Body> body) {
    m_drawEntries.clear();
    SceneBody& entry = m_bodies[body->id];
    entry.source = std::move(body);
    show(entry, shownFrame(document, *entry.source));
    const Layer& layer = layerOf(document, *entry.body);
    entry.owner = entry.body->id;
    entry.layerRank = static_cast<std::uint32_t>(layerRank(document, *entry.body));
    entry.isHidden = !layer.visible;
    entry.isLocked = layer.locked;
    entry.transform = transformOf(*entry.body);
    if (entry.body->kind == BodyKind::Instance) {
        Parts parts = partsOf(document, *entry.body);
        entry.joints = std::move(parts.joints);
        for (Body& part : parts.bodies) {
            // Only a file with a slash in an id can have one twice.
            if (document.bodies.find(part.id) || find(part.id))
                continue;
            entry.parts.push_back(part.id);
            if (auto curve = part.path ? curveOf(*part.path) : std::nullopt)
                m_partCurves.emplace(part.id, std::move(*curve));
            entry.bounds.include(add(document, std::make_shared<const Body>(std::move(part))));
            m_bodies.at(entry.parts.back()).owner = entry.owner;
        }
    }
    if (entry.parts.empty())
        entry.bounds = boundsOf(document, *entry.body, entry.transform);
    entry.handle = m_index.insert(entry.bounds, reinterpret_cast<std::size_t>(&entry));
    if (std::ranges::any_of(entry.body->shapes, [](const Shape& shape) {
            return std::holds_alternative<Hills>(shape.geometry) && std::get<Hills>(shape.geometry).endless;
        }))
        m_endless.insert(entry.body->id);
    m_extent.include(entry.bounds);
    const auto hasActions = [](const Shape& shape) {
        return !shape.onEnter.empty() || !shape.onExit.empty();
    };
    if (entry.body->kind != BodyKind::Body || entry.shown ||
        std::ranges::any_of(entry.body->shapes, hasActions))
        m_annotated[entry.body->id] = &entry;
    return entry.bounds;
}

Rect SceneContent::remove(const BodyId& id) {
    const auto entry = m_bodies.extract(id);
    m_index.remove(entry.mapped().handle);
    m_drawEntries.clear();
    m_annotated.erase(id);
    if (entry.mapped().isPosed)
        std::erase(m_posed, &entry.mapped());
    m_partCurves.erase(id);
    Rect area = m_endless.erase(id) > 0 ? everywhere : entry.mapped().bounds;
    for (const BodyId& part : entry.mapped().parts)
        area.include(remove(part));
    return area;
}

Rect SceneContent::setPoses(const Document& document, const std::vector<BodyPose>& poses) {
    Rect area;
    const auto place = [&](SceneBody& entry, const Affine& transform, const Frame* playing, bool isPosed) {
        area.include(entry.bounds);
        show(entry, playing ? playing : shownFrame(document, *entry.source));
        entry.transform = transform;
        entry.bounds = boundsOf(document, *entry.body, transform);
        entry.isPosed = isPosed;
        entry.isEnabled.reset();
        entry.shapesOff.clear();
        area.include(entry.bounds);
        updateDrawEntry(entry);
    };
    const std::vector<SceneBody*> wasPosed = std::exchange(m_posed, {});
    for (SceneBody* entry : wasPosed)
        entry->isPosed = false;
    for (const BodyPose& pose : poses) {
        const auto found = m_bodies.find(pose.id);
        if (found == m_bodies.end())
            continue;
        SceneBody& entry = found->second;
        // The document may have been edited since the run began.
        const std::vector<Animation>& animations = entry.source->animations;
        const bool isPlaying = pose.playing && pose.playing->first < animations.size() &&
                               pose.playing->second < animations[pose.playing->first].frames.size();
        place(entry, pose.transform,
              isPlaying ? &animations[pose.playing->first].frames[pose.playing->second] : nullptr, true);
        entry.isEnabled = pose.isEnabled;
        entry.shapesOff = pose.shapesOff;
        updateDrawEntry(entry);
        m_posed.push_back(&entry);
    }
    for (SceneBody* entry : wasPosed)
        if (!entry->isPosed)
            place(*entry, transformOf(*entry->body), nullptr, false);
    return area;
}

const SceneBody* SceneContent::find(const BodyId& id) const {
    const auto found = m_bodies.find(id);
    return found == m_bodies.end() ? nullptr : &found->second;
}

Ring SceneContent::cornersOf(const Document& document, const Image& image) const {
    const QSizeF size = m_pictures.sizeOf(image);
    const Vec2 half{size.width() / 2.0, size.height() / 2.0};
    return transformed(Rect{-half, half}.corners(), transformOf(image, document.world));
}

Rect SceneContent::bounds() const {
    Rect all;
    for (const auto& [id, entry] : m_bodies)
        if (!entry.isHidden)
            all.include(entry.bounds);
    return all;
}

Rect SceneContent::boundsOf(const Document& document, const Body& body, const Affine& transform) const {
    Rect all;
    for (const Shape& shape : body.shapes)
        all.include(boxwright::boundsOf(shape.geometry, transform));
    for (const Image& image : body.images)
        all.include(Rect::around(transformed(cornersOf(document, image), transform)));
    return all.isEmpty() ? Rect{transform.origin, transform.origin} : all;
}

} // namespace boxwright
