// Works with the single fields of an instance's parts: finds them, overrides them, and hands them to the
// prefab.
#pragma once
#include "core/document/history.h"
#include "core/document/prefabs/field_path.h"
#include "core/document/prefabs/instances.h"

namespace boxwright {

struct PartRecord {
    const FieldTable* table = nullptr;
    void* record = nullptr; ///< Null if there is no such part.
};

/// The item, shape or joint that `target` names among the instance's `parts`.
PartRecord findPart(Parts& parts, const Instance& instance, const Override& target);
std::optional<FieldAt> findField(Parts& parts, const Instance& instance, const Override& target);
/// Lets `change` work on that part, and keeps what it changes as overrides.
void editPart(Document& document, const ItemId& instance, const Override& target,
              const std::function<void(void* record)>& change);
/// Lets `change` work on the record with the first field of that label, and gives the others its value.
void editSetting(Document& document, const ItemId& instance, const std::string& label,
                 const std::function<void(void* record)>& change);
/// Such as "Jump height", or "Launch height".
std::string labelOf(const FieldAt& at);

/// The prefab takes over the instance's overrides, apart from those that point at something outside it.
void applyToPrefab(Document& document, const ItemId& instance);
/// The fields that the instance overrides become settings of its prefab.
void makeSettingsOfOverrides(Document& document, const ItemId& instance);

} // namespace boxwright
