// Commands on whole bodies and their joints.
#include "core/document/bake/body_bake.h"
#include "core/document/commands/command_list.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/players.h"
#include "core/document/edits/props.h"
#include "core/document/joints/joint_edits.h"

namespace boxwright {
namespace {

bool hasBodyToSplit(const EditState& state) {
    return std::ranges::any_of(state.selection.items, [&](const ItemId& id) {
        return shapesIn(state, {id}).size() + state.selection.images.size() > 1;
    });
}

/// On the center of mass, or for a body without mass on the middle of its bounds.
void centerOrigins(EditState& state, const MeasureSelection& measure) {
    ShapeMemos memos;
    for (const ItemId& id : state.selection.items) {
        const Body* body = findBody(state.document, id);
        const std::optional<LevelBody> baked =
            body && hasMass(*body) ? bakeItem(state.document, state.document.items.share(id), memos).body
                                   : std::nullopt;
        moveOrigin(state.document, id,
                   baked && baked->mass > 0 ? transformOf(*baked)(baked->center)
                                            : measure(Selection::of(id)).center());
    }
}

void selectJoints(EditState& state) {
    Selection held;
    for (const Joint& joint : state.document.joints)
        if (state.selection.items.contains({joint.bodyA}) || state.selection.items.contains({joint.bodyB}))
            held.joints.insert(joint.id);
    if (held.joints.empty())
        throw EditError("The selected bodies have no joints.");
    state.selection = held;
}

} // namespace

void addBodyCommands(CommandList& list) {
    using namespace parameters;
    list.add(
        "edit.delete",
        {[](const EditState& state) { return state.selection != Selection(); }, "Select something first."},
        deleteSelection);
    list.add<Offset>("edit.duplicate", itemsSelected(),
                     [](EditState& state, const Offset& given) { duplicateSelection(state, given.offset); });
    list.add(
        "body.join",
        itemsSelected(2, [](const ProjectItem&) { return true; }, "Select two or more bodies."), joinBodies);
    list.add("body.split", {hasBodyToSplit, "Select a body with several parts."}, splitOff);
    list.add("body.centerOrigin", itemsSelected(), centerOrigins);
    list.add(
        "joint.settle",
        {[](const EditState& state) { return !state.selection.joints.empty(); }, "Select a joint first."},
        settleJoints);
    list.add("joint.select", itemsSelected(), selectJoints);
    list.add<PropStroke>("props.lay", always(), layProps);
    list.add<Position>("play.addCharacter", always(),
                       [](EditState& state, const Position& given) { addCharacter(state, given.position); });
    list.add<Position>("play.addPatrol", always(),
                       [](EditState& state, const Position& given) { addPatrol(state, given.position); });
    list.add<Position>("play.addCart", always(),
                       [](EditState& state, const Position& given) { addCart(state, given.position); });
}

} // namespace boxwright
