#include "core/document/file/salvage.h"

#include "core/document/file/project_file.h"

namespace boxwright {
namespace {

constexpr std::size_t maxSyntaxFaults = 100; ///< The whole text is parsed again after each.
constexpr std::size_t nowhere = std::string_view::npos;

/// A column counts characters, and the offset bytes.
std::size_t offsetAt(std::string_view text, const Place& place) {
    std::size_t offset = text.starts_with("\xEF\xBB\xBF") ? 3 : 0;
    for (int line = 1; line < place.line; ++line)
        offset = text.find('\n', offset) + 1;
    for (int column = 1; column < place.column; ++column)
        for (++offset; offset < text.size() && (text[offset] & 0xC0) == 0x80;)
            ++offset;
    return offset;
}

/// Where the last entry of a root's list begins that is not after `fault`.
std::size_t entryStartBefore(std::string_view text, std::size_t fault) {
    std::string open;
    std::size_t start = nowhere;
    json::forEachOutsideStrings(text.substr(0, fault), 0, [&](std::size_t at) {
        if (text[at] == '{' && open == "{[")
            start = at;
        if (text[at] == '{' || text[at] == '[')
            open += text[at];
        else if ((text[at] == '}' || text[at] == ']') && !open.empty())
            open.pop_back();
        return true;
    });
    return start;
}

/// Past the brace that closes the entry, if its brackets pair up.
std::size_t endByBrackets(std::string_view text, std::size_t start) {
    std::string closers;
    std::size_t end = nowhere;
    json::forEachOutsideStrings(text, start, [&](std::size_t at) {
        if (text[at] == '{' || text[at] == '[') {
            closers += text[at] == '{' ? '}' : ']';
        } else if (text[at] == '}' || text[at] == ']') {
            if (closers.back() != text[at])
                return false;
            closers.pop_back();
        }
        end = closers.empty() ? at + 1 : nowhere;
        return end == nowhere;
    });
    return end;
}

/// In a file that is indented as the editor does it, an entry ends before the next one or the list's end.
std::size_t endByIndentation(std::string_view text, std::size_t start) {
    if (!text.substr(0, start).ends_with("\n    "))
        return nowhere;
    const std::size_t next = std::min(text.find("\n    {", start), text.find("\n  ]", start));
    return next == nowhere ? nowhere : text.find_last_not_of(" \t\r\n,", next) + 1;
}

struct CutEntry {
    std::size_t start;
    std::string text;
    Problem fault;
};

/// Puts a number in place of the entry that has the fault. All that follows keeps its line and offset.
std::optional<CutEntry> cutEntry(std::string& text, const Problem& fault) {
    const std::size_t offset = fault.place.line > 0 ? offsetAt(text, fault.place) : 0;
    const std::size_t start = entryStartBefore(text, offset);
    if (start == nowhere)
        return std::nullopt;
    std::size_t end = endByIndentation(text, start);
    // A fault that lies on the next entry's first brace shows that this one was never closed.
    const bool reachesFault = end != nowhere && text.find_first_not_of(" \t\r\n,", end) >= offset;
    if (const std::size_t closed = endByBrackets(text, start);
        closed != nowhere && closed > offset && (!reachesFault || closed <= end))
        end = closed;
    else if (!reachesFault || (closed == end && offset >= end))
        return std::nullopt;
    CutEntry cut{start, text.substr(start, end - start), fault};
    std::replace_if(&text[start], &text[end], [](char letter) { return letter != '\n'; }, ' ');
    text[start] = '0';
    return cut;
}

} // namespace

Outcome<Document> salvageProject(std::string_view text, const std::filesystem::path& folder) {
    const Outcome<Document> whole = readProject(text, folder, BadRecords::KeepUnread);
    if (whole.value)
        return whole;
    std::string rest(text);
    std::vector<CutEntry> cuts;
    for (Problems faults; !(faults = json::Tree::parse(rest).problems).empty();) {
        std::optional<CutEntry> cut =
            cuts.size() < maxSyntaxFaults ? cutEntry(rest, faults.front()) : std::nullopt;
        if (!cut || (!cuts.empty() && cut->start <= cuts.back().start))
            return whole;
        cuts.push_back(std::move(*cut));
    }
    Outcome<Document> project = readProject(rest, folder, BadRecords::KeepUnread);
    std::size_t restored = 0;
    for (UnreadRecord& record : project.value ? std::span(project.value->unread) : std::span<UnreadRecord>())
        if (restored < cuts.size() && offsetAt(rest, record.problems.front().place) == cuts[restored].start) {
            record.text = std::move(cuts[restored].text);
            record.problems = {std::move(cuts[restored++].fault)};
        }
    // A cut from a list that is kept in another way, as under an unknown key, would be lost.
    return project.value && restored == cuts.size() ? project : whole;
}

} // namespace boxwright
