#include "core/document/bake/rule_problems.h"

#include "core/document/frames/animations.h"
#include "core/runtime/format/tables/gameplay_fields.h"

namespace boxwright {
namespace {

/// What its target would have to be. Empty if it is that.
std::string lackOfTarget(const Document& document, const Action& action) {
    if (!action.takesTarget() || (action.onVisitor && action.takesBody()) ||
        (action.hasPlace() && action.target.empty()))
        return {};
    const ProjectItem* item = document.items.find({action.target});
    const Body* body = findBody(document, {action.target});
    const Joint* joint = document.joints.find({action.target});
    bool hasShape = false;
    if (item && action.kind == ActionKind::SwitchShape)
        forEachShape(*item, [&](const Shape& shape) { hasShape = hasShape || shape.id.text == action.name; });
    if (action.isOnSequence())
        return document.sequences.find({action.target}) ? "" : "a sequence";
    switch (action.kind) {
    case ActionKind::SendPath:
        return body && body->path && action.key < std::ssize(body->path->keys)
                   ? ""
                   : "a body whose path has the key " + std::to_string(action.key);
    case ActionKind::SetCheckpoint:
    case ActionKind::PlayEffect:
    case ActionKind::Spawn: return item ? "" : "a body or marker";
    case ActionKind::SwitchMotor:
        return joint && joint->isDrivable() ? "" : "a revolute, prismatic or wheel joint";
    case ActionKind::SwitchBody:
    case ActionKind::RemoveBody: return body ? "" : "a body";
    case ActionKind::SwitchShape:
        return hasShape ? "" : "a body with the shape " + json::inQuotes(action.name);
    case ActionKind::PlayAnimation:
        return body && std::ranges::count(body->animations, action.name, &Animation::id) > 0
                   ? ""
                   : "a body with the animation " + json::inQuotes(action.name);
    default: return body && body->path ? "" : "a body with a path";
    }
}

std::string lackOfSubject(const Document& document, const Action& action) {
    if (action.kind == ActionKind::Spawn && !findPrefab(document, action.prefab))
        return action.prefab.empty() ? "a prefab" : "the prefab " + json::inQuotes(action.prefab);
    if (action.kind == ActionKind::PlayEffect && action.effect.empty())
        return "an effect";
    if (action.kind == ActionKind::PlaySound && action.soundFile.empty())
        return "a sound";
    return action.isOnCounter() && action.name.empty() ? "the name of a counter" : "";
}

} // namespace

void checkActions(const Document& document, const Shape& shape, const Place& place, bool isInPrefab,
                  Problems& problems) {
    for (const auto* actions : shape.actionLists()) {
        if (shape.role != (actions == &shape.onHit ? Role::Hurt : Role::Sensor))
            continue;
        for (const Action& action : *actions) {
            const std::string ofTarget =
                isInPrefab && action.target.empty() ? "" : lackOfTarget(document, action);
            const std::string lack =
                ofTarget.empty() ? lackOfSubject(document, action) : ofTarget + " as its target";
            const Option& kind = optionsOf(Tag<ActionKind>{})[static_cast<std::size_t>(action.kind)];
            if (!lack.empty())
                problems.push_back({Severity::Warning, place,
                                    "The action " + json::inQuotes(kind.label) + " needs " + lack + '.',
                                    "Pick one in the inspector."});
        }
    }
}

void checkKillLine(const Level& level, Problems& problems) {
    const auto startsBelow = [&](const LevelBody& body) {
        return isDynamic(body) &&
               Placement{body.position, body.angle, body.mirrored}(body.center).y < *level.world.killY;
    };
    if (const auto body =
            level.world.killY ? std::ranges::find_if(level.bodies, startsBelow) : level.bodies.end();
        body != level.bodies.end())
        problems.push_back({Severity::Warning,
                            {{{"body", body->id}}},
                            "It starts below the kill line.",
                            "With nothing selected, lower the line in the inspector."});
}

} // namespace boxwright
