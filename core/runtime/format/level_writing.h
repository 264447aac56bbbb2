// Writing a level, with what the editor's export needs beyond writeLevel().
#pragma once
#include "core/runtime/format/record_file.h"

namespace boxwright {

/// `losses` gets a warning for each thing that the level's version cannot carry.
WrittenFile writeLevelFile(const Level& level, const std::filesystem::path& folder, Problems& losses,
                           const Spread& spread);

} // namespace boxwright
