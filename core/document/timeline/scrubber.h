// Shows bodies as they are at any step of the timeline, without physics.
#pragma once
#include "core/document/document.h"
#include "core/runtime/level/carriage.h"
#include "core/runtime/level/keyed_records.h"
#include "core/runtime/level/track_curve.h"

#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace boxwright {

/// What is not set is as the document has it.
struct BodyPose {
    ItemId id;
    Affine transform;
    std::optional<std::pair<std::size_t, std::size_t>> playing; ///< The animation and its frame.
    std::optional<bool> isEnabled;
    std::optional<std::vector<std::string>> shapesOff;
    std::optional<Color> tint; ///< With the opacity.
    int inBetween = 0;         ///< As Animator::inBetweenNumber().
};

/// Whether it may move or change by itself as time goes by.
bool isLively(const ProjectItem& item);

/// What takes part, with the parts of instances.
struct TimelineCast {
    std::vector<std::shared_ptr<const ProjectItem>> lively;
    std::vector<const Sequence*> sequences;
    std::vector<const Joint*> joints;
    std::function<std::shared_ptr<const ProjectItem>(const std::string&)> find; ///< Null for an unknown id.
    int stepRate = 60;
};

class Scrubber {
public:
    Scrubber() = default;
    /// It takes over the prepared paths of `previous` that still hold.
    Scrubber(const TimelineCast& cast, const Scrubber& previous);

    /// As Play has them if no trigger intervenes, but with `current` and every path of its own under way. A
    /// dynamic body that is jointed to a moving one goes along with it.
    std::vector<BodyPose> posesAt(std::int64_t step, const SequenceId& current);

    /// Whether a change to that item, or to that instance's parts, may change the poses.
    bool involves(const ItemId& id) const { return m_owners.contains(id.text); }

    bool isFollower(const ItemId& id) const;

private:
    struct Clock {
        Sequence settings; ///< Without its tracks.
        PathCurve curve;
        bool isShown = false;
        double seconds = 0;
        PathCurve::Moment moment;
    };

    struct Actor {
        std::shared_ptr<const ProjectItem> item;
        const Body* body = nullptr;
        std::shared_ptr<const PathCurve> curve;
        const Clock* clock = nullptr; ///< That its path has joined.
        Actor* parent = nullptr;
        bool isParent = false;
        Actor* leader = nullptr; ///< The moving body that it hangs on.
        Vec2 anchor;             ///< Where, in the world at rest.
        bool turnsWithLeader = false;
        std::optional<KeyedBody> keyed;
        std::int64_t clipSteps = 0;
        std::optional<BodyPlace> place; ///< At the step being shown.
    };

    struct ShownTrack {
        const Clock* clock;
        Actor* actor;
        KeyedField field;
        TrackCurve curve;
        KeyedValue atRest;
        bool isClip;
    };

    /// Null unless it is a body.
    Actor* actorFor(const std::shared_ptr<const ProjectItem>& item);
    void addTracks(const TimelineCast& cast, const Sequence& sequence);
    void addFollowers(const TimelineCast& cast);
    void writeTracks(std::int64_t step, const SequenceId& current);
    const BodyPlace& placeOf(Actor& actor, double seconds);
    bool isMirrored(const Actor& actor, double seconds) const;
    void setFrame(const Actor& actor, BodyPose& pose);

    int m_stepRate = 60;
    std::deque<Actor> m_actors;
    std::unordered_map<std::string, Actor*> m_actorsById;
    std::unordered_set<std::string> m_owners;
    std::map<std::string, Clock> m_clocks;
    std::vector<ShownTrack> m_tracks;
    std::unordered_map<const Animation*, std::vector<int>> m_frameSteps;
};

} // namespace boxwright
