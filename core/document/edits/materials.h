// Edits to materials, their pairs and effects.
#pragma once

#include "core/document/history.h"

namespace boxwright {

/// Each edge is given by its first point. An empty material, or the shape's own, takes theirs away.
void setEdgeMaterial(EditState& state, const std::set<PointAddress>& edges, const std::string& material);
/// Those between two selected points.
std::set<PointAddress> selectedEdges(const EditState& state);
/// To the selected edges, or else to the selected shapes.
void assignMaterial(EditState& state, const std::string& material);
/// Selects the shapes made of it: whole bodies, if nothing else is in them.
void selectUsers(EditState& state, const std::string& material);
/// Each shape is counted once, however many frames it lives in.
std::size_t countUsers(const Document& project, const std::string& material);

/// Each is a copy of `like` if there is one, a material with its rules. They return the new id.
std::string addMaterial(Document& document, const std::string& name, const std::string& like);
std::string addEffect(Document& document, const std::string& name, const std::string& like);
/// Its rules go too. `replacement` may be empty.
void removeMaterial(Document& project, const std::string& id, const std::string& replacement);
/// The rules that have it keep their other parts.
void removeEffect(Document& document, const std::string& id);

/// Whether the rule is for exactly these two, in either order.
bool isRuleFor(const LevelPair& pair, std::string_view a, std::string_view b);
/// Without a rule of their own, the two get one that starts as what held for them.
MaterialPair& ownRule(Document& document, const std::string& a, const std::string& b);

} // namespace boxwright
