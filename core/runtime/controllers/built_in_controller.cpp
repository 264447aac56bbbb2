#include "core/runtime/controllers/built_in_controller.h"

#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/gameplay_fields.h"

namespace boxwright {

bool BuiltInController::setSettings(const ControllerSettings& settings) {
    if (settings.kind != current().kind)
        return false;
    Problems problems;
    checkRecord(fieldsOf(Tag<ControllerSettings>{}), &settings, {}, problems);
    if (hasErrors(problems))
        return false;
    m_changed = settings;
    return true;
}

double steeringOf(const Buttons& buttons) {
    return std::abs(buttons.axis) > 0 ? std::clamp(buttons.axis, -1.0, 1.0)
                                      : (buttons.right ? 1 : 0) - (buttons.left ? 1 : 0);
}

} // namespace boxwright
