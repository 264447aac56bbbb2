#include "core/runtime/look/costume.h"

#include "core/runtime/level/frame_timing.h"
#include "core/runtime/look/dressing.h"
#include "core/runtime/look/tiles.h"

#include <set>

namespace boxwright {
namespace {

void addFixtureMesh(const Level& level, const Fixture& fixture, std::vector<LevelMesh>& meshes) {
    constexpr int circleSides = 24;
    const LevelMaterial plain{.color = materialOrDefault(level, fixture.material).color};
    const auto noPicture = [](const std::string&) { return Vec2(); };
    const Dress dress{plain, noPicture, 1, untinted, fixture.shape};
    if (const auto* chain = std::get_if<ChainPiece>(&fixture.piece))
        return addLine(dress, chain->points, chain->loop, false, meshes);
    LevelMesh area;
    if (const auto* circle = std::get_if<CirclePiece>(&fixture.piece))
        for (int i = 0; i < circleSides; ++i)
            area.points.push_back(circle->center +
                                  rotated({circle->radius, 0}, 2 * std::numbers::pi * i / circleSides));
    else
        area.points = std::get<PolygonPiece>(fixture.piece).points;
    for (int i = 2; i < std::ssize(area.points); ++i)
        area.triangles.push_back({0, i - 1, i});
    addFill(dress, std::move(area), meshes);
}

bool showsImages(const LevelBody& body) {
    return !body.images.empty() || std::ranges::any_of(body.animations, [](const LevelAnimation& animation) {
        return std::ranges::any_of(animation.frames,
                                   [](const LevelFrame& frame) { return !frame.images.empty(); });
    });
}

} // namespace

const LevelMaterial& materialOrDefault(const Level& level, std::string_view id) {
    static const LevelMaterial gray;
    const auto found = std::ranges::find(level.materials, id, &LevelMaterial::id);
    return found == level.materials.end() ? gray : *found;
}

KnownPicture& PictureTable::operator[](const std::string& file) {
    if (const auto known = m_pictures.find(file); known != m_pictures.end())
        return known->second;
    auto& [name, picture] = *m_pictures.emplace(file, KnownPicture()).first;
    return picture = {name, static_cast<int>(m_pictures.size()) - 1};
}

void Outfit::add(const CostumePart& part) {
    if (part.bounds.isEmpty())
        return;
    parts.push_back(part);
    for (const Vec2 corner : part.bounds.corners())
        radius = std::max(radius, length(corner));
}

void Outfit::addMeshes(const std::vector<LevelMesh>& meshes, PictureTable& pictures) {
    for (const LevelMesh& mesh : meshes)
        add({&mesh, nullptr, mesh.color ? nullptr : &pictures[mesh.texture], Bounds::around(mesh.points)});
}

const Outfit* FrameOutfits::find(const LevelFrame* frame, int inBetween) const {
    if (!byForm.contains(frame))
        return nullptr;
    const void* form = inBetweenOf(*frame, inBetween);
    return &byForm.find(form ? form : frame)->second;
}

void Wardrobe::addTiles(const TileGrid& grid, double pixelsPerMeter, Outfit& outfit) {
    outfit.tiles = TileOutfit{&grid, reachOfTiles(grid, [&](const LevelImage& image) {
                                  return boundsOf(image, m_pictures[image.file], pixelsPerMeter);
                              })};
    for (const LevelTile& tile : grid.palette)
        std::ranges::transform(tile.images, std::back_inserter(outfit.tiles->pictures.emplace_back()),
                               [this](const LevelImage& image) { return &m_pictures[image.file]; });
    outfit.add({.bounds = boundsOf(grid, outfit.tiles->reach), .tiles = &*outfit.tiles});
}

void Wardrobe::prepare(const Level& level, const std::vector<LevelMesh>& meshes,
                       const std::vector<Fixture>& bareFixtures, const std::vector<LevelImage>& images,
                       Outfit& outfit, const TileGrid* grid) {
    for (const Fixture& fixture : bareFixtures)
        if (fixture.role == Role::Solid)
            addFixtureMesh(level, fixture, outfit.madeMeshes);
    outfit.addMeshes(outfit.madeMeshes, m_pictures);
    outfit.addMeshes(meshes, m_pictures);
    if (grid)
        addTiles(*grid, level.world.pixelsPerMeter, outfit);
    for (const LevelImage& image : images) {
        const KnownPicture& picture = m_pictures[image.file];
        outfit.add({nullptr, &image, &picture, boundsOf(image, picture, level.world.pixelsPerMeter)});
    }
}

std::shared_ptr<const Costume> Wardrobe::costumeOf(const Level& level, const LevelBody& body) {
    if (auto known = m_costumes[&body].lock())
        return known;
    static const std::vector<Fixture> noFixtures;
    const bool showsFixtures = level.version < 2 && !showsImages(body);
    const auto costume = std::make_shared<Costume>();
    m_costumes[&body] = costume;
    costume->pixelsPerMeter = level.world.pixelsPerMeter;
    prepare(level, body.meshes, showsFixtures ? body.fixtures : noFixtures, body.images, costume->own,
            body.tiles ? &*body.tiles : nullptr);
    if (body.animations.empty())
        return costume;
    std::weak_ptr<const FrameOutfits>& shared = m_frames[{body.animations.data(), showsFixtures}];
    if ((costume->frames = shared.lock()))
        return costume;
    const auto frames = std::make_shared<FrameOutfits>();
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames)
            forEachForm(frame, [&](const auto& form) {
                Outfit& outfit = frames->byForm[&form];
                prepare(level, form.meshes, showsFixtures ? form.fixtures : noFixtures, frame.images, outfit);
                frames->radius = std::max(frames->radius, outfit.radius);
            });
    shared = costume->frames = frames;
    return costume;
}

std::vector<std::string> picturesOf(const Level& level) {
    std::set<std::string_view> files;
    std::set<const void*> seenFrames;
    const auto noteAll = [&](const auto& owner) {
        for (const LevelMesh& mesh : owner.meshes)
            files.insert(mesh.texture);
        for (const LevelImage& image : owner.images)
            files.insert(image.file);
    };
    const auto noteContent = [&](const LevelContent& content) {
        for (const LevelBody& body : content.bodies) {
            noteAll(body);
            for (const LevelTile& tile :
                 body.tiles ? std::span(body.tiles->palette) : std::span<const LevelTile>())
                for (const LevelImage& image : tile.images)
                    files.insert(image.file);
            if (seenFrames.insert(body.animations.data()).second)
                for (const LevelAnimation& animation : body.animations)
                    std::ranges::for_each(animation.frames, noteAll);
            for (const EndlessHills& hills : body.endless) {
                const LevelMaterial& material =
                    materialOrDefault(level, hills.look ? hills.look->material : "");
                files.insert(material.texture);
                for (const EdgeStrip& strip : material.edges)
                    files.insert(strip.file);
            }
        }
    };
    noteContent(level);
    std::ranges::for_each(level.prefabs, noteContent);
    for (const LevelEffect& effect : level.effects)
        if (isSprite(effect))
            files.insert(effect.picture);
    files.erase("");
    return {files.begin(), files.end()};
}

} // namespace boxwright
