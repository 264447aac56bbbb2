// The rows of the timeline, and the keys in each.
#pragma once
#include "core/document/paths/key_edits.h"
#include "core/document/timeline/track_edits.h"
#include "widgets/editor/editor.h"

namespace boxwright {

struct TrackRow {
    enum class Kind {
        Sequence, ///< It has the cues.
        Item,     ///< It gathers the rows of one body or joint in a sequence.
        Path,
        Track,
        Clip,   ///< The animation of a selected body that no track chooses.
        NoPath, ///< A selected body that could have one.
    };

    Kind kind = Kind::Path;
    QString name;
    ItemId body; ///< It may be a part of an instance.
    JointId joint;
    TrackAddress track;
    int depth = 0;
    bool isFolded = false;
    std::vector<TrackRow> members; ///< The paths and tracks under a sequence or an item.

    bool canFold() const { return !members.empty(); }

    /// The same for this row in every listing.
    std::string foldId() const { return track.sequence.text + '\n' + body.text + '\n' + joint.text; }

    bool operator==(const TrackRow&) const = default;
};

/// A key of a path or a track, or a cue.
struct RowKey {
    std::variant<KeyAddress, TrackKeyAddress> address;
    double seconds = 0; ///< On the timeline.

    bool isIn(const Selection& selection) const;
    /// With the item or joint that it belongs to.
    void addTo(Selection& selection, const Document& document) const;
    void removeFrom(Selection& selection) const;
};

/// Sequences come first, then the paths that run by themselves. `folded` has ids from TrackRow::foldId().
std::vector<TrackRow> listRows(const Editor& editor, const std::set<std::string>& folded);
/// A folded row has those of its members.
std::vector<RowKey> keysOf(const Document& document, const TrackRow& row, bool withLocked = true);
/// What a click on its name selects.
Selection selectionOf(const Document& document, const TrackRow& row);

enum class RowSwitch { Muted, Locked };

/// Nothing if the row has no such switch. For a sequence or an item, whether it is on in all members.
std::optional<bool> switchOf(const Document& document, const TrackRow& row, RowSwitch which);
void setSwitch(Document& document, const TrackRow& row, RowSwitch which, bool isOn);

} // namespace boxwright
