// Aseprite's tags and slices count the frames of the whole sprite, whatever part of it a sheet holds.
#pragma once
#include "core/exchange/sheets/sheet.h"

namespace boxwright {

struct AsepriteTag {
    SheetTag tag; ///< Without its frames.
    int from = 0;
    int to = 0;
    bool isReversed = false;
};

/// It holds from its frame until the slice's next key. Empty bounds hide the slice.
struct SliceKey {
    int frame = 0;
    SheetSlice slice;
};

/// Finds the frames of the tags and slices by the frames' names, and joins the layers of each frame.
void applyAsepriteData(Sheet& sheet, const std::vector<AsepriteTag>& tags,
                       const std::vector<std::vector<SliceKey>>& slices, Problems& warnings);

} // namespace boxwright
