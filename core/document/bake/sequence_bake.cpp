#include "core/document/bake/sequence_bake.h"

#include "core/document/frames/animations.h"
#include "core/runtime/format/json.h"
#include "core/runtime/level/keyed_records.h"

#include <numbers>

namespace boxwright {
namespace {

template <class Records>
auto* findById(Records& records, const std::string& id) {
    const auto found = std::ranges::lower_bound(records, id, {},
                                                [](const auto& one) -> const std::string& { return one.id; });
    return found != records.end() && found->id == id ? &*found : nullptr;
}

/// A shape that is only art has no trace in the level until a track names it.
void listArtShape(const Document& flat, const Track& track, LevelBody& baked) {
    bool isThere = false;
    forEachShape(*findBody(flat, {track.body}),
                 [&](const Shape& shape) { isThere = isThere || shape.id.text == track.shape; });
    if (isThere && !keyedShapeOf(baked, track.shape))
        baked.shapes.push_back({{}, {}, track.shape});
}

struct Period {
    double seconds;
    Place::Item owner;
};

std::string secondsText(double seconds) {
    return json::numberText(std::round(seconds * 1e4) / 1e4) + " s";
}

void checkPeriods(std::vector<Period> periods, Problems& problems) {
    constexpr double sameShare = 1e-6;
    constexpr double nearShare = 0.01;
    constexpr int mostWarnings = 10;
    std::ranges::stable_sort(periods, {}, &Period::seconds);
    int warnings = 0;
    for (std::size_t i = 1; i < periods.size() && warnings < mostWarnings; ++i) {
        const auto& [seconds, owner] = periods[i];
        const Period& other = periods[i - 1];
        if (const double share = 1 - other.seconds / seconds; share > sameShare && share < nearShare) {
            problems.push_back({Severity::Warning,
                                {{owner}},
                                "It repeats every " + secondsText(seconds) + " and the " +
                                    std::string(other.owner.noun) + ' ' + json::inQuotes(other.owner.id) +
                                    " every " + secondsText(other.seconds) +
                                    ", so the two slowly drift apart.",
                                "Make the periods equal, or let both join one sequence."});
            ++warnings;
        }
    }
}

bool jumpsAtRestart(const LevelPath& path, double duration) {
    const PathCurve curve(path);
    const PathPose start = curve.poseAt(0);
    const PathPose end = curve.poseAt(duration);
    return distance(start.offset, end.offset) +
               std::abs(std::remainder(end.angle - start.angle, 2 * std::numbers::pi)) >
           0.001;
}

} // namespace

void bakeSequences(const Document& flat, const Document& source, LevelContent& level, Problems& problems) {
    const bool isWhole = !hasErrors(problems);
    std::map<TrackTarget, std::string> keyedAtOnce;
    for (const Sequence& sequence : flat.sequences) {
        Problems own;
        checkRecord(fieldsOf(Tag<Sequence>{}), &sequence, {}, own);
        // The slash in the id of an instance's part is by design.
        if (!source.sequences.find(sequence.id))
            std::erase_if(own, [](const Problem& problem) { return problem.place.key == "id"; });
        LevelSequence& baked = level.sequences.emplace_back(LevelSequence{sequence, sequence.id.text});
        for (const Track& track :
             hasErrors(own) || !isWhole ? std::span<const Track>() : std::span(sequence.tracks)) {
            if (track.muted)
                continue;
            const auto warn = [&](std::string cause, std::string remedy) {
                own.push_back({Severity::Warning,
                               {{{"sequence", baked.id},
                                 {"track", "", static_cast<int>(&track - sequence.tracks.data()) + 1}}},
                               std::move(cause),
                               std::move(remedy)});
            };
            LevelBody* body = findById(level.bodies, track.body);
            if (body && !track.shape.empty())
                listArtShape(flat, track, *body);
            if (std::string fault = trackFault(track, body, findById(level.joints, track.joint));
                !fault.empty()) {
                warn(fault + " The track keeps its keys, but is not played.",
                     "Select its keys in the timeline, and mend it in the inspector or delete it.");
                continue;
            }
            baked.tracks.push_back(track);
            if (sequence.start == PathStart::Auto && !keyedAtOnce.try_emplace(track, baked.id).second)
                warn("A track of " + json::inQuotes(keyedAtOnce[track]) +
                         " keys the same field at the same time.",
                     "Mute one of the two, or let one sequence start when told.");
            if (!track.keys.empty() && track.keys.back().time > sequence.duration + keyTimeSlack)
                warn("Its last key comes after the end of the sequence.",
                     "Lengthen the sequence, or move the key.");
        }
        for (const Cue& cue : sequence.cues)
            if (cue.time > sequence.duration + keyTimeSlack)
                own.push_back(
                    {Severity::Warning,
                     {{{"sequence", baked.id}}},
                     "The cue " + json::inQuotes(cue.name) + " comes after the end of the sequence.",
                     "Lengthen the sequence, or move the cue."});
        std::ranges::move(own, std::back_inserter(problems));
    }
}

void checkMotion(const LevelContent& level, Problems& problems) {
    std::vector<Period> periods;
    const auto notePeriod = [&](Repeat mode, PathStart start, double seconds, Place::Item owner) {
        if (mode != Repeat::Once && start == PathStart::Auto && seconds > 0)
            periods.push_back({seconds * (mode == Repeat::PingPong ? 2 : 1), std::move(owner)});
    };
    for (const LevelSequence& sequence : level.sequences)
        notePeriod(sequence.mode, sequence.start, sequence.duration / sequence.speed,
                   {"sequence", sequence.id});
    for (const LevelBody& body : level.bodies) {
        if (!body.parent.empty() && findById(level.bodies, body.parent)->type == BodyType::Static)
            problems.push_back({Severity::Warning,
                                {{{"body", body.id}}, "parent"},
                                "Its parent is static, and so carries it nowhere.",
                                "Give the parent a path, or make it kinematic."});
        if (!body.path)
            continue;
        const LevelSequence* joined = findById(level.sequences, body.path->sequence);
        if (!joined)
            notePeriod(body.path->mode, body.path->start, body.path->keys.back().time, {"body", body.id});
        else if (joined->mode == Repeat::Loop && body.path->mode != Repeat::Once &&
                 jumpsAtRestart(*body.path, joined->duration))
            problems.push_back(
                {Severity::Warning,
                 {{{"body", body.id}, {"path", ""}}},
                 "It is not back at its start when its sequence starts over, so it jumps there.",
                 "Make the sequence last a whole number of the path's cycles."});
    }
    checkPeriods(std::move(periods), problems);
}

} // namespace boxwright
