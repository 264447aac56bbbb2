#include "core/document/edits/arrange.h"

#include "core/document/edits/transform.h"

namespace boxwright {
namespace {

/// One thing at the selection's innermost level, and its span on the axis.
struct Item {
    Selection alone;
    double low;
    double high;
};

std::vector<Item> itemsOf(const Selection& selection, Axis axis, const MeasureSelection& measure) {
    std::vector<Item> items;
    const auto add = [&](Selection alone) {
        const Rect bounds = measure(alone);
        items.push_back({std::move(alone), axis == Axis::X ? bounds.low.x : bounds.low.y,
                         axis == Axis::X ? bounds.high.x : bounds.high.y});
    };
    for (const KeyAddress& key : selection.keys)
        add(Selection::of(key));
    for (const PointAddress& point : selection.points)
        add({{point.shape.scope.body}, {point.shape}, {}, {point}});
    if (!items.empty())
        return items;
    for (const ShapeAddress& shape : selection.shapes)
        add(Selection::of(shape));
    for (const ImageAddress& image : selection.images)
        add(Selection::of(image));
    if (!items.empty())
        return items;
    for (const BodyId& body : selection.bodies)
        add(Selection::of(body));
    return items;
}

void shift(EditState& state, Item& item, Axis axis, double meters) {
    std::swap(state.selection, item.alone);
    transformSelection(state, Affine::shift(axis == Axis::X ? Vec2{meters, 0} : Vec2{0, meters}));
    std::swap(state.selection, item.alone);
}

template <class Part, class IsSelected>
void reorderParts(std::vector<Part>& parts, Reorder how, IsSelected isSelected) {
    const bool isForward = how == Reorder::ToFront || how == Reorder::Forward;
    if (isForward)
        std::ranges::reverse(parts);
    if (how == Reorder::ToFront || how == Reorder::ToBack)
        std::stable_partition(parts.begin(), parts.end(), isSelected);
    for (std::size_t i = 1; i < parts.size(); ++i)
        if (isSelected(parts[i]) && !isSelected(parts[i - 1]))
            std::swap(parts[i], parts[i - 1]);
    if (isForward)
        std::ranges::reverse(parts);
}

/// Gives new orders only to the selected bodies, so that the file changes in their lines alone.
void reorderBodies(EditState& state, Reorder how, const MeasureSelection& measure) {
    const Document before = state.document;
    std::vector<const Body*> moving = bodiesOf(before, state.selection);
    if (moving.empty())
        return;
    const bool isForward = how == Reorder::ToFront || how == Reorder::Forward;
    const auto isShortOf = [&](const Body* a, const Body* b) {
        return isForward ? isDrawnBefore(*a, *b) : isDrawnBefore(*b, *a);
    };
    if (!isForward)
        std::ranges::reverse(moving);
    std::vector<const Body*> ahead;
    for (const Body& body : before.bodies)
        if (!state.selection.bodies.contains(body.id) && isShortOf(moving.front(), &body))
            ahead.push_back(&body);
    if (ahead.empty())
        return;
    std::ranges::sort(ahead, isShortOf);

    auto passed = ahead.end() - 1;
    if (how == Reorder::Forward || how == Reorder::Backward) {
        const Rect bounds = measure(state.selection);
        passed = std::ranges::find_if(
            ahead, [&](const Body* body) { return measure(Selection::of(body->id)).overlaps(bounds); });
        if (passed == ahead.end())
            passed = ahead.begin();
    }
    double order = (*passed)->order;
    const auto beyond =
        std::find_if(passed, ahead.end(), [&](const Body* body) { return body->order != order; });
    const double step = beyond == ahead.end()
                            ? (isForward ? 1 : -1)
                            : ((*beyond)->order - order) / static_cast<double>(moving.size() + 1);
    for (const Body* body : moving)
        state.document.bodies.update(body->id, [&](Body& moved) { moved.order = order += step; });
}

} // namespace

void align(EditState& state, Axis axis, double share, const MeasureSelection& measure) {
    std::vector<Item> items = itemsOf(state.selection, axis, measure);
    if (items.size() < 2)
        throw EditError("Select two or more things to align.");
    const double target = std::lerp(std::ranges::min_element(items, {}, &Item::low)->low,
                                    std::ranges::max_element(items, {}, &Item::high)->high, share);
    for (Item& item : items)
        shift(state, item, axis, target - std::lerp(item.low, item.high, share));
}

void distribute(EditState& state, Axis axis, const MeasureSelection& measure) {
    std::vector<Item> items = itemsOf(state.selection, axis, measure);
    if (items.size() < 3)
        throw EditError("Select three or more things to distribute.");
    std::ranges::sort(items, {}, [](const Item& item) { return item.low + item.high; });
    double free = items.back().high - items.front().low;
    for (const Item& item : items)
        free -= item.high - item.low;
    double next = items.front().low;
    for (Item& item : items) {
        shift(state, item, axis, next - item.low);
        next += item.high - item.low + free / static_cast<double>(items.size() - 1);
    }
}

void reorder(EditState& state, Reorder how, const MeasureSelection& measure) {
    const Selection& selection = state.selection;
    if (!selection.hasParts())
        return reorderBodies(state, how, measure);
    for (const BodyId& id : selection.bodies) {
        editShapes(state.document, {id}, [&](std::vector<Shape>& shapes) {
            reorderParts(shapes, how,
                         [&](const Shape& shape) { return selection.shapes.contains({{id}, shape.id}); });
        });
        state.document.bodies.update(id, [&](Body& body) {
            reorderParts(body.images, how,
                         [&](const Image& image) { return selection.images.contains({id, image.id}); });
        });
    }
}

} // namespace boxwright
