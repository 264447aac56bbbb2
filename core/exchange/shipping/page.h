// Makes one HTML file that plays a game, with the runtime and every picture and sound inside.
#pragma once
#include "core/exchange/shipping/game.h"

namespace boxwright {

/// It starts with the game's first level. `wasmFile` is the built runtime; without it, the error says what to
/// install.
Outcome<std::string> pageOf(const Game& game, const QString& title, const QString& wasmFile);

} // namespace boxwright
