// Parsed JSON that remembers key order and where each value stood in the text.
#pragma once
#include <boxwright/problem.h>

#include <cstdint>
#include <functional>

namespace boxwright::json {

enum class Type : std::uint8_t { Null, Flag, Number, Text, List, Object };

/// 16 bytes a value, in the order of the text. An object's children alternate key and value.
struct Node {
    Type type = Type::Null;
    std::uint32_t offset = 0; ///< Where the token before this one ended.

    struct Span {
        std::uint32_t first; ///< Text: start in the pool. List and object: nodes it covers, itself included.
        std::uint32_t count; ///< Text: bytes. List and object: children.
    };

    union {
        double number = 0;
        Span span;
    };

    bool isContainer() const { return type == Type::List || type == Type::Object; }

    const Node* firstChild() const { return this + 1; }

    /// The next sibling, which is also the end of this node's children.
    const Node* after() const { return this + (isContainer() ? span.first : 1); }
};

class Tree {
public:
    /// Accepts a byte order mark and comments. `source` must outlive the tree.
    static Outcome<Tree> parse(std::string_view source);

    const Node& root() const { return m_nodes.front(); }

    std::string_view text(const Node& node) const {
        return {m_pool.data() + node.span.first, node.span.count};
    }

    /// Null if `object` is no object or lacks the key.
    const Node* find(const Node& object, std::string_view key) const;
    /// Sets the line and column.
    void locate(const Node& node, Place& place) const;
    /// An object or list as it stands in the text.
    std::string_view sourceOf(const Node& container) const;
    /// The value as JSON on one line.
    std::string print(const Node& node) const;

private:
    friend class TreeBuilder;
    std::string_view m_source;
    std::vector<Node> m_nodes;
    std::string m_pool;
};

/// Calls `visit` with the offset of each character from `start` on that is outside strings, until it returns
/// false. Of a comment it gets only the first slash. The text may be invalid: a string ends with its line.
void forEachOutsideStrings(std::string_view source, std::size_t start,
                           const std::function<bool(std::size_t offset)>& visit);

/// The shortest spelling that reads back as the same number.
void appendNumber(std::string& out, double number);
void appendText(std::string& out, std::string_view text);
std::string numberText(double number);
/// In quotes, with line breaks, control characters and direction marks escaped, for a message.
std::string inQuotes(std::string_view text);

} // namespace boxwright::json
