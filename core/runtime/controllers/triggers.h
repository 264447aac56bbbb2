// Carries out the actions of sensors and hurt shapes.
#pragma once
#include "core/runtime/contacts/overlap_tracker.h"

namespace boxwright {

struct RuntimeState;

/// Whether the sensor's actions take notice of the other body.
bool countsAsVisitor(const OverlapTracker::Overlap& overlap);
/// Entering acts for each visitor, and leaving when the last has left.
void carryOutTrigger(RuntimeState& runtime, const OverlapTracker::Crossing& crossing);
void carryOutHit(RuntimeState& runtime, const OverlapTracker::Overlap& hit);

} // namespace boxwright
