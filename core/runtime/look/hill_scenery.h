// The look of endless hills beyond those that a level has meshes for.
#pragma once
#include "core/runtime/engine/function_ref.h"
#include "core/runtime/look/costume.h"

namespace boxwright {

class HillScenery {
public:
    /// `hills` has a look. All three must outlive it.
    HillScenery(const Level& level, const EndlessHills& hills, PictureTable& pictures);

    /// Dresses the hills between these two x of their body, and forgets those that are far from there.
    void prepare(double from, double to);
    /// The same, and then visits them.
    void forEachBetween(double from, double to, FunctionRef<void(const Outfit&)> visit);

private:
    /// The first hill, and the one after the last.
    std::pair<std::size_t, std::size_t> rangeOf(double from, double to);
    void dress(std::size_t number);

    const Level& m_level;
    const EndlessHills& m_settings;
    PictureTable& m_pictures;
    HillSequence m_sequence;
    std::vector<Hill> m_hills;
    std::map<std::size_t, Outfit> m_dressed;
};

} // namespace boxwright
