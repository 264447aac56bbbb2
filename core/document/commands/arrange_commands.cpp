// Commands that flip, turn, reorder, line up and group things.
#include "core/document/commands/command_list.h"
#include "core/document/edits/groups.h"
#include "core/document/edits/transform.h"

#include <numbers>

namespace boxwright {
namespace {

Precondition thingsSelected(std::size_t least, std::string_view remedy) {
    const auto holds = [least](const EditState& state) {
        const Selection& selection = state.selection;
        return (!selection.keys.empty()     ? selection.keys.size()
                : !selection.points.empty() ? selection.points.size()
                : selection.hasParts()      ? selection.shapes.size() + selection.images.size()
                                            : selection.items.size()) >= least;
    };
    return {holds, remedy};
}

} // namespace

void addArrangeCommands(CommandList& list) {
    using parameters::Turning;
    const auto addAboutPivot = [&](const char* id, const Affine& linear) {
        list.add<Turning>(id, itemsSelected(),
                          [linear](EditState& state, const Turning& given, const MeasureSelection& measure) {
                              const Vec2 pivot = given.pivot.value_or(measure(state.selection).center());
                              transformOrKey(state, Affine::shift(pivot) * linear * Affine::shift(-pivot),
                                             given.seconds, given.setsKeys);
                          });
    };
    addAboutPivot("arrange.flipX", Affine::scale({-1, 1}, {}));
    addAboutPivot("arrange.flipY", Affine::scale({1, -1}, {}));
    addAboutPivot("arrange.turnLeft", Affine::turn(std::numbers::pi / 2, {}));
    addAboutPivot("arrange.turnRight", Affine::turn(-std::numbers::pi / 2, {}));

    const auto addOrder = [&](const char* id, Reorder how) {
        list.add(id, itemsSelected(),
                 [how](EditState& state, const MeasureSelection& measure) { reorder(state, how, measure); });
    };
    addOrder("arrange.toFront", Reorder::ToFront);
    addOrder("arrange.forward", Reorder::Forward);
    addOrder("arrange.backward", Reorder::Backward);
    addOrder("arrange.toBack", Reorder::ToBack);

    const auto addAlign = [&](const char* id, Axis axis, double share) {
        list.add(
            id, thingsSelected(2, "Select two or more things."),
            [=](EditState& state, const MeasureSelection& measure) { align(state, axis, share, measure); });
    };
    addAlign("arrange.alignLeft", Axis::X, 0);
    addAlign("arrange.alignCenter", Axis::X, 0.5);
    addAlign("arrange.alignRight", Axis::X, 1);
    addAlign("arrange.alignTop", Axis::Y, 1);
    addAlign("arrange.alignMiddle", Axis::Y, 0.5);
    addAlign("arrange.alignBottom", Axis::Y, 0);

    const auto addDistribute = [&](const char* id, Axis axis) {
        list.add(
            id, thingsSelected(3, "Select three or more things."),
            [axis](EditState& state, const MeasureSelection& measure) { distribute(state, axis, measure); });
    };
    addDistribute("arrange.distributeX", Axis::X);
    addDistribute("arrange.distributeY", Axis::Y);

    list.add("arrange.group",
             itemsSelected(
                 2, [](const ProjectItem&) { return true; }, "Select two or more items."),
             [](EditState& state) { return groupSelection(state); });
    list.add("arrange.ungroup",
             itemsSelected(
                 1, [](const ProjectItem& item) { return !item.group().empty(); }, "Select a group."),
             ungroupSelection);
    list.add("arrange.hide", itemsSelected(), [](EditState& state) {
        setHidden(state.document, std::exchange(state.selection, {}).items, true);
    });
    list.add("arrange.showAll", always(), [](EditState& state) {
        state.selection = {};
        for (const ProjectItem& item : state.document.items)
            if (item.hidden())
                state.selection.items.insert(item.id());
        if (state.selection.empty())
            throw EditError("No item is hidden. A hidden layer has its own eye in the outliner.");
        setHidden(state.document, state.selection.items, false);
    });
}

} // namespace boxwright
