#include "core/document/timeline/scrubber.h"

#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"
#include "core/document/timeline/keyed_values.h"
#include "core/document/timeline/parents.h"

namespace boxwright {

bool isLively(const ProjectItem& item) {
    const Body* body = item.as<Body>();
    return body && (body->path || !body->parent.empty() || (!body->animations.empty() && !body->controller));
}

Scrubber::Scrubber(const TimelineCast& cast, const Scrubber& previous)
    : m_stepRate(std::max(cast.stepRate, 1)) {
    for (const Sequence* sequence : cast.sequences) {
        m_clocks.try_emplace(sequence->id.text, Clock{{*sequence, sequence->id}, clockOf(*sequence)});
        addTracks(cast, *sequence);
    }
    for (const std::shared_ptr<const ProjectItem>& item : cast.lively) {
        Actor& actor = *actorFor(item);
        const Body& body = *actor.body;
        const auto known = previous.m_actorsById.find(body.id.text);
        if (known != previous.m_actorsById.end() && known->second->item == item)
            actor.curve = known->second->curve;
        else if (auto curve = body.path && !body.path->muted ? curveOf(*body.path) : std::nullopt)
            actor.curve = std::make_shared<const PathCurve>(std::move(*curve));
        if (actor.curve && m_clocks.contains(body.path->sequence))
            actor.clock = &m_clocks.at(body.path->sequence);
        if ((actor.parent = body.parent.empty() ? nullptr : actorFor(cast.find(body.parent))))
            actor.parent->isParent = true;
    }
    addFollowers(cast);
}

Scrubber::Actor* Scrubber::actorFor(const std::shared_ptr<const ProjectItem>& item) {
    if (!item || !item->is<Body>())
        return nullptr;
    m_owners.insert(ownerOf(item->id().text));
    Actor*& actor = m_actorsById[item->id().text];
    return actor = actor ? actor : &m_actors.emplace_back(Actor{item, item->as<Body>()});
}

void Scrubber::addTracks(const TimelineCast& cast, const Sequence& sequence) {
    for (const Track& track : sequence.tracks) {
        Actor* actor = track.muted || track.body.empty() ? nullptr : actorFor(cast.find(track.body));
        if (!actor)
            continue;
        if (!actor->keyed) {
            actor->keyed = {*actor->body};
            forEachShape(*actor->body, [&](const Shape& shape) {
                KeyedShape& copy = actor->keyed->shapes[shape.id.text];
                copy.enabled = copy.enabled && shape.enabled;
            });
        }
        const auto shape = actor->keyed->shapes.find(track.shape);
        const std::optional<KeyedField> field =
            track.shape.empty()
                ? KeyedField::find(fieldsOf(Tag<BodySettings>{}), &actor->keyed->settings, track.key)
            : shape != actor->keyed->shapes.end()
                ? KeyedField::find(fieldsOf(Tag<LevelShape>{}), static_cast<LevelShape*>(&shape->second),
                                   track.key)
                : std::nullopt;
        if (field)
            m_tracks.push_back({&m_clocks.at(sequence.id.text), actor, *field, TrackCurve(track.keys, *field),
                                field->read(), track.key == animationKey});
    }
}

/// What is also held by something that stays, as a bridge from a platform to a wall, stays too.
void Scrubber::addFollowers(const TimelineCast& cast) {
    const auto moves = [](const Actor& actor) { return actor.curve || actor.parent || actor.isParent; };
    if (std::ranges::none_of(m_actors, moves))
        return;
    std::unordered_multimap<std::string_view, const Joint*> joints;
    for (const Joint* joint : cast.joints)
        for (const std::string* end : {&joint->bodyA, &joint->bodyB})
            if (!end->empty())
                joints.emplace(*end, joint);
    const auto jointsOf = [&](std::string_view id) {
        const auto [first, end] = joints.equal_range(id);
        return std::ranges::subrange(first, end);
    };
    const auto otherEnd = [](const Joint& joint, std::string_view id) -> const std::string& {
        return joint.bodyA == id ? joint.bodyB : joint.bodyA;
    };
    std::set<std::string_view> seen;
    const auto assemblyFrom = [&](const std::string& first) {
        std::vector<std::shared_ptr<const ProjectItem>> loads;
        bool isHeld = false;
        const auto reach = [&](const std::string& id) {
            const std::shared_ptr<const ProjectItem> item = cast.find(id);
            if (!item || !item->is<Body>() || !isDynamic(*item->as<Body>()))
                isHeld = isHeld || !m_actorsById.contains(id) || !moves(*m_actorsById.at(id));
            else if (seen.insert(id).second)
                loads.push_back(item);
        };
        reach(first);
        for (std::size_t i = 0; i < loads.size(); ++i) // NOLINT(modernize-loop-convert): It grows.
            for (const auto& [id, joint] : jointsOf(loads[i]->id().text))
                reach(otherEnd(*joint, id));
        return isHeld ? decltype(loads)() : loads;
    };
    for (std::size_t i = 0, count = m_actors.size(); i < count; ++i)
        for (const auto& [id, joint] :
             jointsOf(moves(m_actors[i]) ? m_actors[i].body->id.text : std::string_view()))
            for (const auto& load : assemblyFrom(otherEnd(*joint, id))) {
                Actor& follower = *actorFor(load);
                follower.leader = &m_actors[i];
                follower.anchor =
                    transformOf(*m_actors[i].body)(joint->bodyA == id ? joint->anchorA : joint->anchorB);
                follower.turnsWithLeader = joint->kind == JointKind::Weld ||
                                           joint->kind == JointKind::Motor ||
                                           joint->kind == JointKind::Prismatic;
            }
}

bool Scrubber::isFollower(const ItemId& id) const {
    return m_actorsById.contains(id.text) && m_actorsById.at(id.text)->leader;
}

void Scrubber::writeTracks(std::int64_t step, const SequenceId& current) {
    for (auto& [id, clock] : m_clocks) {
        clock.isShown = isShown(clock.settings, current);
        clock.seconds =
            clock.isShown ? Timebase::of(&clock.settings).speed * static_cast<double>(step) / m_stepRate : 0;
        clock.moment = clock.curve.locate(clock.seconds);
    }
    // The current sequence has the last word.
    const auto rankOf = [&](const Clock& clock) {
        return !clock.isShown ? 0 : clock.settings.id == current ? 2 : 1;
    };
    for (const int rank : {0, 1, 2})
        for (const ShownTrack& track : m_tracks) {
            const Clock& clock = *track.clock;
            if (rankOf(clock) != rank)
                continue;
            track.field.write(clock.isShown ? track.curve.valueAt(clock.moment.time) : track.atRest);
            if (track.isClip && clock.isShown)
                track.actor->clipSteps =
                    clipStepsAt(clock.curve, clock.seconds,
                                track.curve.startOf(track.curve.stretchAt(clock.moment.time)), m_stepRate);
        }
}

const BodyPlace& Scrubber::placeOf(Actor& actor, double seconds) {
    if (actor.place)
        return *actor.place;
    const Body& body = *actor.body;
    // It is set first, so that a cycle of parents in a faulty file ends.
    const BodyPlace rest = *(actor.place = BodyPlace{body.position, body.angle});
    Actor* carrier = actor.parent ? actor.parent : actor.leader;
    const Carriage carriage =
        carrier ? Carriage{{carrier->body->position, carrier->body->angle}, placeOf(*carrier, seconds)}
                : Carriage();
    if (actor.leader && !actor.turnsWithLeader)
        actor.place = carriage({actor.anchor, body.angle}, {body.position - actor.anchor}, true);
    else if (actor.curve)
        actor.place = carriage(rest, actor.curve->poseAt(actor.clock ? actor.clock->moment.time : seconds),
                               body.upright || body.path->soft);
    else if (carrier)
        actor.place = carriage(rest, {}, actor.parent && body.upright);
    else if (actor.isParent)
        actor.place = driftedPlaceOf(body, seconds);
    return *actor.place;
}

bool Scrubber::isMirrored(const Actor& actor, double seconds) const {
    const std::optional<bool> isLeft =
        actor.curve && actor.curve->path().mirrors
            ? actor.curve->isHeadingLeft(actor.clock ? actor.clock->moment.time : seconds)
            : std::nullopt;
    if (isLeft)
        return *isLeft != (actor.clock && actor.clock->moment.isReturning);
    return actor.keyed ? actor.keyed->settings.mirrored : actor.body->mirrored;
}

void Scrubber::setFrame(const Actor& actor, BodyPose& pose) {
    const std::span<const Animation> animations = actor.body->animations;
    const auto found = std::ranges::find(
        animations, actor.keyed ? actor.keyed->settings.animation : actor.body->animation, &Animation::id);
    const auto first = static_cast<std::size_t>(found == animations.end() ? 0 : found - animations.begin());
    if (animations[first].frames.empty())
        return;
    const auto stepsOfFrame = [&](std::size_t animation, std::size_t frame) {
        std::vector<int>& steps = m_frameSteps[&animations[animation]];
        if (steps.empty())
            steps = stepsOf(animations[animation], m_stepRate);
        return steps[frame];
    };
    const auto [index, moment] = clipAfter(actor.clipSteps, animations, first, stepsOfFrame);
    const Heading heading = Playing::of(animations[index]).headingAt(moment);
    const int steps = stepsOfFrame(index, moment.frame);
    pose.playing = {index, moment.frame};
    pose.inBetween = inBetweenAt(
        moment, heading, steps,
        static_cast<std::size_t>(inBetweenCount(animations[index], moment.frame, steps, heading)));
}

std::vector<BodyPose> Scrubber::posesAt(std::int64_t step, const SequenceId& current) {
    const double seconds = static_cast<double>(step) / m_stepRate;
    for (Actor& actor : m_actors) {
        actor.place.reset();
        actor.clipSteps = step;
    }
    writeTracks(step, current);
    std::vector<BodyPose> poses;
    poses.reserve(m_actors.size());
    for (Actor& actor : m_actors) {
        if (step == 0 && !actor.curve && !actor.parent && !actor.leader && !actor.keyed)
            continue;
        const BodyPlace& place = placeOf(actor, seconds);
        BodyPose& pose = poses.emplace_back(
            BodyPose{actor.body->id, transformOf(place.position, place.angle, isMirrored(actor, seconds))});
        if (!actor.body->animations.empty())
            setFrame(actor, pose);
        if (!actor.keyed)
            continue;
        pose.isEnabled = actor.keyed->settings.enabled;
        pose.tint = tintOf(actor.keyed->settings);
        pose.shapesOff.emplace();
        for (const auto& [id, shape] : actor.keyed->shapes)
            if (!shape.enabled)
                pose.shapesOff->push_back(id);
    }
    return poses;
}

} // namespace boxwright
