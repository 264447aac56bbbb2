// A project in which every frame and point has an identity that the file lacks. It knows what a merge must
// give.
#pragma once
#include "core/document/document.h"

#include <map>
#include <random>

namespace boxwright {

class EditModel {
public:
    /// With some plain bodies, three animations and a curved outline of that many points.
    explicit EditModel(int pointCount);

    void editAtRandom(std::mt19937& random, int count);
    Document project() const;

    /// In a conflict it takes `winner`'s value, or without one a value that neither side has.
    static EditModel merged(const EditModel& base, const EditModel& ours, const EditModel& theirs,
                            std::optional<Side> winner, bool& hasConflict);

private:
    /// The number of a list, and of an entry that no other has ever had.
    using Name = std::pair<int, int>;
    using Values = std::map<std::string, double>;

    EditModel() = default;
    std::vector<Name> inOrder(int list) const;
    void editFrames(std::mt19937& random, int list, double value);
    void editOutline(std::mt19937& random, double value);
    double placeAfter(const std::vector<Name>& names, std::size_t index, double share) const;

    std::map<Name, Values> m_entries;
};

/// Empty if `text` is the merge of both sides' edits, or is marked as a conflict with both sides readable.
/// `expected` is the merge, unless the edits conflict.
std::string faultOfMerge(const std::string& text, bool isReportedClean,
                         const std::optional<Document>& expected);

} // namespace boxwright
