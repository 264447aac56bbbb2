// Turns one drawn shape into Box2D's kinds of piece.
#pragma once
#include "core/document/bake/memo.h"
#include "core/document/shapes/geometry.h"
#include "core/geometry/pieces/pieces.h"

#include <boxwright/problem.h>

namespace boxwright {

using PiecesMemo = Memo<Region, Pieces>;

struct ShapePieces {
    std::vector<Piece> pieces;
    Mass unitMass;
    /// Their places have only a key and a point, which is in the body's coordinates.
    Problems problems;
};

/// The geometry's values must be in range.
ShapePieces piecesOf(const Geometry& geometry, PiecesMemo& memo);
/// What is wrong with it that a field's range cannot say, as far as that shows without cutting it.
Problems checkGeometry(const Geometry& geometry);
/// One chain for each solid side.
std::vector<ChainPiece> chainsOf(const Line& line);

} // namespace boxwright
