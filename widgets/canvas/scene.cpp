#include "widgets/canvas/scene.h"

#include "core/document/edits/points.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"
#include "core/geometry/regions/regions.h"
#include "widgets/common/qt_types.h"

#include <utility>

namespace boxwright {
namespace {

const Rect everywhere = Rect{{}, {}}.grown(1e12);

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

/// `pixel` is from the middle, y up. A missing picture shows its placeholder everywhere.
bool showsAt(const QImage& picture, Vec2 pixel) {
    const QPoint point(static_cast<int>(picture.width() / 2.0 + pixel.x),
                       static_cast<int>(picture.height() / 2.0 - pixel.y));
    return !picture.valid(point) || qAlpha(picture.pixel(point)) > 0;
}

bool isHit(const Geometry& geometry, Vec2 point, double reach) {
    const Region outline = outlineOf(geometry);
    const auto* line = std::get_if<Line>(&geometry);
    const auto isNear = [&](const Ring& ring) {
        return distanceToPolyline(point, ring, !line || line->closed) <= reach;
    };
    return (!line && encloses(outline, point)) || isNear(outline.outer) ||
           std::ranges::any_of(outline.holes, isNear);
}

bool outlineCrosses(const Geometry& geometry, const Affine& frame, const Rect& area) {
    for (const Contour& contour : contoursOf(geometry)) {
        const Ring points = transformed(flatten(contour, curveTolerance), frame);
        for (std::size_t i = 0; i + (contour.closed ? 0 : 1) < points.size(); ++i)
            if (crosses(area, points[i], points[(i + 1) % points.size()]))
                return true;
    }
    return false;
}

} // namespace

const QPainterPath& SceneBody::path(std::size_t index) const {
    if (paths.empty())
        for (const Shape& shape : body->shapes)
            paths.push_back(pathOf(shape.geometry));
    return paths[index];
}

Scene::Scene(Session& session, PictureCache& pictures) : m_session(session), m_pictures(pictures) {
    connect(&session, &Session::changed, this, &Scene::apply);
    connect(&pictures, &PictureCache::changed, this, &Scene::rebuild);
    rebuild();
}

void Scene::apply(const Changes& changes) {
    if (m_alone && !document().bodies.find(*m_alone)) {
        m_alone.reset();
        emit damaged(everywhere);
    }
    if (changes.affectsAllBodies || m_pixelsPerMeter != document().world.pixelsPerMeter)
        return rebuild();
    Rect area = changes.definitions ? everywhere : Rect();
    for (const BodyId& id : changes.bodies.removed)
        area.include(remove(id));
    for (const auto* ids : {&changes.bodies.changed, &changes.bodies.added})
        for (const BodyId& id : *ids) {
            area.include(ids == &changes.bodies.added ? add(document().bodies.share(id)) : replace(id));
            area.include(m_endless.contains(id) ? everywhere : Rect());
        }
    for (const BodyId& id : changes.refocused)
        if (document().bodies.find(id))
            area.include(replace(id));
    emit damaged(area);
}

void Scene::setAlone(std::optional<BodyId> id) {
    if (id == m_alone)
        return;
    m_alone = std::move(id);
    emit aloneChanged();
    emit damaged(everywhere);
}

void Scene::rebuild() {
    m_pixelsPerMeter = document().world.pixelsPerMeter;
    m_bodies.clear();
    m_index.clear();
    m_spots.clear();
    m_posed.clear();
    m_partCurves.clear();
    m_endless.clear();
    m_annotated.clear();
    m_extent = {};
    m_bodies.reserve(document().bodies.size());
    for (auto body = document().bodies.begin(); body != document().bodies.end(); ++body)
        add(body.pointer());
    emit damaged(everywhere);
}

Rect Scene::replace(const BodyId& id) {
    std::shared_ptr<const Body> body = document().bodies.share(id);
    const SceneBody& old = m_bodies.at(id);
    const std::size_t spot = old.spot;
    const bool keepsOrder = old.parts.empty() && body->kind != BodyKind::Instance &&
                            old.body->order == body->order && old.body->layer == body->layer;
    std::vector<Spot> spots = keepsOrder ? std::move(m_spots) : std::vector<Spot>();
    Rect area = remove(id);
    area.include(add(std::move(body)));
    m_spots = std::move(spots);
    const SceneBody& entry = m_bodies.at(id);
    entry.spot = spot;
    updateSpot(entry);
    return area;
}

Rect Scene::add(std::shared_ptr<const Body> body) {
    m_spots.clear();
    SceneBody& entry = m_bodies[body->id];
    entry.source = std::move(body);
    show(entry, shownFrame(document(), *entry.source));
    const Layer& layer = layerOf(document(), *entry.body);
    entry.owner = entry.body->id;
    entry.layerRank = layerRank(document(), *entry.body);
    entry.isHidden = !layer.visible;
    entry.isLocked = layer.locked;
    entry.frame = frameOf(*entry.body);
    if (entry.body->kind == BodyKind::Instance) {
        Parts parts = partsOf(document(), *entry.body);
        entry.joints = std::move(parts.joints);
        for (Body& part : parts.bodies) {
            // Only a file with a slash in an id can have one twice.
            if (document().bodies.find(part.id) || find(part.id))
                continue;
            entry.parts.push_back(part.id);
            if (auto curve = part.path ? curveOf(*part.path) : std::nullopt)
                m_partCurves.emplace(part.id, std::move(*curve));
            entry.bounds.include(add(std::make_shared<const Body>(std::move(part))));
            m_bodies.at(entry.parts.back()).owner = entry.owner;
        }
    }
    if (entry.parts.empty())
        entry.bounds = boundsOf(*entry.body, entry.frame);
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

Rect Scene::remove(const BodyId& id) {
    const auto entry = m_bodies.extract(id);
    m_index.remove(entry.mapped().handle);
    m_spots.clear();
    m_annotated.erase(id);
    if (entry.mapped().isPosed)
        std::erase(m_posed, &entry.mapped());
    m_partCurves.erase(id);
    Rect area = m_endless.erase(id) > 0 ? everywhere : entry.mapped().bounds;
    for (const BodyId& part : entry.mapped().parts)
        area.include(remove(part));
    return area;
}

std::vector<const SceneBody*> Scene::partsOrSelf(const BodyId& id) const {
    std::vector<const SceneBody*> entries;
    if (const SceneBody* entry = find(id))
        for (const BodyId& part : entry->parts.empty() ? std::vector{id} : entry->parts)
            entries.push_back(find(part));
    return entries;
}

void Scene::setPoses(const Poses& poses) {
    Rect area;
    const auto place = [&](SceneBody& entry, const Affine& frame, const Frame* playing, bool isPosed) {
        area.include(entry.bounds);
        show(entry, playing ? playing : shownFrame(document(), *entry.source));
        entry.frame = frame;
        entry.bounds = boundsOf(*entry.body, frame);
        entry.isPosed = isPosed;
        entry.isEnabled.reset();
        entry.shapesOff.clear();
        area.include(entry.bounds);
        updateSpot(entry);
    };
    const std::vector<SceneBody*> wasPosed = std::exchange(m_posed, {});
    for (SceneBody* entry : wasPosed)
        entry->isPosed = false;
    for (const Pose& pose : poses) {
        const auto found = m_bodies.find(pose.id);
        if (found == m_bodies.end())
            continue;
        SceneBody& entry = found->second;
        // The document may have been edited since the run began.
        const std::vector<Animation>& animations = entry.source->animations;
        const bool isPlaying = pose.playing && pose.playing->first < animations.size() &&
                               pose.playing->second < animations[pose.playing->first].frames.size();
        place(entry, pose.frame,
              isPlaying ? &animations[pose.playing->first].frames[pose.playing->second] : nullptr, true);
        entry.isEnabled = pose.isEnabled;
        entry.shapesOff = pose.shapesOff;
        updateSpot(entry);
        m_posed.push_back(&entry);
    }
    for (SceneBody* entry : wasPosed)
        if (!entry->isPosed)
            place(*entry, frameOf(*entry->body), nullptr, false);
    if (!area.isEmpty())
        emit damaged(area);
}

const SceneBody* Scene::find(const BodyId& id) const {
    const auto found = m_bodies.find(id);
    return found == m_bodies.end() ? nullptr : &found->second;
}

std::vector<Pick> Scene::pickAt(Vec2 point, double reach) const {
    std::vector<Pick> picks;
    for (const SceneBody* entry : within(Rect{point, point}.grown(reach))) {
        const Body& body = *entry->body;
        if (entry->isLocked)
            continue;
        const std::size_t first = picks.size();
        const Vec2 local = entry->frame.inverse()(point);
        if (body.shapes.empty() && body.images.empty())
            picks.push_back({Selection::of(body.id)});
        for (const Image& image : body.images)
            if (encloses(cornersOf(image), local)) {
                // A frame's picture stays put while its shapes are worked on.
                const ImageAddress address{body.id, image.id};
                if (findImage(document(), address))
                    picks.push_back({Selection::of(address), body.shapes.empty() && !entry->shown});
                else if (showsAt(m_pictures.picture(image),
                                 frameOf(image, document().world).inverse()(local)))
                    picks.push_back({Selection::of(body.id)});
            }
        for (const Shape& shape : body.shapes)
            if (isHit(shape.geometry, local, reach))
                picks.push_back({Selection::of(ShapeAddress{{body.id}, shape.id}),
                                 body.kind == BodyKind::Marker,
                                 {},
                                 shape.id});
        for (Pick& pick : std::span(picks).subspan(first)) {
            pick.actual = body.id;
            if (entry->owner != body.id)
                std::tie(pick.part, pick.isBackdrop) = std::pair(Selection::of(entry->owner), false);
        }
    }
    std::ranges::reverse(picks);
    std::ranges::stable_partition(picks, [](const Pick& pick) { return !pick.isBackdrop; });
    return picks;
}

std::optional<ShapeAddress> Scene::shapeAt(Vec2 point, double reach) const {
    for (const Pick& pick : pickAt(point, reach))
        if (!pick.part.shapes.empty())
            return *pick.part.shapes.begin();
    return std::nullopt;
}

std::set<BodyId> Scene::touching(const Rect& area) const {
    std::set<BodyId> ids;
    for (const SceneBody* entry : within(area))
        if (!entry->isLocked && (area.contains(entry->bounds) ||
                                 std::ranges::any_of(entry->body->shapes, [&](const Shape& shape) {
                                     return outlineCrosses(shape.geometry, entry->frame, area);
                                 })))
            ids.insert(entry->owner);
    return ids;
}

Ring Scene::cornersOf(const Image& image) const {
    const QSizeF size = m_pictures.sizeOf(image);
    const Vec2 half{size.width() / 2.0, size.height() / 2.0};
    return transformed(Rect{-half, half}.corners(), frameOf(image, document().world));
}

Rect Scene::bounds() const {
    if (m_alone)
        return find(*m_alone)->bounds;
    Rect all;
    for (const auto& [id, entry] : m_bodies)
        if (!entry.isHidden)
            all.include(entry.bounds);
    return all;
}

Rect Scene::boundsOf(const Body& body, const Affine& frame) const {
    Rect all;
    for (const Shape& shape : body.shapes)
        all.include(boxwright::boundsOf(shape.geometry, frame));
    for (const Image& image : body.images)
        all.include(Rect::around(transformed(cornersOf(image), frame)));
    return all.isEmpty() ? Rect{frame.origin, frame.origin} : all;
}

Rect Scene::boundsOf(const Selection& selection, const Affine& toFrame) const {
    if (!selection.points.empty())
        return Rect::around(transformed(selectedPositions({document(), selection}), toFrame));
    Rect all;
    for (const KeyAddress& key : selection.keys) {
        const Body& body = *document().bodies.find(key.body);
        all.include(toFrame(body.position + body.path->keys[key.index].offset));
    }
    for (const ShapeAddress& address : selection.shapes)
        if (const Shape* shape = findShape(document(), address))
            all.include(boxwright::boundsOf(shape->geometry, toFrame * find(address.scope.body)->frame));
    for (const ImageAddress& address : selection.images)
        if (const Image* image = findImage(document(), address))
            all.include(Rect::around(transformed(cornersOf(*image), toFrame * find(address.body)->frame)));
    for (const JointId& id : selection.joints) {
        const JointSettings joint = withBodies(document(), *document().joints.find(id));
        if (const SceneBody* held = find({joint.bodyB}))
            all.include(toFrame(held->frame(joint.anchorB)));
    }
    if (selection.hasParts() || !selection.keys.empty())
        return all;
    const bool isWorld = toFrame.isShift() && toFrame.origin == Vec2{};
    for (const BodyId& id : selection.bodies)
        for (const SceneBody* entry : partsOrSelf(id))
            all.include(isWorld ? entry->bounds : boundsOf(*entry->body, toFrame * entry->frame));
    return all;
}

} // namespace boxwright
