// Bakes a body's animations, which the instances of a prefab then share.
#pragma once
#include "core/document/bake/body_bake.h"

namespace boxwright {

BakedFrames bakeFrames(const Document& document, const ShapeMemos::FramesKey& key, PiecesMemo& pieces);

} // namespace boxwright
