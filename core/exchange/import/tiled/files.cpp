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

/// `description` may have the "type" and "propertytype" that XML has as attributes.
void describeProperty(XmlElement& property, const JsonValue& description, const JsonValue& value) {
    const QString type = description.isText() ? textOf(description) : textOf(description["type"]);
    property.set("propertytype",
                 textOf(description[description["propertyType"] ? "propertyType" : "propertytype"]));
    property.set("type", value.isObject()   ? "class"
                         : value.isList()   ? "list"
                         : !type.isEmpty()  ? type
                         : value.isNumber() ? "float"
                         : value.isText()   ? "string"
                                            : "bool");
    if (value.isList()) {
        for (const JsonValue& item : value.items())
            describeProperty(addChild(property, "item"), item.isObject() ? item : item[""],
                             item.isObject() ? item["value"] : item);
    } else if (value.isObject()) {
        XmlElement& members = addChild(property, "properties");
        for (const auto& [key, member] : value.members()) {
            addChild(members, "property").set("name", nameOf(key));
            describeProperty(members.children.back(), member[""], member);
        }
    } else
        property.set("value", textOf(value));
}

/// Before Tiled 1.2 they were an object, beside one of their `types`.
void addProperties(XmlElement& owner, const JsonValue& properties, const JsonValue& types) {
    XmlElement& list = addChild(owner, "properties");
    const auto add = [&](const QString& name, const JsonValue& description, const JsonValue& value) {
        addChild(list, "property").set("name", name);
        describeProperty(list.children.back(), description, value);
    };
    for (const auto& [key, value] : properties.members())
        add(nameOf(key), types[key], value);
    if (properties.isList())
        for (const JsonValue& property : properties.items())
            add(textOf(property["name"]), property, property["value"]);
}

/// Before Tiled 1.2 they stood beside the tiles.
void addOldTileProperties(XmlElement& tileset, const JsonValue& source) {
    std::map<QString, std::size_t> indices;
    for (const XmlElement& child : tileset.children)
        if (child.name == "tile")
            indices[child.text("id")] = static_cast<std::size_t>(&child - tileset.children.data());
    for (const auto& [id, properties] : source["tileproperties"].members()) {
        const auto [entry, isNew] = indices.try_emplace(nameOf(id), tileset.children.size());
        if (isNew)
            addChild(tileset, "tile").set("id", nameOf(id));
        addProperties(tileset.children[entry->second], properties, source["tilepropertytypes"][id]);
    }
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
    else if (key == "animation") {
        XmlElement& frames = addChild(element, name);
        for (const JsonValue& frame : value.items())
            frames.children.push_back(elementOf("frame", frame));
    } else if ((key == "ellipse" || key == "point" || key == "capsule") && value.flag())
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
        addProperties(element, source["properties"], source["propertytypes"]);
    if (name == "tileset")
        addOldTileProperties(element, source);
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
    XmlElement root;
    inPartFile(rootName.toStdString(), QFileInfo(file), [&] { root = parseTiled(bytesOf(file), rootName); });
    return root;
}

std::map<QString, XmlElement> classesAround(Intake& intake) {
    const auto projectsIn = [](const QDir& folder) {
        return folder.entryInfoList({"*.tiled-project"}, QDir::Files, QDir::Name);
    };
    QDir folder = intake.folder();
    while (projectsIn(folder).isEmpty())
        if (!folder.cdUp())
            return {};
    const QFileInfo file = projectsIn(folder).front();
    std::map<QString, XmlElement> classes;
    try {
        intake.hasPart(file, "project", file.fileName(), "its classes were left out");
        const std::string bytes = bytesOf(file.filePath());
        const JsonFile project(bytes);
        for (const JsonValue& type : project.root()["propertyTypes"].items())
            if (type["members"])
                addProperties(classes[textOf(type["name"])], type["members"], type[""]);
    } catch (const Problem& problem) {
        intake.note("The Tiled project cannot be read, so objects lack the defaults of their classes. " +
                        problem.cause,
                    {"project", file.fileName().toStdString()});
    }
    classes.erase("");
    return classes;
}

} // namespace boxwright::tiled
