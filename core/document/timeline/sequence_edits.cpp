#include "core/document/timeline/sequence_edits.h"

#include "core/document/joints/joint_edits.h"

namespace boxwright {
namespace {

bool hasJoinedPaths(const Document& document, const SequenceId& id) {
    return std::ranges::any_of(itemsOfKind<Body>(document),
                               [&](const Body& body) { return body.path && body.path->sequence == id.text; });
}

} // namespace

std::string addSequence(EditState& state, const std::string& name) {
    const auto isTaken = [&](const std::string& id) {
        return state.document.sequences.find({id}) || state.document.items.find({id});
    };
    Sequence sequence;
    sequence.name = freeName(name.empty() ? "Sequence" : name, " ",
                             [&](const std::string& tried) { return isTaken(idFromName(tried)); });
    state.currentSequence = sequence.id = {idFromName(sequence.name)};
    state.document.sequences.put(std::move(sequence));
    return state.currentSequence.text;
}

SequenceId ensureCurrentSequence(EditState& state) {
    if (state.document.sequences.find(state.currentSequence))
        return state.currentSequence;
    for (const Sequence& sequence : state.document.sequences)
        if (sequence.start == PathStart::Auto)
            return state.currentSequence = sequence.id;
    return {addSequence(state, {})};
}

void joinSequence(EditState& state) {
    const SequenceId id = ensureCurrentSequence(state);
    Sequence sequence = *state.document.sequences.find(id);
    if (sequence.tracks.empty() && sequence.cues.empty() && !hasJoinedPaths(state.document, id))
        sequence.duration = leastSequenceDuration;
    for (const ItemId& item : state.selection.items)
        editBody(state.document, item, [&](Body& body) {
            if (!body.path || body.path->keys.empty())
                return;
            body.path->sequence = id.text;
            const double period = body.path->keys.back().time;
            const double needed = body.path->mode == Repeat::Once   ? body.path->phase + period
                                  : body.path->mode == Repeat::Loop ? period
                                                                    : 2 * period;
            sequence.duration =
                tidy(std::clamp(needed, sequence.duration, std::max(greatestPathTime, sequence.duration)));
        });
    state.document.sequences.put(std::move(sequence));
}

std::vector<Sequence> sequencesOf(const Document& document, const std::set<ItemId>& items) {
    std::vector<Sequence> found;
    if (document.sequences.empty())
        return found;
    std::set<std::string> joints;
    for (const Joint& joint : jointsAmong(document, items))
        joints.insert(joint.id.text);
    std::set<std::string> joined;
    for (const ItemId& id : items)
        if (const Body* body = findBody(document, id); body && body->path)
            joined.insert(body->path->sequence);
    for (Sequence sequence : document.sequences) {
        std::erase_if(sequence.tracks, [&](const Track& track) {
            return !items.contains({ownerOf(track.body + track.joint)}) && !joints.contains(track.joint);
        });
        if (!sequence.tracks.empty() || joined.contains(sequence.id.text))
            found.push_back(std::move(sequence));
    }
    return found;
}

void addTrackCopies(Document& document, std::vector<Sequence> sequences, const Renaming& renaming) {
    for (Sequence& copy : sequences) {
        visitReferences(fieldsOf(Tag<Sequence>{}), &copy, std::cref(renaming));
        if (!document.sequences.find(copy.id))
            document.sequences.put(std::move(copy));
        else
            document.sequences.update(copy.id, [&](Sequence& sequence) {
                std::ranges::move(copy.tracks, std::back_inserter(sequence.tracks));
            });
    }
}

std::set<SequenceId> takeTracks(Document& document, const std::vector<Sequence>& taken) {
    std::set<SequenceId> emptied;
    for (const Sequence& part : taken) {
        Sequence rest = *document.sequences.find(part.id);
        std::erase_if(rest.tracks,
                      [&](const Track& track) { return std::ranges::count(part.tracks, track) > 0; });
        if (rest.tracks.empty() && !hasJoinedPaths(document, part.id)) {
            document.sequences.erase(part.id);
            emptied.insert(part.id);
        } else
            document.sequences.put(std::move(rest));
    }
    return emptied;
}

} // namespace boxwright
