// Puts a project's sequences into its level, and warns of motion that will not look as meant.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// `flat` is `source` without instances. The level has its bodies and joints, in id order. A track that
/// cannot be played is a warning, and is left out.
void bakeSequences(const Document& flat, const Document& source, LevelContent& level, Problems& problems);
/// Of static parents, periods that nearly agree, and paths that do not fit their sequence.
void checkMotion(const LevelContent& level, Problems& problems);

} // namespace boxwright
