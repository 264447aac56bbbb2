// Turns entities into bodies and markers, and their fields into properties.
#include "core/exchange/import/ldtk/level.h"
#include "core/exchange/import/maps/ground.h"

namespace boxwright::ldtk {
namespace {

/// Before LDtk 1.0 it was a list.
Rect partOf(const JsonValue& tile) {
    const std::vector<JsonValue> numbers =
        tile["srcRect"] ? tile["srcRect"].items() : std::vector{tile["x"], tile["y"], tile["w"], tile["h"]};
    if (numbers.size() != 4)
        tile["srcRect"].refuse("Expected four numbers.");
    const Vec2 corner{numbers[0].number(), numbers[1].number()};
    return {corner, corner + Vec2{numbers[2].number(), numbers[3].number()}};
}

struct FieldReader {
    void read(const std::string& name, const std::string& type, const JsonValue& value) {
        using enum PropertyKind;
        if (properties.size() > 1000)
            value.refuse("It has more than 1,000 properties.");
        if (!value)
            return;
        if (value.isList()) {
            const std::string inner = type.starts_with("Array<") ? type.substr(6, type.size() - 7) : type;
            for (int index = 0; const JsonValue& item : value.items())
                read(name + '.' + std::to_string(index++), inner, item);
            setProperty<Integer>(properties, name + ".count", static_cast<int>(value.size()));
        } else if (type == "Int")
            setProperty<Integer>(properties, name, value.whole());
        else if (type == "Float")
            setProperty<Number>(properties, name, value.number());
        else if (type == "Bool")
            setProperty<Bool>(properties, name, value.flag());
        else if (type == "Color")
            setProperty<Color>(properties, name, colorOfMap(QString::fromStdString(value.text())));
        else if (type == "Point")
            setProperty<Vector>(
                properties, name,
                tidy(reader.target.toMeters(
                    Vec2{value["cx"].number() + 0.5, value["cy"].number() + 0.5} * gridSize - origin)));
        else if (type == "EntityRef")
            setProperty<Reference>(properties, name,
                                   reader.target.id + '-' + value.required("entityIid").text());
        else if (type == "Tile") {
            setProperty<Text>(properties, name + ".tileset",
                              reader.tilesets[value["tilesetUid"]]["identifier"].text());
            setProperty<Vector>(properties, name + ".corner", partOf(value).low);
            setProperty<Vector>(properties, name + ".size", partOf(value).size());
        } else
            setProperty<Text>(properties, name, value.spelling());
    }

    const ProjectReader& reader;
    Vec2 origin;
    int gridSize;
    Properties properties;
};

/// `box` is from the entity's pivot.
std::optional<Image> pictureOf(const ProjectReader& reader, const JsonValue& entity, const Rect& box,
                               Vec2 pivot) {
    const JsonValue tile = entity["__tile"];
    const std::string file = tile ? reader.pictureOf(tile["tilesetUid"]) : "";
    const Rect part = partOf(tile);
    if (file.empty() || part.size().x < 1 || part.size().y < 1)
        return std::nullopt;
    const JsonValue definition = reader.entities[entity["defUid"]];
    const std::string mode = definition["tileRenderMode"] ? definition["tileRenderMode"].text() : "FitInside";
    const Vec2 stretch{box.size().x / part.size().x, box.size().y / part.size().y};
    const Vec2 size = mode == "FitInside"            ? part.size() * std::min(stretch.x, stretch.y)
                      : mode.starts_with("FullSize") ? part.size()
                                                     : box.size();
    const bool isExact =
        mode == "FitInside" || mode == "Stretch" || mode == "FullSizeUncropped" || stretch == Vec2{1, 1};
    if (!isExact)
        reader.intake.note("An entity's tile is shown whole, where LDtk crops, repeats or slices it.",
                           {"entity", entity["__identifier"].text()});
    Image image = reader.imageOf(file, part, {size.x * (0.5 - pivot.x), size.y * (0.5 - pivot.y)}, size);
    image.opacity = definition["tileOpacity"].number(1);
    return image;
}

void addEntity(const ProjectReader& reader, const LayerPlace& layer, const JsonValue& entity,
               std::size_t index) {
    MapIntake& target = reader.target;
    const JsonValue definition = reader.entities[entity["defUid"]];
    const Vec2 at = pairOf(entity.required("px"));
    const Vec2 size = Vec2{entity["width"].number(definition["width"].number(layer.gridSize)),
                           entity["height"].number(definition["height"].number(layer.gridSize))} *
                      layer.toShown.xAxis.x;
    const Vec2 pivot = entity["__pivot"] ? pairOf(entity["__pivot"])
                                         : Vec2{definition["pivotX"].number(), definition["pivotY"].number()};
    const Vec2 corner{-pivot.x * size.x, -pivot.y * size.y};
    const Rect box = Rect::between(target.toMeters(corner), target.toMeters(corner + size));
    Body body;
    body.name = entity.required("__identifier").text();
    body.id = {entity["iid"] ? target.id + '-' + entity["iid"].text()
                             : layer.stem + '-' + std::to_string(index)};
    body.layer = layer.id;
    body.position = tidy(target.toMeters(layer.toShown(at)));
    body.tags = {body.name};
    for (const JsonValue& tag : (entity["__tags"] ? entity["__tags"] : definition["tags"]).items())
        if (!body.hasTag(tag.text()))
            body.tags.push_back(tag.text());
    body.properties = fieldsOf(reader, entity, at, layer.gridSize);
    if (std::optional<Image> image =
            layer.isVisible ? pictureOf(reader, entity, {corner, corner + size}, pivot) : std::nullopt) {
        image->opacity *= layer.opacity;
        body.images.push_back(std::move(*image));
    }
    const bool hasPhysics = findProperty<std::string>(body.properties, "bodyType") ||
                            std::ranges::any_of(body.properties, isPhysicsProperty);
    if (hasPhysics || body.images.empty())
        body.shapes.emplace_back().geometry = Box{tidy(box.size()), tidy(box.center()), 0};
    applyPhysics(body);
    if (hasPhysics || !body.images.empty())
        return target.addObject(body, body.name, box);
    Marker marker = placedLike<Marker>(body);
    marker.shapes = body.shapes;
    target.addObject(std::move(marker), body.name, box);
}

} // namespace

Properties fieldsOf(const ProjectReader& reader, const JsonValue& owner, Vec2 origin, int gridSize) {
    FieldReader fields{reader, origin, gridSize, {}};
    for (const JsonValue& field : owner["fieldInstances"].items())
        fields.read(field.required("__identifier").text(), field.required("__type").text(), field["__value"]);
    return std::move(fields.properties);
}

void addEntities(const ProjectReader& reader, const LayerPlace& layer) {
    for (std::size_t index = 0; const JsonValue& entity : layer.source["entityInstances"].items())
        addEntity(reader, layer, entity, index++);
}

} // namespace boxwright::ldtk
