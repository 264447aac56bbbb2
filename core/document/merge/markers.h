// Git's conflict markers: puts them around the lines in which two texts differ, and takes them out again.
#pragma once
#include <optional>
#include <string>

namespace boxwright {

/// Each side has blank lines in place of the markers and the other side, so its lines keep their numbers.
struct MarkedSides {
    std::string ours;
    std::string theirs;
    int firstLine = 0; ///< Of the first marker, from 1.
};

/// Nothing if the text has no markers, or they do not pair up. The base that some styles add is dropped.
std::optional<MarkedSides> splitAtMarkers(std::string_view text);
/// The texts are as writeProject() gives them. Lines of different records are never taken for the same.
std::string withMarkers(std::string_view ours, std::string_view theirs);

} // namespace boxwright
