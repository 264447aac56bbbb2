#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"

#include <atomic>
#include <limits>
#include <map>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace boxwright {
namespace {

constexpr std::size_t usualPartBytes = 50'000;

/// The first format version that has this choice, or this kind of record.
int firstVersionWith(const ValueType& type, const void* value) {
    int version = 1;
    if (type.kind == ValueKind::Choice) {
        version = type.options[type.selected(value)].since;
    } else if (!type.alternatives.empty()) {
        version = type.alternatives[type.selected(value)]->since;
    } else if (type.kind == ValueKind::Optional) {
        type.forEach(value, [&](const void* element) { version = firstVersionWith(*type.element, element); });
    } else if (const Field* kind = type.table ? type.table->find("kind") : nullptr) {
        version = firstVersionWith(*kind->type, kind->in(value));
    }
    return version;
}

class Writer {
public:
    explicit Writer(const std::filesystem::path& folder) : m_folder(folder) {}

    WrittenFile writeRoot(FileFormat format, const FieldTable& table, const void* record,
                          std::span<const UnreadRecord> unread, const Spread& spread) {
        m_spread = spread;
        m_version = format.version;
        m_unread = unread;
        Object object = openObject(true);
        beginKey(object, "format");
        json::appendText(m_out, format.name);
        beginKey(object, "version");
        json::appendNumber(m_out, format.version);
        writeKeys(object, table, record, {}, 0);
        closeObject(object);
        m_out += '\n';
        endPart();
        return {std::move(m_text), std::move(m_tooNew), m_valueCount + 3};
    }

    std::string writeOne(const Field& field, const void* record) {
        write(field, *field.type, field.in(record));
        endPart();
        return m_text.size() == 0 ? "null" : m_text.joined();
    }

private:
    struct Object {
        bool oneKeyPerLine;
        bool isEmpty = true;
        std::string_view kind; ///< To write after the first key, which is the id.
    };

    struct Enclosing {
        const FieldTable* table;
        const void* record;
        int number;
    };

    struct Repeat {
        PartedText text;
        std::size_t valueCount = 0;
    };

    std::size_t size() const { return m_text.size() + m_out.size(); }

    /// The copy is of the exact size, and the buffer keeps its room for the next part.
    void endPart() {
        m_text.append(std::make_shared<const std::string>(m_out));
        m_out.clear();
    }

    Object openObject(bool oneKeyPerLine) {
        m_out += '{';
        m_depth += oneKeyPerLine ? 1 : 0;
        return {oneKeyPerLine};
    }

    void closeObject(const Object& object) {
        m_depth -= object.oneKeyPerLine ? 1 : 0;
        if (object.oneKeyPerLine && !object.isEmpty)
            breakLine();
        m_out += '}';
    }

    void beginKey(Object& object, std::string_view key) {
        ++m_valueCount;
        separate(object.isEmpty, object.oneKeyPerLine);
        json::appendText(m_out, key);
        m_out += ": ";
    }

    void separate(bool& isFirst, bool onNewLine) {
        if (!isFirst)
            m_out += onNewLine ? "," : ", ";
        if (onNewLine)
            breakLine();
        isFirst = false;
    }

    void breakLine() {
        m_out += '\n';
        m_out.append(2 * m_depth, ' ');
    }

    void writeFields(Object& object, const FieldTable& table, const void* record) {
        for (const Field& field : table.fields) {
            const void* value = field.in(record);
            const bool isForced = (field.isAlwaysWritten && field.since <= m_version &&
                                   (!field.appliesTo || field.appliesTo(record))) ||
                                  !unreadIn(field).empty() || hasUnknownKeysIn(field);
            if ((!isForced && field.type->equal(value, field.in(table.defaults.get()))) ||
                leavesOut(field, *field.type, value))
                continue;
            beginKey(object, field.key);
            if (field.type->kind == ValueKind::Variant) {
                const FieldTable& alternative = *field.type->alternatives[field.type->selected(value)];
                ++m_valueCount;
                json::appendText(m_out, alternative.noun);
                writeFields(object, alternative, field.type->chosen(value));
            } else
                write(field, *field.type, value);
            if (!object.kind.empty()) {
                beginKey(object, "kind");
                json::appendText(m_out, std::exchange(object.kind, {}));
            }
        }
    }

    /// True, with a note of its place, if the version that is being written does not have the value.
    bool leavesOut(const Field& field, const ValueType& type, const void* value) {
        if (std::max(field.since, firstVersionWith(type, value)) <= m_version)
            return false;
        Place& place = m_tooNew.emplace_back();
        for (const auto& [table, record, number] : m_trail)
            place.items.push_back({std::string(table->noun), std::string(table->idOf(record)),
                                   table->idOf(record).empty() ? number : 0});
        place.key = field.key;
        return true;
    }

    /// An inner record that is at its defaults must be written for the sake of these.
    bool hasUnknownKeysIn(const Field& field) const {
        return field.type->kind == ValueKind::Record && m_unknownKeys &&
               std::ranges::count(*m_unknownKeys, m_path + pathStep(field.key, {}, 0), &UnknownKey::within) >
                   0;
    }

    std::vector<const UnreadRecord*> unreadIn(const Field& field) const {
        std::vector<const UnreadRecord*> records;
        for (const UnreadRecord& record : m_trail.empty() ? m_unread : std::span<const UnreadRecord>())
            if (record.list == field.key)
                records.push_back(&record);
        return records;
    }

    /// The record's fields, then the unknown keys that stood in it.
    void writeKeys(Object& object, const FieldTable& table, const void* record, std::string_view key,
                   int number) {
        const UnknownKeys* outerKeys = m_unknownKeys;
        const std::string outerPath = m_path;
        if (const UnknownKeys* own = table.unknownKeysOf(record)) {
            m_unknownKeys = own;
            m_path.clear();
        } else if (m_unknownKeys && !m_unknownKeys->empty()) {
            m_path += pathStep(key, table.idOf(record), number);
        }
        writeFields(object, table, record);
        for (const UnknownKey& unknown :
             m_unknownKeys ? std::span(*m_unknownKeys) : std::span<const UnknownKey>()) {
            if (unknown.within != m_path)
                continue;
            beginKey(object, unknown.key);
            m_out += unknown.json;
        }
        m_unknownKeys = outerKeys;
        m_path = outerPath;
    }

    void write(const Field& field, const ValueType& type, const void* value, int number = 0) {
        m_valueCount += type.kind == ValueKind::Vector ? 3 : type.kind == ValueKind::Optional ? 0 : 1;
        switch (type.kind) {
        case ValueKind::Raw: m_out += static_cast<const RawJson*>(value)->text; return;
        case ValueKind::Flag: m_out += *static_cast<const bool*>(value) ? "true" : "false"; return;
        case ValueKind::Integer: return json::appendNumber(m_out, *static_cast<const int*>(value));
        case ValueKind::Number: return json::appendNumber(m_out, *static_cast<const double*>(value));
        case ValueKind::Text: return writeText(field, type.text(value));
        case ValueKind::Vector: return writeVector(*static_cast<const Vec2*>(value));
        case ValueKind::Color: return writeColor(*static_cast<const Color*>(value));
        case ValueKind::Choice: return json::appendText(m_out, type.options[type.selected(value)].key);
        case ValueKind::Variant: return;
        case ValueKind::Record: {
            const auto [table, record] = type.recordIn(value);
            Object object = openObject(table.oneKeyPerLine);
            object.kind = &table == type.table ? "" : table.kind;
            m_trail.push_back({&table, record, number});
            writeKeys(object, table, record, field.key, number);
            m_trail.pop_back();
            if (m_out.size() > usualPartBytes)
                endPart();
            return closeObject(object);
        }
        case ValueKind::Optional:
            return type.forEach(value, [&](const void* element) { write(field, *type.element, element); });
        case ValueKind::List:
            if (const void* identity = type.identity ? type.identity(value) : nullptr;
                identity && !m_unknownKeys)
                return writeSharedList(field, type, value, identity);
            return writeList(field, type, value);
        }
    }

    void writeText(const Field& field, const std::string& text) {
        if (!isPath(field.reference) || m_folder.empty() || text.empty() || isBuiltIn(text))
            return json::appendText(m_out, text);
        std::string& relative = m_relativePaths[text];
        if (relative.empty())
            relative = writtenPath(text, m_folder);
        json::appendText(m_out, relative);
    }

    void writeVector(Vec2 vector) {
        m_out += '[';
        json::appendNumber(m_out, vector.x);
        m_out += ", ";
        json::appendNumber(m_out, vector.y);
        m_out += ']';
    }

    void writeColor(Color color) {
        constexpr std::string_view hex = "0123456789abcdef";
        std::string text = "#";
        for (const std::uint8_t channel : {color.red, color.green, color.blue, color.alpha})
            text += {hex[channel >> 4], hex[channel & 15]};
        json::appendText(m_out, std::string_view(text).substr(0, color.alpha == 0xff ? 7 : 9));
    }

    /// Instances share their frames, and a level of version 1 has that text once for each.
    void writeSharedList(const Field& field, const ValueType& type, const void* value, const void* identity) {
        endPart();
        if (const auto known = m_repeats.find({identity, m_depth}); known != m_repeats.end()) {
            m_valueCount += known->second.valueCount;
            return m_text.append(known->second.text);
        }
        const auto [firstPart, valueCount, lossCount] =
            std::tuple(m_text.parts().size(), m_valueCount, m_tooNew.size());
        writeList(field, type, value);
        endPart();
        // What was left out must be noted for each owner.
        if (m_tooNew.size() > lossCount)
            return;
        Repeat& repeat = m_repeats[{identity, m_depth}];
        repeat.valueCount = m_valueCount - valueCount;
        for (const PartedText::Part& part : std::span(m_text.parts()).subspan(firstPart))
            repeat.text.append(part);
    }

    /// Records get a line each, so that a change to one is a change of one line.
    void writeList(const Field& field, const ValueType& type, const void* value) {
        const bool onePerLine = type.element->kind == ValueKind::Record;
        bool isFirst = true;
        int number = 0;
        std::vector<const UnreadRecord*> unread = unreadIn(field);
        const auto writeUnread = [&](const auto& isDue) {
            for (const UnreadRecord*& record : unread)
                if (record && isDue(*record)) {
                    separate(isFirst, onePerLine);
                    m_out += std::exchange(record, nullptr)->text;
                }
        };
        const auto writeElement = [&](const void* element) {
            // Shared lists could come to gigabytes of text. Past the limit, no reader takes the file anyway.
            if (size() > maxFileBytes || leavesOut(field, *type.element, element))
                return;
            separate(isFirst, onePerLine);
            write(field, *type.element, element, ++number);
            writeUnread([&](const UnreadRecord& record) {
                const auto [table, written] = type.element->recordIn(element);
                return !record.follows.empty() && record.follows == table.idOf(written);
            });
        };
        m_out += '[';
        ++m_depth;
        writeUnread([](const UnreadRecord& record) { return record.isFirst; });
        if (m_spread && m_trail.empty() && unread.empty() && onePerLine)
            writeInParts(field, type, value, isFirst);
        else
            type.forEach(value, std::ref(writeElement));
        writeUnread([](const UnreadRecord&) { return true; });
        --m_depth;
        if (onePerLine && !isFirst)
            breakLine();
        m_out += ']';
    }

    void writeInParts(const Field& field, const ValueType& type, const void* value, bool& isFirst) {
        std::vector<const void*> elements;
        type.forEach(value, [&](const void* element) {
            if (!leavesOut(field, *type.element, element))
                elements.push_back(element);
        });
        std::vector<Writer> parts(partCountOf(elements.size()), Writer(m_folder));
        std::atomic<std::size_t> bytes = size();
        forEachPart(elements.size(), m_spread, [&](std::size_t index, std::size_t first, std::size_t end) {
            Writer& part = parts[index];
            std::tie(part.m_depth, part.m_version, part.m_unknownKeys) =
                std::tie(m_depth, m_version, m_unknownKeys);
            for (std::size_t i = first; i < end && bytes <= maxFileBytes; ++i) {
                const std::size_t before = part.size();
                bool startsList = i == 0;
                part.separate(startsList, true);
                part.write(field, *type.element, elements[i], static_cast<int>(i) + 1);
                bytes += part.size() - before;
            }
            part.endPart();
            part.m_out.shrink_to_fit();
        });
        endPart();
        for (Writer& part : parts) {
            m_text.append(part.m_text);
            m_valueCount += part.m_valueCount;
            std::ranges::move(part.m_tooNew, std::back_inserter(m_tooNew));
        }
        isFirst = elements.empty();
    }

    const std::filesystem::path& m_folder;
    Spread m_spread;
    std::size_t m_valueCount = 0;
    PartedText m_text;
    std::string m_out;                                               ///< What follows m_text.
    std::map<std::pair<const void*, std::size_t>, Repeat> m_repeats; ///< By identity and depth.
    std::size_t m_depth = 0;
    std::unordered_map<std::string_view, std::string> m_relativePaths;
    const UnknownKeys* m_unknownKeys =
        nullptr; ///< Of the innermost record that keeps them, and the way from there.
    std::string m_path;
    int m_version = std::numeric_limits<int>::max();
    std::span<const UnreadRecord> m_unread;
    std::vector<Enclosing> m_trail; ///< The records around what is being written, without the root.
    std::vector<Place> m_tooNew;
};

} // namespace

WrittenFile writeRecord(FileFormat format, const FieldTable& table, const void* record,
                        const std::filesystem::path& folder, std::span<const UnreadRecord> unread,
                        const Spread& spread) {
    return Writer(folder).writeRoot(format, table, record, unread, spread);
}

RawJson writeField(const Field& field, const void* record) {
    const std::string text = Writer({}).writeOne(field, record);
    const auto tree = json::Tree::parse(text);
    return tree.value ? RawJson{tree.value->print(tree.value->root())} : RawJson();
}

} // namespace boxwright
