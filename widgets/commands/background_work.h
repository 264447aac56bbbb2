// Runs slow work on another thread, behind a progress dialog that shows only if it takes long.
#pragma once
#include <QString>
#include <QThreadPool>

#include <functional>
#include <memory>

class QWidget;

namespace boxwright {

/// Gets the share done, from 0 to 1, and returns false to cancel.
using Progress = std::function<bool(double)>;

/// Returns when `work` has, and is false if it was canceled, which also unwinds it at its next checkIn().
/// Meanwhile the window is drawn and takes no input, but timers run: `work` must have its own copy of what
/// they change. What it throws is thrown here. Work that reports no share shows how many of `records` it has
/// changed.
bool runInBackground(QWidget* window, const QString& title, const std::function<void(const Progress&)>& work,
                     bool canCancel = true, std::size_t records = 0);

/// Whether a call of runInBackground() is waiting. What a timer would change is then best left for later.
bool isWaitingForWork();

/// Freeing a large level takes long enough to be felt.
template <class T>
void freeInBackground(T garbage) {
    QThreadPool::globalInstance()->start([held = std::make_shared<T>(std::move(garbage))] { *held = T(); });
}

} // namespace boxwright
