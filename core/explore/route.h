// The buttons of a run, step by step.
#pragma once
#include "core/document/document.h"

namespace boxwright {

/// A bit for each Button.
using Held = std::uint8_t;
/// What is held in each step from the level's start.
using Route = std::vector<Held>;

constexpr Held bitOf(Button button) {
    return static_cast<Held>(1U << static_cast<unsigned>(button));
}

constexpr Held heldUp = bitOf(Button::Up);
constexpr Held heldDown = bitOf(Button::Down);
constexpr Held heldJump = bitOf(Button::Jump);
constexpr Held heldAction = bitOf(Button::Action);
constexpr Held heldDash = bitOf(Button::Dash);
constexpr Held heldSideways = bitOf(Button::Left) | bitOf(Button::Right);

/// Left below 0, right above, and nothing at 0.
constexpr Held heldToward(double side) {
    return side < 0 ? bitOf(Button::Left) : side > 0 ? bitOf(Button::Right) : Held{0};
}

Buttons buttonsOf(Held held);
/// It lets go of everything at its end.
std::vector<HeldButtons> inputOf(const Route& route);
/// A stick counts as left or right.
Route routeOf(const std::vector<HeldButtons>& input, std::size_t steps);
/// How often the buttons change.
int changesIn(const Route& route);

/// A route that shares its beginning with others. Null is the level's start.
struct Leg {
    std::shared_ptr<const Leg> before;
    Route buttons;
};

using Way = std::shared_ptr<const Leg>;

Route routeOf(const Way& way);

} // namespace boxwright
