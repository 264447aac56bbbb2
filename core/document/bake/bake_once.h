// Baking for a command that ends afterward.
#pragma once
#include "core/document/bake/bake.h"

namespace boxwright {

/// Gives what a Baker gives, in less time and memory, since it keeps no body for a next bake.
Baked bakeOnce(const Document& document, const Baker::PictureCheck& checkPicture = {},
               Look look = Look::AsExported);

} // namespace boxwright
