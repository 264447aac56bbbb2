#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/seen_ids.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <set>
#include <utility>

namespace boxwright {
namespace {

using json::Node;
using json::Type;

constexpr std::size_t maxReportedProblems = 100;

std::optional<Color> parseColor(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9))
        return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 0xff};
    for (std::size_t i = 0; 2 * i + 1 < text.size(); ++i) {
        const char* digits = text.data() + 2 * i + 1;
        if (std::from_chars(digits, digits + 2, channels[i], 16).ptr != digits + 2)
            return std::nullopt;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

class Reader {
public:
    Reader(const json::Tree& tree, const std::filesystem::path& folder) : m_tree(tree), m_folder(folder) {}

    Problems readRoot(FileFormat format, const FieldTable& table, void* record,
                      std::vector<UnreadRecord>* unread) {
        m_unread = unread;
        m_rootKeys = const_cast<UnknownKeys*>(table.unknownKeysOf(record));
        if (readHeader(format))
            readKeys(m_tree.root(), table, record);
        return std::move(m_problems);
    }

    Problems readOne(const Field& field, void* record) {
        read(m_tree.root(), field, *field.type, field.in(record), 0);
        return std::move(m_problems);
    }

private:
    struct Level {
        const Node* object;
        const FieldTable* table;
        int number;
        std::string_view key;
        void* record;
    };

    /// A record, or the chosen alternative of its variant, with the fields that the object has given.
    struct Target {
        const FieldTable* table = nullptr;
        void* record = nullptr;
        std::uint64_t given = 0;
    };

    bool readHeader(FileFormat format) {
        const Node& root = m_tree.root();
        if (!hasFormat(m_tree, format)) {
            const Node* name = m_tree.find(root, "format");
            report(name ? *name : root, "format",
                   "Expected " + json::inQuotes(format.name) + ", found " +
                       (name ? excerpt(*name) : "no such key") + '.');
            return false;
        }
        const Node* version = m_tree.find(root, "version");
        if (!version || version->type != Type::Number || version->number < 1 ||
            version->number != std::floor(version->number))
            report(version ? *version : root, "version", "Expected a whole number from 1 up.");
        else if (version->number > format.version)
            report(*version, "version",
                   "The file has format version " + excerpt(*version) +
                       ", and this Boxwright reads up to version " + std::to_string(format.version) + '.',
                   "Update Boxwright.");
        else
            m_version = versionOf(m_tree);
        return m_problems.empty();
    }

    void readKeys(const Node& object, const FieldTable& table, void* record) {
        std::array<Target, 2> targets{Target{&table, record}, Target{}};
        for (const Field& field : table.fields)
            if (field.type->kind == ValueKind::Variant &&
                !chooseAlternative(object, field, record, targets[1]))
                return;
        std::set<std::string_view> otherKeys;
        for (const Node* name = object.firstChild(); name != object.after(); name = name->after()->after()) {
            const std::string_view key = m_tree.text(*name);
            if (readKey(*name, targets[0]) || readKey(*name, targets[1]))
                continue;
            if (!otherKeys.insert(key).second)
                report(*name, key, "This key is given twice.", "Remove one of the two.");
            else if (m_levels.empty() ? key != "format" && key != "version"
                                      : key != "kind" || table.kind.empty())
                keepUnknown(*name, targets[0], targets[1].table);
        }
        for (const Target& target : targets)
            for (std::size_t i = 0; target.table && i < target.table->fields.size(); ++i)
                if (target.table->fields[i].isRequired && !(target.given >> i & 1))
                    report(object, target.table->fields[i].key, "This key is missing.");
    }

    bool chooseAlternative(const Node& object, const Field& field, void* record, Target& target) {
        const Node* kind = m_tree.find(object, field.key);
        const auto& alternatives = field.type->alternatives;
        for (std::size_t i = 0; kind && kind->type == Type::Text && i < alternatives.size(); ++i) {
            if (alternatives[i]->noun != m_tree.text(*kind))
                continue;
            field.type->select(field.in(record), i);
            target = {alternatives[i], const_cast<void*>(field.type->chosen(field.in(record)))};
            return true;
        }
        std::string kinds;
        for (const FieldTable* alternative : alternatives)
            kinds += (kinds.empty() ? "one of " : ", ") + json::inQuotes(alternative->noun);
        if (kind)
            expected(*kind, field, kinds);
        else
            report(object, field.key, "This key is missing.", "Give " + kinds + '.');
        return false;
    }

    bool readKey(const Node& name, Target& target) {
        const Field* field = target.table ? target.table->find(m_tree.text(name)) : nullptr;
        if (!field)
            return false;
        const std::uint64_t bit = std::uint64_t{1} << (field - target.table->fields.data());
        if (target.given & bit)
            report(name, field->key, "This key is given twice.", "Remove one of the two.");
        const std::size_t problemCount = m_problems.size();
        read(*name.after(), *field, *field->type, field->in(target.record), 0);
        // Before its version, a key was the user's to fill with anything.
        if (field->since > m_version && m_problems.size() > problemCount) {
            m_problems.resize(problemCount);
            field->type->assign(field->in(target.record), field->in(target.table->defaults.get()));
            return false;
        }
        target.given |= bit;
        return true;
    }

    void keepUnknown(const Node& name, const Target& owner, const FieldTable* alternative) {
        const std::string_view key = m_tree.text(name);
        const UnknownKeys* kept = owner.table->unknownKeysOf(owner.record);
        std::string within;
        for (std::size_t depth = m_levels.size(); !kept && depth > 0; --depth) {
            const Level& level = m_levels[depth - 1];
            const Node* id = m_tree.find(*level.object, "id");
            within.insert(
                0, pathStep(level.key,
                            id && id->type == Type::Text && level.table->find("id") ? m_tree.text(*id) : "",
                            level.number));
            kept =
                depth > 1 ? m_levels[depth - 2].table->unknownKeysOf(m_levels[depth - 2].record) : m_rootKeys;
        }
        if (kept)
            const_cast<UnknownKeys*>(kept)->push_back(
                {std::string(key), m_tree.print(*name.after()), within,
                 within.empty() ? "" : unknownKeyProblem(key, *owner.table, alternative).remedy});
        else if (m_problems.size() < maxReportedProblems)
            report(name, unknownKeyProblem(key, *owner.table, alternative));
    }

    void read(const Node& node, const Field& field, const ValueType& type, void* value, int number) {
        switch (type.kind) {
        case ValueKind::Raw: static_cast<RawJson*>(value)->text = m_tree.print(node); return;
        case ValueKind::Flag:
            if (node.type != Type::Flag)
                return expected(node, field, "true or false");
            *static_cast<bool*>(value) = node.number != 0;
            return;
        case ValueKind::Integer:
            if (node.type != Type::Number || node.number != std::floor(node.number) ||
                std::abs(node.number) > 2147483647.0)
                return expected(node, field, "a whole number of at most 10 digits");
            *static_cast<int*>(value) = static_cast<int>(node.number);
            return;
        case ValueKind::Number:
            if (node.type != Type::Number)
                return expected(node, field, "a number");
            *static_cast<double*>(value) = node.number;
            return;
        case ValueKind::Vector: return readVector(node, field, *static_cast<Vec2*>(value));
        case ValueKind::Color: return readColor(node, field, *static_cast<Color*>(value));
        case ValueKind::Text: return readText(node, field, type, value);
        case ValueKind::Choice: return readChoice(node, field, type, value);
        case ValueKind::Variant: return;
        case ValueKind::Record: return readObject(node, field, type, value, number);
        case ValueKind::Optional:
            if (node.type != Type::Null)
                type.append(value, [&](void* element) { read(node, field, *type.element, element, 0); });
            return;
        case ValueKind::List: return readList(node, field, type, value);
        }
    }

    void readObject(const Node& node, const Field& field, const ValueType& type, void* value, int number) {
        if (node.type != Type::Object)
            return expected(node, field, "an object");
        m_levels.push_back({&node, type.table, number, field.key, value});
        if (const Node* kind = type.alternatives.empty() ? nullptr : m_tree.find(node, "kind"))
            readKind(*kind, type, value);
        const auto [table, record] = type.recordIn(value);
        m_levels.back().table = &table;
        m_levels.back().record = const_cast<void*>(record);
        readKeys(node, table, m_levels.back().record);
        m_levels.pop_back();
    }

    void readKind(const Node& kind, const ValueType& type, void* value) {
        std::string keys;
        for (std::size_t i = 0; i < type.alternatives.size(); ++i) {
            if (kind.type == Type::Text && type.alternatives[i]->kind == m_tree.text(kind))
                return type.select(value, i);
            keys += (keys.empty() ? "one of " : ", ") + json::inQuotes(type.alternatives[i]->kind);
        }
        expected(kind, Field{.key = "kind"}, keys);
    }

    void readVector(const Node& node, const Field& field, Vec2& vector) {
        const Node* x = node.firstChild();
        if (node.type != Type::List || node.span.count != 2 || x->type != Type::Number ||
            x->after()->type != Type::Number)
            return expected(node, field, "two numbers, [x, y]");
        vector = {x->number, x->after()->number};
    }

    void readColor(const Node& node, const Field& field, Color& color) {
        const auto parsed = node.type == Type::Text ? parseColor(m_tree.text(node)) : std::nullopt;
        if (!parsed)
            return expected(node, field, "a color, \"#rrggbb\" or \"#rrggbbaa\"");
        color = *parsed;
    }

    void readText(const Node& node, const Field& field, const ValueType& type, void* value) {
        if (node.type != Type::Text)
            return expected(node, field, "text in quotes");
        const std::string_view text = m_tree.text(node);
        if (!isPath(field.reference) || m_folder.empty() || text.empty() || isBuiltIn(text))
            return type.setText(value, text);
        if (std::exchange(m_lastPath, text) != text)
            m_lastResolved = resolvedPath(text, m_folder);
        type.setText(value, m_lastResolved);
    }

    void readChoice(const Node& node, const Field& field, const ValueType& type, void* value) {
        for (std::size_t i = 0; node.type == Type::Text && i < type.options.size(); ++i)
            if (type.options[i].key == m_tree.text(node))
                return type.select(value, i);
        std::string keys;
        for (const Option& option : type.options)
            keys += (keys.empty() ? "one of " : ", ") + json::inQuotes(option.key);
        expected(node, field, keys);
    }

    void readArray(const Node& node, const Field& field, const ValueType& type, void* value) {
        if (node.type != Type::List || node.span.count != type.fixedCount)
            return expected(node, field, "a list of exactly " + std::to_string(type.fixedCount));
        std::size_t index = 0;
        for (const Node* child = node.firstChild(); child != node.after(); child = child->after())
            read(*child, field, *type.element, type.at(value, index++), 0);
    }

    void readList(const Node& node, const Field& field, const ValueType& type, void* value) {
        if (type.fixedCount > 0)
            return readArray(node, field, type, value);
        if (node.type != Type::List)
            return expected(node, field, "a list");
        if (type.element->table && node.span.count > maxListRecords)
            return report(node, field.key, "A list has more than 300,000 entries.");
        type.clear(value);
        if (m_unread && m_levels.empty() && type.element->table && m_problems.empty())
            return readSoundEntries(node, field, type, value);
        if (&type == m_pointsType)
            static_cast<std::vector<Vec2>*>(value)->reserve(node.span.count);
        const Node* child = node.firstChild();
        int number = 1;
        const auto fill = [&](void* element) { read(*child, field, *type.element, element, number); };
        const ValueType::Fill fillByReference = std::ref(fill);
        for (; child != node.after() && !hasSeenEnough(); child = child->after(), ++number)
            type.append(value, fillByReference);
        if (type.element->table && node.span.count > 1 && type.element->table->find("id"))
            findRepeatedIds(node, *type.element->table);
    }

    /// A list cannot give an entry back, so if some prove faulty, it is read once more without them.
    void readSoundEntries(const Node& list, const Field& field, const ValueType& type, void* value) {
        const std::size_t keyCount = m_rootKeys ? m_rootKeys->size() : 0;
        const auto append = [&](const Node& entry, int number) {
            type.append(value, [&](void* element) { read(entry, field, *type.element, element, number); });
        };
        std::vector<const Node*> sound;
        SeenIds ids;
        std::string_view previous;
        int number = 0;
        for (const Node* entry = list.firstChild(); entry != list.after(); entry = entry->after()) {
            append(*entry, ++number);
            const Node* idNode = type.element->table->find("id") ? m_tree.find(*entry, "id") : nullptr;
            const std::string_view id = idNode && idNode->type == Type::Text ? m_tree.text(*idNode) : "";
            const bool isRepeat = idNode && !hasErrors(m_problems) && !ids.add(id);
            if (isRepeat)
                reportRepeatedId(*idNode, *type.element->table);
            if (!hasErrors(m_problems)) {
                sound.push_back(entry);
                previous = id;
            } else if (m_unread->size() == maxUnreadRecords) {
                return;
            } else {
                m_unread->push_back(
                    {std::string(field.key), std::string(isRepeat ? id : previous), sound.empty(),
                     entry->isContainer() ? std::string(m_tree.sourceOf(*entry)) : m_tree.print(*entry),
                     std::exchange(m_problems, {})});
            }
        }
        if (sound.size() == list.span.count)
            return;
        type.clear(value);
        if (m_rootKeys)
            m_rootKeys->resize(keyCount);
        number = 0;
        for (const Node* entry : sound)
            append(*entry, ++number);
    }

    bool hasSeenEnough() const {
        return m_problems.size() >= maxReportedProblems && m_problems.back().severity == Severity::Error;
    }

    void findRepeatedIds(const Node& list, const FieldTable& table) {
        SeenIds seen;
        for (const Node* child = list.firstChild(); child != list.after(); child = child->after()) {
            const Node* id = m_tree.find(*child, "id");
            if (id && id->type == Type::Text && !seen.add(m_tree.text(*id)))
                reportRepeatedId(*id, table);
        }
    }

    void reportRepeatedId(const Node& id, const FieldTable& table) {
        report(id, "id", "An earlier " + std::string(table.noun) + " has the id " + excerpt(id) + " too.",
               "Give each its own.");
    }

    std::string excerpt(const Node& node) const {
        constexpr std::size_t maxBytes = 60;
        const bool isLarge = node.after() - &node > 8;
        if (std::string text = isLarge ? "" : m_tree.print(node); !isLarge && text.size() <= maxBytes)
            return text;
        return node.type == Type::Text ? "a long text" : node.type == Type::List ? "a list" : "an object";
    }

    void expected(const Node& node, const Field& field, const std::string& what) {
        report(node, field.key, "Expected " + what + ", found " + excerpt(node) + '.');
    }

    void report(const Node& node, std::string_view key, std::string cause, std::string remedy = {}) {
        Problem problem{Severity::Error, {}, std::move(cause), std::move(remedy)};
        problem.place.key = key;
        // The first error always gets through, however many warnings came before it.
        if (m_problems.size() < maxReportedProblems || !hasErrors(m_problems))
            report(node, std::move(problem));
    }

    void report(const Node& node, Problem problem) {
        for (const Level& level : m_levels) {
            const Node* id = m_tree.find(*level.object, "id");
            const bool hasId = id && id->type == Type::Text;
            problem.place.items.push_back({std::string(level.table->noun),
                                           std::string(hasId ? m_tree.text(*id) : ""),
                                           hasId ? 0 : level.number});
        }
        m_tree.locate(node, problem.place);
        m_problems.push_back(std::move(problem));
    }

    const json::Tree& m_tree;
    const std::filesystem::path& m_folder;
    std::vector<Level> m_levels;
    UnknownKeys* m_rootKeys = nullptr;
    std::vector<UnreadRecord>* m_unread = nullptr;
    int m_version = std::numeric_limits<int>::max();
    const ValueType* m_pointsType = &typeOf<std::vector<Vec2>>();
    std::string_view m_lastPath; ///< Tiles name one picture thousands of times.
    std::string m_lastResolved;
    Problems m_problems;
};

} // namespace

Problems readRecord(const json::Tree& tree, FileFormat format, const FieldTable& table, void* record,
                    const std::filesystem::path& folder, std::vector<UnreadRecord>* unread) {
    return Reader(tree, folder).readRoot(format, table, record, unread);
}

int versionOf(const json::Tree& tree) {
    return static_cast<int>(tree.find(tree.root(), "version")->number);
}

bool hasFormat(const json::Tree& tree, FileFormat format) {
    const Node* name = tree.find(tree.root(), "format");
    return name && name->type == Type::Text && tree.text(*name) == format.name;
}

Problems readField(const json::Tree& tree, const Field& field, void* record) {
    return Reader(tree, {}).readOne(field, record);
}

bool readField(const Field& field, void* record, const RawJson& value) {
    const auto tree = json::Tree::parse(value.text);
    if (field.type->kind == ValueKind::Optional)
        field.type->clear(field.in(record));
    return tree.value && field.type->kind != ValueKind::Variant &&
           !hasErrors(readField(*tree.value, field, record));
}

} // namespace boxwright
