#include "widgets/scene/scene.h"

#include "core/document/edits/points.h"
#include "core/document/joints/joints.h"
#include "widgets/common/qt_types.h"
#include "widgets/scene/tile_painter.h"

#include <utility>

namespace boxwright {
namespace {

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

bool outlineCrosses(const Geometry& geometry, const Affine& toWorld, const Rect& area) {
    for (const Contour& contour : contoursOf(geometry)) {
        const Ring points = transformed(flatten(contour, curveTolerance), toWorld);
        for (std::size_t i = 0; i + (contour.closed ? 0 : 1) < points.size(); ++i)
            if (crosses(area, points[i], points[(i + 1) % points.size()]))
                return true;
    }
    return false;
}

} // namespace

Scene::Scene(Session& session, PictureCache& pictures)
    : m_session(session), m_pictures(pictures), m_content(std::make_unique<SceneContent>(state(), pictures)) {
    m_strips.reset(document());
    connect(&session, &Session::changed, this, &Scene::apply);
    connect(&pictures, &PictureCache::changed, this, &Scene::rebuild);
}

void Scene::apply(const Changes& changes) {
    m_selectedAt.reset();
    if (m_alone && !document().items.find(*m_alone)) {
        m_alone.reset();
        emit damaged(SceneContent::everywhere);
    }
    if (changes.affectsAllItems || m_content->pixelsPerMeter() != document().world.pixelsPerMeter)
        return rebuild();
    Rect area = changes.definitions ? SceneContent::everywhere : Rect();
    if (changes.definitions)
        m_strips.reset(document());
    Rect terrain = terrainBoundsOf(changes.items.removed);
    terrain.include(terrainBoundsOf(changes.items.changed));
    for (const ItemId& id : changes.items.removed)
        area.include(m_content->remove(id));
    for (const auto* ids : {&changes.items.changed, &changes.items.added})
        for (const ItemId& id : *ids) {
            area.include(ids == &changes.items.added ? m_content->add(state(), document().items.share(id))
                                                     : m_content->replace(state(), id));
            area.include(withEndlessHills().contains(id) ? SceneContent::everywhere : Rect());
        }
    for (const ItemId& id : changes.refocused)
        if (document().items.find(id))
            area.include(m_content->replace(state(), id));
    terrain.include(terrainBoundsOf(changes.items.changed));
    terrain.include(terrainBoundsOf(changes.items.added));
    if (!terrain.isEmpty())
        area.include(m_strips.forgetAround(terrain));
    emit damaged(area.grown(stripReach()));
}

Rect Scene::terrainBoundsOf(const std::vector<ItemId>& ids) const {
    Rect bounds;
    if (stripReach() > 0)
        for (const SceneItem* entry : entriesOf({ids.begin(), ids.end()}))
            if (hasSharedOutline(*entry))
                bounds.include(entry->bounds);
    return bounds;
}

void Scene::rebuild() {
    m_strips.reset(document());
    m_selectedAt.reset();
    m_content = std::make_unique<SceneContent>(state(), m_pictures);
    emit damaged(SceneContent::everywhere);
}

void Scene::setPoses(const Poses& poses, bool isRunning) {
    if (const Rect area = m_content->setPoses(state(), poses, isRunning); !area.isEmpty())
        emit damaged(area.grown(stripReach()));
}

void Scene::setAlone(std::optional<ItemId> id) {
    if (id == m_alone)
        return;
    m_alone = std::move(id);
    emit aloneChanged();
    emit damaged(SceneContent::everywhere);
}

std::vector<const SceneItem*> Scene::entriesOf(const std::set<ItemId>& ids) const {
    std::vector<const SceneItem*> entries;
    for (const ItemId& id : ids) {
        const SceneItem* entry = find(id);
        if (!entry)
            continue;
        if (entry->parts.empty())
            entries.push_back(entry);
        for (const ItemId& part : entry->parts)
            entries.push_back(find(part));
    }
    return entries;
}

const std::vector<const SceneItem*>& Scene::selected() const {
    if (m_selectedAt != m_session.revision()) {
        m_selected = entriesOf(m_session.selection().items);
        m_selectedAt = m_session.revision();
    }
    return m_selected;
}

std::vector<const SceneItem*> Scene::within(const Rect& area) const {
    if (!m_alone)
        return m_content->within(area);
    const SceneItem* entry = find(*m_alone);
    return entry->bounds.overlaps(area) ? std::vector{entry} : std::vector<const SceneItem*>();
}

std::vector<const SceneItem*> Scene::annotatedWithin(const Rect& area) const {
    std::vector<const SceneItem*> found;
    for (const auto& [id, entry] : m_content->annotated())
        if (entry->bounds.overlaps(area) && isShown(*entry) && (!m_alone || m_alone == id))
            found.push_back(entry);
    return found;
}

void Scene::addPicks(const SceneItem& entry, Vec2 point, double reach, std::vector<Pick>& picks) const {
    const ProjectItem& item = *entry.item;
    const std::size_t first = picks.size();
    const Vec2 local = entry.transform.inverse()(point);
    if (const Tiles* layer = item.as<Tiles>()) {
        if (hasTileAt(layer->tiles, m_pictures, document().world.pixelsPerMeter, local))
            picks.push_back({Selection::of(item.id()), true});
    } else if (item.shapes().empty() && item.images().empty())
        picks.push_back({Selection::of(item.id())});
    for (const Image& image : item.images())
        if (encloses(cornersOf(image), local)) {
            // A frame's picture stays put while its shapes are worked on.
            const ImageAddress address{item.id(), image.id};
            if (findImage(document(), address))
                picks.push_back({Selection::of(address), item.shapes().empty() && !entry.shown});
            else if (showsAt(m_pictures.picture(image),
                             transformOf(image, document().world).inverse()(local)))
                picks.push_back({Selection::of(item.id())});
        }
    for (const Shape& shape : item.shapes())
        if (isHit(shape.geometry, local, reach))
            picks.push_back(
                {Selection::of(ShapeAddress{{item.id()}, shape.id}), item.is<Marker>(), {}, shape.id});
    for (Pick& pick : std::span(picks).subspan(first)) {
        pick.actual = item.id();
        if (entry.owner != item.id())
            std::tie(pick.part, pick.isBackdrop) = std::pair(Selection::of(entry.owner), false);
    }
}

std::vector<Pick> Scene::pickAt(Vec2 point, double reach) const {
    std::vector<Pick> picks;
    for (const LayerBand& band : bands()) {
        const Vec2 inBand = point + m_workingShift - shiftFor(band.parallax);
        for (const auto& [entry, repetition] : sightsIn(band, Rect{inBand, inBand}.grown(reach)))
            if (!entry->isLocked)
                addPicks(*entry, inBand - repetition, reach, picks);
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

std::set<ItemId> Scene::touching(const Rect& area) const {
    std::set<ItemId> ids;
    for (const LayerBand& band : bands()) {
        const Vec2 shift = m_workingShift - shiftFor(band.parallax);
        for (const Sight& sight : sightsIn(band, {area.low + shift, area.high + shift})) {
            const SceneItem& entry = *sight.entry;
            const Rect own{area.low + shift - sight.repetition, area.high + shift - sight.repetition};
            const auto crossesArea = [&](const Shape& shape) {
                return outlineCrosses(shape.geometry, entry.transform, own);
            };
            if (!entry.isLocked &&
                (own.contains(entry.bounds) || std::ranges::any_of(entry.item->shapes(), crossesArea)))
                ids.insert(entry.owner);
        }
    }
    return ids;
}

Rect Scene::bounds() const {
    return m_alone ? find(*m_alone)->bounds : m_content->bounds(document());
}

Rect Scene::openingView() const {
    constexpr double longestWhole = 40; // m
    const Rect all = bounds();
    if (all.size().x <= longestWhole)
        return all;
    // The player may be a part of an instance.
    for (const SceneItem* entry : within(all))
        if (entry->body() && takesButtons(*entry->body()))
            return {entry->transform.origin + Vec2{-3, -3}, entry->transform.origin + Vec2{21, 9}};
    return all;
}

Rect Scene::boundsOf(const Selection& selection, const Affine& toAxes) const {
    if (!selection.points.empty())
        return Rect::around(transformed(positionsOf(state(), selection.points), toAxes));
    Rect all;
    for (const KeyAddress& key : selection.keys) {
        const Body& body = *findBody(document(), key.body);
        all.include(toAxes(body.position + body.path->keys[key.index].offset));
    }
    for (const ShapeAddress& address : selection.shapes)
        if (const Shape* shape = findShape(state(), address))
            all.include(boxwright::boundsOf(shape->geometry, toAxes * find(address.scope.body)->transform));
    for (const ImageAddress& address : selection.images)
        if (const Image* image = findImage(document(), address))
            all.include(Rect::around(transformed(cornersOf(*image), toAxes * find(address.body)->transform)));
    for (const JointId& id : selection.joints) {
        const JointSettings joint = withBodies(document(), *document().joints.find(id));
        if (const SceneItem* held = find({joint.bodyB}))
            all.include(toAxes(held->transform(joint.anchorB)));
    }
    if (selection.hasParts() || !selection.keys.empty())
        return all;
    const bool isWorld = toAxes.isShift() && toAxes.origin == Vec2{};
    for (const SceneItem* entry :
         &selection == &m_session.selection() ? selected() : entriesOf(selection.items))
        all.include(isWorld ? entry->bounds
                            : m_content->boundsOf(document(), *entry->item, toAxes * entry->transform));
    return all;
}

} // namespace boxwright

#include "moc_scene.cpp"
