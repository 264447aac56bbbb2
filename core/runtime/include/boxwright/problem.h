// How the library reports faults: as values with a place, a cause and a remedy. It throws and prints nothing.
#pragma once
#include <boxwright/vec2.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace boxwright {

enum class Severity { Warning, Error };

struct Place {
    struct Item {
        std::string noun; ///< "body", "shape", ...
        std::string id;   ///< Empty for an item that has none.
        int number = 0;   ///< Position in its list, from 1; 0 if the id names it, or it is the only one.
        bool operator==(const Item&) const = default;
    };

    std::vector<Item> items; ///< Outermost first.
    std::string key;
    int line = 0; ///< From 1; 0 if the fault is not tied to a file's text.
    int column = 0;
    std::optional<Vec2> point; ///< Where to look, in the world.

    /// The id of the item called `noun`, or nothing.
    std::string_view idOf(std::string_view noun) const;
    bool operator==(const Place&) const = default;
};

struct Problem {
    Severity severity = Severity::Error;
    Place place;
    std::string cause;  ///< A sentence.
    std::string remedy; ///< A sentence, or empty.
    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// A value unless one of the problems is an error.
template <class T>
struct Outcome {
    std::optional<T> value;
    Problems problems;
};

bool hasErrors(const Problems& problems);
/// Such as: body "crate", shape "lid", key "size"
std::string describe(const Place& place);
/// One line in the manner of a compiler: FILE:LINE:COLUMN: error: PLACE: CAUSE REMEDY
std::string describe(const Problem& problem, std::string_view fileName);

} // namespace boxwright
