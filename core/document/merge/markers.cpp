#include "core/document/merge/markers.h"

#include "core/document/merge/matching.h"

#include <algorithm>

namespace boxwright {
namespace {

constexpr std::size_t shortestMarker = 7;

/// Each keeps its line break.
std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

std::size_t leadingCount(std::string_view line, char letter) {
    return std::min(line.find_first_not_of(letter), line.size());
}

/// What tells the block that a line opens from its siblings: its key, its id, or else all of the line.
std::string_view blockName(std::string_view line, std::string_view next) {
    if (line == "{\n")
        return next.substr(0, next.find_last_not_of(",\n"));
    return line.substr(0, line.starts_with('"')         ? line.find("\": ")
                          : line.starts_with("{\"id\"") ? line.find("\", ")
                                                        : line.size());
}

/// Each line, after a hash of the blocks around it.
std::vector<std::string> placedLines(const std::vector<std::string_view>& lines) {
    std::vector<std::size_t> blocks; // One for each step of indentation.
    std::vector<std::string> placed;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const std::size_t indent = leadingCount(lines[i], ' ');
        const std::string_view line = lines[i].substr(indent);
        const std::size_t depth = indent / 2;
        blocks.resize(depth + 1);
        if (!line.starts_with('}') && !line.starts_with(']'))
            blocks[depth] = depth == 0 ? 0
                                       : blocks[depth - 1] * 31 +
                                             std::hash<std::string_view>{}(
                                                 blockName(line, i + 1 < lines.size() ? lines[i + 1] : ""));
        placed.push_back(std::to_string(blocks[depth]) + ' ' + std::string(lines[i]));
    }
    return placed;
}

class MarkerWriter {
public:
    std::string finish() {
        closeConflict();
        return std::move(m_text);
    }

    void compare(std::span<const std::string> ours, std::span<const std::string> theirs) {
        for (; !ours.empty() && !theirs.empty() && ours.front() == theirs.front();
             theirs = theirs.subspan(1)) {
            addCommon(ours.front());
            ours = ours.subspan(1);
        }
        std::size_t tail = 0;
        while (tail < std::min(ours.size(), theirs.size()) && ours.rbegin()[tail] == theirs.rbegin()[tail])
            ++tail;
        compareMiddle(ours.first(ours.size() - tail), theirs.first(theirs.size() - tail));
        for (const std::string& line : ours.last(tail))
            addCommon(line);
    }

private:
    static std::string_view textOf(std::string_view placed) { return placed.substr(placed.find(' ') + 1); }

    void compareMiddle(std::span<const std::string> ours, std::span<const std::string> theirs) {
        const Origins origins = ours.empty() || theirs.empty() ? Origins() : uniqueMatches(ours, theirs);
        const std::vector<std::size_t> anchors = risingRun(origins);
        if (anchors.empty()) {
            for (const std::string& line : ours)
                m_ours += textOf(line);
            for (const std::string& line : theirs)
                m_theirs += textOf(line);
            return;
        }
        std::size_t ourStart = 0;
        std::size_t theirStart = 0;
        for (const std::size_t anchor : anchors) {
            compare(ours.subspan(ourStart, *origins[anchor] - ourStart),
                    theirs.subspan(theirStart, anchor - theirStart));
            addCommon(theirs[anchor]);
            ourStart = *origins[anchor] + 1;
            theirStart = anchor + 1;
        }
        compare(ours.subspan(ourStart), theirs.subspan(theirStart));
    }

    void addCommon(std::string_view placed) {
        closeConflict();
        m_text += textOf(placed);
    }

    void closeConflict() {
        if (!m_ours.empty() || !m_theirs.empty())
            m_text += "<<<<<<< ours\n" + m_ours + "=======\n" + m_theirs + ">>>>>>> theirs\n";
        m_ours.clear();
        m_theirs.clear();
    }

    std::string m_text;
    std::string m_ours; ///< These two are the lines of the conflict that is being gathered.
    std::string m_theirs;
};

} // namespace

std::optional<MarkedSides> splitAtMarkers(std::string_view text) {
    if (text.find(std::string(shortestMarker, '<')) == std::string_view::npos)
        return std::nullopt;
    enum class Part { Common, Ours, Base, Theirs };
    Part part = Part::Common;
    std::size_t length = 0; // Of the open conflict's markers. Those of one inside it are longer.
    MarkedSides sides;
    int number = 0;
    for (const std::string_view line : linesOf(text)) {
        ++number;
        const Part before = part;
        if (part == Part::Common && leadingCount(line, '<') >= shortestMarker) {
            part = Part::Ours;
            length = leadingCount(line, '<');
            sides.firstLine = sides.firstLine > 0 ? sides.firstLine : number;
        } else if (part == Part::Ours && leadingCount(line, '|') == length) {
            part = Part::Base;
        } else if ((part == Part::Ours || part == Part::Base) && leadingCount(line, '=') == length) {
            part = Part::Theirs;
        } else if (part == Part::Theirs && leadingCount(line, '>') == length) {
            part = Part::Common;
        }
        sides.ours += part == before && (part == Part::Common || part == Part::Ours) ? line : "\n";
        sides.theirs += part == before && (part == Part::Common || part == Part::Theirs) ? line : "\n";
    }
    return part == Part::Common && sides.firstLine > 0 ? std::optional(std::move(sides)) : std::nullopt;
}

std::string withMarkers(std::string_view ours, std::string_view theirs) {
    MarkerWriter writer;
    writer.compare(placedLines(linesOf(ours)), placedLines(linesOf(theirs)));
    return writer.finish();
}

} // namespace boxwright
