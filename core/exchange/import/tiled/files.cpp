#include "core/exchange/import/tiled/files.h"

#include "core/exchange/import/json_value.h"

#include <QFileInfo>

namespace boxwright::tiled {
namespace {

QString textOf(const JsonValue& value) {
    return QString::fromStdString(value.spelling());
}

QString nameOf(std::string_view key) {
    return QString::fromUtf8(key.data(), std::ssize(key));
}

XmlElement& addChild(XmlElement& parent, const QString& name) {
    return parent.children.emplace_back(XmlElement{.name = name});
}

void addProperty(XmlElement& list, const QString& name, const QString& type, const JsonValue& value) {
    XmlElement& property = addChild(list, "property");
    property.attributes = {{"name", name},
                           {"type", value.isObject()                   ? "class"
                                    : !type.isEmpty()                  ? type
                                    : value.isNumber()                 ? "float"
                                    : value.isText() || value.isList() ? "string"
                                                                       : "bool"}};
    if (!value.isObject())
        return property.set("value", textOf(value));
    XmlElement& members = addChild(property, "properties");
    for (const auto& [key, member] : value.members())
        addProperty(members, nameOf(key), {}, member);
}

void addProperties(XmlElement& owner, const JsonValue& source) {
    XmlElement& list = addChild(owner, "properties");
    // Before Tiled 1.2 they were an object.
    for (const auto& [key, value] : source["properties"].members())
        addProperty(list, nameOf(key), textOf(source["propertytypes"][key]), value);
    if (source["properties"].isList())
        for (const JsonValue& property : source["properties"].items())
            addProperty(list, textOf(property["name"]), textOf(property["type"]), property["value"]);
}

/// Numbers in a list become the CSV that they would be in XML.
QString cellsOf(const JsonValue& data) {
    return data.isList() ? textOf(data).mid(1).chopped(1) : textOf(data);
}

void addCells(XmlElement& layer, const JsonValue& source) {
    XmlElement& data = addChild(layer, "data");
    data.attributes = {{"encoding", source["encoding"].text() == "base64" ? "base64" : "csv"},
                       {"compression", textOf(source["compression"])}};
    data.content = cellsOf(source["data"]);
    for (const JsonValue& chunk : source["chunks"].items()) {
        XmlElement& part = addChild(data, "chunk");
        for (const char* key : {"x", "y", "width", "height"})
            part.set(key, textOf(chunk[key]));
        part.content = cellsOf(chunk["data"]);
    }
}

XmlElement elementOf(const QString& name, const JsonValue& source);

void addMember(XmlElement& element, std::string_view key, const JsonValue& value) {
    const QString name = nameOf(key);
    if (key == "layers")
        for (const JsonValue& layer : value.items())
            element.children.push_back(
                elementOf(layer["type"].text() == "tilelayer" ? "layer" : textOf(layer["type"]), layer));
    else if (key == "tilesets" || key == "objects" || (key == "tiles" && value.isList()))
        for (const JsonValue& item : value.items())
            element.children.push_back(elementOf(name.chopped(1), item));
    else if (key == "tiles")
        for (const auto& [id, tile] : value.members())
            element.children.emplace_back(elementOf("tile", tile)).set("id", nameOf(id));
    else if (key == "polygon" || key == "polyline") {
        QString points;
        for (const JsonValue& point : value.items())
            points += textOf(point["x"]) + ',' + textOf(point["y"]) + ' ';
        addChild(element, name).set("points", points);
    } else if (key == "text" && value.isObject())
        addChild(element, name).content = textOf(value["text"]);
    else if (key == "animation" || ((key == "ellipse" || key == "point" || key == "capsule") && value.flag()))
        addChild(element, name);
    else if (key == "tileset" || key == "object" || key == "objectgroup" || key == "tileoffset")
        element.children.push_back(elementOf(name, value));
    else if (value && !value.isList() && !value.isObject() && key != "data")
        element.attributes.emplace_back(name, value.isText() || value.isNumber() ? textOf(value)
                                              : value.flag()                     ? "1"
                                                                                 : "0");
}

XmlElement elementOf(const QString& name, const JsonValue& source) {
    if (!source.isObject())
        source.refuse("Expected an object.");
    XmlElement element{.name = name};
    for (const auto& [key, value] : source.members())
        // A layer's "type" is its kind, where an object's or tile's is its class.
        if (key != "type" || name == "object" || name == "tile")
            addMember(element, key, value);
    if (source["properties"])
        addProperties(element, source);
    if (name == "layer")
        addCells(element, source);
    if (source["image"]) {
        XmlElement& image = addChild(element, "image");
        for (const auto& [attribute, key] : {std::pair("source", "image"),
                                             {"width", "imagewidth"},
                                             {"height", "imageheight"},
                                             {"trans", "transparentcolor"}})
            if (source[key])
                image.set(attribute, textOf(source[key]));
    }
    return element;
}

} // namespace

XmlElement parseTiled(const std::string& bytes, const QString& rootName) {
    XmlElement root = isXml(bytes) ? parseXml(bytes) : elementOf(rootName, JsonFile(bytes).root());
    if (root.name != rootName)
        root.refuse("", "Expected a " + rootName.toStdString() + '.');
    return root;
}

XmlElement readTiledFile(const QString& file, const QString& rootName) {
    try {
        return parseTiled(bytesOf(file), rootName);
    } catch (Problem& problem) {
        const int line = std::exchange(problem.place.line, 0);
        problem.place.items.insert(problem.place.items.begin(),
                                   {rootName.toStdString(), QFileInfo(file).fileName().toStdString()});
        if (line > 0)
            problem.cause = "Line " + std::to_string(line) + ": " + problem.cause;
        throw;
    }
}

} // namespace boxwright::tiled
