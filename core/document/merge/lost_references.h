// Finds what one branch came to use while the other deleted it.
#pragma once
#include "core/document/merge/merge.h"

namespace boxwright {

struct LostReference {
    DefinitionId target;
    Place place;
};

/// Those that name nothing in the project itself. Its libraries are not looked at.
std::vector<LostReference> lostReferences(const Document& project);

} // namespace boxwright
