// Tries a character's jumps in a level, for the editor to draw.
#pragma once
#include <boxwright/level.h>

#include <functional>

namespace boxwright {

enum class JumpKind { Held, Tapped, AirJumps, Dash, AirJumpsAndDash, WallJump };

struct JumpTrial {
    JumpKind kind = JumpKind::Held;
    std::vector<Vec2> way;   ///< Of its feet.
    std::vector<Vec2> moves; ///< Where it jumped again or dashed.
    bool lands = false;      ///< Otherwise the way ends in the air.
};

/// The real controller jumps to each side at full speed, with its feet starting at `feet`, once for each move
/// that it has. The level's last body is the character. `checkIn` is called between the jumps.
std::vector<JumpTrial> tryJumps(std::shared_ptr<const Level> level, Vec2 feet,
                                const std::function<void()>& checkIn);

} // namespace boxwright
