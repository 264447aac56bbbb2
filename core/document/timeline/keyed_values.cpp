#include "core/document/timeline/keyed_values.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/runtime/level/track_curve.h"

namespace boxwright {
namespace {

template <class Record>
std::optional<HeldField> fieldIn(std::shared_ptr<const Record> record, std::string_view key) {
    const auto field = record ? KeyedField::find(fieldsOf(Tag<Record>{}), record.get(), key) : std::nullopt;
    return field ? std::optional(HeldField{std::move(record), *field}) : std::nullopt;
}

std::optional<TrackAddress> trackIn(const Sequence& sequence, const TrackTarget& target) {
    for (std::size_t i = 0; i < sequence.tracks.size(); ++i)
        if (static_cast<const TrackTarget&>(sequence.tracks[i]) == target)
            return TrackAddress{sequence.id, i};
    return std::nullopt;
}

} // namespace

std::optional<HeldField> fieldOf(const Document& document, const TrackTarget& target) {
    if (!target.joint.empty())
        return fieldIn(findJointOrPart(document, target.joint), target.key);
    const std::shared_ptr<const Body> body = findBodyOrPart(document, target.body);
    if (!body || target.shape.empty())
        return fieldIn(body, target.key);
    std::shared_ptr<Shape> found;
    forEachShape(*body, [&](const Shape& shape) {
        if (!found && shape.id.text == target.shape)
            found = std::make_shared<Shape>(shape);
    });
    if (found)
        found->surfaceSpeed = materialOf(document, *found).surfaceSpeed;
    return fieldIn<Shape>(found, target.key);
}

const Track* findTrack(const Document& document, const TrackAddress& address) {
    const Sequence* sequence = document.sequences.find(address.sequence);
    return sequence && address.track < sequence->tracks.size() ? &sequence->tracks[address.track] : nullptr;
}

bool isShown(const Sequence& sequence, const SequenceId& current) {
    return sequence.start == PathStart::Auto || sequence.id == current;
}

std::optional<TrackAddress> trackFor(const EditState& state, const TrackTarget& target) {
    if (const Sequence* current = state.document.sequences.find(state.currentSequence))
        if (const auto own = trackIn(*current, target); own || current->start != PathStart::Auto)
            return own;
    for (const Sequence& sequence : state.document.sequences)
        if (const auto other = sequence.start == PathStart::Auto ? trackIn(sequence, target) : std::nullopt)
            return other;
    return std::nullopt;
}

std::optional<KeyedValue> valueAt(const Document& document, const TrackAddress& address, double seconds) {
    const Track& track = *findTrack(document, address);
    const std::optional<HeldField> held = fieldOf(document, track);
    if (!held)
        return std::nullopt;
    return TrackCurve(track.keys, held->field)
        .valueAt(timeIn(*document.sequences.find(address.sequence), seconds));
}

} // namespace boxwright
