// Merges lists: by id where the entries have one, and else by aligning each side with the base.
#include "core/document/merge/json_merger.h"

#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace boxwright {
namespace {

using Identities = std::vector<std::string>;

Identities identitiesOf(const Json& list) {
    Identities identities;
    if (list.is_array())
        std::ranges::transform(list, std::back_inserter(identities), identityOf);
    return identities;
}

bool areDistinct(const Identities& identities) {
    const std::unordered_set<std::string_view> distinct(identities.begin(), identities.end());
    return distinct.size() == identities.size() && !distinct.contains("");
}

/// Every identity of either list, once. What only `other` has goes before the next one that both have.
Identities interleaved(const Identities& leading, const Identities& other) {
    const std::unordered_set<std::string_view> led(leading.begin(), leading.end());
    std::unordered_map<std::string_view, Identities> before;
    Identities waiting;
    for (const std::string& identity : other) {
        if (!led.contains(identity))
            waiting.push_back(identity);
        else if (!waiting.empty())
            before[identity] = std::exchange(waiting, {});
    }
    Identities all;
    for (const std::string& identity : leading) {
        if (const auto found = before.find(identity); found != before.end())
            std::ranges::move(found->second, std::back_inserter(all));
        all.push_back(identity);
    }
    std::ranges::move(waiting, std::back_inserter(all));
    return all;
}

Json sliceOf(const Json& list, std::size_t start, std::size_t end) {
    return Json::array_t(list.begin() + static_cast<std::ptrdiff_t>(start),
                         list.begin() + static_cast<std::ptrdiff_t>(end));
}

Json listOf(const Json* entry) {
    return entry ? Json::array({*entry}) : Json::array();
}

/// For each entry of the base, where it is in the edited list.
Origins inverted(const Origins& origins, std::size_t baseSize) {
    Origins places(baseSize);
    for (std::size_t i = 0; i < origins.size(); ++i)
        if (origins[i])
            places[*origins[i]] = i;
    return places;
}

Place::Item itemOf(const Json& entry, const Field& field, const ValueType& element, std::size_t index) {
    const Json* id = memberOf(&entry, "id");
    const std::string_view noun = element.table                       ? element.table->noun
                                  : element.kind == ValueKind::Vector ? "point"
                                  : element.kind == ValueKind::List   ? "hole"
                                                                      : field.key;
    if (element.kind == ValueKind::Text)
        return {std::string(noun), entry.get<std::string>()};
    return id && id->is_string() ? Place::Item{std::string(noun), id->get<std::string>()}
                                 : Place::Item{std::string(noun), "", static_cast<int>(index) + 1};
}

double timeOfKey(const Json& key) {
    return key.value("time", 0.0);
}

bool timesRise(const Json& keys) {
    return std::adjacent_find(keys.begin(), keys.end(), [](const Json& key, const Json& next) {
               return timeOfKey(key) >= timeOfKey(next);
           }) == keys.end();
}

} // namespace

/// A list without ids. Arrays of two are ours, then theirs.
struct JsonMerger::Sequence {
    const Field& field;
    const ValueType& element;
    const Json& base; ///< Ours, if the base is unsettled.
    bool isBaseUnsettled;
    std::array<const Json*, 2> sides;
    std::array<Origins, 2> origins;
    std::array<Origins, 2> places;

    Versions versionsOf(std::size_t index) const {
        static const Json unsettled = unsettledValue();
        const auto entryOf = [&](int side) {
            return places[side][index] ? &(*sides[side])[*places[side][index]] : nullptr;
        };
        return {isBaseUnsettled ? &unsettled : &base[index], entryOf(0), entryOf(1)};
    }

    /// Whether that side has moved or removed both ends of the base's edge from `index` - 1 to `index`.
    bool hasMovedEdge(int side, std::size_t index) const {
        const auto isMoved = [&](std::size_t at) {
            return !places[side][at] || !isSamePlace(base[at], (*sides[side])[*places[side][at]]);
        };
        return element.kind == ValueKind::Vector && !base.empty() && isMoved(index % base.size()) &&
               isMoved((index + base.size() - 1) % base.size());
    }
};

/// What lies between two entries that both sides have kept.
struct JsonMerger::Stretch {
    std::size_t baseStart = 0;
    std::size_t baseEnd = 0;
    std::array<std::size_t, 2> start{};
    std::array<std::size_t, 2> end{};
};

std::optional<Json> JsonMerger::mergeList(const Versions& lists, const Field& field,
                                          const ValueType& element) {
    const bool canHaveIds = element.kind == ValueKind::Text ||
                            (element.table && (element.table->find("id") || element.table->find("a") ||
                                               element.table->find("key")));
    if (canHaveIds && areDistinct(identitiesOf(*lists.base)) && areDistinct(identitiesOf(*lists.ours)) &&
        areDistinct(identitiesOf(*lists.theirs)))
        return mergeNamed(lists, field, element);

    const Json& base = isUnsettled(lists.base) ? *lists.ours : *lists.base;
    Sequence sequence{field, element, base, isUnsettled(lists.base), {lists.ours, lists.theirs}};
    for (const int side : {0, 1}) {
        sequence.origins[side] = align(base, *sequence.sides[side],
                                       element.kind == ValueKind::Vector ? EntryKind::Point
                                       : field.key == "frames"           ? EntryKind::Frame
                                                                         : EntryKind::Other);
        sequence.places[side] = inverted(sequence.origins[side], base.size());
    }
    const std::size_t conflictCount = m_result.conflicts.size();
    std::optional<Json> merged = std::ranges::any_of(sequence.origins, isReordered) ? mergeReordered(sequence)
                                                                                    : mergeSequence(sequence);
    if (merged && field.key == "keys" && timesRise(*lists.ours) && timesRise(*lists.theirs) &&
        !(timesRise(m_result.settled(*merged, Side::Ours)) &&
          timesRise(m_result.settled(*merged, Side::Theirs))))
        merged.reset();
    if (!merged)
        m_result.conflicts.resize(conflictCount);
    return merged;
}

void JsonMerger::mergeEntry(Json& list, const Versions& entries, const Field& field,
                            const ValueType& element) {
    if (const auto taken = undisputed(entries, field.key)) {
        if (*taken)
            list.push_back(**taken);
        return;
    }
    m_trail.push_back(itemOf(entries.ours ? *entries.ours : *entries.theirs, field, element, list.size()));
    std::optional<Json> merged = mergeParts(entries, field, element);
    m_trail.pop_back();
    if (merged)
        list.push_back(std::move(*merged));
    else
        addEntriesConflict(list, field, element, listOf(entries.base), listOf(entries.ours),
                           listOf(entries.theirs));
}

void JsonMerger::addEntriesConflict(Json& list, const Field& field, const ValueType& element, Json base,
                                    Json ours, Json theirs) {
    // Neighboring points make one conflict, since nobody would choose among them one by one.
    if (element.kind == ValueKind::Vector && !list.empty() && list.back().is_binary()) {
        JsonConflict& last = m_result.conflicts.back();
        last.base.insert(last.base.end(), base.begin(), base.end());
        last.ours.insert(last.ours.end(), ours.begin(), ours.end());
        last.theirs.insert(last.theirs.end(), theirs.begin(), theirs.end());
        return;
    }
    m_trail.push_back(itemOf((ours.empty() ? theirs : ours)[0], field, element, list.size()));
    list.push_back(addConflict({}, std::move(base), std::move(ours), std::move(theirs)));
    m_trail.pop_back();
}

Json JsonMerger::mergeNamed(const Versions& lists, const Field& field, const ValueType& element) {
    const Identities base = identitiesOf(*lists.base);
    const Identities ours = identitiesOf(*lists.ours);
    const Identities theirs = identitiesOf(*lists.theirs);
    std::unordered_map<std::string_view, Versions> versions;
    for (std::size_t i = 0; i < base.size(); ++i)
        versions[base[i]].base = &(*lists.base)[i];
    for (std::size_t i = 0; i < ours.size(); ++i)
        versions[ours[i]].ours = &(*lists.ours)[i];
    for (std::size_t i = 0; i < theirs.size(); ++i)
        versions[theirs[i]].theirs = &(*lists.theirs)[i];

    // The order of these means nothing, and changes as a side effect of edits.
    const bool isOrdered = element.kind != ValueKind::Text
                               ? field.key != "overrides" && field.key != "properties"
                               : field.key == "libraries" || field.key == "options";
    const bool theyLead = isReordered(uniqueMatches(base, theirs)) && !isReordered(uniqueMatches(base, ours));
    const bool weLead = isReordered(uniqueMatches(base, ours)) && !isReordered(uniqueMatches(base, theirs));
    const bool isOrderDisputed =
        isOrdered && !theyLead && !weLead && isReordered(uniqueMatches(ours, theirs));

    Json list = Json::array();
    std::unordered_map<std::string, std::size_t> indices;
    for (const std::string& identity : theyLead ? interleaved(theirs, ours) : interleaved(ours, theirs)) {
        Versions entries = versions.at(identity);
        entries.base = isUnsettled(lists.base) ? lists.base : entries.base;
        const std::size_t index = list.size();
        mergeEntry(list, entries, field, element);
        if (isOrderDisputed && list.size() > index)
            indices[identity] = index;
    }
    if (!isOrderDisputed)
        return list;
    Json inTheirOrder = Json::array();
    for (const std::string& identity : interleaved(theirs, ours))
        if (indices.contains(identity))
            inTheirOrder.push_back(list[indices[identity]]);
    const Json placeholder =
        addConflict(std::string(field.key), {}, std::move(list), std::move(inTheirOrder));
    m_result.conflicts.back().isOfOrder = true;
    return Json::array({placeholder});
}

std::optional<Json> JsonMerger::mergeSequence(const Sequence& sequence) {
    Json list = Json::array();
    Stretch stretch;
    for (std::size_t index = 0; index < sequence.base.size(); ++index) {
        if (!sequence.places[0][index] || !sequence.places[1][index])
            continue;
        stretch.baseEnd = index;
        stretch.end = {*sequence.places[0][index], *sequence.places[1][index]};
        mergeStretch(list, sequence, stretch);
        mergeEntry(list, sequence.versionsOf(index), sequence.field, sequence.element);
        stretch.baseStart = index + 1;
        stretch.start = {stretch.end[0] + 1, stretch.end[1] + 1};
    }
    stretch.baseEnd = sequence.base.size();
    stretch.end = {sequence.sides[0]->size(), sequence.sides[1]->size()};
    mergeStretch(list, sequence, stretch);
    return list;
}

/// Entries that one side has moved are followed only if the other has left all in their places.
std::optional<Json> JsonMerger::mergeReordered(const Sequence& sequence) {
    const int mover = isReordered(sequence.origins[0]) ? 0 : 1;
    const Origins& other = sequence.origins[1 - mover];
    if (sequence.isBaseUnsettled || other.size() != sequence.base.size() || isReordered(other) ||
        std::ranges::count(other, std::optional<std::size_t>()) > 0)
        return std::nullopt;
    for (std::size_t index = 0; index < other.size(); ++index)
        if (!sequence.places[mover][index] && sequence.base[index] != (*sequence.sides[1 - mover])[index])
            return std::nullopt;
    Json list = Json::array();
    for (std::size_t i = 0; i < sequence.origins[mover].size(); ++i) {
        if (const auto origin = sequence.origins[mover][i])
            mergeEntry(list, sequence.versionsOf(*origin), sequence.field, sequence.element);
        else
            list.push_back((*sequence.sides[mover])[i]);
    }
    return list;
}

void JsonMerger::mergeStretch(Json& list, const Sequence& sequence, const Stretch& stretch) {
    const Json base = sequence.isBaseUnsettled ? unsettledValue()
                                               : sliceOf(sequence.base, stretch.baseStart, stretch.baseEnd);
    const Json ours = sliceOf(*sequence.sides[0], stretch.start[0], stretch.end[0]);
    const Json theirs = sliceOf(*sequence.sides[1], stretch.start[1], stretch.end[1]);
    // A point that was put on an edge would be left behind by a side that has moved the edge.
    const auto taken = undisputed({&base, &ours, &theirs}, sequence.field.key);
    if (taken && (ours == theirs || !base.empty() ||
                  !sequence.hasMovedEdge(*taken == &ours ? 1 : 0, stretch.baseStart)))
        return static_cast<void>(list.insert(list.end(), (*taken)->begin(), (*taken)->end()));

    Json added = Json::array();
    bool hasReplaced = sequence.isBaseUnsettled;
    for (const int side : {0, 1}) {
        std::size_t kept = 0;
        for (std::size_t i = stretch.start[side]; i < stretch.end[side]; ++i) {
            const Json& entry = (*sequence.sides[side])[i];
            if (sequence.origins[side][i])
                ++kept;
            else if (side == 0 || std::count(ours.begin(), ours.end(), entry) == 0)
                added.push_back(entry);
        }
        hasReplaced = hasReplaced || (kept < stretch.end[side] - stretch.start[side] && kept < base.size());
    }
    // Keys find their order by time. That of holes and actions that both have added is of no weight.
    const bool isTimed = sequence.field.key == "keys";
    const bool mayAdd = isTimed || (base.empty() && sequence.element.kind != ValueKind::Vector &&
                                    sequence.field.key != "frames");
    const bool hasTwins = std::ranges::any_of(base, [&](const Json& entry) {
        return std::count(sequence.base.begin(), sequence.base.end(), entry) > 1;
    });
    const std::size_t conflictCount = m_result.conflicts.size();
    if (!hasReplaced && (mayAdd || added.empty()) && !hasTwins && m_contested.empty()) {
        Json merged = Json::array();
        for (std::size_t index = stretch.baseStart; index < stretch.baseEnd; ++index)
            mergeEntry(merged, sequence.versionsOf(index), sequence.field, sequence.element);
        if (m_result.conflicts.size() == conflictCount) {
            merged.insert(merged.end(), added.begin(), added.end());
            if (isTimed)
                std::ranges::stable_sort(merged.get_ref<Json::array_t&>(), {}, timeOfKey);
            return static_cast<void>(list.insert(list.end(), merged.begin(), merged.end()));
        }
        m_result.conflicts.resize(conflictCount);
    }
    addEntriesConflict(list, sequence.field, sequence.element, base.is_array() ? base : listOf(&base), ours,
                       theirs);
}

} // namespace boxwright
