// Bodies that carry other bodies: choosing a parent, and where the timeline then shows the child.
#pragma once
#include "core/document/edit_state.h"
#include "core/runtime/level/carriage.h"

namespace boxwright {

/// The selected bodies become kinematic children of `parent`. An empty id frees them.
void setParent(EditState& state, const std::string& parent);
/// Throws EditError if a body has just been given a parent that makes a cycle, or that cannot carry it.
void refuseBadParents(const Document& document, const Document& before);
/// The children of `moved`, at any depth, go along with how those have shifted and turned since `before`.
void carryChildren(Document& document, const Document& before, const std::set<ItemId>& moved);

/// Where its own velocity takes a kinematic body that has neither a path nor a parent.
BodyPlace driftedPlaceOf(const Body& body, double seconds);
/// How the body's parent has moved at the timeline's `seconds`. Without a parent, it changes nothing.
Carriage carriageAt(const Document& document, const Body& body, double seconds);
/// Where the timeline shows the body at `seconds`.
Affine transformAt(const Document& document, const Body& body, double seconds);

} // namespace boxwright
