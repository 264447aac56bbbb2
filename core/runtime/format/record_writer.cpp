#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"

#include <unordered_map>

namespace boxwright {
namespace {

class Writer {
public:
    explicit Writer(const std::filesystem::path& folder) : m_folder(folder) {}

    std::string writeRoot(FileFormat format, const FieldTable& table, const void* record,
                          std::size_t likelySize) {
        m_out.reserve(likelySize);
        Object object = openObject(true);
        beginKey(object, "format");
        json::appendText(m_out, format.name);
        beginKey(object, "version");
        json::appendNumber(m_out, format.version);
        writeKeys(object, table, record, {}, 0);
        closeObject(object);
        m_out += '\n';
        return std::move(m_out);
    }

    std::string writeOne(const Field& field, const void* record) {
        write(field, *field.type, field.in(record));
        return m_out.empty() ? "null" : std::move(m_out);
    }

private:
    struct Object {
        bool oneKeyPerLine;
        bool isEmpty = true;
    };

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
            const bool isForced = field.isAlwaysWritten && (!field.appliesTo || field.appliesTo(record));
            if (!isForced && field.type->equal(value, field.in(table.defaults.get())))
                continue;
            beginKey(object, field.key);
            if (field.type->kind == ValueKind::Variant) {
                const FieldTable& alternative = *field.type->alternatives[field.type->selected(value)];
                json::appendText(m_out, alternative.noun);
                writeFields(object, alternative, field.type->chosen(value));
            } else
                write(field, *field.type, value);
        }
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
            Object object = openObject(type.table->oneKeyPerLine);
            writeKeys(object, *type.table, value, field.key, number);
            return closeObject(object);
        }
        case ValueKind::Optional:
            return type.forEach(value, [&](const void* element) { write(field, *type.element, element); });
        case ValueKind::List: return writeList(field, type, value);
        }
    }

    void writeText(const Field& field, const std::string& text) {
        if (!isPath(field.reference) || m_folder.empty() || text.empty())
            return json::appendText(m_out, text);
        std::string& relative = m_relativePaths[text];
        if (relative.empty())
            relative = utf8FromPath(pathFromUtf8(text).lexically_proximate(m_folder));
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

    /// Records get a line each, so that a change to one is a change of one line.
    void writeList(const Field& field, const ValueType& type, const void* value) {
        const bool onePerLine = type.element->kind == ValueKind::Record;
        bool isFirst = true;
        int number = 0;
        const auto writeElement = [&](const void* element) {
            // A large text is then never copied as it grows. Pages that stay unused cost nothing.
            if (m_out.size() > 2'000'000 && m_out.capacity() < maxFileBytes)
                m_out.reserve(maxFileBytes);
            separate(isFirst, onePerLine);
            write(field, *type.element, element, ++number);
        };
        m_out += '[';
        ++m_depth;
        type.forEach(value, std::ref(writeElement));
        --m_depth;
        if (onePerLine && !isFirst)
            breakLine();
        m_out += ']';
    }

    const std::filesystem::path& m_folder;
    std::string m_out;
    std::size_t m_depth = 0;
    std::unordered_map<std::string_view, std::string> m_relativePaths;
    const UnknownKeys* m_unknownKeys =
        nullptr; ///< Of the innermost record that keeps them, and the way from there.
    std::string m_path;
};

} // namespace

std::string writeRecord(FileFormat format, const FieldTable& table, const void* record,
                        const std::filesystem::path& folder, std::size_t likelySize) {
    return Writer(folder).writeRoot(format, table, record, likelySize);
}

RawJson writeField(const Field& field, const void* record) {
    const std::string text = Writer({}).writeOne(field, record);
    const auto tree = json::Tree::parse(text);
    return tree.value ? RawJson{tree.value->print(tree.value->root())} : RawJson();
}

} // namespace boxwright
