#include "app/actions/actions.h"
#include "widgets/commands/text_dialogs.h"

namespace boxwright {

void addLayerActions(MainWindow& window) {
    const auto askForLayer = [&window] {
        askName(window.editor(), window.canvas(),
                {actionText("New Layer"), actionText("Name"),
                 [](EditState& state, const std::string& name) {
                     runCommand(state, "layer.add", parameters::Name{name});
                 }},
                actionText("Layer"));
    };
    window.commands().add({"layer.add", actionText("New &Layer…"), "", "layers", askForLayer,
                           whileCommandApplies(window, "layer.add")});
    addCommand(window, {"layer.delete", actionText("Delete Layer, Keeping Its Bodies")},
               [&window] { return parameters::LayerChoice{window.editor().session.state().currentLayer}; });
}

} // namespace boxwright
