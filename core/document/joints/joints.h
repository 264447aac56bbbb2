// Reads a document's joints: where they are, and what is wrong with them.
#pragma once

#include "core/document/document.h"
#include "core/runtime/format/tables/joint_fields.h"

namespace boxwright {

/// Of a joint's body; the world's for an empty or unknown id.
Affine transformOfSide(const Document& document, const std::string& body);
/// B's angle less A's.
double angleBetween(const Document& document, const JointSettings& joint);
/// A gear gets the bodies and anchors that its two joints move.
JointSettings withBodies(const Document& document, const JointSettings& joint);
/// Why Box2D cannot take it, or nothing.
std::string faultOf(const Document& document, const JointSettings& joint);
/// Whether `a` looks more like a wheel than `b`: it is round and the other is not, or else it is smaller.
bool isMoreLikeWheel(const ProjectItem& a, const ProjectItem& b);
/// Its name, or else its kind and bodies.
std::string nameOf(const Document& document, const Joint& joint);

} // namespace boxwright
