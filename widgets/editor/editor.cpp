#include "widgets/editor/editor.h"

#include "core/document/edits/transform.h"
#include "core/document/paths/key_edits.h"

namespace boxwright {

Editor::Editor() {
    connect(&session, &Session::selectionChanged, this, [this] {
        pivot.reset();
        if (scene.alone() && !session.selection().empty() &&
            session.selection().bodies != std::set{*scene.alone()})
            scene.setAlone(std::nullopt);
    });
}

void Editor::changeOptions(const std::function<void(Options&)>& change) {
    change(m_options);
    emit optionsChanged();
}

Edit Editor::transforming(const Affine& transform) const {
    const bool isRigid =
        std::abs(transform.determinant() - 1) < 1e-9 && std::abs(length(transform.xAxis) - 1) < 1e-9;
    return [transform, seconds = playhead.seconds(),
            setsKeys = playhead.isAutoKeying() && isRigid](EditState& state) {
        if (!setsKeys || state.selection.hasParts() || !state.selection.keys.empty())
            return transformSelection(state, transform, seconds);
        const Selection before = state.selection;
        keySelection(state, seconds);
        transformSelection(state, transform, seconds);
        // The next drag then keys the playhead's new place, rather than moving these keys again.
        state.selection = before;
    };
}

DisplayUnit Editor::unit(Unit unit) const {
    const double pixelsPerMeter = std::max(session.document().world.pixelsPerMeter, 0.01);
    return displayUnit(unit, m_options.lengthsInPixels ? std::optional(pixelsPerMeter) : std::nullopt);
}

} // namespace boxwright
