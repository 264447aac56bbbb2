// The field tables of paths in the level format. The project format includes those of the settings.
#pragma once
#include "core/runtime/format/fields.h"

namespace boxwright {

constexpr double greatestPathTime = 1e6;   ///< s
constexpr double greatestPathOffset = 1e4; ///< m

std::span<const Option> optionsOf(Tag<Repeat>);
std::span<const Option> optionsOf(Tag<Ease>);
std::span<const Option> optionsOf(Tag<PathStart>);

const FieldTable& fieldsOf(Tag<Easing>);
const FieldTable& fieldsOf(Tag<KeySettings>);
const FieldTable& fieldsOf(Tag<LevelKey>);
const FieldTable& fieldsOf(Tag<Softness>);
const FieldTable& fieldsOf(Tag<PathSettings>);
const FieldTable& fieldsOf(Tag<LevelPath>);

/// Why the keys' times cannot be played, or nothing.
template <class Key>
std::string_view keyTimesFault(const std::vector<Key>& keys) {
    if (keys.empty())
        return "A path needs at least one key.";
    if (keys.front().time != 0)
        return "The first key's time must be 0.";
    for (std::size_t i = 1; i < keys.size(); ++i)
        if (!(keys[i].time - keys[i - 1].time >= 1e-4))
            return "Each key's time must be at least 0.0001 s after the one before.";
    return {};
}

} // namespace boxwright
