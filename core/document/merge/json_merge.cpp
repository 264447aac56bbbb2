#include "core/document/merge/json_merge.h"

#include "core/document/merge/sequences.h"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

namespace boxwright {
namespace {

using json::Type;

/// One version of a value, which may be absent.
struct Version {
    const json::Tree* tree = nullptr;
    const json::Node* node = nullptr;

    bool is(Type type) const { return node && node->type == type; }

    std::string text() const { return node ? tree->print(*node) : std::string(); }

    Version operator[](std::string_view key) const { return {tree, node ? tree->find(*node, key) : nullptr}; }

    std::vector<Version> children() const {
        std::vector<Version> all;
        for (const json::Node* child = node && node->isContainer() ? node->firstChild() : nullptr;
             child && child != node->after(); child = child->after())
            all.push_back({tree, child});
        return all;
    }
};

/// The base, ours and theirs.
using Versions = std::array<Version, 3>;

Versions membersOf(const Versions& objects, std::string_view key) {
    return {objects[0][key], objects[1][key], objects[2][key]};
}

/// What tells an entry from the others of its list, or nothing if only its place does.
std::string identityOf(const Version& entry) {
    if (entry.is(Type::Text))
        return entry.text();
    if (entry["id"].node)
        return entry["id"].text();
    if (entry["a"].node)
        return std::min(entry["a"].text(), entry["b"].text()) +
               std::max(entry["a"].text(), entry["b"].text());
    return entry["key"].node ? entry["body"].text() + '/' + entry["joint"].text() + '/' +
                                   entry["shape"].text() + '/' + entry["key"].text()
                             : "";
}

/// Handles name their points by number.
bool areHandlesAtRisk(const Versions& shapes) {
    const auto countsOf = [](const Version& shape) {
        std::vector<std::size_t> counts{shape["points"].children().size()};
        for (const Version& hole : shape["holes"].children())
            counts.push_back(hole.children().size());
        return counts;
    };
    return std::ranges::any_of(shapes, [](const Version& shape) { return shape["handles"].node; }) &&
           (countsOf(shapes[0]) != countsOf(shapes[1]) || countsOf(shapes[0]) != countsOf(shapes[2]));
}

constexpr std::array<std::string_view, 8> outlineKeys{"kind", "points", "holes",  "handles",
                                                      "size", "radius", "center", "angle"};

std::string outlineOf(const Version& shape) {
    std::string text;
    for (const std::string_view key : outlineKeys)
        text += shape[key].text() + ';';
    return text;
}

class Merger {
public:
    Merger(Side winner, Problems& conflicts)
        : m_winner(winner == Side::Ours ? 1 : 2), m_conflicts(conflicts) {}

    /// Empty for a value that is absent.
    std::string merge(const Versions& versions, std::string_view key, bool isEntry) {
        const std::array texts{versions[0].text(), versions[1].text(), versions[2].text()};
        if (texts[1] == texts[2] || texts[0] == texts[2])
            return texts[1];
        if (texts[0] == texts[1])
            return texts[2];
        const auto areAll = [&](Type type, bool mayBeAbsent) {
            return std::ranges::all_of(versions, [&](const Version& version) {
                return version.is(type) || (mayBeAbsent && !version.node);
            });
        };
        // An empty list is left out of a file, and so are export settings at their defaults.
        if (areAll(Type::Object, key == "export"))
            return mergeObject(versions, key);
        const bool isVector = std::ranges::any_of(versions, [](const Version& version) {
            return version.is(Type::List) && version.node->span.count > 0 &&
                   version.node->firstChild()->type == Type::Number;
        });
        if (areAll(Type::List, !isEntry) && !isVector)
            return mergeList(versions, key);
        const auto shown = [](const std::string& text) {
            return text.empty() ? "the default" : text.size() > 60 ? "something long" : text;
        };
        conflict(isEntry ? "" : key,
                 texts[1].empty() && isEntry ? "We deleted it, and they changed it."
                 : texts[2].empty() && isEntry
                     ? "We changed it, and they deleted it."
                     : "We made it " + shown(texts[1]) + ", and they " + shown(texts[2]) + '.');
        return texts[m_winner];
    }

private:
    void conflict(std::string_view key, std::string cause) {
        m_conflicts.push_back({Severity::Error, {m_trail, std::string(key)}, std::move(cause), {}});
    }

    std::string mergeObject(const Versions& objects, std::string_view listKey) {
        const bool takesWholeOutline =
            listKey == "shapes" &&
            (objects[1]["kind"].text() != objects[2]["kind"].text() || areHandlesAtRisk(objects)) &&
            outlineOf(objects[1]) != outlineOf(objects[0]) &&
            outlineOf(objects[2]) != outlineOf(objects[0]) && outlineOf(objects[1]) != outlineOf(objects[2]);
        if (takesWholeOutline)
            conflict("", "We and they changed its outline.");
        std::set<std::string_view> done;
        std::string text;
        for (const Version& object : {objects[1], objects[2]}) {
            const std::vector<Version> parts = object.children();
            for (std::size_t i = 0; i < parts.size(); i += 2) {
                const std::string_view key = object.tree->text(*parts[i].node);
                if (!done.insert(key).second)
                    continue;
                const std::string value = takesWholeOutline && std::ranges::count(outlineKeys, key) > 0
                                              ? objects[m_winner][key].text()
                                              : merge(membersOf(objects, key), key, false);
                if (!value.empty())
                    text += (text.empty() ? "" : ",") + json::inQuotes(key) + ':' + value;
            }
        }
        return '{' + text + '}';
    }

    /// A name for each entry of each version, which is the same for the same entry.
    static std::array<Names, 3> namesOf(const std::array<std::vector<Version>, 3>& lists) {
        std::array<Names, 3> names;
        std::array<Names, 3> texts;
        bool areNamed = true;
        for (std::size_t side = 0; side < 3; ++side) {
            for (const Version& entry : lists[side])
                names[side].push_back(identityOf(entry));
            const std::set<std::string_view> distinct(names[side].begin(), names[side].end());
            areNamed = areNamed && distinct.size() == names[side].size() && !distinct.contains("");
        }
        if (areNamed)
            return names;
        for (std::size_t side = 0; side < 3; ++side)
            std::ranges::transform(lists[side], std::back_inserter(texts[side]), &Version::text);
        return {aligned(texts[0], texts[0]), aligned(texts[0], texts[1]), aligned(texts[0], texts[2])};
    }

    std::string mergeList(const Versions& versions, std::string_view key) {
        const std::array lists{versions[0].children(), versions[1].children(), versions[2].children()};
        const std::array<Names, 3> names = namesOf(lists);
        std::unordered_map<std::string, Versions> entries;
        for (std::size_t side = 0; side < 3; ++side)
            for (std::size_t i = 0; i < lists[side].size(); ++i)
                entries[names[side][i]][side] = lists[side][i];

        const std::string noun = key == "bodies" ? "body"
                                 : key == "properties"
                                     ? "property"
                                     : std::string(key.substr(0, key.size() - (key.ends_with('s') ? 1 : 0)));
        std::vector<std::pair<double, std::string>> merged;
        for (const std::string& name : interleaved(names[0], names[1], names[2])) {
            const Versions& entry = entries.at(name);
            const Version& any = entry[1].node ? entry[1] : entry[2];
            const Version id = any["id"];
            m_trail.push_back({noun, id.is(Type::Text) ? std::string(id.tree->text(*id.node)) : "",
                               static_cast<int>(merged.size()) + 1});
            if (std::string text = merge(entry, key, true); !text.empty())
                merged.emplace_back(key == "keys" ? timeOf(text) : 0, std::move(text));
            m_trail.pop_back();
        }
        std::ranges::stable_sort(merged, {}, [](const auto& entry) { return entry.first; });
        if (key == "keys" && std::ranges::adjacent_find(
                                 merged, {}, [](const auto& entry) { return entry.first; }) != merged.end()) {
            conflict(key, "We and they put different keys at one time.");
            return versions[m_winner].text();
        }
        std::string text;
        for (const auto& entry : merged)
            text += (text.empty() ? "" : ",") + entry.second;
        return '[' + text + ']';
    }

    static double timeOf(const std::string& key) {
        const Outcome<json::Tree> tree = json::Tree::parse(key);
        const json::Node* time = tree.value ? tree.value->find(tree.value->root(), "time") : nullptr;
        return time && time->type == Type::Number ? time->number : 0;
    }

    std::size_t m_winner;
    Problems& m_conflicts;
    std::vector<Place::Item> m_trail;
};

} // namespace

std::string mergeJson(const json::Tree& base, const json::Tree& ours, const json::Tree& theirs, Side winner,
                      Problems& conflicts) {
    return Merger(winner, conflicts)
        .merge({{{&base, &base.root()}, {&ours, &ours.root()}, {&theirs, &theirs.root()}}}, {}, false);
}

} // namespace boxwright
