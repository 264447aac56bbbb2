// Pulls a position onto nearby points and edges, the grid or whole pixels.
#pragma once
#include "widgets/tools/tool.h"

namespace boxwright {

enum class SnapKind { None, Pixel, Grid, Edge, Point };

struct Snapped {
    Vec2 point;
    SnapKind kind = SnapKind::None;
};

/// Ctrl inverts snapping. The shapes of `moving` are not snapped to. For the parts of a frame, the pixels of
/// its picture take the place of the grid.
Snapped snap(const Editor& editor, const Pointer& pointer, const Selection& moving = {});
/// For a named point of the frame in focus.
Snapped snapInFrame(const Editor& editor, const Pointer& pointer);
/// To the grid and pixels alone.
Snapped snapToLattice(const Editor& editor, const Pointer& pointer);
void paintSnapMark(Overlay& overlay, const Snapped& snapped);

/// To the nearest multiple of 15°.
double snapAngle(double radians);
/// The nearest point to `point` in a direction from `from` that is a multiple of 15°.
Vec2 snapDirection(Vec2 from, Vec2 point);

/// Keeps the longer of the two components.
inline Vec2 alongOneAxis(Vec2 offset) {
    return std::abs(offset.x) >= std::abs(offset.y) ? Vec2{offset.x, 0} : Vec2{0, offset.y};
}

} // namespace boxwright
