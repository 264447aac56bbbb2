// Finds the picture, class and collision shapes of a tile. Lengths are in pixels, y down.
#pragma once

#include "core/exchange/import/intake.h"
#include "core/exchange/import/xml.h"

namespace boxwright::tiled {

struct Tileset {
    XmlElement source;
    QDir folder;
    std::map<int, const XmlElement*> tiles; ///< Those that it says more about.
};

struct Tile {
    const Tileset* tileset = nullptr;
    const XmlElement* details = nullptr; ///< Null if the tileset says no more about it.
    Image image;                         ///< Without a file if it has no picture.
    Vec2 size;
    Vec2 offset;
    std::uint32_t id = 0; ///< In its tileset.

    /// Takes its pixels, from its top left, into `box`, with the flips of `gid`.
    Affine into(const Rect& box, std::uint32_t gid) const;
    /// `toBody` takes its pixels to meters.
    Image imageAt(const Affine& toBody, double pixelsPerMeter) const;
    std::span<const XmlElement> collision() const;
    /// Of its animation.
    std::span<const XmlElement> frames() const;
};

constexpr std::uint32_t diagonalFlag = 0x20000000;

/// Those of one map or template.
class Tilesets {
public:
    /// Each file is read once, however many templates name it.
    using Cache = std::map<QString, std::shared_ptr<const Tileset>>;

    Tilesets(Intake& intake, const XmlElement& owner, const QDir& folder, Cache& cache);
    /// Null, with a note, if there is none.
    const Tile* find(std::uint32_t gid);

private:
    std::optional<Tile> read(const Tileset& tileset, int id);

    Intake& m_intake;
    std::map<std::uint32_t, std::shared_ptr<const Tileset>> m_byFirstGid; ///< Null for a missing file.
    std::unordered_map<std::uint32_t, std::optional<Tile>> m_tiles;
};

} // namespace boxwright::tiled
