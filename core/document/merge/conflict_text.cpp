#include "core/document/merge/conflict_text.h"

namespace boxwright {
namespace {

/// Spaced as in a file, and cut off between two characters.
std::string inShort(const Json& value) {
    constexpr std::size_t maxBytes = 120;
    const std::string compact = value.dump();
    const Outcome<json::Tree> tree = json::Tree::parse(compact);
    const std::string text = tree.value ? tree.value->print(tree.value->root()) : compact;
    std::size_t end = maxBytes;
    while (end < text.size() && (text[end] & 0xC0) == 0x80)
        ++end;
    return end < text.size() ? text.substr(0, end) + "…" : text;
}

/// Without the members and the entries at either end that `other` has too.
Json differenceOf(Json value, const Json& other) {
    if (value.is_object() && other.is_object())
        for (const auto& [key, member] : other.items()) {
            if (areSame(memberOf(&value, key), &member))
                value.erase(key);
            else if (value.contains(key) && member.is_structured() &&
                     (member.empty() || !member.front().is_number()))
                value[key] = differenceOf(value[key], member);
        }
    if (value.is_array() && other.is_array()) {
        const auto [first, otherFirst] =
            std::mismatch(value.begin(), value.end(), other.begin(), other.end());
        auto last = value.end();
        for (auto otherLast = other.end();
             last != first && otherLast != otherFirst && last[-1] == otherLast[-1]; --otherLast)
            --last;
        return Json::array_t(first, last);
    }
    return value;
}

} // namespace

std::string shownVersion(const MergedJson& merged, const JsonConflict& conflict, Side side) {
    const Json version = merged.settled(conflict.versionOf(side), side);
    const Json& other = conflict.versionOf(side == Side::Ours ? Side::Theirs : Side::Ours);
    if (conflict.isOfOrder) {
        Json order = Json::array();
        for (const Json& entry : version)
            order.push_back(entry.contains("id") ? entry["id"] : entry);
        return inShort(order);
    }
    if (version.empty())
        return conflict.defaultValue == "null" ? "" : conflict.defaultValue;
    if (version.is_array())
        return inShort(version.size() == 1 ? version[0] : version);
    if (conflict.place.key.empty())
        return inShort(version);
    const Json* rival = memberOf(&other, conflict.place.key);
    const Json& value = version.front();
    const bool isLong = rival && value.is_array() && !value.empty() && value.front().is_structured();
    return inShort(isLong ? differenceOf(value, *rival) : value);
}

std::string causeOf(const MergedJson& merged, const JsonConflict& conflict) {
    const std::string ours = shownVersion(merged, conflict, Side::Ours);
    const std::string theirs = shownVersion(merged, conflict, Side::Theirs);
    const auto changeIn = [&](const Json& version, const std::string& whole) {
        const bool isOneRecord =
            version.size() == 1 && conflict.base.size() == 1 && conflict.base.front().is_object();
        return isOneRecord ? inShort(differenceOf(version.front(), conflict.base.front())) : whole;
    };
    if (conflict.isOfOrder)
        return "We put them in the order " + ours + ", and they " + theirs + '.';
    if (conflict.base.empty() && conflict.base.is_array())
        return "We added " + (ours.empty() ? "nothing" : ours) + " here, and they " +
               (theirs.empty() ? "nothing" : theirs) + '.';
    if (ours.empty())
        return "We deleted it, and they changed it: " + changeIn(conflict.theirs, theirs) + '.';
    if (theirs.empty())
        return "We changed it, and they deleted it. Ours has " + changeIn(conflict.ours, ours) + '.';
    return "We made it " + ours + ", and they " + theirs + '.';
}

} // namespace boxwright
