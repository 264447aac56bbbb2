#include "widgets/materials/eyedropper_tool.h"

#include "core/document/edits/materials.h"

namespace boxwright {

std::unique_ptr<Gesture> EyedropperTool::press(const Pointer& pointer) {
    if (const auto shape = editor().scene.shapeAt(pointer.position, reach())) {
        const std::string material = findShape(session().state(), *shape)->material;
        editor().changeOptions([&](Options& options) { options.material = material; });
        session().edit(tr("Assign Material"), [&](EditState& state) { assignMaterial(state, material); });
        m_done();
    }
    return nullptr;
}

} // namespace boxwright
