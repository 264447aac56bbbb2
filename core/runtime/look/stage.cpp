#include "core/runtime/look/stage.h"

#include "core/runtime/look/tiles.h"

#include <tuple>

namespace boxwright {
namespace {

constexpr std::string_view mainLayerId = "main";

/// An order between those of the main layer and those of the next.
double orderPastMainLayer(const Level& level, double share) {
    constexpr double pastAll = 1e12;
    const auto main = std::ranges::find(level.layers, mainLayerId, &LevelLayer::id);
    return ordersPerLayer * share + (main == level.layers.end()
                                         ? pastAll
                                         : ordersPerLayer * static_cast<double>(main - level.layers.begin()));
}

Placement poseBetween(const Placement& before, const Placement& now, double share) {
    const double turn = std::remainder(now.angle - before.angle, 2 * std::numbers::pi);
    return {lerp(now.position, before.position, 1 - share), now.angle - turn * (1 - share), now.mirrored};
}

Mapping screenMappingOf(const CameraView& view) {
    return {{view.pixelsPerMeter(), 0}, {0, -view.pixelsPerMeter()}, view.toPixels({}) + drawingNudge};
}

} // namespace

void forEachRepetition(const LayerLook& layer, const Bounds& content, const Bounds& area,
                       FunctionRef<void(Vec2)> visit) {
    // The first repetition on that axis, and how many there are.
    const auto rangeOn = [&](double Vec2::* axis) -> std::pair<double, int> {
        constexpr double most = 100;
        const double period = layer.repeat.*axis;
        const double first = std::ceil((area.low.*axis - content.high.*axis) / period);
        const double count = std::floor((area.high.*axis - content.low.*axis) / period) - first + 1;
        if (!(period > 0) || !std::isfinite(count))
            return {0, 1};
        return {first + std::floor(std::max(count - most, 0.0) / 2),
                static_cast<int>(std::clamp(count, 1.0, most))};
    };
    const auto [firstX, columns] = rangeOn(&Vec2::x);
    const auto [firstY, rows] = rangeOn(&Vec2::y);
    for (int y = 0; y < rows; ++y)
        for (int x = 0; x < columns; ++x)
            visit({(firstX + x) * layer.repeat.x, (firstY + y) * layer.repeat.y});
}

Stage::Plane& Stage::planeOf(const Level& level, const std::string& layer) {
    const auto found = std::ranges::find(level.layers, layer.empty() ? mainLayerId : layer, &LevelLayer::id);
    const LayerLook look = found == level.layers.end() ? LayerLook() : LayerLook(*found);
    const auto known = std::ranges::find(m_planes, look, &Plane::look);
    return known == m_planes.end() ? m_planes.emplace_back(Plane{look}) : *known;
}

Bounds Stage::boundsOfEntry(const Actor& actor, std::size_t entry) {
    const Costume& costume = *actor.costume;
    if (!actor.isFiledWhole)
        return Mapping::of(actor.now)(costume.own.parts[entry].bounds);
    const double reach = std::max(costume.own.radius, costume.frames ? costume.frames->radius : 0) +
                         distance(actor.before.position, actor.now.position);
    return Bounds::around(actor.now.position, {reach, reach});
}

Stage::ActorId Stage::add(const Level& level, const LevelBody& body, const Placement& pose, bool isSpawned,
                          const void* owner) {
    if (m_unused.empty()) {
        m_unused.push_back(static_cast<ActorId>(m_actors.size()));
        m_actors.emplace_back();
    }
    const ActorId id = m_unused.back();
    m_unused.pop_back();
    Actor& actor = m_actors[id];
    actor = {m_wardrobe.costumeOf(level, body),
             owner,
             &planeOf(level, body.layer),
             body.order + (isSpawned ? orderPastMainLayer(level, 0.4) : 0),
             ++m_lastSerial,
             pose,
             pose,
             body.type != BodyType::Static || !body.animations.empty()};
    m_particleOrder = orderPastMainLayer(level, 0.5);
    for (std::size_t i = 0; i < (actor.isFiledWhole ? 1 : actor.costume->own.parts.size()); ++i) {
        const Bounds bounds = boundsOfEntry(actor, i);
        actor.entries.push_back(
            actor.plane->grid.insert(bounds, std::uint64_t{id} << 32 | (actor.isFiledWhole ? allParts : i)));
        actor.plane->content.include(bounds.low);
        actor.plane->content.include(bounds.high);
    }
    for (const EndlessHills& hills : body.endless)
        if (hills.look)
            actor.hills.emplace_back(level, hills, m_pictures);
    if (!actor.hills.empty())
        m_withHills.push_back(id);
    return id;
}

void Stage::remove(ActorId id) {
    for (const ViewGrid::Handle entry : m_actors[id].entries)
        m_actors[id].plane->grid.remove(entry);
    m_actors[id] = {};
    std::erase(m_withHills, id);
    m_unused.push_back(id);
}

void Stage::move(ActorId id, const Placement& before, const Placement& now) {
    Actor& actor = m_actors[id];
    if (actor.before == before && actor.now == now)
        return;
    actor.before = before;
    actor.now = now;
    for (std::size_t i = 0; i < actor.entries.size(); ++i) {
        const Bounds bounds = boundsOfEntry(actor, i);
        actor.plane->grid.move(actor.entries[i], bounds);
        actor.plane->content.include(bounds.low);
        actor.plane->content.include(bounds.high);
    }
}

void Stage::prepareHills(Vec2 center, double reach) {
    for (const ActorId id : m_withHills) {
        Actor& actor = m_actors[id];
        const double x = Mapping::of(actor.now).inverse()(center - actor.plane->look.shiftFor(center)).x;
        for (HillScenery& hills : actor.hills)
            hills.prepare(x - reach, x + reach);
    }
}

void Stage::findInView(const CameraView& view) {
    m_sightings.clear();
    const Vec2 reach = view.pixels / (2 * view.pixelsPerMeter());
    for (const Plane& plane : m_planes) {
        const Vec2 parallax = plane.look.shiftFor(view.center);
        forEachRepetition(
            plane.look, plane.content, Bounds::around(view.center - parallax, reach), [&](Vec2 repetition) {
                const Vec2 shift = parallax + repetition;
                plane.grid.query(Bounds::around(view.center - shift, reach), [&](std::uint64_t entry) {
                    m_sightings.push_back({&m_actors[entry >> 32], static_cast<std::uint32_t>(entry), shift});
                });
            });
    }
    for (const ActorId id : m_withHills)
        m_sightings.push_back({&m_actors[id], furtherHills, m_actors[id].plane->look.shiftFor(view.center)});
    std::ranges::sort(m_sightings, {}, [](const Sighting& sighting) {
        return std::tie(sighting.actor->order, sighting.actor->serial, sighting.part, sighting.shift.y,
                        sighting.shift.x);
    });
}

void Stage::sketch(const Sighting& sighting, const Frame& frame, const Appearance& appearance,
                   Sketcher& sketcher) {
    Actor& actor = m_actors[sighting.actor - m_actors.data()];
    const Costume& costume = *actor.costume;
    Placement pose = poseBetween(actor.before, actor.now, frame.share);
    pose.position = pose.position + sighting.shift;
    const Mapping toScreen = screenMappingOf(frame.view) * Mapping::of(pose);
    const Bounds screen{{}, frame.view.pixels};
    const Color tint =
        tinted(withOpacity(actor.plane->look.tint, actor.plane->look.opacity), appearance.tint);
    const auto addPart = [&](const CostumePart& part) {
        if (part.tiles)
            forEachTileIn(*part.tiles->grid, part.tiles->reach, toScreen.inverse()(screen),
                          [&](Vec2 corner, std::size_t index) {
                              const LevelTile& tile = part.tiles->grid->palette[index];
                              const std::size_t shown =
                                  shownImageOf(tile, static_cast<double>(frame.step) * frame.stepSeconds);
                              sketcher.addImage(tile.images[shown], *part.tiles->pictures[index][shown],
                                                costume.pixelsPerMeter,
                                                {toScreen.xAxis, toScreen.yAxis, toScreen(corner)}, tint);
                          });
        else if (part.image)
            sketcher.addImage(*part.image, *part.picture, costume.pixelsPerMeter, toScreen, tint);
        else if (toScreen(part.bounds).overlaps(screen) &&
                 std::ranges::count(appearance.shapesOff, part.mesh->shape) == 0)
            sketcher.addMesh(*part.mesh, part.picture, toScreen, tint);
    };
    const auto addOutfit = [&](const Outfit& outfit) { std::ranges::for_each(outfit.parts, addPart); };
    if (sighting.part == furtherHills) {
        const Bounds shown = toScreen.inverse()(screen);
        for (HillScenery& hills : actor.hills)
            hills.forEachBetween(shown.low.x, shown.high.x, addOutfit);
    } else if (sighting.part == allParts) {
        addOutfit(costume.own);
        if (const Outfit* outfit =
                costume.frames ? costume.frames->find(appearance.frame, appearance.inBetween) : nullptr)
            addOutfit(*outfit);
    } else {
        addPart(costume.own.parts[sighting.part]);
    }
}

void Stage::draw(const Frame& frame, FunctionRef<Appearance(const void*)> appearanceOf, DrawList& list) {
    list.vertices.clear();
    list.batches.clear();
    const CameraView& view = frame.view;
    if (!(view.pixels.x > 0 && view.pixels.y > 0 && view.height > 0 &&
          std::isfinite(length(view.toPixels({})))))
        return;
    // Room for a busy screen, so that a game's frames do not make them grow.
    list.vertices.reserve(1 << 15);
    list.batches.reserve(1 << 10);
    m_sightings.reserve(1 << 11);
    Sketcher sketcher(list, {{}, view.pixels});
    if (frame.background.alpha > 0)
        sketcher.fill(frame.background);
    findInView(view);
    const auto sketchAll = [&](auto first, auto end) {
        for (; first != end; ++first)
            if (const Appearance appearance = appearanceOf(first->actor->owner); appearance.isShown)
                sketch(*first, frame, appearance, sketcher);
    };
    const auto foreground = std::ranges::find_if(
        m_sightings, [this](const Sighting& sighting) { return sighting.actor->order > m_particleOrder; });
    sketchAll(m_sightings.begin(), foreground);
    const double secondsAgo = frame.stepSeconds * (1 - frame.share);
    for (const Particle& particle : frame.particles)
        if (isSprite(*particle.effect))
            sketcher.addSprite(particle, secondsAgo, m_pictures[particle.effect->picture],
                               screenMappingOf(view));
        else
            sketcher.addParticle(particle, secondsAgo, screenMappingOf(view));
    sketchAll(foreground, m_sightings.end());
}

} // namespace boxwright
