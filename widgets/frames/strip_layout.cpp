#include "widgets/frames/strip_layout.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "widgets/common/qt_types.h"

namespace boxwright {

bool StripLayout::Row::isIn(const Frame& frame) const {
    return kind == RowKind::Link ? std::ranges::count(frame.links, link) > 0
                                 : kind == RowKind::Shape && shapeIn(frame, id);
}

void StripLayout::follow(const EditState& state) {
    constexpr double narrowest = 18;
    constexpr double widest = 10 * usualWidth;
    const Animation* animation = focusedAnimation(state);
    steps = animation ? stepsOf(*animation, std::max(state.document.world.stepRate, 1)) : std::vector<int>();
    frameCount = steps.size();
    if (std::vector<int> sorted = steps; !keepsScale && !sorted.empty()) {
        std::ranges::sort(sorted);
        stepWidth = usualWidth / sorted[(frameCount - 1) / 2];
    }
    m_edges = {0};
    for (const int count : steps)
        m_edges.push_back(m_edges.back() + std::clamp(count * stepWidth, narrowest, widest));
    rows.clear();
    if (!animation)
        return;
    // These are in order, so that a row stays under the cursor while its bar is dragged.
    std::map<ShapeId, Role> shapes;
    std::set<FrameLink> links;
    for (const Frame& frame : animation->frames) {
        for (const Shape& shape : frame.shapes)
            shapes.try_emplace(shape.id, shape.role);
        links.insert(frame.links.begin(), frame.links.end());
    }
    for (const auto& [id, role] : shapes)
        rows.push_back({RowKind::Shape, id, role});
    std::ranges::stable_sort(rows, nameOrder(), [](const Row& row) { return toQt(row.id.text); });
    for (const FrameLink& link : links)
        rows.push_back({.kind = RowKind::Link, .link = link});
    rows.push_back({RowKind::Move});
    for (const Shape& shape : focusedBody(state)->shapes)
        rows.push_back({RowKind::OwnShape, shape.id, shape.role});
}

std::size_t StripLayout::frameAt(double x) const {
    const auto after = std::ranges::upper_bound(m_edges, x - xOf(0)) - m_edges.begin();
    return std::clamp<std::size_t>(after, 1, std::max<std::size_t>(frameCount, 1)) - 1;
}

std::size_t StripLayout::gapAt(double x) const {
    const std::size_t frame = frameAt(x);
    return std::min(frame + (x >= xOf(frame) + widthOf(frame) / 2 ? 1 : 0), frameCount);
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

std::vector<StripLayout::Span> spansOf(const Animation& animation, const StripLayout::Row& row) {
    std::vector<StripLayout::Span> spans;
    for (std::size_t i = 0; i < animation.frames.size(); ++i) {
        if (!row.isIn(animation.frames[i]))
            continue;
        if (spans.empty() || spans.back().last + 1 != i)
            spans.push_back({i, i});
        spans.back().last = i;
    }
    return spans;
}

} // namespace boxwright
