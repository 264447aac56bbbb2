#include "core/exchange/import/json_value.h"

namespace boxwright {

JsonValue JsonValue::operator[](std::string_view key) const {
    return {*m_tree, m_node ? m_tree->find(*m_node, key) : nullptr, key};
}

JsonValue JsonValue::required(std::string_view key) const {
    if (!(*this)[key])
        refuse("The key " + json::inQuotes(key) + " is missing.");
    return (*this)[key];
}

std::vector<JsonValue> JsonValue::items() const {
    std::vector<JsonValue> list;
    if (expect(json::Type::List, "a list"))
        for (const json::Node* child = m_node->firstChild(); child != m_node->after(); child = child->after())
            list.emplace_back(*m_tree, child, m_key);
    return list;
}

std::vector<std::pair<std::string_view, JsonValue>> JsonValue::members() const {
    std::vector<std::pair<std::string_view, JsonValue>> list;
    if (isObject())
        for (const json::Node* key = m_node->firstChild(); key != m_node->after();
             key = key->after()->after())
            list.emplace_back(m_tree->text(*key), JsonValue(*m_tree, key->after(), m_tree->text(*key)));
    return list;
}

double JsonValue::number(double fallback) const {
    if (!expect(json::Type::Number, "a number"))
        return fallback;
    if (std::abs(m_node->number) > std::numeric_limits<float>::max() * 1.01)
        refuse("This number is too large.");
    return m_node->number;
}

int JsonValue::whole(int fallback) const {
    const double value = number(fallback);
    if (value != std::floor(value) || std::abs(value) > std::numeric_limits<int>::max())
        refuse("Expected a whole number of at most 2147483647.");
    return static_cast<int>(value);
}

bool JsonValue::flag(bool fallback) const {
    return isNumber() || expect(json::Type::Flag, "true or false") ? m_node->number != 0 : fallback;
}

std::string JsonValue::text() const {
    return expect(json::Type::Text, "a text") ? std::string(m_tree->text(*m_node)) : std::string();
}

void JsonValue::refuse(std::string cause) const {
    Problem problem{Severity::Error, {{}, std::string(m_key)}, std::move(cause), {}};
    if (m_node)
        m_tree->locate(*m_node, problem.place);
    throw problem;
}

bool JsonValue::expect(json::Type type, const char* what) const {
    if (*this && !is(type))
        refuse("Expected " + std::string(what) + '.');
    return is(type);
}

bool isJson(std::string_view bytes) {
    const std::size_t start = bytes.find_first_not_of(blankBytes);
    return start != std::string_view::npos &&
           std::string_view("{[/").find(bytes[start]) != std::string_view::npos;
}

} // namespace boxwright
