#include "core/runtime/format/json.h"

#include <boxwright/problem.h>

#include <algorithm>

namespace boxwright {

std::string_view Place::idOf(std::string_view noun) const {
    const auto found = std::ranges::find(items, noun, &Item::noun);
    return found == items.end() ? std::string_view() : std::string_view(found->id);
}

bool hasErrors(const Problems& problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::string describe(const Place& place) {
    std::string text;
    for (const Place::Item& item : place.items) {
        text += (text.empty() ? "" : ", ") + item.noun;
        if (!item.id.empty())
            text += ' ' + json::inQuotes(item.id);
        else if (item.number > 0)
            text += ' ' + std::to_string(item.number);
    }
    if (!place.key.empty())
        text += (text.empty() ? "key " : ", key ") + json::inQuotes(place.key);
    return text;
}

std::string describe(const Problem& problem, std::string_view fileName) {
    std::string text(fileName);
    if (problem.place.line > 0)
        text += ':' + std::to_string(problem.place.line) + ':' + std::to_string(problem.place.column);
    if (!text.empty())
        text += ": ";
    text += problem.severity == Severity::Error ? "error: " : "warning: ";
    if (const std::string place = describe(problem.place); !place.empty())
        text += place + ": ";
    text += problem.cause;
    return problem.remedy.empty() ? text : text + ' ' + problem.remedy;
}

} // namespace boxwright
