#include "widgets/tools/drawing/dragged_shape_tool.h"

#include "widgets/tools/drag.h"

#include <QRandomGenerator>

namespace boxwright {
namespace {

constexpr double leastSize = 0.005; ///< m

template <class Kind>
std::optional<Geometry> fillingRect(Vec2 from, const Pointer& to) {
    Vec2 span = to.position - from;
    if (const double side = std::max(std::abs(span.x), std::abs(span.y)); to.shift())
        span = {std::copysign(side, span.x), std::copysign(side, span.y)};
    const Rect rect = Rect::between(to.alt() ? from - span : from, from + span);
    if (std::min(rect.size().x, rect.size().y) < leastSize)
        return std::nullopt;
    return Kind{tidy(rect.size()), tidy(rect.center())};
}

} // namespace

DraggedShapeTool::DraggedShapeTool(Editor& editor, QString name, QString hint, Make make)
    : DrawingTool(editor), m_name(std::move(name)), m_hint(std::move(hint)), m_make(std::move(make)) {}

std::unique_ptr<Tool> DraggedShapeTool::forBoxes(Editor& editor) {
    return std::make_unique<DraggedShapeTool>(
        editor, tr("Box"),
        tr("Drag to draw a box · Shift makes it square · Alt draws from the center · Ctrl inverts snapping"),
        fillingRect<Box>);
}

std::unique_ptr<Tool> DraggedShapeTool::forCapsules(Editor& editor) {
    return std::make_unique<DraggedShapeTool>(
        editor, tr("Capsule"),
        tr("Drag the box that the capsule fills · Alt draws from the center · Ctrl inverts snapping"),
        fillingRect<Capsule>);
}

std::unique_ptr<Tool> DraggedShapeTool::forCircles(Editor& editor) {
    return std::make_unique<DraggedShapeTool>(
        editor, tr("Circle"), tr("Drag from the center to the rim · Ctrl inverts snapping"),
        [](Vec2 from, const Pointer& to) {
            const double radius = tidy(distance(from, to.position));
            return radius < leastSize ? std::nullopt : std::optional<Geometry>(Circle{radius, from});
        });
}

std::unique_ptr<Tool> DraggedShapeTool::forHills(Editor& editor) {
    const auto make = [salt = QRandomGenerator::global()->generate()](
                          Vec2 from, const Pointer& to) -> std::optional<Geometry> {
        const Rect rect = Rect::between(from, to.position);
        if (rect.size().x < 0.5)
            return std::nullopt;
        Hills hills;
        // The seed holds still during a drag, and differs between drags.
        hills.seed = static_cast<int>(qHash(from.x * 31 + from.y, salt) % 1000);
        hills.start = rect.low;
        hills.length = tidy(rect.size().x);
        const double highest = std::clamp(rect.size().y, 0.25, 100.0);
        hills.height = tidy(Vec2{highest / 2.5, highest});
        const double longest = std::clamp(std::min(highest * 8, hills.length / 1.5), 2.0, 1000.0);
        hills.wavelength = tidy(Vec2{std::round(longest * 0.6), std::round(longest)});
        hills.depth = std::max(2.0, highest);
        return hills;
    };
    return std::make_unique<DraggedShapeTool>(
        editor, tr("Hills"),
        tr("Drag the hills' length and greatest height · Change the seed and ranges in the inspector"), make);
}

std::unique_ptr<Gesture> DraggedShapeTool::press(const Pointer& pointer) {
    const Vec2 from = snap(editor(), pointer).point;
    hideTarget();
    const auto step = [this, from](const Pointer& to) -> Drag::Step {
        // Once a preview shows, the selection is the shape being drawn.
        const Snapped snapped =
            snap(editor(), to, session().history().isPreviewing() ? session().selection() : Selection());
        const std::optional<Geometry> geometry = m_make(from, {snapped.point, to.modifiers});
        if (!geometry)
            return {{}, snapped, {}};
        const Vec2 size = extentOf(*geometry).rect.size();
        return {placing(*geometry, m_name), snapped,
                editor().lengthText(size.x) + " × " + editor().lengthText(size.y)};
    };
    return std::make_unique<Drag>(
        editor(), pointer, Drag::Behavior{tr("Draw %1").arg(m_name), m_hint + tr(" · Esc cancels"), step});
}

} // namespace boxwright
