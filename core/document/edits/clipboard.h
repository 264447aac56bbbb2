// Copying and pasting. What is copied is a small project, so any running editor can read it.
#pragma once
#include "core/document/history.h"

namespace boxwright {

/// The selected bodies, with only their selected parts if there are any, and the definitions that they use.
/// Its `libraries` say where those came from.
Document excerpt(const EditState& state);
/// Adds the bodies under new ids, and the definitions that the document lacks.
void paste(EditState& state, const Document& excerpt, Vec2 offset);

} // namespace boxwright
