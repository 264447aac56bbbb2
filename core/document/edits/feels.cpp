#include "core/document/edits/feels.h"

#include "core/runtime/format/tables/gameplay_fields.h"

namespace boxwright {

std::span<const Feel> feels() {
    static const std::vector<Feel> all{{"Plain", "A run and a jump, under the body's own gravity.", {}},
                                       {"Bouncy",
                                        "It gathers speed, slides a little, jumps high and comes down fast.",
                                        {.speed = 8,
                                         .acceleration = 22,
                                         .jumpHeight = 3.2,
                                         .jumpCut = 0.55,
                                         .airControl = 0.8,
                                         .jumpTime = 0.45,
                                         .fallGravity = 1.8,
                                         .maxFallSpeed = 18,
                                         .stepHeight = 0.25}},
                                       {"Precise",
                                        "It starts and stops at once, and has a dash and a wall jump.",
                                        {.speed = 8,
                                         .acceleration = 110,
                                         .jumpHeight = 2.4,
                                         .jumpCut = 0.6,
                                         .airControl = 0.75,
                                         .jumpTime = 0.32,
                                         .fallGravity = 1.2,
                                         .maxFallSpeed = 15,
                                         .stepHeight = 0.25,
                                         .cornerReach = 0.25,
                                         .wallJump = true,
                                         .dashSpeed = 20}},
                                       {"Floaty",
                                        "It hangs in the air, steers well there, and has a double jump.",
                                        {.speed = 5,
                                         .acceleration = 30,
                                         .jumpHeight = 2.6,
                                         .jumpCut = 0.35,
                                         .airControl = 0.9,
                                         .jumpTime = 0.6,
                                         .fallGravity = 0.7,
                                         .maxFallSpeed = 6,
                                         .stepHeight = 0.25,
                                         .airJumps = 1}},
                                       {"Weighty",
                                        "It is slow, and committed to a jump once it has left the ground.",
                                        {.speed = 4,
                                         .acceleration = 25,
                                         .jumpHeight = 1.4,
                                         .jumpCut = 0,
                                         .airControl = 0.1,
                                         .capAirSpeed = true,
                                         .jumpTime = 0.36,
                                         .fallGravity = 1.3,
                                         .stepHeight = 0.35,
                                         .crouchSpeed = 1.5}},
                                       {"Acrobat",
                                        "It has every move.",
                                        {.speed = 7,
                                         .acceleration = 80,
                                         .jumpHeight = 2.5,
                                         .airControl = 0.8,
                                         .jumpTime = 0.38,
                                         .fallGravity = 1.4,
                                         .maxFallSpeed = 18,
                                         .stepHeight = 0.3,
                                         .cornerReach = 0.2,
                                         .crouchSpeed = 2.5,
                                         .airJumps = 1,
                                         .wallJump = true,
                                         .dashSpeed = 18,
                                         .dashTime = 0.2}}};
    return all;
}

ControllerSettings withFeel(const ControllerSettings& settings, const Feel& feel) {
    const FieldTable& table = fieldsOf(Tag<ControllerSettings>{});
    const std::string_view animationsSection = table.find("action")->section;
    ControllerSettings changed = feel.settings;
    changed.snapsOverEdges = false;
    for (const Field& field : table.fields)
        if (field.section == animationsSection || field.key == "maxSlope" ||
            !(field.appliesTo && field.appliesTo(&settings)))
            field.type->assign(field.in(&changed), field.in(&settings));
    return changed;
}

} // namespace boxwright
