// The keys that play the preview.
#pragma once
#include <boxwright/gameplay.h>

#include <QString>

#include <array>

namespace boxwright {

struct PlayKey {
    const char* id;
    const char* label;
    bool Buttons::* button;
    std::array<int, 2> keys; ///< Qt::Key, or 0.

    bool operator==(const PlayKey&) const = default;
};

using PlayKeys = std::array<PlayKey, 7>;

inline constexpr PlayKeys standardPlayKeys{{{"left", "Left", &Buttons::left, {Qt::Key_Left, Qt::Key_A}},
                                            {"right", "Right", &Buttons::right, {Qt::Key_Right, Qt::Key_D}},
                                            {"up", "Up", &Buttons::up, {Qt::Key_Up, Qt::Key_W}},
                                            {"down", "Down", &Buttons::down, {Qt::Key_Down, Qt::Key_S}},
                                            {"jump", "Jump", &Buttons::jump, {Qt::Key_Space, 0}},
                                            {"action", "Action", &Buttons::action, {Qt::Key_E, 0}},
                                            {"dash", "Dash", &Buttons::dash, {Qt::Key_Q, Qt::Key_X}}}};

/// Null if the key has no button.
bool Buttons::* buttonOf(const PlayKeys& keys, int key);
/// Takes the key from the button that had it.
void assignKey(PlayKeys& keys, std::size_t button, std::size_t place, int key);
/// Such as "← A".
QString keysOf(const PlayKeys& keys, bool Buttons::* button);

} // namespace boxwright
