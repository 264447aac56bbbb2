#include "core/runtime/level/motion_problems.h"

#include "core/runtime/format/json.h"
#include "core/runtime/level/carriage.h"
#include "core/runtime/level/keyed_records.h"

#include <unordered_map>

namespace boxwright {
namespace {

template <class Record>
class RecordsById {
public:
    explicit RecordsById(const std::vector<Record>& records) {
        for (const Record& record : records)
            m_records.emplace(record.id, &record);
    }

    const Record* operator()(std::string_view id) const {
        const auto found = m_records.find(id);
        return found == m_records.end() ? nullptr : found->second;
    }

private:
    std::unordered_map<std::string_view, const Record*> m_records;
};

std::string parentFault(const LevelBody& body, const RecordsById<LevelBody>& bodies) {
    const LevelBody* parent = bodies(body.parent);
    if (!parent)
        return "There is no body " + json::inQuotes(body.parent) + '.';
    if (body.type != BodyType::Kinematic)
        return "Only a kinematic body can have a parent. Hold a dynamic one with a joint.";
    if (parent->type == BodyType::Dynamic)
        return "A dynamic body cannot be a parent. Fasten things to it with a weld joint.";
    if (parentDepthOf(body, std::cref(bodies)) == greatestParentDepth)
        return "Its parents lead back to one another in a cycle, or there are 64 or more of them.";
    return {};
}

} // namespace

void validateMotion(const LevelContent& content, Problems& problems) {
    const auto isTied = [](const LevelBody& body) {
        return !body.parent.empty() || (body.path && !body.path->sequence.empty());
    };
    if (content.sequences.empty() && std::ranges::none_of(content.bodies, isTied))
        return;
    const RecordsById bodies(content.bodies);
    const RecordsById joints(content.joints);
    const RecordsById sequences(content.sequences);
    const auto report = [&](Place place, std::string cause) {
        if (!cause.empty())
            problems.push_back({Severity::Error, std::move(place), std::move(cause), {}});
    };
    for (const LevelBody& body : content.bodies) {
        if (!body.parent.empty())
            report({{{"body", body.id}}, "parent"}, parentFault(body, bodies));
        if (body.path && !body.path->sequence.empty() && !sequences(body.path->sequence))
            report({{{"body", body.id}, {"path", ""}}, "sequence"},
                   "There is no sequence " + json::inQuotes(body.path->sequence) + '.');
    }
    for (const LevelSequence& sequence : content.sequences)
        for (int number = 0; const LevelTrack& track : sequence.tracks)
            report({{{"sequence", sequence.id}, {"track", "", ++number}}},
                   trackFault(track, bodies(track.body), joints(track.joint)));
}

} // namespace boxwright
