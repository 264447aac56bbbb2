#include "widgets/editor/play_keys.h"

#include <QKeySequence>
#include <QStringList>

namespace boxwright {

bool Buttons::* buttonOf(const PlayKeys& keys, int key) {
    for (const PlayKey& each : keys)
        if (key != 0 && std::ranges::count(each.keys, key) > 0)
            return each.button;
    return nullptr;
}

void assignKey(PlayKeys& keys, std::size_t button, std::size_t place, int key) {
    for (PlayKey& each : keys)
        std::ranges::replace(each.keys, key, 0);
    keys.at(button).keys.at(place) = key;
}

QString keysOf(const PlayKeys& keys, bool Buttons::* button) {
    QStringList names;
    for (const int key : std::ranges::find(keys, button, &PlayKey::button)->keys)
        if (key >= Qt::Key_Left && key <= Qt::Key_Down)
            names << QString("←↑→↓").at(key - Qt::Key_Left);
        else if (key != 0)
            names << QKeySequence(key).toString(QKeySequence::NativeText);
    return names.join(' ');
}

} // namespace boxwright
