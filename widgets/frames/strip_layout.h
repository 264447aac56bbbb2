// Where frames and shapes lie in the frame strip.
#pragma once

#include "core/document/document.h"

#include <QRectF>

namespace boxwright {

struct StripLayout {
    static constexpr double namesWidth = 150;
    static constexpr double cellWidth = 54;
    static constexpr double headerHeight = 68;
    static constexpr double rowHeight = 20;

    struct Row {
        ShapeId id;
        Role role;
        bool isOwn; ///< The body's own, and so in every frame.
    };

    /// Frames `first` to `last`, in all of which a row's shape lives.
    struct Span {
        std::size_t first;
        std::size_t last;
    };

    QPointF scroll;
    std::size_t frameCount = 0;
    std::vector<Row> rows;

    /// Takes the rows and the count from the animation in focus.
    void follow(const EditState& state);

    double xOf(std::size_t frame) const {
        return namesWidth + static_cast<double>(frame) * cellWidth - scroll.x();
    }

    /// Of the row's middle.
    double yOf(std::size_t row) const {
        return headerHeight + (static_cast<double>(row) + 0.5) * rowHeight - scroll.y();
    }

    /// The nearest one.
    std::size_t frameAt(double x) const;
    /// The nearest gap between frames, from 0 to the count.
    std::size_t gapAt(double x) const;
    std::optional<std::size_t> rowAt(double y) const;
    QRectF barOf(std::size_t row, Span span) const;
};

const Shape* shapeIn(const Frame& frame, const ShapeId& id);
std::vector<StripLayout::Span> spansOf(const Animation& animation, const ShapeId& id);

} // namespace boxwright
