// How an importer gives up: it throws the Problem that importFile() returns.
#pragma once

#include "core/exchange/files.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

[[noreturn]] inline void refuse(std::string cause, std::string remedy = {}) {
    throw Problem{Severity::Error, {}, std::move(cause), std::move(remedy)};
}

template <class T>
T valueOrRefusal(Outcome<T> outcome) {
    if (!outcome.value)
        throw Problem(*std::ranges::find(outcome.problems, Severity::Error, &Problem::severity));
    return std::move(*outcome.value);
}

inline std::string bytesOf(const QString& file) {
    return valueOrRefusal(readWholeFile(toPath(file)));
}

/// What may stand before a text's first character: space, a byte order mark, and the zeros of UTF-16.
constexpr std::string_view blankBytes{" \t\r\n\xEF\xBB\xBF\xFF\xFE\0", 10};

} // namespace boxwright
