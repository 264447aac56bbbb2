// Reads valid JSON about four times as fast as the library does. It gives up at the first fault, and the
// library then finds and words it.
#pragma once

#include <nlohmann/json.hpp>

#include <charconv>
#include <string_view>

namespace boxwright::json {

/// `Builder` has the library's SAX interface, and takes texts as views. `at` follows the reading.
template <class Builder>
class Scanner {
public:
    Scanner(std::string_view source, const char*& at, Builder& builder)
        : m_at(at), m_end(source.data() + source.size()), m_builder(builder) {}

    bool run() {
        takeWord("\xEF\xBB\xBF");
        return value() && peek() == 0 && m_at == m_end;
    }

private:
    std::string_view rest() const { return {m_at, m_end}; }

    /// The next character after space and comments; 0 at the end.
    char peek() {
        while (true) {
            // A local, since a store through m_at might be to any character.
            const char* at = m_at;
            while (at != m_end && *at <= ' ' && (*at == ' ' || *at == '\n' || *at == '\r' || *at == '\t'))
                ++at;
            m_at = at;
            if (at == m_end)
                return 0;
            if (*at != '/' || !skipComment())
                return *m_at;
        }
    }

    bool skipComment() {
        const bool isBlock = rest().starts_with("/*");
        const std::size_t end = isBlock ? rest().find("*/", 2) : rest().find_first_of("\r\n");
        if (end == std::string_view::npos || (!isBlock && !rest().starts_with("//")))
            return false;
        m_at += end + (isBlock ? 2 : 1);
        return true;
    }

    bool take(char wanted) { return peek() == wanted && ++m_at; }

    bool takeWord(std::string_view word) { return rest().starts_with(word) && (m_at += word.size()); }

    /// The builder bounds the depth.
    bool value() {
        switch (peek()) {
        case '"': return text();
        case '{': return ++m_at && m_builder.start_object(0) && members('}') && m_builder.end_object();
        case '[': return ++m_at && m_builder.start_array(0) && members(']') && m_builder.end_array();
        case 't': return takeWord("true") && m_builder.boolean(true);
        case 'f': return takeWord("false") && m_builder.boolean(false);
        case 'n': return takeWord("null") && m_builder.null();
        default: return number();
        }
    }

    bool members(char closer) {
        if (take(closer))
            return true;
        do {
            if (closer == '}' && !(peek() == '"' && text() && take(':')))
                return false;
            if (!value())
                return false;
        } while (take(','));
        return take(closer);
    }

    bool text() {
        const char* start = m_at;
        bool isPlain = true;
        for (++m_at; m_at != m_end && *m_at != '"'; ++m_at) {
            isPlain = isPlain && *m_at != '\\' && static_cast<signed char>(*m_at) >= ' ';
            if (*m_at == '\\' && m_at + 1 != m_end)
                ++m_at;
        }
        if (m_at == m_end)
            return false;
        ++m_at;
        if (isPlain)
            return m_builder.string({start + 1, m_at - 1});
        // The library knows escapes and UTF-8.
        const nlohmann::json decoded = nlohmann::json::parse(start, m_at, nullptr, false);
        return decoded.is_string() && m_builder.string(decoded.get_ref<const std::string&>());
    }

    bool digits() {
        const char* start = m_at;
        while (m_at != m_end && *m_at >= '0' && *m_at <= '9')
            ++m_at;
        return m_at != start;
    }

    bool takeOneOf(char a, char b) { return m_at != m_end && (*m_at == a || *m_at == b) && ++m_at; }

    bool number() {
        const char* start = m_at;
        takeOneOf('-', '-');
        if ((!takeOneOf('0', '0') && !digits()) || (takeOneOf('.', '.') && !digits()))
            return false;
        if (takeOneOf('e', 'E') && (takeOneOf('+', '-'), !digits()))
            return false;
        double parsed = 0;
        return std::from_chars(start, m_at, parsed).ec == std::errc() && m_builder.number(parsed);
    }

    const char*& m_at;
    const char* m_end;
    Builder& m_builder;
};

} // namespace boxwright::json
