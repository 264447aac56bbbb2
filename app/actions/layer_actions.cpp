#include "app/actions/actions.h"
#include "core/document/edits/layers.h"
#include "widgets/commands/text_dialogs.h"

namespace boxwright {

void addLayerActions(MainWindow& window) {
    const auto askForLayer = [&window] {
        askName(window.editor(), window.canvas(),
                {actionText("New Layer"), actionText("Name"),
                 [](EditState& state, const std::string& name) {
                     state.selection = {};
                     addLayer(state.document, name);
                 }},
                actionText("Layer"));
    };
    window.commands().add({"layer.add", actionText("New &Layer…"), "", "layers", askForLayer,
                           whileEditing(window, isLevelOpen)});
    addEdit(
        window, {"layer.delete", actionText("Delete Layer, Keeping Its Bodies")},
        [](EditState& state) { removeLayer(state.document, std::string(state.document.currentLayer.value)); },
        [](const EditState& state) { return isLevelOpen(state) && !state.document.layers.empty(); });
}

} // namespace boxwright
