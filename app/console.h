// Makes the standard streams carry the same bytes on every system.
#pragma once

namespace boxwright {

/// While it lives, a console of Windows takes UTF-8, and line ends are not changed. Elsewhere it does
/// nothing.
class Utf8Console {
public:
    Utf8Console();
    ~Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;

private:
    [[maybe_unused]] unsigned m_formerCodePage = 0;
};

} // namespace boxwright
