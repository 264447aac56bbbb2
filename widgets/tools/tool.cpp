#include "widgets/tools/tool.h"

#include "widgets/joints/joint_handles.h"

namespace boxwright {

bool Tool::prepareMenu(const Pointer& pointer) {
    if (const auto joint = jointAt(editor(), pointer.position)) {
        if (!session().selection().joints.contains(*joint))
            session().select(Selection::of(*joint));
        return true;
    }
    const std::vector<Pick> picks = editor().scene.pickAt(pointer.position, reach());
    const auto isSelected = [&](const Pick& pick) {
        return session().selection().items.contains(pick.body());
    };
    if (!picks.empty() && !picks.front().isBackdrop && !isSelected(picks.front()))
        session().select(Selection::of(picks.front().body()));
    return true;
}

} // namespace boxwright
