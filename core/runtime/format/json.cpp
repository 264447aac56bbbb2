#include "core/runtime/format/json.h"

#include "core/runtime/format/limits.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <charconv>

namespace boxwright::json {
namespace {

/// Lets the builder see how far the parser has read, which its SAX interface does not tell.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** watcher;

    reference operator*() const { return *at; }

    WatchedCursor& operator++() {
        *watcher = ++at;
        return *this;
    }

    bool operator==(const WatchedCursor& other) const { return at == other.at; }
};

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

void locateOffset(std::string_view source, std::size_t offset, Place& place) {
    std::string_view before = source.substr(0, offset);
    if (before.starts_with(byteOrderMark))
        before.remove_prefix(byteOrderMark.size());
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    place.line = 1 + static_cast<int>(std::ranges::count(before, '\n'));
    place.column =
        1 + static_cast<int>(std::ranges::count_if(line, [](char c) { return (c & 0xC0) != 0x80; }));
}

std::size_t startOfToken(std::string_view source, std::size_t offset) {
    while ((offset = source.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", offset)) < source.size() &&
           source[offset] == '/') {
        const std::string_view closer = source.substr(offset).starts_with("/*") ? "*/" : "\n";
        offset = std::min(source.find(closer, offset + 2), source.size()) + closer.size();
    }
    return std::min(offset, source.size());
}

void appendMillionths(std::string& out, bool isNegative, long long count) {
    std::array<char, 24> digits{'-'};
    char* end =
        std::to_chars(digits.data() + (isNegative ? 1 : 0), digits.data() + 16, count / 1'000'000).ptr;
    if (count % 1'000'000 != 0) {
        // The leading 1 keeps the zeros, and makes way for the point.
        char* point = end;
        end = std::to_chars(point, point + 7, 1'000'000 + count % 1'000'000).ptr;
        *point = '.';
        while (end[-1] == '0')
            --end;
    }
    out.append(digits.data(), static_cast<std::size_t>(end - digits.data()));
}

/// The library's message without its prefix, its own position, and its echo of raw input.
std::string plainCause(std::string message) {
    if (const auto dash = message.find(" - "); dash != std::string::npos)
        message.erase(0, dash + 3);
    else if (const auto bracket = message.find("] "); bracket != std::string::npos)
        message.erase(0, bracket + 2);
    message.resize(std::min({message.find("; last read"), message.size(), std::size_t{160}}));
    return "This is not valid JSON: " + message + '.';
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): the library names the callbacks.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view source) : m_cursor(source.data()) { m_tree.m_source = source; }

    Outcome<Tree> run() {
        const std::string_view source = m_tree.m_source;
        // Enough for any text, so that the nodes are never copied. Pages that stay unused cost nothing.
        m_tree.m_nodes.reserve(std::min(source.size() / 2 + 2, maxJsonValues + 1));
        const WatchedCursor first{source.data(), &m_cursor};
        const WatchedCursor last{source.data() + source.size(), &m_cursor};
        if (nlohmann::json::sax_parse(first, last, this, nlohmann::json::input_format_t::json, true, true))
            return {std::move(m_tree), {}};
        return {std::nullopt, {m_problem}};
    }

    bool null() {
        add(Type::Null);
        return hasRoom();
    }

    bool boolean(bool value) {
        add(Type::Flag).number = value ? 1 : 0;
        return hasRoom();
    }

    bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }

    bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }

    bool number_float(double value, const std::string&) { return number(value); }

    bool string(const std::string& text) {
        add(Type::Text).span = {static_cast<std::uint32_t>(m_tree.m_pool.size()),
                                static_cast<std::uint32_t>(text.size())};
        m_tree.m_pool += text;
        return hasRoom();
    }

    bool key(const std::string& text) { return string(text); }

    static bool binary(const nlohmann::json::binary_t&) { return false; }

    bool start_object(std::size_t) { return open(Type::Object); }

    bool start_array(std::size_t) { return open(Type::List); }

    bool end_object() { return close(); }

    bool end_array() { return close(); }

    bool parse_error(std::size_t position, const std::string&, const std::exception& error) {
        const std::size_t offset = std::min(position > 0 ? position - 1 : 0, m_tree.m_source.size());
        if (const std::string_view rest = m_tree.m_source.substr(offset, 7);
            rest == "<<<<<<<" || rest == "=======" || rest == ">>>>>>>" || rest == "|||||||")
            return fail(offset, "This line is a git conflict marker.",
                        "Resolve the conflict, then open the file again.");
        if (m_tree.m_source.starts_with("\xFF\xFE") || m_tree.m_source.starts_with("\xFE\xFF"))
            return fail(0, "The file is encoded as UTF-16.", "Save it as UTF-8.");
        return fail(offset, plainCause(error.what()), {});
    }

    bool number(double value) {
        add(Type::Number).number = value;
        return hasRoom();
    }

private:
    bool hasRoom() {
        return m_tree.m_nodes.size() <= maxJsonValues ||
               fail(m_tokenEnd, "The file has more than 12 million keys and values.", {});
    }

    Node& add(Type type) {
        if (!m_open.empty())
            ++m_tree.m_nodes[m_open.back()].span.count;
        Node& node = m_tree.m_nodes.emplace_back();
        node.type = type;
        node.offset = m_tokenEnd;
        markTokenEnd();
        return node;
    }

    bool open(Type type) {
        if (m_open.size() == maxJsonDepth)
            return fail(startOfToken(m_tree.m_source, m_tokenEnd),
                        "Lists and objects are nested more than " + std::to_string(maxJsonDepth) + " deep.",
                        {});
        add(type).span = {0, 0};
        m_open.push_back(m_tree.m_nodes.size() - 1);
        return hasRoom();
    }

    bool close() {
        m_tree.m_nodes[m_open.back()].span.first =
            static_cast<std::uint32_t>(m_tree.m_nodes.size() - m_open.back());
        m_open.pop_back();
        markTokenEnd();
        return true;
    }

    void markTokenEnd() { m_tokenEnd = static_cast<std::uint32_t>(m_cursor - m_tree.m_source.data()); }

    bool fail(std::size_t offset, std::string cause, std::string remedy) {
        m_problem = {Severity::Error, {}, std::move(cause), std::move(remedy)};
        locateOffset(m_tree.m_source, offset, m_problem.place);
        return false;
    }

    Tree m_tree;
    const char* m_cursor;
    std::uint32_t m_tokenEnd = 0;
    std::vector<std::size_t> m_open;
    Problem m_problem;
};

// NOLINTEND(readability-identifier-naming)

Outcome<Tree> Tree::parse(std::string_view source) {
    if (source.size() > maxFileBytes)
        return {std::nullopt, {{Severity::Error, {}, "The file is larger than 200 MB.", {}}}};
    if (source.empty())
        return {std::nullopt, {{Severity::Error, {}, "The file is empty.", {}}}};
    return TreeBuilder(source).run();
}

const Node* Tree::find(const Node& object, std::string_view key) const {
    if (object.type != Type::Object)
        return nullptr;
    for (const Node* name = object.firstChild(); name != object.after(); name = name->after()->after())
        if (text(*name) == key)
            return name->after();
    return nullptr;
}

void Tree::locate(const Node& node, Place& place) const {
    locateOffset(m_source, startOfToken(m_source, node.offset), place);
}

std::string_view Tree::sourceOf(const Node& container) const {
    const std::size_t start = startOfToken(m_source, container.offset);
    std::size_t end = start;
    int depth = 0;
    forEachOutsideStrings(m_source, start, [&](std::size_t offset) {
        const char letter = m_source[end = offset];
        depth += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
        return depth > 0;
    });
    return m_source.substr(start, end + 1 - start);
}

void forEachOutsideStrings(std::string_view source, std::size_t start,
                           const std::function<bool(std::size_t)>& visit) {
    for (std::size_t at = start; at < source.size(); ++at) {
        const std::string_view rest = source.substr(at);
        if (rest.front() == '"') {
            for (++at; at < source.size() && source[at] != '"' && source[at] != '\n'; ++at)
                at += source[at] == '\\' ? 1 : 0;
        } else if (!visit(at)) {
            return;
        } else if (rest.starts_with("//")) {
            at = std::min(source.find('\n', at), source.size());
        } else if (rest.starts_with("/*")) {
            at = std::min(source.find("*/", at + 2), source.size()) + 1;
        }
    }
}

std::string Tree::print(const Node& node) const {
    if (node.type == Type::Null)
        return "null";
    if (node.type == Type::Flag)
        return node.number != 0 ? "true" : "false";
    if (node.type == Type::Number)
        return numberText(node.number);
    if (node.type == Type::Text) {
        std::string quoted;
        appendText(quoted, text(node));
        return quoted;
    }
    const bool isObject = node.type == Type::Object;
    std::string out = isObject ? "{" : "[";
    std::size_t index = 0;
    for (const Node* child = node.firstChild(); child != node.after(); child = child->after(), ++index) {
        if (index > 0)
            out += isObject && index % 2 == 1 ? ": " : ", ";
        out += print(*child);
    }
    return out + (isObject ? '}' : ']');
}

void appendNumber(std::string& out, double number) {
    // Most numbers are whole millionths, whose digits are much quicker to find. Under 1e9 they are the
    // shortest too.
    if (const auto millionths = std::abs(number) < 1e9 ? std::llrint(std::abs(number) * 1e6) : 0;
        static_cast<double>(millionths) / 1e6 == std::abs(number))
        return appendMillionths(out, number < 0, millionths);
    std::array<char, 40> digits{};
    const double size = std::abs(number);
    const auto format =
        size == 0 || (size >= 1e-6 && size < 1e15) ? std::chars_format::fixed : std::chars_format::general;
    // Adding zero turns -0 into 0.
    out.append(digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0, format).ptr);
}

void appendText(std::string& out, std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    out += '"';
    const auto plain = static_cast<std::size_t>(
        std::ranges::find_if(
            text, [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < 0x20; }) -
        text.begin());
    out += text.substr(0, plain);
    for (const char c : text.substr(plain)) {
        if (c == '"' || c == '\\')
            out += {'\\', c};
        else if (c == '\n')
            out += "\\n";
        else if (static_cast<unsigned char>(c) < 0x20)
            out += {'\\', 'u', '0', '0', hex[c >> 4], hex[c & 15]};
        else
            out += c;
    }
    out += '"';
}

std::string numberText(double number) {
    std::string out;
    appendNumber(out, number);
    return out;
}

std::string inQuotes(std::string_view text) {
    std::string out;
    appendText(out, text);
    // Marks that set the direction of text would turn the rest of a message around.
    for (std::size_t at = 0; (at = out.find('\xE2', at)) != std::string::npos && at + 2 < out.size(); ++at) {
        const int code = 0x2000 | (out[at + 1] & 0x3F) << 6 | (out[at + 2] & 0x3F);
        if ((code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069))
            out.replace(at, 3,
                        std::string(code < 0x2030 ? "\\u202" : "\\u206") + "0123456789abcdef"[code & 15]);
    }
    return out;
}

} // namespace boxwright::json
