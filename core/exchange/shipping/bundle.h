// Writes a game's levels, pictures and sounds as a folder that stands alone.
#pragma once
#include "core/exchange/shipping/game.h"

namespace boxwright {

inline const QString bundleListName = ".boxwright-bundle.json";

/// The folder keeps a list of what each `owner` has written there. Files that this one wrote before and needs
/// no more are removed, unless they have been changed since. Nothing is written through a link that leads
/// out.
Problems writeBundle(const Game& game, const QString& folder, const QString& owner);

} // namespace boxwright
