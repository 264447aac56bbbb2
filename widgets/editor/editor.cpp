#include "widgets/editor/editor.h"

#include "core/document/edits/transform.h"

namespace boxwright {

Editor::Editor() {
    connect(&session, &Session::selectionChanged, this, [this] {
        pivot.reset();
        if (scene.alone() && !session.selection().empty() &&
            session.selection().items != std::set{*scene.alone()})
            scene.setAlone(std::nullopt);
    });
}

void Editor::changeOptions(const std::function<void(Options&)>& change) {
    change(m_options);
    if (std::ranges::count(m_options.otherPrefabs, m_options.prefab) == 0)
        m_options.otherPrefabs.clear();
    emit optionsChanged();
}

Edit Editor::transforming(const Affine& transform) const {
    return [transform, seconds = playhead.seconds(), setsKeys = playhead.isAutoKeying()](EditState& state) {
        transformOrKey(state, transform, seconds, setsKeys);
    };
}

const Route* Editor::routeTo(const Problem& problem) const {
    if (!exploration || !isExplorationCurrent)
        return nullptr;
    const auto finding = std::ranges::find(exploration->findings, problem, &Finding::problem);
    return finding == exploration->findings.end() || finding->route.empty() ? nullptr : &finding->route;
}

DisplayUnit Editor::unit(Unit unit) const {
    const double pixelsPerMeter = std::max(session.document().world.pixelsPerMeter, 0.01);
    return displayUnit(unit, m_options.lengthsInPixels ? std::optional(pixelsPerMeter) : std::nullopt);
}

} // namespace boxwright

#include "moc_editor.cpp"
