#include "core/exchange/import/rube/values.h"

#include <QByteArray>
#include <Qt>

#include <array>
#include <bit>
#include <charconv>

namespace boxwright::rube {

double numberOf(const JsonValue& value, double fallback) {
    float number = 0;
    if (value.isText()) {
        const std::string digits = value.text();
        std::uint32_t bits = 0;
        if (digits.size() != 8 ||
            std::from_chars(digits.data(), digits.data() + 8, bits, 16).ptr != digits.data() + 8)
            value.refuse("Expected a number, or eight hex digits.");
        number = std::bit_cast<float>(bits);
    } else {
        constexpr double largest = std::numeric_limits<float>::max();
        number = static_cast<float>(std::clamp(value.number(fallback), -largest, largest));
    }
    if (!std::isfinite(number))
        value.refuse("This number is not finite.");
    std::array<char, 32> spelling{};
    const char* end = std::to_chars(spelling.data(), spelling.data() + spelling.size(), number).ptr;
    return QByteArray(spelling.data(), end - spelling.data()).toDouble();
}

Vec2 vectorOf(const JsonValue& value) {
    if (value && !value.isNumber() && !value.isObject())
        value.refuse("Expected a vector: an object with x and y, or 0.");
    return {numberOf(value["x"]), numberOf(value["y"])};
}

Ring pointsOf(const JsonValue& value) {
    const std::vector<JsonValue> x = value["x"].items();
    const std::vector<JsonValue> y = value["y"].items();
    if (x.size() != y.size())
        value.refuse("The lists x and y differ in length.");
    Ring points;
    for (std::size_t i = 0; i < x.size(); ++i)
        points.push_back(tidy({numberOf(x[i]), numberOf(y[i])}));
    return points;
}

std::string readProperties(const JsonValue& owner, GameData& data) {
    using enum PropertyKind;
    std::string id;
    for (const JsonValue& entry : owner["customProperties"].items()) {
        const std::string name = entry["name"].text();
        if (name == "boxwright.id")
            id = entry["string"].text();
        else if (name == "boxwright.tags")
            for (const QString& tag :
                 QString::fromStdString(entry["string"].text()).split(',', Qt::SkipEmptyParts))
                data.tags.push_back(tag.toStdString());
        else if (entry["int"])
            setProperty<Integer>(data.properties, name, entry["int"].whole());
        else if (entry["float"])
            setProperty<Number>(data.properties, name, numberOf(entry["float"]));
        else if (entry["vec2"])
            setProperty<Vector>(data.properties, name, vectorOf(entry["vec2"]));
        else if (entry["bool"])
            setProperty<Bool>(data.properties, name, entry["bool"].flag());
        else if (entry["color"]) {
            const std::vector<JsonValue> parts = entry["color"].items();
            if (parts.size() != 4)
                entry["color"].refuse("Expected four numbers.");
            const auto part = [&](std::size_t i) {
                return static_cast<std::uint8_t>(std::clamp(parts[i].whole(), 0, 255));
            };
            setProperty<Color>(data.properties, name, boxwright::Color{part(0), part(1), part(2), part(3)});
        } else
            setProperty<Text>(data.properties, name, entry["string"].text());
    }
    return id;
}

} // namespace boxwright::rube
