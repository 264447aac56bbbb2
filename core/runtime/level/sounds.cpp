#include "core/runtime/format/record_file.h"
#include "core/runtime/format/tables/level_fields.h"

#include <boxwright/draw_list.h>

#include <set>

namespace boxwright {

std::vector<std::string> soundsOf(const Level& level) {
    std::set<std::string> files;
    const ReferenceCheck note = [&](Reference reference, const std::string& file) -> std::optional<Problem> {
        if (reference == Reference::Sound && !file.empty())
            files.insert(file);
        return std::nullopt;
    };
    Problems ignored;
    checkRecord(fieldsOf(Tag<Level>{}), &level, note, ignored);
    return {files.begin(), files.end()};
}

} // namespace boxwright
