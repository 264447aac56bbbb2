#include "core/runtime/level/engine_limits.h"

#include <boxwright/level_file.h>

#include <span>
#include <unordered_set>

namespace boxwright {
namespace {

class Box2d3Limits {
public:
    Problems find(const Level& level) {
        if (level.world.subStepping)
            warn({{{"world", ""}}, "subStepping"},
                 "Box2D 3 cannot solve one impact a step, so this has no effect.", "Turn it off.");
        lookAt(level);
        for (const LevelPrefab& prefab : level.prefabs) {
            const std::size_t first = m_problems.size();
            lookAt(prefab);
            for (Problem& problem : std::span(m_problems).subspan(first))
                problem.place.items.insert(problem.place.items.begin(), {"prefab", prefab.id});
        }
        return std::move(m_problems);
    }

private:
    void warn(Place place, const char* cause, const char* remedy) {
        m_problems.push_back({Severity::Warning, std::move(place), cause, remedy});
    }

    void lookAt(const LevelContent& content) {
        for (const LevelBody& body : content.bodies) {
            std::unordered_set<std::string_view> warned;
            lookAt(body, body.fixtures, warned);
            if (!body.animations.identity() || m_seenAnimations.insert(body.animations.identity()).second)
                for (const LevelAnimation& animation : body.animations)
                    for (const LevelFrame& frame : animation.frames)
                        lookAt(body, frame.fixtures, warned);
            const double out = std::max(std::abs(body.position.x), std::abs(body.position.y));
            if (std::ranges::any_of(body.fixtures, [&](const Fixture& fixture) {
                    return out + reachOf(fixture.piece) > box2d3Reach;
                }))
                warn({{{"body", body.id}}, "position"},
                     "Box2D 3 holds nothing 100 km from the origin, so the body is disabled.",
                     "Move it nearer.");
        }
        for (const LevelJoint& joint : content.joints)
            if (joint.kind == JointKind::Revolute && joint.limited &&
                joint.upperAngle - joint.lowerAngle > 2 * box2d3WidestLimit)
                warn({{{"joint", joint.id}}, "upperAngle"},
                     "Box2D 3 cannot hold limits more than 356 degrees apart, so the joint turns freely.",
                     "Bring them closer, or turn them off.");
    }

    void lookAt(const LevelBody& body, const std::vector<Fixture>& fixtures,
                std::unordered_set<std::string_view>& warned) {
        for (const Fixture& fixture : fixtures)
            if (fixture.role == Role::Solid && fixture.restitutionThreshold != box2d3RestitutionThreshold &&
                warned.insert(fixture.shape).second)
                warn({{{"body", body.id}, {"shape", fixture.shape}}, "restitutionThreshold"},
                     "In Box2D 3 every shape bounces above 1 m/s, so only a character goes by this.",
                     "Set it to 1.");
    }

    Problems m_problems;
    std::unordered_set<const void*> m_seenAnimations;
};

} // namespace

double reachOf(const Piece& piece) {
    return std::visit(
        [](const auto& kind) {
            double reach = 0;
            if constexpr (requires { kind.points; })
                for (const Vec2 point : kind.points)
                    reach = std::max(reach, length(point));
            else
                reach = length(kind.center) + kind.radius;
            return reach;
        },
        piece);
}

Problems limitsOn(Box2dVersion engine, const Level& level) {
    return engine == Box2dVersion::Box2d3 ? Box2d3Limits().find(level) : Problems();
}

} // namespace boxwright
