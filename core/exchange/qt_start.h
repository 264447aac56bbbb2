// What a program that uses Qt does before anything else.
#pragma once
#include <QByteArray>

namespace boxwright {

inline void prepareQt() {
#ifdef __MINGW32__
    // Compiled patterns keep a thread's variable that has a destructor, and MinGW frees it before running
    // that.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}

} // namespace boxwright
