#include "widgets/scene/scene_content.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "core/document/prefabs/instances.h"
#include "core/geometry/regions/regions.h"
#include "widgets/common/qt_types.h"
#include "widgets/scene/tile_painter.h"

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

auto axesOf(const Affine& transform) {
    return std::tie(transform.xAxis, transform.yAxis, transform.origin);
}

void show(SceneItem& entry, const Frame* frame) {
    if (entry.item && entry.shown == frame && entry.inBetween == 0)
        return;
    entry.shown = frame;
    entry.inBetween = 0;
    entry.item = frame ? std::make_shared<const ProjectItem>(withFrame(*entry.source->as<Body>(), *frame))
                       : entry.source;
    entry.paths.clear();
    entry.stripsRevision = -1;
}

/// The keys are copied out first, since following each pointer in every comparison takes most of the time.
std::vector<const SceneItem*> inDrawingOrder(std::vector<const SceneItem*> entries) {
    struct Ranked {
        std::size_t layer;
        double order;
        const SceneItem* entry;
    };

    std::vector<Ranked> ranked;
    ranked.reserve(entries.size());
    for (const SceneItem* entry : entries)
        ranked.push_back({entry->layerRank, entry->item->order(), entry});
    std::ranges::sort(ranked, [](const Ranked& a, const Ranked& b) {
        return a.layer != b.layer   ? a.layer < b.layer
               : a.order != b.order ? a.order < b.order
                                    : a.entry->item->id() < b.entry->item->id();
    });
    std::ranges::transform(ranked, entries.begin(), &Ranked::entry);
    return entries;
}

} // namespace

bool isShown(const SceneItem& entry) {
    return !entry.isHidden && !(entry.isRunning && entry.isEnabled == false);
}

const QPainterPath& SceneItem::path(std::size_t index) const {
    if (paths.empty())
        for (const Shape& shape : item->shapes())
            paths.push_back(pathOf(shape.geometry));
    return paths[index];
}

SceneContent::SceneContent(const EditState& state, PictureCache& pictures)
    : m_pictures(pictures), m_pixelsPerMeter(state.document.world.pixelsPerMeter) {
    const Table<ProjectItem>& items = state.document.items;
    m_bodies.reserve(items.size());
    for (auto item = items.begin(); item != items.end(); ++item)
        add(state, item.pointer());
}

void SceneContent::noteChangeOf(const SceneItem& entry) {
    m_layers.resize(std::max<std::size_t>(m_layers.size(), entry.layerRank + 1));
    m_layers[entry.layerRank].bounds.include(entry.bounds);
    ++m_layers[entry.layerRank].changeCount;
}

Rect SceneContent::replace(const EditState& state, const ItemId& id) {
    Rect area = remove(id);
    area.include(add(state, state.document.items.share(id)));
    return area;
}

Rect SceneContent::add(const EditState& state, std::shared_ptr<const ProjectItem> item) {
    const Document& document = state.document;
    SceneItem& entry = m_bodies[item->id()];
    entry.source = std::move(item);
    show(entry, shownFrame(state.focus, *entry.source));
    const Layer& layer = layerOf(document, *entry.item);
    entry.owner = entry.item->id();
    entry.layerRank = static_cast<std::uint32_t>(layerRank(document, *entry.item));
    entry.isHidden = !layer.visible || entry.source->hidden();
    entry.isLocked = layer.locked;
    entry.transform = transformOf(*entry.item);
    if (const Instance* instance = entry.item->as<Instance>()) {
        Parts parts = partsOf(document, *instance);
        entry.joints = std::move(parts.joints);
        entry.sequences = std::move(parts.sequences);
        for (ProjectItem& part : parts.items) {
            // Only a file with a slash in an id can have one twice.
            if (document.items.find(part.id()) || find(part.id()))
                continue;
            entry.parts.push_back(part.id());
            part.hidden() = entry.source->hidden();
            entry.bounds.include(add(state, std::make_shared<const ProjectItem>(std::move(part))));
            m_bodies.at(entry.parts.back()).owner = entry.owner;
        }
    }
    if (entry.parts.empty())
        entry.bounds = boundsOf(document, *entry.item, entry.transform);
    noteChangeOf(entry);
    entry.handle = m_index.insert(entry.bounds, reinterpret_cast<std::size_t>(&entry));
    if (std::ranges::any_of(entry.item->shapes(), [](const Shape& shape) {
            return std::holds_alternative<Hills>(shape.geometry) && std::get<Hills>(shape.geometry).endless;
        }))
        m_endless.insert(entry.item->id());
    const auto hasActions = [](const Shape& shape) { return shape.doesAnything(); };
    if (!entry.body() || entry.shown || std::ranges::any_of(entry.item->shapes(), hasActions))
        m_annotated[entry.item->id()] = &entry;
    if (isLively(*entry.source) || !entry.joints.empty() || !entry.sequences.empty())
        m_lively[entry.item->id()] = &entry;
    return entry.bounds;
}

Rect SceneContent::remove(const ItemId& id) {
    const auto entry = m_bodies.extract(id);
    m_index.remove(entry.mapped().handle);
    m_annotated.erase(id);
    noteChangeOf(entry.mapped());
    if (entry.mapped().isPosed)
        std::erase(m_posed, &entry.mapped());
    m_lively.erase(id);
    Rect area = m_endless.erase(id) > 0 ? everywhere : entry.mapped().bounds;
    for (const ItemId& part : entry.mapped().parts)
        area.include(remove(part));
    return area;
}

Rect SceneContent::setPoses(const EditState& state, const std::vector<BodyPose>& poses, bool isRunning) {
    Rect area;
    const auto place = [&](SceneItem& entry, const Affine& transform, const Frame* playing, bool isPosed,
                           const BodyPose* tweened = nullptr) {
        area.include(entry.bounds);
        show(entry, playing ? playing : shownFrame(state.focus, *entry.source));
        if (tweened) {
            const Body& body = *entry.source->as<Body>();
            const auto [index, frame] = *tweened->playing;
            const int steps =
                stepsOf(body.animations[index], std::max(state.document.world.stepRate, 1))[frame];
            entry.item = std::make_shared<const ProjectItem>(
                withFrame(body, inBetweenFrame(body.animations[index], frame, steps, tweened->inBetween)));
            entry.inBetween = tweened->inBetween;
            entry.paths.clear();
            entry.stripsRevision = -1;
        }
        entry.transform = transform;
        entry.bounds = boundsOf(state.document, *entry.item, transform);
        entry.isPosed = isPosed;
        entry.isEnabled.reset();
        entry.shapesOff.reset();
        entry.tint.reset();
        entry.isRunning = isPosed && isRunning;
        noteChangeOf(entry);
        area.include(entry.bounds);
    };
    const std::vector<SceneItem*> wasPosed = std::exchange(m_posed, {});
    for (SceneItem* entry : wasPosed)
        entry->isPosed = false;
    for (const BodyPose& pose : poses) {
        const auto found = m_bodies.find(pose.id);
        if (found == m_bodies.end() || !found->second.body())
            continue;
        SceneItem& entry = found->second;
        // The document may have been edited since the run began.
        const std::vector<Animation>& animations = entry.source->as<Body>()->animations;
        const bool isPlaying = pose.playing && pose.playing->first < animations.size() &&
                               pose.playing->second < animations[pose.playing->first].frames.size();
        const Frame* frame = isPlaying ? &animations[pose.playing->first].frames[pose.playing->second]
                                       : shownFrame(state.focus, *entry.source);
        // What has not changed need not be painted again.
        if (axesOf(entry.transform) != axesOf(pose.transform) || entry.shown != frame ||
            entry.inBetween != pose.inBetween || entry.isEnabled != pose.isEnabled ||
            entry.shapesOff != pose.shapesOff || entry.tint != pose.tint || entry.isRunning != isRunning)
            place(entry, pose.transform, frame, true, isPlaying && pose.inBetween != 0 ? &pose : nullptr);
        std::tie(entry.isPosed, entry.isEnabled, entry.shapesOff, entry.tint) =
            std::tuple(true, pose.isEnabled, pose.shapesOff, pose.tint);
        m_posed.push_back(&entry);
    }
    for (SceneItem* entry : wasPosed)
        if (!entry->isPosed)
            place(*entry, transformOf(*entry->item), nullptr, false);
    return area;
}

const SceneItem* SceneContent::find(const ItemId& id) const {
    const auto found = m_bodies.find(id);
    return found == m_bodies.end() ? nullptr : &found->second;
}

std::vector<const SceneItem*> SceneContent::within(const Rect& area) const {
    std::vector<const SceneItem*> found;
    const auto consider = [&](const SceneItem* entry) {
        if (entry->bounds.overlaps(area) && isShown(*entry) && entry->parts.empty())
            found.push_back(entry);
    };
    m_index.query(area, [&](std::size_t address) {
        if (const auto* entry = reinterpret_cast<const SceneItem*>(address); !entry->isPosed)
            consider(entry);
    });
    std::ranges::for_each(m_posed, consider);
    return inDrawingOrder(std::move(found));
}

Ring SceneContent::cornersOf(const Document& document, const Image& image) const {
    const QSizeF size = m_pictures.sizeOf(image);
    const Vec2 half{size.width() * image.repeat / 2.0, size.height() / 2.0};
    return transformed(Rect{-half, half}.corners(), transformOf(image, document.world));
}

Rect SceneContent::bounds(const Document& document) const {
    Rect fixed;
    Rect drifting;
    for (const auto& [id, entry] : m_bodies)
        if (!entry.isHidden)
            (layerOf(document, *entry.item).parallax == Vec2{1, 1} ? fixed : drifting).include(entry.bounds);
    return fixed.isEmpty() ? drifting : fixed;
}

Rect SceneContent::boundsOf(const Document& document, const ProjectItem& item,
                            const Affine& transform) const {
    Rect all;
    for (const Shape& shape : item.shapes())
        all.include(boxwright::boundsOf(shape.geometry, transform));
    for (const Image& image : item.images())
        all.include(Rect::around(transformed(cornersOf(document, image), transform)));
    if (const Tiles* layer = item.as<Tiles>())
        all.include(Rect::around(transformed(
            boundsOfTiles(layer->tiles, m_pictures, document.world.pixelsPerMeter).corners(), transform)));
    return all.isEmpty() ? Rect{transform.origin, transform.origin} : all;
}

} // namespace boxwright
