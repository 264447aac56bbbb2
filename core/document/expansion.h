// What a project comes to once its instances, curves and hills are worked out, found without doing that work.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Doubles, because nested prefabs can come to more than any integer holds.
struct Expansion {
    double items = 0; ///< Bodies and joints.
    double points = 0;
};

/// With its curves flattened. For hills it is an estimate from above.
double pointCountOf(const Geometry& geometry);
/// Fails, naming the item, if it is past one of the limits in limits.h.
Outcome<Expansion> expansionOf(const Document& document);
/// The same, looking only at what differs from a document whose expansion is known.
Outcome<Expansion> expansionOf(const Document& document, const Document& before, Expansion known);

} // namespace boxwright
