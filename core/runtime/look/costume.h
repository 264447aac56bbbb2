// What a body's definition looks like, prepared once for all the bodies that are built from it.
#pragma once
#include "core/runtime/look/sketcher.h"

#include <map>
#include <unordered_map>

namespace boxwright {

/// The pictures that have been named so far. References to them stay valid.
class PictureTable {
public:
    /// It allocates only for a new file.
    KnownPicture& operator[](const std::string& file);

private:
    std::unordered_map<std::string, KnownPicture> m_pictures;
};

struct TileOutfit {
    const TileGrid* grid = nullptr;
    Bounds reach;
    std::vector<std::vector<const KnownPicture*>> pictures; ///< Of each image of each tile of the palette.
};

/// One mesh, one image or a whole grid.
struct CostumePart {
    const LevelMesh* mesh = nullptr;
    const LevelImage* image = nullptr;
    const KnownPicture* picture = nullptr;
    Bounds bounds; ///< In the body's coordinates.
    const TileOutfit* tiles = nullptr;
};

/// The parts of a body or of one frame, from back to front.
struct Outfit {
    std::vector<LevelMesh> madeMeshes; ///< For a level of version 1, which has none.
    OutOfLine<TileOutfit> tiles;
    std::vector<CostumePart> parts;
    double radius = 0; ///< m around the origin that hold them all.

    void addMeshes(const std::vector<LevelMesh>& meshes, PictureTable& pictures);
    void add(const CostumePart& part);
};

struct FrameOutfits {
    std::unordered_map<const void*, Outfit> byForm; ///< By the address of a frame or of an in-between.
    double radius = 0;

    /// Null if the frame is none of these.
    const Outfit* find(const LevelFrame* frame, int inBetween) const;
};

struct Costume {
    Outfit own;
    std::shared_ptr<const FrameOutfits> frames; ///< Null without animations.
    double pixelsPerMeter = 1;
};

/// It keeps a costume as long as someone else does.
class Wardrobe {
public:
    explicit Wardrobe(PictureTable& pictures) : m_pictures(pictures) {}

    /// `level` has the materials and the world.
    std::shared_ptr<const Costume> costumeOf(const Level& level, const LevelBody& body);

private:
    void prepare(const Level& level, const std::vector<LevelMesh>& meshes,
                 const std::vector<Fixture>& bareFixtures, const std::vector<LevelImage>& images,
                 Outfit& outfit, const TileGrid* grid = nullptr);
    void addTiles(const TileGrid& grid, double pixelsPerMeter, Outfit& outfit);

    PictureTable& m_pictures;
    std::unordered_map<const LevelBody*, std::weak_ptr<const Costume>> m_costumes;
    /// By the first animation's address, and whether the frames' fixtures are drawn.
    std::map<std::pair<const void*, bool>, std::weak_ptr<const FrameOutfits>> m_frames;
};

/// A gray one if the level has none such.
const LevelMaterial& materialOrDefault(const Level& level, std::string_view id);

} // namespace boxwright
