// Where frames and their rows lie in the frame strip.
#pragma once

#include "core/document/edit_state.h"

#include <QRectF>

namespace boxwright {

struct StripLayout {
    static constexpr double namesWidth = 150;
    static constexpr double usualWidth = 54; ///< Of a frame of the animation's median duration.
    static constexpr double headerHeight = 72;
    static constexpr double captionHeight = 21; ///< The foot of the header, which has the durations.
    static constexpr double rowHeight = 20;

    enum class RowKind {
        Shape,
        Link,
        Move,
        OwnShape, ///< The body's own, and so in every frame.
    };

    struct Row {
        RowKind kind;
        ShapeId id;
        Role role = Role::Solid;
        FrameLink link;

        bool isIn(const Frame& frame) const;
    };

    /// Frames `first` to `last`, in all of which a row's shape or link lives.
    struct Span {
        std::size_t first;
        std::size_t last;
    };

    QPointF scroll;
    std::size_t frameCount = 0;
    std::vector<Row> rows;
    std::vector<int> steps; ///< Of each frame.
    double stepWidth = 1;
    bool keepsScale = false; ///< While a frame is retimed, so that its edge stays under the cursor.

    /// Takes the rows and the frames from the animation in focus.
    void follow(const EditState& state);

    /// Of the frame's left edge. The count gives the right edge of the last.
    double xOf(std::size_t frame) const {
        return namesWidth + m_edges[std::min(frame, frameCount)] - scroll.x();
    }

    double widthOf(std::size_t frame) const { return xOf(frame + 1) - xOf(frame); }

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

private:
    std::vector<double> m_edges{0};
};

std::vector<StripLayout::Span> spansOf(const Animation& animation, const StripLayout::Row& row);

} // namespace boxwright
