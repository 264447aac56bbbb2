// Turns a map's objects into bodies, markers and notes.
#include "core/exchange/import/maps/ground.h"
#include "core/exchange/import/tiled/files.h"
#include "core/exchange/import/tiled/map.h"

#include <Qt>

namespace boxwright::tiled {
namespace {

Ring pointsOf(const XmlElement& object, const XmlElement& shape) {
    Ring points;
    for (const QString& pair : shape.text("points").simplified().split(' ', Qt::SkipEmptyParts)) {
        bool hasX = false;
        bool hasY = false;
        points.push_back({pair.section(',', 0, 0).toDouble(&hasX), pair.section(',', 1).toDouble(&hasY)});
        if (!hasX || !hasY || !(length(points.back()) < 1e12))
            object.refuse("points", "Point " + std::to_string(points.size()) + " is no pair of numbers.");
    }
    return points;
}

Template* templateOf(Map& map, const XmlElement& object) {
    if (!object.find("template"))
        return nullptr;
    const QFileInfo file(map.folder.filePath(object.text("template").replace('\\', '/')));
    if (!map.intake.hasPart(file, "template", object.text("template"),
                            "its objects have only their own values"))
        return nullptr;
    std::optional<Template>& known = map.files.templates[file.canonicalFilePath()];
    if (!known) {
        const XmlElement root = readTiledFile(file.filePath(), "template");
        known.emplace(Template{root.child("object") ? *root.child("object") : XmlElement(),
                               {map.intake, root, file.absoluteDir(), map.files.tilesets}});
    }
    return &*known;
}

/// The object's own values come first, and so win.
XmlElement withTemplate(XmlElement object, const XmlElement& base) {
    const bool hasShape = std::ranges::any_of(
        object.children, [](const XmlElement& child) { return child.name != "properties"; });
    std::erase_if(object.attributes, [](const auto& attribute) { return attribute.second.isEmpty(); });
    object.attributes.insert(object.attributes.end(), base.attributes.begin(), base.attributes.end());
    std::ranges::copy_if(base.children, std::back_inserter(object.children),
                         [&](const XmlElement& child) { return !hasShape && child.name != "properties"; });
    return object;
}

/// Returns the box that the tile fills.
Rect addTile(Map& map, const MapLayer& layer, const XmlElement& object, const Tile& tile, std::uint32_t gid,
             Body& body) {
    const Vec2 given{object.number("width"), object.number("height")};
    const Vec2 size{given.x > 0 ? given.x : tile.size.x, given.y > 0 ? given.y : tile.size.y};
    const QString named = tile.tileset->source.text("objectalignment", "unspecified");
    const QString alignment = named == "unspecified" ? "bottomleft" : named;
    const Vec2 anchor{alignment.endsWith("left")    ? 0
                      : alignment.endsWith("right") ? 1
                                                    : 0.5,
                      alignment.startsWith("top")      ? 0
                      : alignment.startsWith("bottom") ? 1
                                                       : 0.5};
    const Vec2 corner{(tile.offset.x / tile.size.x - anchor.x) * size.x,
                      (tile.offset.y / tile.size.y - anchor.y) * size.y};
    const Affine toBody = map.target.toMeters * tile.into({corner, corner + size}, gid);
    if (layer.isVisible && object.number("visible", 1) != 0 && !tile.image.file.empty()) {
        Image& image = body.images.emplace_back(tile.imageAt(toBody, map.intake.settings().pixelsPerMeter));
        image.id = "tile";
        image.opacity = layer.opacity * object.number("opacity", 1);
    }
    for (const XmlElement& part : tile.collision())
        if (const std::optional<Geometry> geometry = geometryOf(part)) {
            Shape& shape = body.shapes.emplace_back();
            shape.id = {part.text("name").toStdString()};
            shape.geometry = stretched(*geometry, toBody * placeOf(part));
            map.readProperties(part, shape.properties);
            if (!classOf(part).empty())
                shape.tags = {classOf(part)};
        } else if (part.name == "object")
            map.intake.note("A point among a tile's collision shapes was left out.",
                            {"object", body.id.text});
    if (body.shapes.empty() && findProperty<std::string>(body.properties, "bodyType"))
        body.shapes.emplace_back().geometry =
            transformed(Box{size, corner + size / 2, 0}, map.target.toMeters);
    if (!tile.frames().empty())
        map.intake.note("An animated tile stands still where it is an object.", {"object", body.id.text});
    return Rect::between(map.target.toMeters(corner), map.target.toMeters(corner + size));
}

void addObject(Map& map, const MapLayer& layer, const XmlElement& own, std::size_t index) {
    Template* base = templateOf(map, own);
    const XmlElement object = base ? withTemplate(own, base->source) : own;
    const double number = object.number("gid");
    if (number < 0 || number > 0xffffffff)
        object.refuse("gid", "Expected a number from 0 to 4294967295.");
    const auto gid = static_cast<std::uint32_t>(number);
    const Tile* tile =
        gid == 0 ? nullptr : (base && !own.find("gid") ? base->tilesets : map.tilesets).find(gid);

    Body body;
    static_cast<GameData&>(body) = layer.data;
    const std::string type =
        classOf(object).empty() && tile && tile->details ? classOf(*tile->details) : classOf(object);
    map.readClassDefaults(type, body.properties);
    for (const XmlElement* source :
         {tile ? tile->details : nullptr, base ? &std::as_const(base->source) : nullptr, &own})
        if (source)
            map.readOwnProperties(*source, body.properties);
    if (!type.empty() && !body.hasTag(type))
        body.tags.push_back(type);
    body.id = {own.find("id") ? map.id + '-' + own.text("id").toStdString()
                              : layer.stem + '-' + std::to_string(index)};
    body.name = object.text("name").isEmpty() ? type : object.text("name").toStdString();
    body.layer = layer.id;
    body.position = tidy(map.target.toMeters(layer.shownOffset + placeOf(object).origin));
    body.angle = tidyAngle(-object.number("rotation") * std::numbers::pi / 180);

    Rect box;
    if (tile) {
        box = addTile(map, layer, object, *tile, gid, body);
    } else if (const XmlElement* text = object.child("text")) {
        Note note = placedLike<Note>(body);
        note.text = text->content.toStdString();
        map.intake.note("A text became a note, which is not exported.", {"object", body.id.text});
        map.target.add(std::move(note));
        return;
    } else if (const std::optional<Geometry> geometry = gid == 0 ? geometryOf(object) : std::nullopt) {
        body.shapes.emplace_back().geometry = transformed(*geometry, map.target.toMeters);
        refuseOversized(body.shapes.back().geometry, {"object", body.id.text});
        box = boundsOf(body.shapes.back().geometry, {});
    } else {
        return map.target.addObject(placedLike<Marker>(body), type, box);
    }
    applyPhysics(body);
    map.target.addObject(std::move(body), type, box);
}

} // namespace

std::optional<Geometry> geometryOf(const XmlElement& object) {
    if (const XmlElement* polygon = object.child("polygon"))
        return Polygon{pointsOf(object, *polygon), {}, {}};
    if (const XmlElement* line = object.child("polyline"))
        return Line{pointsOf(object, *line), false, SolidSide::Both, {}};
    const Vec2 size{object.number("width"), object.number("height")};
    if (object.name != "object" || object.child("point") || object.child("text") ||
        (size.x <= 0 && size.y <= 0))
        return std::nullopt;
    if (size.x <= 0 || size.y <= 0)
        return Line{{{}, size}, false, SolidSide::Both, {}};
    if (object.child("ellipse"))
        return stretched(Circle{1, {}}, Affine::shift(size / 2) * Affine::scale(size / 2, {}));
    return object.child("capsule") ? Geometry(Capsule{size, size / 2, 0}) : Box{size, size / 2, 0};
}

Affine placeOf(const XmlElement& object) {
    return Affine::pose({object.number("x"), object.number("y")},
                        object.number("rotation") * std::numbers::pi / 180);
}

void addObjects(Map& map, const MapLayer& layer) {
    std::vector<std::pair<double, const XmlElement*>> objects;
    const bool isByHeight = layer.source->text("draworder", "topdown") == "topdown";
    for (const XmlElement& object : layer.source->children)
        if (object.name == "object")
            objects.emplace_back(isByHeight ? object.number("y") : 0, &object);
    std::ranges::sort(objects);
    for (const auto& [height, object] : objects)
        addObject(map, layer, *object, static_cast<std::size_t>(object - layer.source->children.data()));
}

} // namespace boxwright::tiled
