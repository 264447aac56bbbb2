#include "core/document/merge/alignment.h"

namespace boxwright {
namespace {

using Indices = std::vector<std::size_t>;

constexpr std::size_t maxComparedPairs = 1'000'000; ///< Between two entries that are sure.

// What a reading of an edit costs. The cheapest is the likeliest.
constexpr int costOfSmallChange = 1;
constexpr int costOfChange = 2;
constexpr int costOfAddingOrDropping = 2;

bool isPoint(const Json& entry) {
    return entry.is_array() && entry.size() >= 2;
}

/// A fingerprint of a frame's pixels, or else where its pictures come from. Null if it has no picture.
const Json* pictureOf(const Json& frame) {
    const Json* art = memberOf(&frame, "art");
    return art ? art : memberOf(&frame, "images");
}

bool showOtherPictures(const Json& frame, const Json& other) {
    const Json* images = memberOf(&frame, "images");
    return pictureOf(frame) && pictureOf(other) && *pictureOf(frame) != *pictureOf(other) &&
           !(images && areSame(images, memberOf(&other, "images")));
}

int equalValuesIn(const Json& a, const Json& b) {
    if (!a.is_structured() || a.type() != b.type())
        return a == b ? 1 : 0;
    int count = 0;
    for (std::size_t i = 0; a.is_array() && i < std::min(a.size(), b.size()); ++i)
        count += equalValuesIn(a[i], b[i]);
    for (auto member = a.begin(); a.is_object() && member != a.end(); ++member)
        if (const Json* other = memberOf(&b, member.key()))
            count += equalValuesIn(*member, *other);
    return count;
}

int differingKeys(const Json& a, const Json& b) {
    int count = 0;
    for (const auto& [key, value] : a.items())
        count += areSame(&value, memberOf(&b, key)) ? 0 : 1;
    for (const auto& [key, value] : b.items())
        count += a.contains(key) ? 0 : 1;
    return count;
}

class Aligner {
public:
    Aligner(const Json& before, const Json& after, EntryKind kind)
        : m_before(before), m_after(after), m_kind(kind) {}

    Origins run() {
        m_origins = uniqueMatches(marksOf(m_before), marksOf(m_after));
        markTaken();
        std::size_t oldStart = 0;
        std::size_t newStart = 0;
        for (const std::size_t anchor : risingRun(m_origins)) {
            alignGap(oldStart, *m_origins[anchor], newStart, anchor);
            oldStart = *m_origins[anchor] + 1;
            newStart = anchor + 1;
        }
        alignGap(oldStart, m_before.size(), newStart, m_after.size());
        findMoved();
        return std::move(m_origins);
    }

private:
    /// An entry is known by its mark wherever it goes, if no other has the same.
    std::vector<std::string> marksOf(const Json& list) const {
        std::vector<std::string> marks;
        for (const Json& entry : list) {
            const Json* picture = pictureOf(entry);
            marks.push_back(m_kind == EntryKind::Frame ? picture ? picture->dump() : ""
                            : m_kind == EntryKind::Point && isPoint(entry)
                                ? entry[0].dump() + ',' + entry[1].dump()
                                : entry.dump());
        }
        return marks;
    }

    void markTaken() {
        m_isTaken.assign(m_before.size(), false);
        for (const auto origin : m_origins)
            if (origin)
                m_isTaken[*origin] = true;
    }

    int costOf(const Json& old, const Json& now) const {
        if (old == now)
            return 0;
        const bool isSmall =
            m_kind == EntryKind::Frame   ? pictureOf(old) && areSame(pictureOf(old), pictureOf(now))
            : m_kind == EntryKind::Point ? isSamePlace(old, now)
                                         : old.is_object() && now.is_object() && differingKeys(old, now) == 1;
        return isSmall ? costOfSmallChange : costOfChange;
    }

    void alignGap(std::size_t oldStart, std::size_t oldEnd, std::size_t newStart, std::size_t newEnd) {
        Indices olds;
        Indices news;
        for (std::size_t i = oldStart; i < oldEnd; ++i)
            if (!m_isTaken[i])
                olds.push_back(i);
        for (std::size_t i = newStart; i < newEnd; ++i)
            if (!m_origins[i])
                news.push_back(i);
        if (olds.empty() || news.empty() || olds.size() * news.size() > maxComparedPairs)
            return;
        const Origins pairs = surePairs(olds, news);
        for (std::size_t i = 0; i < news.size(); ++i)
            if (pairs[i] && isPlausible(olds[*pairs[i]], news[i], olds))
                m_origins[news[i]] = olds[*pairs[i]];
    }

    /// The pairs that all of the cheapest readings have, which are those that the two outermost have.
    Origins surePairs(const Indices& olds, const Indices& news) const {
        std::vector<int> table((olds.size() + 1) * (news.size() + 1));
        const auto total = [&](std::size_t row, std::size_t column) -> int& {
            return table[row * (news.size() + 1) + column];
        };
        const auto ifPaired = [&](std::size_t row, std::size_t column) {
            return total(row - 1, column - 1) + costOf(m_before[olds[row - 1]], m_after[news[column - 1]]);
        };
        for (std::size_t row = 0; row <= olds.size(); ++row)
            for (std::size_t column = 0; column <= news.size(); ++column)
                total(row, column) = row == 0 || column == 0
                                         ? static_cast<int>(row + column) * costOfAddingOrDropping
                                         : std::min(ifPaired(row, column),
                                                    std::min(total(row - 1, column), total(row, column - 1)) +
                                                        costOfAddingOrDropping);
        const auto outermost = [&](bool prefersDropping) {
            Origins pairs(news.size());
            for (std::size_t row = olds.size(), column = news.size(); row > 0 && column > 0;) {
                const int other = prefersDropping ? total(row - 1, column) : total(row, column - 1);
                if (total(row, column) == other + costOfAddingOrDropping)
                    --(prefersDropping ? row : column);
                else if (total(row, column) == ifPaired(row, column))
                    pairs[--column] = --row;
                else
                    --(prefersDropping ? column : row);
            }
            return pairs;
        };
        Origins pairs = outermost(true);
        const Origins others = outermost(false);
        for (std::size_t i = 0; i < pairs.size(); ++i)
            if (pairs[i] != others[i])
                pairs[i].reset();
        return pairs;
    }

    /// Standing in another's place is not enough for a record that is more like a third one.
    bool isPlausible(std::size_t old, std::size_t now, const Indices& rivals) const {
        const Json& entry = m_after[now];
        if (m_kind == EntryKind::Point || m_before[old] == entry)
            return true;
        if (m_kind == EntryKind::Frame && showOtherPictures(m_before[old], entry))
            return false;
        const int likeness = equalValuesIn(m_before[old], entry);
        return std::ranges::none_of(
            rivals, [&](std::size_t rival) { return equalValuesIn(m_before[rival], entry) > likeness; });
    }

    void findMoved() {
        markTaken();
        std::vector<std::string> dropped(m_before.size());
        std::vector<std::string> added(m_after.size());
        for (std::size_t i = 0; i < dropped.size(); ++i)
            dropped[i] = m_isTaken[i] ? "" : m_before[i].dump();
        for (std::size_t i = 0; i < added.size(); ++i)
            added[i] = m_origins[i] ? "" : m_after[i].dump();
        Origins moved = uniqueMatches(dropped, added);
        for (std::size_t i = 0; i < moved.size(); ++i)
            moved[i] = moved[i] ? moved[i] : m_origins[i];
        // One that has not passed another is no move, but one of the readings that were not sure.
        if (isReordered(moved))
            m_origins = std::move(moved);
    }

    const Json& m_before;
    const Json& m_after;
    EntryKind m_kind;
    Origins m_origins;
    std::vector<bool> m_isTaken; ///< For each entry of `m_before`, whether it is an origin.
};

} // namespace

bool isSamePlace(const Json& point, const Json& other) {
    return isPoint(point) && isPoint(other) && point[0] == other[0] && point[1] == other[1];
}

Origins align(const Json& before, const Json& after, EntryKind kind) {
    if (before != after)
        return Aligner(before, after, kind).run();
    Origins same;
    while (same.size() < after.size())
        same.emplace_back(same.size());
    return same;
}

} // namespace boxwright
