// Runs slow work on another thread, behind a progress dialog that shows only if it takes long.
#pragma once

#include "core/document/history.h"
#include "widgets/editor/session.h"

#include <QString>

#include <functional>

class QWidget;

namespace boxwright {

/// Gets the share done, from 0 to 1, and returns false to cancel.
using Progress = std::function<bool(double)>;

/// Returns when `work` has, and is false if it was canceled. Meanwhile the window is drawn and takes no
/// input, but timers run: `work` must have its own copy of what it reads. What it throws is thrown here.
bool runInBackground(QWidget* window, const QString& title, const std::function<void(const Progress&)>& work,
                     bool canCancel = true);

/// One undo step, for an edit that reads nothing but its state.
void editInBackground(QWidget* window, Session& session, const QString& label, const Edit& edit);

} // namespace boxwright
