// What can be wrong with the ids and properties that a project holds.
#pragma once

#include "core/document/document.h"

namespace boxwright {

/// Nothing if the reference is sound.
std::optional<Problem> checkReference(const Document& document, Reference reference,
                                      const std::string& target);
/// Warns of properties that do not suit their definitions.
void checkProperties(const Document& document, const Properties& properties, const Place& place,
                     Problems& problems);

/// A warning for each of the controller's animations that the designer has named, and the body lacks.
void checkAnimationSlots(const Body& body, Problems& problems);

} // namespace boxwright
