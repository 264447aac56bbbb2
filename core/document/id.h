// Typed ids, so that an item's id cannot be passed for a shape's.
#pragma once
#include <compare>
#include <functional>
#include <string>
#include <string_view>

namespace boxwright {

template <class Record>
struct Id {
    using Identified = Record;
    std::string text;

    bool empty() const { return text.empty(); }

    auto operator<=>(const Id&) const = default;
};

using ItemId = Id<struct ProjectItem>;
using JointId = Id<struct Joint>;
using PrefabId = Id<struct Prefab>;
using SequenceId = Id<struct Sequence>;
using ShapeId = Id<struct Shape>;

/// Eight letters and digits, so that two branches of a project do not come up with the same one.
std::string randomId();
/// From now on, this thread's ids come in the same order each time.
void seedRandomIds(unsigned seed);
/// `stem`, or else `stem` with the first number from 2 up that is free.
std::string freeName(const std::string& stem, std::string_view separator,
                     const std::function<bool(const std::string&)>& isTaken);

/// Of "instance/child", the instance.
inline std::string ownerOf(const std::string& id) {
    return id.substr(0, id.find('/'));
}

/// In lower case, with hyphens for what an id cannot hold.
std::string idFromName(std::string name);

} // namespace boxwright

template <class Record>
struct std::hash<boxwright::Id<Record>> {
    std::size_t operator()(const boxwright::Id<Record>& id) const {
        return std::hash<std::string>{}(id.text);
    }
};
