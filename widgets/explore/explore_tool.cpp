#include "widgets/explore/explore_tool.h"

#include "widgets/common/theme.h"

namespace boxwright {

std::optional<ExploreTool::Target> ExploreTool::targetAt(Vec2 point) const {
    if (!m_playtester.isCurrent())
        return std::nullopt;
    for (const Exploration::Sensor& sensor : m_playtester.found()->sensors)
        if (sensor.isWanted && sensor.arrival.way && sensor.bounds.contains(point))
            return Target{sensor.arrival.position + m_playtester.found()->middle, sensor.arrival,
                          Stance::Passing};
    std::optional<Target> nearest;
    double least = std::max(4 * reach(), 1.0);
    for (const Exploration::Ground& ground : m_playtester.found()->ground)
        if (const Vec2 middle = lerp(ground.leftmost, ground.rightmost, 0.5);
            distance(middle, point) < least) {
            least = distance(middle, point);
            nearest = {middle, ground, Stance::Standing};
        }
    return nearest;
}

std::unique_ptr<Gesture> ExploreTool::press(const Pointer& pointer) {
    if (const std::optional<Target> target = targetAt(pointer.position))
        m_playtester.goTo(target->arrival, target->stance, pointer.shift());
    return nullptr;
}

void ExploreTool::hover(const std::optional<Pointer>& pointer) {
    m_cursor = pointer ? std::optional(pointer->position) : std::nullopt;
}

void ExploreTool::paint(Overlay& overlay) const {
    if (!m_cursor || !m_playtester.isCurrent())
        return;
    const Exploration& found = *m_playtester.found();
    const auto stepsText = [](int steps) {
        return QString::number(steps) + (steps == JumpWindow::widest ? "+" : "");
    };
    for (const JumpWindow& jump : found.jumps)
        for (const Vec2 position :
             std::span(found.win->positions).subspan(jump.step, jump.landing - jump.step))
            if (distance(position + found.middle, *m_cursor) < reach())
                return overlay.label(*m_cursor,
                                     tr("This jump works %1 steps early and %2 late")
                                         .arg(stepsText(jump.early), stepsText(jump.late)),
                                     theme().text);
    if (const std::optional<Target> target = targetAt(*m_cursor)) {
        overlay.mark(target->point, Mark::Circle, theme().accent, true, 6);
        overlay.label(
            target->point,
            tr("After %1 s")
                .arg(static_cast<double>(target->arrival.step) / session().document().world.stepRate, 0, 'f',
                     1),
            theme().text);
    }
}

QString ExploreTool::hint() const {
    return tr("Click a reached place or a sensor to watch how to get there · Shift-click plays from that "
              "moment · Hover a jump for its timing · Esc edits again");
}

} // namespace boxwright
