// Applies and records the fields in which an instance differs from its prefab.
#pragma once

#include "core/document/document.h"
#include "core/document/prefabs/field_path.h"

namespace boxwright {

/// False if the record has no such key, or the value does not suit it. `table` is a body's, shape's or
/// joint's.
bool applyOverride(const Override& override, const FieldTable& table, void* record);
/// The same for an item, or for each of its shapes that the override names.
bool applyOverride(const Override& override, ProjectItem& item);
/// The field that it is of. Nothing if the record has none such, and for a property.
std::optional<FieldAt> fieldOf(const Override& override, const FieldTable& table, const void* record);
/// Brings the overrides of one part, which `target` names, up to date with an edit from `before` to `after`.
/// A field that is as in `base` has none.
void recordOverrides(std::vector<Override>& overrides, const Override& target, const FieldTable& table,
                     const void* base, const void* before, const void* after);
/// Lets `change` work on the override's value as a field of a blank record.
void editValue(Override& override, const std::function<void(const FieldTable&, void* record)>& change);
/// Lets `change` work on the files that overridden actions name.
void changeFilesInOverrides(Project& project, const std::function<void(std::string& file)>& change);
/// Such as: wheel/tire: material
std::string describe(const Override& override);

} // namespace boxwright
