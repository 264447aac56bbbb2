// The inspector's groups for the current layer and the game's camera.
#include "core/document/edits/layers.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {

std::vector<Records> layerRecords(const Session& session) {
    const auto current = [](const EditState& state) {
        return &layerCalled(state.document, state.currentLayer);
    };
    const Layer& layer = *current(session.state());
    if (std::ranges::count(session.document().layers, layer.id, &Layer::id) == 0)
        return {};
    return {{.title = plainCaption(tr("Layer \"%1\"").arg(isolated(nameOrId(layer)))),
             .table = &fieldsOf(Tag<Layer>{}),
             .read = [=](const EditState& state) { return RecordList{current(state)}; },
             .edit =
                 [=](EditState& state, const Change& change) {
                     editLayer(state.document, std::string(current(state)->id),
                               [&](Layer& changed) { change(&changed); });
                 }}};
}

Records cameraRecords() {
    return {.title = tr("Game camera"),
            .table = &fieldsOf(Tag<CameraSettings>{}),
            .read = [](const EditState& state) { return RecordList{&state.document.world.camera}; },
            .edit = [](EditState& state, const Change& change) { change(&state.document.world.camera); }};
}

} // namespace boxwright
