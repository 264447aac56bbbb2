#include "app/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <initializer_list>
#endif

namespace boxwright {

#ifdef _WIN32
Utf8Console::Utf8Console() : m_formerCodePage(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

Utf8Console::~Utf8Console() {
    std::fflush(nullptr);
    SetConsoleOutputCP(m_formerCodePage);
}
#else
Utf8Console::Utf8Console() = default;
Utf8Console::~Utf8Console() = default;
#endif

} // namespace boxwright
