#include "widgets/frames/strip_layout.h"

#include "core/document/frames/animations.h"

namespace boxwright {

void StripLayout::follow(const EditState& state) {
    const Animation* animation = focusedAnimation(state);
    frameCount = animation ? animation->frames.size() : 0;
    rows.clear();
    if (!animation)
        return;
    for (const Frame& frame : animation->frames)
        for (const Shape& shape : frame.shapes)
            if (std::ranges::count(rows, shape.id, &Row::id) == 0)
                rows.push_back({shape.id, shape.role, false});
    // By name, so that a row stays under the cursor while its bar is dragged.
    std::ranges::sort(rows, {}, &Row::id);
    for (const Shape& shape : focusedBody(state)->shapes)
        rows.push_back({shape.id, shape.role, true});
}

std::size_t StripLayout::frameAt(double x) const {
    return std::min(gapAt(x - cellWidth / 2), std::max<std::size_t>(frameCount, 1) - 1);
}

std::size_t StripLayout::gapAt(double x) const {
    return static_cast<std::size_t>(
        std::clamp(std::floor((x - xOf(0)) / cellWidth + 0.5), 0.0, static_cast<double>(frameCount)));
}

std::optional<std::size_t> StripLayout::rowAt(double y) const {
    const double row = (y - headerHeight + scroll.y()) / rowHeight;
    return y >= headerHeight && row < static_cast<double>(rows.size())
               ? std::optional(static_cast<std::size_t>(row))
               : std::nullopt;
}

QRectF StripLayout::barOf(std::size_t row, Span span) const {
    return {QPointF(xOf(span.first) + 3, yOf(row) - 7), QPointF(xOf(span.last + 1) - 3, yOf(row) + 7)};
}

const Shape* shapeIn(const Frame& frame, const ShapeId& id) {
    const auto found = std::ranges::find(frame.shapes, id, &Shape::id);
    return found == frame.shapes.end() ? nullptr : &*found;
}

std::vector<StripLayout::Span> spansOf(const Animation& animation, const ShapeId& id) {
    std::vector<StripLayout::Span> spans;
    for (std::size_t i = 0; i < animation.frames.size(); ++i) {
        if (!shapeIn(animation.frames[i], id))
            continue;
        if (spans.empty() || spans.back().last + 1 != i)
            spans.push_back({i, i});
        spans.back().last = i;
    }
    return spans;
}

} // namespace boxwright
