#include "core/explore/route.h"

namespace boxwright {

Buttons buttonsOf(Held held) {
    Buttons buttons;
    for (std::size_t i = 0; i < buttonMembers.size(); ++i)
        buttons.*buttonMembers[i] = (held >> i & 1) != 0;
    return buttons;
}

std::vector<HeldButtons> inputOf(const Route& route) {
    std::vector<HeldButtons> input;
    Held before = 0;
    for (std::size_t step = 0; step <= route.size(); ++step) {
        const Held now = step < route.size() ? route[step] : Held{0};
        if (std::exchange(before, now) == now)
            continue;
        input.push_back({static_cast<int>(step)});
        for (std::size_t i = 0; i < buttonMembers.size(); ++i)
            if ((now >> i & 1) != 0)
                input.back().held.push_back(static_cast<Button>(i));
    }
    return input;
}

Route routeOf(const std::vector<HeldButtons>& input, std::size_t steps) {
    std::vector<HeldButtons> sorted = input;
    std::ranges::stable_sort(sorted, {}, &HeldButtons::step);
    Route route;
    Held held = 0;
    for (const HeldButtons& entry : sorted) {
        route.resize(std::min(static_cast<std::size_t>(std::max(entry.step, 0)), steps), held);
        held = heldToward(entry.axis);
        for (const Button button : entry.held)
            held |= entry.axis == 0 || (bitOf(button) & heldSideways) == 0 ? bitOf(button) : Held{0};
    }
    route.resize(steps, held);
    return route;
}

int changesIn(const Route& route) {
    int changes = 0;
    for (std::size_t step = 1; step < route.size(); ++step)
        changes += route[step] == route[step - 1] ? 0 : 1;
    return changes;
}

Route routeOf(const Way& way) {
    Route route;
    for (const Leg* leg = way.get(); leg; leg = leg->before.get())
        route.insert(route.end(), leg->buttons.rbegin(), leg->buttons.rend());
    std::ranges::reverse(route);
    return route;
}

} // namespace boxwright
