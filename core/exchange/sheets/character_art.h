// Puts a character's first art on its body.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// Whether the body is a character or a patrol that has no animations yet.
bool awaitsCharacterArt(const Body& body);

/// Call it before the body gets the art. The origin moves so that the art stands on the body's feet. The
/// controller gets animations with likely names, such as "Walk" for running, and failing that a spare one as
/// its action. With `fitsShape`, a body of one capsule or box takes the size of the standing figure.
void prepareForArt(Document& document, const ItemId& id, const std::vector<Animation>& art, bool fitsShape);

} // namespace boxwright
