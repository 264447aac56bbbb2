// Makes a bridge or a rope: a row of bodies, each hinged to the next.
#pragma once

#include "core/document/history.h"

namespace boxwright {

struct ChainSettings {
    double linkLength = 0.5; ///< m, or as near as divides the line evenly.
    double thickness = 0.15;
    bool isRound = false; ///< Capsules, for a rope, in place of planks.
    std::string material;
    std::optional<ItemId>
        start; ///< What each end is hinged to: nothing, a body, or with an empty id the world.
    std::optional<ItemId> end;
};

/// Along a line in the world. Selects the links.
void addChain(EditState& state, const Ring& line, const ChainSettings& settings);

} // namespace boxwright
