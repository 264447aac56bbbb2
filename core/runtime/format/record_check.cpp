#include "core/runtime/format/mutex.h"
#include "core/runtime/format/record_file.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace boxwright {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + ((letter | 0x20) == (b[j - 1] | 0x20) ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

class SeenLists {
public:
    bool isNew(const void* identity) {
        const std::lock_guard lock(m_mutex);
        return m_seen.insert(identity).second;
    }

private:
    Mutex m_mutex;
    std::unordered_set<const void*> m_seen;
};

class Checker {
public:
    Checker(const ReferenceCheck& checkReference, Problems& problems,
            const std::function<bool(const void*)>& isKnownSound, Spread spread = {})
        : m_checkReference(checkReference), m_problems(problems), m_isKnownSound(isKnownSound),
          m_spread(std::move(spread)) {}

    /// The records that enclose the one being checked, innermost first.
    struct Trail {
        const Trail* outer;
        const FieldTable& table;
        const void* record;
        int number;
    };

    void checkRecord(const Trail& trail) {
        const FieldTable* alternative = checkFields(trail, trail.table, trail.record);
        if (const UnknownKeys* unknownKeys = trail.table.unknownKeysOf(trail.record))
            for (const UnknownKey& unknown : *unknownKeys) {
                Problem problem = unknownKeyProblem(unknown.key, trail.table, alternative);
                if (!unknown.within.empty())
                    problem.remedy = unknown.remedy;
                report(trail,
                       unknown.within.empty() ? unknown.key : unknown.within.substr(1) + '/' + unknown.key,
                       std::move(problem));
            }
    }

private:
    /// Returns the table of the variant's chosen alternative, if there is one.
    const FieldTable* checkFields(const Trail& trail, const FieldTable& table, const void* record) {
        const FieldTable* alternative = nullptr;
        for (const Field& field : table.fields) {
            const void* value = field.in(record);
            const ValueKind kind = field.type->kind;
            // Most fields are empty or in range, and the call costs more than finding that out.
            if (kind == ValueKind::Flag || kind == ValueKind::Choice ||
                (kind == ValueKind::Number && isInRange(field, *static_cast<const double*>(value))))
                continue;
            if (kind == ValueKind::Variant) {
                alternative = field.type->alternatives[field.type->selected(value)];
                checkFields(trail, *alternative, field.type->chosen(value));
            } else
                check(trail, field, *field.type, value, 0);
        }
        return alternative;
    }

    /// False after a number out of range, so that a list of points is reported once.
    bool check(const Trail& trail, const Field& field, const ValueType& type, const void* value, int number) {
        switch (type.kind) {
        case ValueKind::Integer: return checkRange(trail, field, *static_cast<const int*>(value));
        case ValueKind::Number: return checkRange(trail, field, *static_cast<const double*>(value));
        case ValueKind::Vector:
            return checkRange(trail, field, static_cast<const Vec2*>(value)->x) &&
                   checkRange(trail, field, static_cast<const Vec2*>(value)->y);
        case ValueKind::Text: checkText(trail, field, type.text(value)); return true;
        case ValueKind::Record: {
            const auto [table, record] = type.recordIn(value);
            checkRecord({&trail, table, record, number});
            return true;
        }
        case ValueKind::Optional:
        case ValueKind::List: {
            if (&type == m_pointsType)
                return std::ranges::all_of(*static_cast<const std::vector<Vec2>*>(value), [&](Vec2 point) {
                    return checkRange(trail, field, point.x) && checkRange(trail, field, point.y);
                });
            if (const void* shared = type.identity ? type.identity(value) : nullptr;
                shared && ((m_isKnownSound && m_isKnownSound(shared)) || !m_sharedLists->isNew(shared)))
                return true;
            if (m_spread && !trail.outer && type.kind == ValueKind::List && type.element->table)
                return checkInParts(trail, field, type, value);
            bool isSound = true;
            int count = 0;
            const auto checkElement = [&](const void* element) {
                isSound = isSound && check(trail, field, *type.element, element,
                                           type.kind == ValueKind::List ? ++count : 0);
            };
            type.forEach(value, std::ref(checkElement));
            return isSound;
        }
        default: return true;
        }
    }

    bool checkInParts(const Trail& trail, const Field& field, const ValueType& type, const void* value) {
        std::vector<const void*> elements;
        type.forEach(value, [&](const void* element) { elements.push_back(element); });
        std::vector<Problems> found(partCountOf(elements.size()));
        forEachPart(elements.size(), m_spread, [&](std::size_t part, std::size_t first, std::size_t end) {
            Checker checker(m_checkReference, found[part], m_isKnownSound);
            checker.m_sharedLists = m_sharedLists;
            for (std::size_t i = first; i < end; ++i)
                checker.check(trail, field, *type.element, elements[i], static_cast<int>(i) + 1);
        });
        for (Problems& problems : found)
            std::ranges::move(problems, std::back_inserter(m_problems));
        return true;
    }

    static bool isInRange(const Field& field, double number) {
        return number >= field.least && number <= field.greatest;
    }

    bool checkRange(const Trail& trail, const Field& field, double number) {
        return isInRange(field, number) || reportRange(trail, field, number);
    }

    [[gnu::noinline]] bool reportRange(const Trail& trail, const Field& field, double number) {
        report(trail, field.key,
               {Severity::Error,
                {},
                json::numberText(number) + " is out of range.",
                "Use a value from " + json::numberText(field.least) + " to " +
                    json::numberText(field.greatest) + '.'});
        return false;
    }

    [[gnu::noinline]] void checkText(const Trail& trail, const Field& field, const std::string& text) {
        if (field.reference == Reference::Self) {
            if (text.empty() || (!field.allowsSlash && text.find('/') != std::string::npos))
                report(trail, field.key,
                       {Severity::Error,
                        {},
                        "An id cannot be empty or hold a slash.",
                        "Change it in the file."});
        } else if (field.reference != Reference::None && m_checkReference) {
            if (auto problem = m_checkReference(field.reference, text))
                report(trail, field.key, std::move(*problem));
        }
    }

    void report(const Trail& innermost, std::string_view key, Problem problem) {
        for (const Trail* trail = &innermost; trail; trail = trail->outer) {
            const std::string_view id = trail->table.idOf(trail->record);
            if (!trail->table.noun.empty())
                problem.place.items.push_back(
                    {std::string(trail->table.noun), std::string(id), id.empty() ? trail->number : 0});
        }
        std::ranges::reverse(problem.place.items);
        problem.place.key = key;
        m_problems.push_back(std::move(problem));
    }

    const ReferenceCheck& m_checkReference;
    Problems& m_problems;
    const std::function<bool(const void*)>& m_isKnownSound;
    Spread m_spread;
    std::shared_ptr<SeenLists> m_sharedLists = std::make_shared<SeenLists>();
    const ValueType* m_pointsType = &typeOf<std::vector<Vec2>>();
};

} // namespace

void checkRecord(const FieldTable& table, const void* record, const ReferenceCheck& checkReference,
                 Problems& problems, const std::function<bool(const void*)>& isKnownSound,
                 const Spread& spread) {
    Checker(checkReference, problems, isKnownSound, spread).checkRecord({nullptr, table, record, 0});
}

Problem unknownKeyProblem(std::string_view key, const FieldTable& table, const FieldTable* alternative) {
    Problem problem{Severity::Warning, {}, "This key is unknown and has no effect.", {}};
    problem.place.key = key;
    std::size_t nearest = std::min<std::size_t>(key.size() / 3, 3) + 2;
    for (const FieldTable* candidates : {&table, alternative})
        for (std::size_t i = 0; candidates && i < candidates->fields.size(); ++i) {
            const std::string_view known = candidates->fields[i].key;
            if (const std::size_t edits = editDistance(key.substr(0, 64), known); edits < nearest) {
                nearest = edits;
                problem.remedy = "Did you mean " + json::inQuotes(known) + '?';
            }
        }
    return problem;
}

} // namespace boxwright
