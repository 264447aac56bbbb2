#include "core/exchange/import/tiled/tilesets.h"

#include "core/exchange/import/tiled/files.h"
#include "core/exchange/picture.h"

namespace boxwright::tiled {
namespace {

constexpr std::uint32_t horizontalFlag = 0x80000000;
constexpr std::uint32_t verticalFlag = 0x40000000;
constexpr int maxGid = 0x0fffffff;

std::shared_ptr<const Tileset> tilesetOf(XmlElement source, const QDir& folder) {
    auto tileset = std::make_shared<Tileset>(Tileset{std::move(source), folder, {}});
    for (const XmlElement& tile : tileset->source.children)
        if (tile.name == "tile")
            tileset->tiles[tile.whole("id", 0, 0, maxGid)] = &tile;
    return tileset;
}

} // namespace

Affine Tile::into(const Rect& box, std::uint32_t gid) const {
    const Vec2 flips{(gid & horizontalFlag) != 0 ? -1.0 : 1.0, (gid & verticalFlag) != 0 ? -1.0 : 1.0};
    const Affine swap = (gid & diagonalFlag) != 0 ? Affine{{0, 1}, {1, 0}, {}} : Affine();
    return Affine::shift(box.center()) * Affine::scale({box.size().x * flips.x, box.size().y * flips.y}, {}) *
           swap * Affine::scale({1 / size.x, 1 / size.y}, {}) * Affine::shift(size / -2);
}

Image Tile::imageAt(const Affine& toBody, double pixelsPerMeter) const {
    const Affine upright = toBody * Affine{{1, 0}, {0, -1}, size / 2};
    Image placed = image;
    placed.center = tidy(upright.origin);
    placed.angle = tidyAngle(angleOf(-leftOf(upright.yAxis)));
    placed.scale =
        tidy(Vec2{std::copysign(length(upright.xAxis), upright.determinant()), length(upright.yAxis)} *
             pixelsPerMeter);
    return placed;
}

std::span<const XmlElement> Tile::collision() const {
    const XmlElement* group = details ? details->child("objectgroup") : nullptr;
    return group ? std::span(group->children) : std::span<const XmlElement>();
}

std::span<const XmlElement> Tile::frames() const {
    const XmlElement* animation = details ? details->child("animation") : nullptr;
    return animation ? std::span(animation->children) : std::span<const XmlElement>();
}

Tilesets::Tilesets(Intake& intake, const XmlElement& owner, const QDir& folder, Cache& cache)
    : m_intake(intake) {
    for (const XmlElement& entry : owner.children) {
        if (entry.name != "tileset")
            continue;
        auto& tileset = m_byFirstGid[static_cast<std::uint32_t>(entry.whole("firstgid", 1, 1, maxGid))];
        const QFileInfo file(folder.filePath(entry.text("source").replace('\\', '/')));
        if (!entry.find("source"))
            tileset = tilesetOf(entry, folder);
        else if (intake.hasPart(file, "tileset", entry.text("source"), "its tiles were left out")) {
            auto& known = cache[file.canonicalFilePath()];
            tileset = known =
                known ? known : tilesetOf(readTiledFile(file.filePath(), "tileset"), file.absoluteDir());
        }
    }
}

const Tile* Tilesets::find(std::uint32_t gid) {
    gid &= maxGid;
    const auto [entry, isNew] = m_tiles.try_emplace(gid);
    if (const auto after = m_byFirstGid.upper_bound(gid); isNew) {
        const bool isMissing = after != m_byFirstGid.begin() && !std::prev(after)->second;
        if (after != m_byFirstGid.begin() && !isMissing)
            entry->second = read(*std::prev(after)->second, static_cast<int>(gid - std::prev(after)->first));
        if (!entry->second && !isMissing)
            m_intake.note("A tile that no tileset has was left out.", {"tile", std::to_string(gid)});
    }
    return entry->second ? &*entry->second : nullptr;
}

std::optional<Tile> Tilesets::read(const Tileset& tileset, int id) {
    const XmlElement& set = tileset.source;
    Tile tile{&tileset, tileset.tiles.contains(id) ? tileset.tiles.at(id) : nullptr};
    tile.id = static_cast<std::uint32_t>(id);
    if (const XmlElement* offset = set.child("tileoffset"))
        tile.offset = {offset->number("x"), offset->number("y")};
    const XmlElement* own = tile.details ? tile.details->child("image") : nullptr;
    const XmlElement* image = own ? own : set.child("image");
    if (!image)
        return std::nullopt;
    const Place::Item item{"tileset", set.text("name").toStdString()};
    if (image->find("trans"))
        m_intake.note("A picture's transparent color was ignored.", item,
                      "Give the picture real transparency.");
    if (set.text("fillmode", "stretch") != "stretch")
        m_intake.note("Tiles are stretched, though their tileset keeps their proportions.", item);
    if (!image->find("source"))
        m_intake.note("A picture that is stored inside the map was left out.", item);
    const ImportedPicture picture =
        image->find("source") ? m_intake.picture(image->text("source"), tileset.folder) : ImportedPicture();
    tile.image.file = picture.file;

    const auto side = [](const XmlElement& element, const char* key, int fallback) {
        return element.whole(key, fallback, 0, maxPictureSide);
    };
    const QSize whole =
        picture.size.isEmpty() ? QSize(side(*image, "width", 0), side(*image, "height", 0)) : picture.size;
    QRect part;
    if (own)
        part = {side(*tile.details, "x", 0), side(*tile.details, "y", 0),
                side(*tile.details, "width", whole.width()), side(*tile.details, "height", whole.height())};
    else {
        const QSize cell(side(set, "tilewidth", 0), side(set, "tileheight", 0));
        const int margin = side(set, "margin", 0);
        const int spacing = side(set, "spacing", 0);
        const int columns = whole.isEmpty()
                                ? side(set, "columns", 0)
                                : (whole.width() - margin + spacing) / std::max(cell.width() + spacing, 1);
        if (columns <= 0 || id / columns > maxPictureSide)
            return std::nullopt;
        part = {QPoint(margin + id % columns * (cell.width() + spacing),
                       margin + id / columns * (cell.height() + spacing)),
                cell};
        if (!whole.isEmpty() && part.bottom() >= whole.height())
            return std::nullopt;
    }
    if (part.isEmpty())
        return std::nullopt;
    tile.size = {static_cast<double>(part.width()), static_cast<double>(part.height())};
    if (part != QRect({}, picture.size)) {
        tile.image.corner = {static_cast<double>(part.x()), static_cast<double>(part.y())};
        tile.image.size = tile.size;
    }
    return tile;
}

} // namespace boxwright::tiled
