#include "core/document/edits/arrange.h"

#include "core/document/edits/transform.h"

namespace boxwright {
namespace {

/// One thing at the selection's innermost level, and its span on the axis.
struct Span {
    Selection alone;
    double low;
    double high;
};

std::vector<Span> spansOf(const Selection& selection, Axis axis, const MeasureSelection& measure) {
    std::vector<Span> spans;
    const auto add = [&](Selection alone) {
        const Rect bounds = measure(alone);
        spans.push_back({std::move(alone), axis == Axis::X ? bounds.low.x : bounds.low.y,
                         axis == Axis::X ? bounds.high.x : bounds.high.y});
    };
    for (const KeyAddress& key : selection.keys)
        add(Selection::of(key));
    for (const PointAddress& point : selection.points)
        add({{point.shape.scope.body}, {point.shape}, {}, {point}});
    if (!spans.empty())
        return spans;
    for (const ShapeAddress& shape : selection.shapes)
        add(Selection::of(shape));
    for (const ImageAddress& image : selection.images)
        add(Selection::of(image));
    if (!spans.empty())
        return spans;
    for (const ItemId& body : selection.items)
        add(Selection::of(body));
    return spans;
}

void shift(EditState& state, Span& span, Axis axis, double meters) {
    std::swap(state.selection, span.alone);
    transformSelection(state, Affine::shift(axis == Axis::X ? Vec2{meters, 0} : Vec2{0, meters}));
    std::swap(state.selection, span.alone);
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

/// Gives new orders only to the selected items, so that the file changes in their lines alone.
void reorderItems(EditState& state, Reorder how, const MeasureSelection& measure) {
    const Document before = state.document;
    std::vector<const ProjectItem*> moving = itemsOf(before, state.selection);
    if (moving.empty())
        return;
    const bool isForward = how == Reorder::ToFront || how == Reorder::Forward;
    const auto isShortOf = [&](const ProjectItem* a, const ProjectItem* b) {
        return isForward ? isDrawnBefore(*a, *b) : isDrawnBefore(*b, *a);
    };
    if (!isForward)
        std::ranges::reverse(moving);
    std::vector<const ProjectItem*> ahead;
    for (const ProjectItem& item : before.items)
        if (!state.selection.items.contains(item.id()) && isShortOf(moving.front(), &item))
            ahead.push_back(&item);
    if (ahead.empty())
        return;
    std::ranges::sort(ahead, isShortOf);

    auto passed = ahead.end() - 1;
    if (how == Reorder::Forward || how == Reorder::Backward) {
        const Rect bounds = measure(state.selection);
        passed = std::ranges::find_if(ahead, [&](const ProjectItem* item) {
            return measure(Selection::of(item->id())).overlaps(bounds);
        });
        if (passed == ahead.end())
            passed = ahead.begin();
    }
    double order = (*passed)->order();
    const auto beyond =
        std::find_if(passed, ahead.end(), [&](const ProjectItem* item) { return item->order() != order; });
    const double step = beyond == ahead.end()
                            ? (isForward ? 1 : -1)
                            : ((*beyond)->order() - order) / static_cast<double>(moving.size() + 1);
    for (const ProjectItem* item : moving)
        state.document.items.update(item->id(), [&](ProjectItem& moved) { moved.order() = order += step; });
}

} // namespace

void align(EditState& state, Axis axis, double share, const MeasureSelection& measure) {
    std::vector<Span> spans = spansOf(state.selection, axis, measure);
    if (spans.size() < 2)
        throw EditError("Select two or more things to align.");
    const double target = std::lerp(std::ranges::min_element(spans, {}, &Span::low)->low,
                                    std::ranges::max_element(spans, {}, &Span::high)->high, share);
    for (Span& span : spans)
        shift(state, span, axis, target - std::lerp(span.low, span.high, share));
}

void distribute(EditState& state, Axis axis, const MeasureSelection& measure) {
    std::vector<Span> spans = spansOf(state.selection, axis, measure);
    if (spans.size() < 3)
        throw EditError("Select three or more things to distribute.");
    std::ranges::sort(spans, {}, [](const Span& span) { return span.low + span.high; });
    double free = spans.back().high - spans.front().low;
    for (const Span& span : spans)
        free -= span.high - span.low;
    double next = spans.front().low;
    for (Span& span : spans) {
        shift(state, span, axis, next - span.low);
        next += span.high - span.low + free / static_cast<double>(spans.size() - 1);
    }
}

void reorder(EditState& state, Reorder how, const MeasureSelection& measure) {
    const Selection& selection = state.selection;
    if (!selection.hasParts())
        return reorderItems(state, how, measure);
    for (const ItemId& id : selection.items) {
        editShapes(state, {id}, [&](std::vector<Shape>& shapes) {
            reorderParts(shapes, how,
                         [&](const Shape& shape) { return selection.shapes.contains({{id}, shape.id}); });
        });
        editFigure(state.document, id, [&](Figure& figure) {
            reorderParts(figure.images, how,
                         [&](const Image& image) { return selection.images.contains({id, image.id}); });
        });
    }
}

} // namespace boxwright
