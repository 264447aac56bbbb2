// Where the editor keeps the user's scripts and the copies for recovery.
#pragma once
#include <QStandardPaths>

namespace boxwright {

inline QString dataFolder() {
    return qEnvironmentVariable("BOXWRIGHT_DATA",
                                QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
}

} // namespace boxwright
