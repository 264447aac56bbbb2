#include "widgets/editor/editor.h"

namespace boxwright {

Editor::Editor() {
    connect(&pictures, &PictureCache::changed, &bakes, &BakeService::invalidate);
    connect(&session, &Session::selectionChanged, this, [this] { pivot.reset(); });
}

void Editor::changeOptions(const std::function<void(Options&)>& change) {
    change(m_options);
    emit optionsChanged();
}

DisplayUnit Editor::unit(Unit unit) const {
    const double pixelsPerMeter = std::max(session.document().world.pixelsPerMeter, 0.01);
    return displayUnit(unit, m_options.lengthsInPixels ? std::optional(pixelsPerMeter) : std::nullopt);
}

} // namespace boxwright
