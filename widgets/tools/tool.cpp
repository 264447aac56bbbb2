#include "widgets/tools/tool.h"

namespace boxwright {

bool Tool::prepareMenu(const Pointer& pointer) {
    const std::vector<Pick> picks = editor().scene.pickAt(pointer.position, reach());
    const auto isSelected = [&](const Pick& pick) {
        return session().selection().bodies.contains(pick.body());
    };
    if (!picks.empty() && !picks.front().isBackdrop && !isSelected(picks.front()))
        session().select(Selection::of(picks.front().body()));
    return true;
}

} // namespace boxwright
