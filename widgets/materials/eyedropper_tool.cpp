#include "widgets/materials/eyedropper_tool.h"

#include "widgets/materials/material_palette.h"

namespace boxwright {

std::unique_ptr<Gesture> EyedropperTool::press(const Pointer& pointer) {
    if (const auto shape = editor().scene.shapeAt(pointer.position, reach())) {
        chooseMaterial(editor(), std::string(findShape(session().state(), *shape)->material));
        m_done();
    }
    return nullptr;
}

} // namespace boxwright
