#include "core/document/bake/look_bake.h"

#include "core/document/all_cores.h"
#include "core/document/bake/tile_bake.h"
#include "core/document/frames/tweens.h"
#include "core/geometry/area_mesh.h"

#include <list>
#include <numeric>

namespace boxwright {
namespace {

class LookBaker {
public:
    LookBaker(const Tailor& tailor, const std::set<std::string>& translucent, Level& level, BakeCache& cache)
        : m_tailor(tailor), m_translucent(translucent), m_level(level), m_cache(cache) {
        for (const LevelBody& body : level.bodies) {
            const ProjectItem& item = *tailor.document.items.find({body.id});
            const Body& source =
                item.is<Tiles>() ? m_standIns.emplace_back(bodyOf(*item.as<Tiles>())) : *item.as<Body>();
            m_sources.push_back({&source, hasImages(source)});
        }
    }

    bool run(Problems& problems, const std::function<bool(double)>& progress) {
        if (!forEachOnAllCores(m_sources.size(), [this](std::size_t i) { dressBody(i); }, progress))
            return false;
        dressTerrain();
        dressFrames();
        for (std::size_t i = 0; i < m_sources.size(); ++i) {
            m_level.bodies[i].meshes.share();
            if (!m_sources[i].shapeWithTooManyTiles.empty())
                problems.push_back(
                    {Severity::Warning,
                     {{{"body", m_level.bodies[i].id}, {"shape", m_sources[i].shapeWithTooManyTiles}}},
                     "Its texture is a part of a sheet and would repeat more than 50,000 times, so it gets "
                     "its material's color.",
                     "Give the texture a file of its own, or scale it up."});
        }
        return true;
    }

private:
    struct Source {
        const Body* body;
        bool hasImages;
        std::string shapeWithTooManyTiles;
    };

    Dress dressOf(const Shape& shape) const {
        Dress dress = m_tailor.dressOf(shape);
        dress.colorShowsThrough = m_translucent.contains(shape.material);
        return dress;
    }

    void addFillOf(const Shape& shape, const Affine& toDressing, Source& source,
                   std::vector<LevelMesh>& meshes) const {
        const Region outline = outlineOf(shape.geometry);
        std::vector<LevelMesh> areas = isQuickToMesh(outline)
                                           ? meshesOfArea(outline)
                                           : m_cache.areas.get(hashOf(outline.outer), outline, meshesOfArea);
        transformMeshes(areas, toDressing);
        for (LevelMesh& area : areas)
            if (!addFill(dressOf(shape), std::move(area), meshes))
                source.shapeWithTooManyTiles = shape.id.text;
    }

    /// All fills come first, so that none hides the strip of the shape beside it.
    std::vector<LevelMesh> meshesOf(const std::vector<Shape>& shapes, Source& source, bool areOwn) const {
        const Body& body = *source.body;
        const Affine toDressing = areOwn && isDressedInWorld(body) ? transformOf(body) : Affine();
        const auto isPlain = [&](const Shape& shape) {
            const auto* hills = std::get_if<Hills>(&shape.geometry);
            return isDrawn(shape, source.hasImages) &&
                   !(areOwn && hills && hills->endless && hasPhysics(shape));
        };
        std::vector<LevelMesh> meshes;
        for (const Shape& shape : shapes)
            if (isPlain(shape) && hasArea(shape.geometry))
                addFillOf(shape, toDressing, source, meshes);
        for (const Shape& shape : shapes)
            if (isPlain(shape) && !(areOwn && sharesOutline(body, shape)))
                addOwnStrips(m_tailor, shape, toDressing, meshes);
        transformMeshes(meshes, toDressing.inverse());
        return meshes;
    }

    void dressBody(std::size_t index) {
        Source& source = m_sources[index];
        LevelBody& baked = m_level.bodies[index];
        baked.layer = source.body->layer;
        std::vector<LevelMesh> meshes = meshesOf(source.body->shapes, source, true);
        for (EndlessHills& hills : baked.endless) {
            const Shape& shape = *std::ranges::find(source.body->shapes, ShapeId{hills.shape}, &Shape::id);
            if (!isDrawn(shape, source.hasImages))
                continue;
            hills.look = {shape.material, std::get<Hills>(shape.geometry).depth, shape.tint, shape.strips,
                          dressOf(shape).colorShowsThrough};
            const std::size_t first = meshes.size();
            HillSequence sequence(hills);
            for (int number = 0; number < hills.ready; ++number)
                addHill(dressOf(shape), *hills.look, sequence.next(), number, hills.start, meshes);
            transformMeshes(std::span(meshes).subspan(first), {});
        }
        // Baking has put the mirroring of terrain into its shapes.
        if (source.body->mirrored != baked.mirrored)
            transformMeshes(meshes, Affine::scale({-1, 1}, {}));
        baked.meshes = std::move(meshes);
    }

    void dressTerrain() {
        if (std::ranges::all_of(materialsOf(m_tailor.document),
                                [](const Material& material) { return material.edges.empty(); }))
            return;
        std::vector<std::size_t> backToFront(m_sources.size());
        std::iota(backToFront.begin(), backToFront.end(), std::size_t{0});
        std::ranges::stable_sort(backToFront, {}, [this](std::size_t i) { return m_level.bodies[i].order; });
        std::map<std::string, std::pair<std::vector<TerrainMember>, std::vector<LevelBody*>>> byLayer;
        for (const std::size_t i : backToFront)
            for (const Body& body = *m_sources[i].body; const Shape& shape : body.shapes)
                if (isDrawn(shape, m_sources[i].hasImages) && sharesOutline(body, shape)) {
                    auto& [members, owners] = byLayer[layerCalled(m_tailor.document, body.layer).id];
                    members.push_back({&body, &shape});
                    owners.push_back(&m_level.bodies[i]);
                }
        for (const auto& [layer, terrain] : byLayer)
            for (TerrainStrips& strips : stripsOfTerrain(m_tailor, terrain.first, m_cache.dressedTerrain)) {
                LevelBody& host = *terrain.second[strips.host];
                transformMeshes(strips.meshes, transformOf(host).inverse());
                std::ranges::move(strips.meshes, std::back_inserter(host.meshes));
            }
    }

    /// What was shared stays shared. The old lists are kept, so that no new one takes over an identity.
    void dressFrames() {
        std::map<std::pair<const void*, bool>, std::array<SharedList<LevelAnimation>, 2>> dressed;
        for (std::size_t i = 0; i < m_sources.size(); ++i) {
            SharedList<LevelAnimation>& animations = m_level.bodies[i].animations;
            if (animations.empty())
                continue;
            const auto [entry, isNew] = dressed.try_emplace({animations.identity(), m_sources[i].hasImages});
            if (isNew)
                entry->second = {animations, withMeshes(animations, m_sources[i])};
            animations = entry->second[1];
        }
    }

    SharedList<LevelAnimation> withMeshes(SharedList<LevelAnimation> animations, Source& source) const {
        for (std::size_t a = 0; a < animations.size(); ++a)
            for (std::size_t f = 0; f < source.body->animations[a].frames.size(); ++f) {
                const Animation& drawn = source.body->animations[a];
                std::vector<LevelMesh> meshes = meshesOf(drawn.frames[f].shapes, source, false);
                if (meshes.empty())
                    continue;
                LevelFrame& frame = animations[a].frames[f];
                frame.meshes = std::move(meshes);
                for (const auto& [list, way] :
                     {std::pair(&frame.inBetweens, 1), std::pair(&frame.inBetweensBack, -1)})
                    for (int number = 0; InBetween & inBetween : *list)
                        inBetween.meshes = meshesOf(
                            inBetweenFrame(drawn, f, frame.steps, number += way).shapes, source, false);
            }
        animations.share();
        return animations;
    }

    const Tailor& m_tailor;
    const std::set<std::string>& m_translucent;
    Level& m_level;
    BakeCache& m_cache;
    std::list<Body> m_standIns;    ///< For tile layers.
    std::vector<Source> m_sources; ///< In the order of the level's bodies.
};

} // namespace

bool bakeLook(const Tailor& tailor, const std::set<std::string>& translucent, Level& level, BakeCache& cache,
              Problems& problems, const std::function<bool(double)>& progress) {
    return LookBaker(tailor, translucent, level, cache).run(problems, progress);
}

} // namespace boxwright
