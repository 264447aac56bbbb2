// Reads another tool's JSON. A value of the wrong type is refused with its key, line and column.
#pragma once

#include "core/exchange/import/refusal.h"
#include "core/runtime/format/json.h"

namespace boxwright {

/// It may be absent. Null counts as absent, and each getter then gives its fallback.
class JsonValue {
public:
    JsonValue(const json::Tree& tree, const json::Node* node, std::string_view key)
        : m_tree(&tree), m_node(node), m_key(key) {}

    explicit operator bool() const { return m_node && m_node->type != json::Type::Null; }

    bool isText() const { return is(json::Type::Text); }

    bool isNumber() const { return is(json::Type::Number); }

    bool isList() const { return is(json::Type::List); }

    bool isObject() const { return is(json::Type::Object); }

    /// Absent unless this is an object with that key, which must outlive the result.
    JsonValue operator[](std::string_view key) const;
    JsonValue required(std::string_view key) const;

    /// Of a list.
    std::size_t size() const { return isList() ? m_node->span.count : 0; }

    std::vector<JsonValue> items() const;
    /// None unless it is an object.
    std::vector<std::pair<std::string_view, JsonValue>> members() const;
    double number(double fallback = 0) const;
    int whole(int fallback = 0) const;
    bool flag(bool fallback = false) const;
    std::string text() const;

    /// A text as it is, and anything else as JSON.
    std::string spelling() const { return !*this || isText() ? text() : m_tree->print(*m_node); }

    [[noreturn]] void refuse(std::string cause) const;

private:
    bool is(json::Type type) const { return m_node && m_node->type == type; }

    /// False if it is absent.
    bool expect(json::Type type, const char* what) const;

    const json::Tree* m_tree;
    const json::Node* m_node;
    std::string_view m_key;
};

class JsonFile {
public:
    /// `bytes` must outlive it.
    explicit JsonFile(std::string_view bytes) : m_tree(valueOrRefusal(json::Tree::parse(bytes))) {}

    JsonValue root() const { return {m_tree, &m_tree.root(), {}}; }

private:
    json::Tree m_tree;
};

/// By how it starts.
bool isJson(std::string_view bytes);

} // namespace boxwright
