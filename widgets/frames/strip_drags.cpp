#include "widgets/frames/strip_drags.h"

#include "core/document/frames/frame_edits.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

StripDrag barEndDrag(const StripLayout::Row& row, StripLayout::Span span, bool isFirst) {
    const bool isLink = row.kind == StripLayout::RowKind::Link;
    return {isLink ? tr("Extend Link") : tr("Extend Shape"),
            [=](const StripLayout& layout, QPointF pointer, Qt::KeyboardModifiers) -> Edit {
                const std::size_t gap = layout.gapAt(pointer.x());
                const std::size_t from = isFirst ? std::min(gap, span.last) : span.first;
                const std::size_t to = isFirst ? span.last : std::max(gap, span.first + 1) - 1;
                return [=](EditState& state) {
                    if (isLink)
                        setLinkSpan(state, row.link, span.first, span.last, from, to);
                    else
                        setShapeSpan(state, row.id, span.first, span.last, from, to);
                };
            }};
}

StripDrag retimingDrag(std::size_t frame, int steps, QPointF start) {
    return {tr("Retime Frame"),
            [=](const StripLayout& layout, QPointF pointer, Qt::KeyboardModifiers) -> Edit {
                const double wanted =
                    std::max(steps + std::round((pointer.x() - start.x()) / layout.stepWidth), 1.0);
                return [=](EditState& state) {
                    const double seconds = wanted / std::max(state.document.world.stepRate, 1);
                    if (wanted != steps)
                        editFrames(state, {frame}, [&](Frame& changed) { changed.duration = seconds; });
                };
            }};
}

StripDrag moveDrag(std::size_t frame, QPointF start) {
    constexpr double notch = 0.05; // m
    constexpr double pixelsPerNotch = 4;
    return {tr("Change Move"),
            [=](const StripLayout&, QPointF pointer, Qt::KeyboardModifiers modifiers) -> Edit {
                const double change = notch * std::round((pointer.x() - start.x()) / pixelsPerNotch);
                return [=](EditState& state) {
                    const std::set<std::size_t> chosen = chosenFrames(state);
                    editFrames(state, chosen.contains(frame) ? chosen : std::set{frame}, [&](Frame& changed) {
                        changed.move = tidy(changed.move + (modifiers & Qt::ShiftModifier ? Vec2{0, change}
                                                                                          : Vec2{change, 0}));
                    });
                };
            }};
}

} // namespace

std::optional<StripDrag> stripDragAt(const StripLayout& layout, const EditState& state, QPointF point) {
    constexpr double edgeReach = 4;
    constexpr double barReach = 9;
    if (layout.frameCount == 0 || point.x() < StripLayout::namesWidth)
        return std::nullopt;
    const std::optional<std::size_t> index = layout.rowAt(point.y());
    if (const std::size_t gap = layout.gapAt(point.x()); !index)
        return point.y() >= StripLayout::headerHeight - StripLayout::captionHeight &&
                       point.y() < StripLayout::headerHeight && gap > 0 &&
                       std::abs(layout.xOf(gap) - point.x()) <= edgeReach
                   ? std::optional(retimingDrag(gap - 1, layout.steps[gap - 1], point))
                   : std::nullopt;
    const StripLayout::Row& row = layout.rows[*index];
    if (row.kind == StripLayout::RowKind::Move && point.x() < layout.xOf(layout.frameCount))
        return moveDrag(layout.frameAt(point.x()), point);
    for (const StripLayout::Span span : spansOf(*focusedAnimation(state), row))
        if (const QRectF bar = layout.barOf(*index, span);
            std::min(std::abs(point.x() - bar.left()), std::abs(point.x() - bar.right())) <= barReach)
            return barEndDrag(row, span, point.x() < bar.center().x());
    return std::nullopt;
}

} // namespace boxwright
