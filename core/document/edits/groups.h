// Groups of items. A group is all the items of a level or a prefab that have one name in their key `group`.
#pragma once
#include "core/document/edit_state.h"

namespace boxwright {

/// An item without a group gives only itself.
std::set<ItemId> groupAround(const Content& content, const ItemId& id);
/// They must be on one layer. Returns the new group's name, which is `stem` with a number if that is taken.
std::string groupSelection(EditState& state, const std::string& stem = "Group");
void ungroupSelection(EditState& state);
/// With an empty name they leave their groups, apart from those whose whole group is selected.
void moveIntoGroup(EditState& state, const std::string& name);
/// Throws EditError if the name is empty or taken.
void renameGroup(Content& content, const std::string& from, const std::string& to);
void setHidden(Content& content, const std::set<ItemId>& ids, bool isHidden);
/// For copies that are about to be added. Those of a whole group become a new group, and others join theirs.
void regroupCopies(const Content& content, std::vector<ProjectItem>& copies);

} // namespace boxwright
