#include "core/document/edit_state.h"

namespace boxwright {

Changes changesBetween(const EditState& before, const EditState& after) {
    Changes changes = changesBetween(before.document, after.document);
    if (before.openPrefabId() != after.openPrefabId())
        changes.definitions = changes.affectsAllItems = true;
    const auto shown = [](const Focus& focus) { return std::tie(focus.body, focus.animation, focus.frame); };
    if (shown(before.focus) != shown(after.focus))
        changes.refocused = {before.focus.body, after.focus.body};
    return changes;
}

} // namespace boxwright
