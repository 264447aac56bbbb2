// The C interface to buttons, the player and controllers.
#include "core/runtime/c/registry.h"
#include "core/runtime/format/json.h"
#include "core/runtime/format/tables/gameplay_fields.h"

namespace boxwright::c {
namespace {

Buttons buttonsFromC(std::uint32_t bits) {
    const auto has = [bits](std::uint32_t bit) { return (bits & bit) != 0; };
    return {has(BwLeft), has(BwRight), has(BwUp), has(BwDown), has(BwJump), has(BwAction), has(BwDash)};
}

template <class Work>
BwStatus withController(BwWorld world, BwBody body, Work work) {
    return withBody(world, body, {}, [&](WorldEntry& entry, LoadedBody& found) -> BwStatus {
        return found.controller() ? work(*entry.runtime, *found.controller())
                                  : notFound("controller on the body", found.data().id);
    });
}

/// Null unless the key names a number or a flag.
const Field* findSetting(std::string_view key) {
    const Field* field = fieldsOf(Tag<ControllerSettings>{}).find(key);
    return field && field->type->kind != ValueKind::Text && field->type->kind != ValueKind::Choice ? field
                                                                                                   : nullptr;
}

double numberIn(const Field& field, const ControllerSettings& settings) {
    const void* value = field.in(&settings);
    switch (field.type->kind) {
    case ValueKind::Flag: return *static_cast<const bool*>(value) ? 1 : 0;
    case ValueKind::Integer: return *static_cast<const int*>(value);
    case ValueKind::Number: return *static_cast<const double*>(value);
    default: return static_cast<const std::optional<double>*>(value)->value_or(NAN);
    }
}

bool putNumber(const Field& field, ControllerSettings& settings, double number) {
    void* value = field.in(&settings);
    if (field.type->kind == ValueKind::Optional)
        *static_cast<std::optional<double>*>(value) =
            std::isnan(number) ? std::nullopt : std::optional(number);
    else if (!(number >= field.least && number <= field.greatest))
        return false;
    else if (field.type->kind == ValueKind::Flag)
        *static_cast<bool*>(value) = number != 0;
    else if (field.type->kind == ValueKind::Integer)
        *static_cast<int*>(value) = static_cast<int>(std::lround(number));
    else
        *static_cast<double*>(value) = number;
    return true;
}

} // namespace

extern "C" {

BwStatus bwSetButtons(BwWorld world, uint32_t buttons) {
    return withWorld(world, {}, [&](WorldEntry& entry) -> BwStatus {
        entry.runtime->setButtons(buttonsFromC(buttons));
        return BwOk;
    });
}

BwStatus bwSteerAll(BwWorld world, uint32_t buttons, double axis) {
    return withWorld(world, {}, [&](WorldEntry& entry) -> BwStatus {
        if (!std::isfinite(axis))
            return fail(BwBadInput, "The number is not finite.");
        Buttons held = buttonsFromC(buttons);
        held.axis = axis;
        entry.runtime->setButtons(held);
        return BwOk;
    });
}

BwStatus bwSetPlayerButtons(BwWorld world, uint32_t buttons) {
    return withWorld(world, {}, [&](WorldEntry& entry) -> BwStatus {
        entry.runtime->setPlayerButtons(buttonsFromC(buttons));
        return BwOk;
    });
}

BwStatus bwSetBodyButtons(BwWorld world, BwBody body, uint32_t buttons) {
    return withController(world, body, [&](Runtime&, Controller& controller) -> BwStatus {
        controller.setButtons(buttonsFromC(buttons));
        return BwOk;
    });
}

BwStatus bwGetPlayer(BwWorld world, BwBody* body) {
    return withWorld(world, {body}, [&](WorldEntry& entry) {
        const LoadedBody* player = entry.runtime->player();
        return player ? give(body, toC(player->handle())) : fail(BwNotFound, "No body has a controller.");
    });
}

BwStatus bwSetPlayer(BwWorld world, BwBody body) {
    const auto choose = [body](Runtime& runtime) -> BwStatus {
        runtime.setPlayer(bodyFromC(body));
        return BwOk;
    };
    return body == 0
               ? withWorld(world, {}, [&](WorldEntry& entry) { return choose(*entry.runtime); })
               : withController(world, body, [&](Runtime& runtime, Controller&) { return choose(runtime); });
}

BwStatus bwSetControllerEnabled(BwWorld world, BwBody body, int32_t isEnabled) {
    return withController(world, body, [&](Runtime& runtime, Controller& controller) -> BwStatus {
        if (isInCallback(runtime))
            return turnedDown(runtime);
        controller.setEnabled(isEnabled != 0);
        return BwOk;
    });
}

BwStatus bwSteer(BwWorld world, BwBody body, uint32_t buttons, double axis) {
    return withController(world, body, [&](Runtime&, Controller& controller) -> BwStatus {
        if (!std::isfinite(axis))
            return fail(BwBadInput, "The axis is not finite.");
        Buttons held = buttonsFromC(buttons);
        held.axis = axis;
        controller.setButtons(held);
        return BwOk;
    });
}

BwStatus bwGetMove(BwWorld world, BwBody body, int32_t* move) {
    return withController(world, body, [&](Runtime&, Controller& controller) -> BwStatus {
        const BwStatus status = checkPointers({move});
        return status != BwOk ? status : give(move, static_cast<std::int32_t>(controller.move()));
    });
}

BwStatus bwGetControllerSetting(BwWorld world, BwBody body, const char* key, double* value) {
    return withController(world, body, [&](Runtime&, Controller& controller) -> BwStatus {
        if (const BwStatus status = checkPointers({key, value}))
            return status;
        const Field* field = findSetting(key);
        return field ? give(value, numberIn(*field, controller.settings()))
                     : notFound("number or flag called", key);
    });
}

BwStatus bwSetControllerSetting(BwWorld world, BwBody body, const char* key, double value) {
    return withController(world, body, [&](Runtime&, Controller& controller) -> BwStatus {
        if (const BwStatus status = checkPointers({key}))
            return status;
        const Field* field = findSetting(key);
        if (!field)
            return notFound("number or flag called", key);
        if (ControllerSettings settings = controller.settings();
            putNumber(*field, settings, value) && controller.setSettings(settings))
            return BwOk;
        return fail(BwBadInput, "The setting " + json::inQuotes(key) + " must be from " +
                                    json::numberText(field->least) + " to " +
                                    json::numberText(field->greatest) + '.');
    });
}

} // extern "C"
} // namespace boxwright::c
