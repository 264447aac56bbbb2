#include "core/explore/course.h"

#include "core/runtime/format/json.h"
#include "core/runtime/level/all_actions.h"

namespace boxwright {
namespace {

Rect extentOfFixture(const Fixture& fixture, const Affine& turn) {
    Rect extent;
    std::visit(Overloaded{[&](const CirclePiece& circle) {
                              extent = Rect{turn(circle.center), turn(circle.center)}.grown(circle.radius);
                          },
                          [&](const auto& piece) {
                              for (const Vec2 point : piece.points)
                                  extent.include(turn(point));
                          }},
               fixture.piece);
    return extent;
}

Rect moved(const Rect& rect, Vec2 offset) {
    return {rect.low + offset, rect.high + offset};
}

std::string_view instanceOf(std::string_view id) {
    return id.substr(0, id.rfind('/'));
}

class CourseReader {
public:
    explicit CourseReader(Course& course) : m_course(course), m_level(*course.level) {}

    void readBodies() {
        m_course.landmarks.resize(m_level.bodies.size());
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i) {
            m_course.indices.emplace(m_level.bodies[i].id, i);
            readBody(m_level.bodies[i], m_course.landmarks[i]);
        }
        readJoints();
        readSequences();
    }

    /// The goal must be known, since its counter makes levers of coins.
    void readRules() {
        m_wantedCounters = {m_course.goal.counter};
        for (const LevelBody& body : m_level.bodies)
            forEachActionOf(body, [&](const LevelShape&, const Action& action) {
                m_wantedCounters.insert(action.ifCounter);
            });
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i)
            forEachActionOf(m_level.bodies[i], [&](const LevelShape& shape, const Action& action) {
                readAction(i, shape, action);
            });
        for (std::size_t i = 0; i < m_level.bodies.size(); ++i)
            list(i);
    }

private:
    Landmark* find(std::string_view id) const {
        const std::optional<std::size_t> index = m_course.indexOf(id);
        return index ? &m_course.landmarks[*index] : nullptr;
    }

    void readFixtures(const std::vector<Fixture>& fixtures, const Affine& turn, Landmark& mark,
                      Rect& solid) const {
        for (const Fixture& fixture : fixtures) {
            ++m_course.fixtureCount;
            mark.hasSensor = mark.hasSensor || fixture.role == Role::Sensor;
            m_course.hasOneWayShapes = m_course.hasOneWayShapes || fixture.oneWay;
            mark.extent.include(extentOfFixture(fixture, turn));
            if (fixture.role == Role::Solid)
                solid.include(extentOfFixture(fixture, turn));
        }
    }

    void readBody(const LevelBody& body, Landmark& mark) const {
        Affine turn = transformOf(body);
        turn.origin = {};
        Rect solid;
        readFixtures(body.fixtures, turn, mark, solid);
        for (const LevelAnimation& animation : body.animations)
            readFixtures(animation.frames.front().fixtures, turn, mark, solid);
        mark.isSolid = !solid.isEmpty();
        mark.extent = mark.isSolid && body.controller ? solid : mark.extent;
        if (mark.extent.isEmpty())
            mark.extent.include(Vec2());
        mark.reach = moved(mark.extent, body.position);
        for (const LevelKey& key : body.path ? std::span(body.path->keys) : std::span<const LevelKey>()) {
            const double swing = key.angle == 0 ? 0 : length(mark.extent.size()) / 2;
            mark.reach.include(moved(mark.extent, body.position + key.offset).grown(swing));
            for (const Vec2 offset : key.via)
                mark.reach.include(moved(mark.extent, body.position + offset));
        }
        mark.moves = body.type == BodyType::Kinematic || body.controller;
        mark.isLoose = isDynamic(body) && !body.controller && mark.isSolid;
        mark.isScenery = isDynamic(body) && body.controller;
        m_course.isEndless = m_course.isEndless || !body.endless.empty();
        for (const LevelShape& shape : body.shapes) {
            mark.isScenery = mark.isScenery || shape.zone;
            m_course.hasLadders = m_course.hasLadders || (shape.zone && shape.zone->kind == ZoneKind::Ladder);
        }
        forEachActionOf(body, [&](const LevelShape& shape, const Action& action) {
            mark.isFinish = mark.isFinish || action.kind == ActionKind::Finish;
            mark.isHazard = mark.isHazard || action.kind == ActionKind::Respawn;
            mark.isCheckpoint = mark.isCheckpoint || action.kind == ActionKind::SetCheckpoint;
            m_course.canStrike = m_course.canStrike || !shape.onHit.empty();
        });
    }

    void readJoints() const {
        m_course.landmarks[m_course.player].isPlayer = true;
        for (bool hasGrown = true; std::exchange(hasGrown, false);)
            for (const LevelJoint& joint : m_level.joints)
                for (const auto& [own, other] :
                     {std::pair(&joint.bodyA, &joint.bodyB), std::pair(&joint.bodyB, &joint.bodyA)})
                    if (Landmark* mark = find(*own)) {
                        const bool joins = !mark->isPlayer && find(*other) && find(*other)->isPlayer &&
                                           isDynamic(m_level.bodies[m_course.indices[*own]]);
                        mark->isLoose = false;
                        mark->isPlayer = mark->isPlayer || joins;
                        hasGrown = hasGrown || joins;
                    }
    }

    void readSequences() const {
        for (const LevelSequence& sequence : m_level.sequences)
            for (const LevelTrack& track : sequence.tracks)
                if (Landmark* mark = find(track.body);
                    mark && track.key != "tint" && track.key != "opacity") {
                    mark->isRuled = true;
                    if (sequence.mode != Repeat::Once && sequence.speed != 0)
                        mark->period = sequence.duration / std::abs(sequence.speed) *
                                       (sequence.mode == Repeat::PingPong ? 2 : 1);
                }
    }

    /// What only counts coins, or makes its own ground crumble, does not.
    bool mayOpenAWay(std::string_view owner, const Action& action) const {
        const Landmark* target = find(action.target);
        switch (action.kind) {
        case ActionKind::SetCheckpoint:
        case ActionKind::Respawn:
        case ActionKind::PlayEffect:
        case ActionKind::PlaySound:
        case ActionKind::Launch:
        case ActionKind::Finish: return false;
        case ActionKind::SetCounter:
        case ActionKind::AddCounter: return m_wantedCounters.contains(action.name);
        case ActionKind::PlayAnimation:
        case ActionKind::SwitchBody:
        case ActionKind::SwitchShape:
        case ActionKind::RemoveBody:
            return !action.ifCounter.empty() ||
                   (target && !action.onVisitor && action.target != owner &&
                    (target->isSolid || target->isHazard || target->isFinish || target->isScenery) &&
                    !(action.delay > 0 && instanceOf(action.target) == instanceOf(owner)));
        default: return true;
        }
    }

    void readAction(std::size_t index, const LevelShape& shape, const Action& action) const {
        Landmark& mark = m_course.landmarks[index];
        const std::string& id = m_level.bodies[index].id;
        if (Landmark* target =
                action.takesBody() && !action.hasPlace() && action.kind != ActionKind::SetCheckpoint
                    ? find(action.target)
                    : nullptr)
            target->isRuled = true;
        if (!mayOpenAWay(id, action))
            return;
        mark.levers.emplace_back(&shape, &action);
        mark.isTimed = mark.isTimed || action.delay > 0 || !shape.onExit.empty() ||
                       action.kind == ActionKind::RestartPath || action.kind == ActionKind::RestartSequence;
        mark.isSwitch = mark.isSwitch || (action.ifCounter.empty() && action.takesTarget() &&
                                          action.target != id && !action.hasPlace() && shape.onHit.empty());
    }

    void list(std::size_t index) const {
        const Landmark& mark = m_course.landmarks[index];
        const Goal& goal = m_course.goal;
        if (mark.isPlayer)
            return;
        if (mark.hasSensor)
            m_course.sensors.push_back(index);
        if (goal.sensor ? *goal.sensor == index : goal.finishes && mark.isFinish)
            m_course.goals.push_back(index);
        if (!mark.levers.empty())
            m_course.levers.push_back(index);
        if (mark.isHazard)
            m_course.hazards.push_back(index);
        if ((mark.isSolid || mark.isHazard || (mark.isScenery && mark.isRuled)) &&
            (mark.moves || mark.isLoose || mark.isRuled))
            m_course.gadgets.push_back(index);
        if (mark.isSolid || mark.hasSensor)
            m_course.bounds.include(mark.reach);
    }

    Course& m_course;
    const Level& m_level;
    std::set<std::string_view> m_wantedCounters;
};

/// As Runtime::player() chooses.
std::optional<std::size_t> playerIn(const Level& level, std::string_view wanted) {
    std::optional<std::size_t> best;
    const auto rankOf = [&](std::size_t i) {
        return (level.bodies[i].id == wanted ? 2 : 0) + (level.bodies[i].hasTag("player") ? 1 : 0);
    };
    for (std::size_t i = 0; i < level.bodies.size(); ++i)
        if (takesButtons(level.bodies[i]) && (!best || rankOf(i) > rankOf(*best)))
            best = i;
    return best;
}

std::optional<std::size_t> firstBodyThat(const Course& course,
                                         const std::function<bool(const LevelBody&, const Landmark&)>& test) {
    for (std::size_t i = 0; i < course.landmarks.size(); ++i)
        if (!course.landmarks[i].isPlayer && test(course.level->bodies[i], course.landmarks[i]))
            return i;
    return std::nullopt;
}

std::optional<std::size_t> sensorCalled(const Course& course, const std::string& id) {
    return firstBodyThat(course, [&](const LevelBody& body, const Landmark& mark) {
        return mark.hasSensor && (body.id == id || body.id.starts_with(id + '/'));
    });
}

Goal goalIn(const Course& course, const GoalChoice& choice) {
    const auto entering = [&](std::optional<std::size_t> sensor) {
        return sensor ? Goal{course.level->bodies[*sensor].id, sensor} : Goal();
    };
    const auto finish =
        firstBodyThat(course, [](const LevelBody&, const Landmark& mark) { return mark.isFinish; });
    if (const std::optional<SavedRun>& run = choice.repair) {
        Goal goal = entering(run->expectsEntering() ? sensorCalled(course, run->sensor) : std::nullopt);
        if ((run->expectsEntering() && !goal.sensor) || (run->finishes && !finish))
            return {};
        std::tie(goal.finishes, goal.counter, goal.value) = std::tie(run->finishes, run->counter, run->value);
        goal.id = goal.sensor ? goal.id : run->finishes ? course.level->bodies[*finish].id : run->counter;
        return goal;
    }
    if (!choice.id.empty())
        return entering(sensorCalled(course, choice.id));
    if (finish)
        return {.id = course.level->bodies[*finish].id, .finishes = true};
    for (const SavedRun& run : choice.runs)
        if (const auto sensor = run.body == course.level->bodies[course.player].id
                                    ? sensorCalled(course, run.sensor)
                                    : std::nullopt)
            return entering(sensor);
    return entering(firstBodyThat(course, [](const LevelBody& body, const Landmark& mark) {
        return mark.hasSensor && (instanceOf(body.id) == "goal" || body.name == "goal" ||
                                  body.name == "Goal" || body.hasTag("goal"));
    }));
}

} // namespace

std::optional<std::size_t> Course::indexOf(std::string_view id) const {
    const auto found = indices.find(id);
    return found == indices.end() ? std::nullopt : std::optional(found->second);
}

Outcome<Course> courseOf(std::shared_ptr<const Level> level, const PlaybackEngine& engine,
                         const GoalChoice& choice) {
    const auto refusal = [](std::string cause, std::string remedy) {
        return Outcome<Course>{std::nullopt, {{Severity::Error, {}, std::move(cause), std::move(remedy)}}};
    };
    const std::optional<std::size_t> player = playerIn(*level, choice.repair ? choice.repair->body : "");
    if (!player)
        return refusal("The level has no player, so there is no one to explore it with.",
                       "Add a character or a cart, from the Play menu or the kit.");
    Course course{std::move(level), &engine,
                  choice.repair ? choice.repair->counters : std::vector<CounterValue>()};
    course.player = *player;
    CourseReader reader(course);
    reader.readBodies();
    course.goal = goalIn(course, choice);
    if (choice.repair && (!course.goal.exists() ||
                          (course.goal.sensor && choice.repair->body != course.level->bodies[*player].id)))
        return refusal("The run expects what the player cannot do: its sensor or its finish is gone, or its "
                       "body is no player.",
                       "Change what it expects in the inspector.");
    if (!choice.id.empty() && !course.goal.exists())
        return refusal("There is no body " + json::inQuotes(choice.id) + " with a sensor.",
                       "Name the goal by its id.");
    reader.readRules();
    return {std::move(course), {}};
}

} // namespace boxwright
