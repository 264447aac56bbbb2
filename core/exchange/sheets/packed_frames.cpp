#include "core/exchange/sheets/packed_frames.h"

#include "core/runtime/format/json.h"

#include <QRegularExpression>

#include <map>

namespace boxwright {
namespace {

void addAnimationsByPrefix(Sheet& sheet) {
    static const QRegularExpression numbered(R"(^(.*?)[ _./(-]*(\d{1,9})\)?(?:\.[A-Za-z]+)?$)");
    std::map<std::string, std::multimap<int, std::size_t>> series;
    for (std::size_t i = 0; i < sheet.frames.size(); ++i)
        if (const auto match = numbered.match(QString::fromStdString(sheet.frames[i].name)); match.hasMatch())
            series[match.captured(1).toStdString()].emplace(match.captured(2).toInt(), i);
    if (std::ranges::none_of(series, [](const auto& entry) { return entry.second.size() > 1; }))
        return;
    for (const auto& [prefix, frames] : series) {
        // The only animation of a sheet is named as that of a sheet without tags.
        SheetTag& tag = sheet.tags.emplace_back(SheetTag{frames.size() == sheet.frames.size() ? "" : prefix});
        for (const auto& [number, index] : frames)
            tag.frames.push_back(index);
    }
}

} // namespace

void addPackedAnimations(Sheet& sheet, const std::vector<ListedAnimation>& table, Problems& warnings) {
    if (table.empty())
        return addAnimationsByPrefix(sheet);
    std::map<std::string_view, std::size_t> indices;
    for (const SheetFrame& frame : sheet.frames)
        indices.emplace(frame.name, &frame - sheet.frames.data());
    for (const auto& [name, frames] : table) {
        SheetTag& tag = sheet.tags.emplace_back(SheetTag{name});
        for (const std::string& frame : frames)
            if (const auto found = indices.find(frame); found != indices.end())
                tag.frames.push_back(found->second);
        if (tag.frames.size() < frames.size())
            warnings.push_back({Severity::Warning,
                                {},
                                "The atlas lacks " + std::to_string(frames.size() - tag.frames.size()) +
                                    " of the frames of the animation " + json::inQuotes(name) + '.',
                                {}});
    }
}

} // namespace boxwright
