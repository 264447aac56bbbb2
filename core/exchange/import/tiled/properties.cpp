// Reads Tiled's custom properties, with the defaults of their classes.
#include "core/exchange/import/tiled/map.h"

namespace boxwright::tiled {
namespace {

class PropertyReader {
public:
    PropertyReader(const Map& map, const XmlElement& owner, Properties& to)
        : m_map(map), m_owner(owner), m_to(to) {}

    void readMembers(const XmlElement& holder, const QString& className, const std::string& prefix,
                     int depth) {
        const auto known = std::as_const(m_map.files.classes).find(className);
        for (const XmlElement* source :
             {known == m_map.files.classes.end() ? nullptr : &known->second, &holder})
            if (const XmlElement* list = source ? source->child("properties") : nullptr)
                for (const XmlElement& property : list->children)
                    read(property, prefix + property.text("name").toStdString(), !prefix.empty(), depth + 1);
    }

private:
    /// JSON does not tell the types of a class's members apart, so neither form does here.
    void read(const XmlElement& property, const std::string& name, bool isMember, int depth) {
        using enum PropertyKind;
        if (++m_count > 3000 || m_to.size() > 1000 || depth > 64)
            m_owner.refuse("", "It has more than 1,000 properties.");
        const QString type = property.text("type");
        const QString value = property.text("value", property.content);
        if (type == "class")
            readMembers(property, property.text("propertytype"), name + '.', depth);
        else if (type == "list")
            readList(property, name, isMember, depth);
        else if (type == "bool")
            setProperty<Bool>(m_to, name, value == "true" || value == "1");
        else if (type == "float" || (isMember && (type == "int" || type == "object")))
            setProperty<Number>(m_to, name, property.number("value"));
        else if (type == "int")
            setProperty<Integer>(m_to, name, property.whole("value", 0, -2147483647, 2147483647));
        else if (type == "color" && !isMember)
            setProperty<Color>(m_to, name, colorOfMap(value));
        else if (type == "object")
            setProperty<Reference>(
                m_to, name, m_map.objectIds.contains(value) ? m_map.id + '-' + value.toStdString() : "");
        else
            setProperty<Text>(m_to, name, value.toStdString());
    }

    void readList(const XmlElement& list, const std::string& name, bool isMember, int depth) {
        std::erase_if(m_to, [&](const Property& old) { return old.id.starts_with(name + '.'); });
        int count = 0;
        for (const XmlElement& item : list.children)
            if (item.name == "item")
                read(item, name + '.' + std::to_string(count++), isMember, depth + 1);
        setProperty<PropertyKind::Integer>(m_to, name + ".count", count);
    }

    const Map& m_map;
    const XmlElement& m_owner;
    Properties& m_to;
    int m_count = 0;
};

} // namespace

void Map::readProperties(const XmlElement& owner, Properties& to) const {
    readClassDefaults(classOf(owner), to);
    readOwnProperties(owner, to);
}

void Map::readClassDefaults(const std::string& className, Properties& to) const {
    PropertyReader(*this, root, to).readMembers({}, QString::fromStdString(className), {}, 0);
}

void Map::readOwnProperties(const XmlElement& owner, Properties& to) const {
    PropertyReader(*this, owner, to).readMembers(owner, {}, {}, 0);
    std::ranges::sort(to, {}, &Property::id);
}

std::string classOf(const XmlElement& element) {
    return (element.text("type").isEmpty() ? element.text("class") : element.text("type")).toStdString();
}

} // namespace boxwright::tiled
