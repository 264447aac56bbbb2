// The one validator that stands before Box2D, for the editor, the exporter and a game alike.
#include "core/runtime/level/validate.h"

#include "core/runtime/format/level_fields.h"
#include "core/runtime/format/limits.h"
#include "core/runtime/format/path_fields.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/seen_ids.h"
#include "core/runtime/level/float32.h"

#include <boxwright/level_file.h>
#include <boxwright/safe_polygon.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace boxwright {
namespace {

/// Why Box2D cannot take the piece, or nothing.
std::string_view pieceFault(const PolygonPiece& polygon) {
    switch (polygonFault(polygon.points)) {
    case PolygonFault::None: return {};
    case PolygonFault::PointCount: return "A polygon needs 3 to 8 points.";
    case PolygonFault::ClosePoints: return "Two points of the polygon are less than 0.025 m apart.";
    case PolygonFault::FlatCorner:
        return "A corner of the polygon is concave, clockwise, or less than 0.0125 m off straight.";
    case PolygonFault::Winding: return "The polygon crosses itself.";
    }
    return {};
}

std::string_view pieceFault(const CirclePiece&) {
    return {};
}

std::string_view pieceFault(const ChainPiece& chain) {
    const auto& points = chain.points;
    if (points.size() < (chain.loop ? 3U : 2U))
        return "An open chain needs 2 points, and a loop 3.";
    for (std::size_t i = chain.loop ? 0 : 1; i < points.size(); ++i)
        if (distance(asFloat32(points[i]), asFloat32(points[(i + points.size() - 1) % points.size()])) <
            minChainSpacing)
            return "Two neighboring points of the chain are 0.005 m apart or less.";
    return {};
}

void report(Problems& problems, const LevelBody& body, std::string_view key, std::string_view cause,
            std::string_view remedy = {}) {
    Problem& problem =
        problems.emplace_back(Problem{Severity::Error, {}, std::string(cause), std::string(remedy)});
    problem.place.items = {{"body", body.id}};
    problem.place.key = key;
}

std::string_view pathFault(const LevelBody& body) {
    if (body.type != BodyType::Kinematic)
        return "Only a kinematic body can follow a path.";
    for (const LevelKey& key : body.path->keys)
        if (!key.viaAngles.empty() && key.viaAngles.size() != key.via.size())
            return "A key needs as many viaAngles as via points, or none.";
    return keyTimesFault(body.path->keys);
}

void validateFixtures(const LevelBody& body, const std::vector<Fixture>& fixtures, Problems& problems) {
    for (const Fixture& fixture : fixtures) {
        const std::string_view fault =
            std::visit([](const auto& piece) { return pieceFault(piece); }, fixture.piece);
        if (fault.empty())
            continue;
        report(problems, body, "points", fault);
        problems.back().place.items.push_back({"shape", fixture.shape});
    }
}

void validateMass(const LevelBody& body, const MassSettings& mass, Problems& problems) {
    if (!isDynamic(body) && !isSoftPlatform(body))
        return;
    if (mass.mass < leastMass)
        report(problems, body, "mass",
               "A dynamic body or soft platform needs a mass of at least 0.000001 kg.",
               "Give it a solid shape with some density, or set its mass.");
    else if (isDynamic(body) && !body.fixedRotation && mass.inertia < minInertia(mass.mass, mass.center))
        report(problems, body, "inertia",
               "The inertia is too small for Box2D, given the mass and its distance from the origin.",
               "Move the origin toward the center of mass.");
}

void validateJoints(const LevelContent& level, Problems& problems) {
    if (level.joints.empty())
        return;
    std::unordered_map<std::string_view, const LevelBody*> bodies(level.bodies.size());
    for (const LevelBody& body : level.bodies)
        bodies.emplace(body.id, &body);
    std::unordered_map<std::string_view, const LevelJoint*> joints;
    for (const LevelJoint& joint : level.joints)
        joints.emplace(joint.id, &joint);
    const auto findIn = [](const auto& byId) {
        return [&byId](const std::string& id) { return byId.contains(id) ? byId.at(id) : nullptr; };
    };
    const JointContext context{findIn(bodies), findIn(joints)};
    for (const LevelJoint& joint : level.joints)
        if (std::string fault =
                joints[joint.id] == &joint ? jointFault(joint, context) : "Another joint has this id too.";
            !fault.empty())
            problems.push_back({Severity::Error, {{{"joint", joint.id}}}, std::move(fault), {}});
}

void validateBody(const LevelBody& body, Problems& problems) {
    validateFixtures(body, body.fixtures, problems);
    validateMass(body, body, problems);
    if (body.controller && !isDynamic(body))
        report(problems, body, "controller", "Only a dynamic body can have a controller.",
               "Make it dynamic, or turn Controller off.");
    if (!body.endless.empty() && isDynamic(body))
        report(problems, body, "endless", "Endless hills cannot be dynamic.", "Make the body static.");
    if (!body.animation.empty() &&
        std::ranges::count(body.animations, body.animation, &LevelAnimation::id) == 0)
        report(problems, body, "animation",
               "The body has no animation " + json::inQuotes(body.animation) + '.',
               "Choose another to start with.");
    for (const LevelAnimation& animation : body.animations) {
        if (animation.frames.empty())
            report(problems, body, "frames",
                   "The animation " + json::inQuotes(animation.id) + " has no frames.",
                   "Add a frame, or delete it.");
        for (const LevelFrame& frame : animation.frames)
            if (frame.mass > 0)
                validateMass(body, frame, problems);
    }
    if (const std::string_view fault = body.path ? pathFault(body) : ""; !fault.empty())
        report(problems, body, "path", fault);
}

/// Each frame has an entry for every piece that any frame of the body has.
std::size_t frameSlotsOf(const LevelBody& body) {
    std::map<std::string_view, std::size_t> mostPieces;
    std::size_t frames = 0;
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames) {
            ++frames;
            std::map<std::string_view, std::size_t> pieces;
            for (const Fixture& fixture : frame.fixtures)
                mostPieces[fixture.shape] = std::max(mostPieces[fixture.shape], ++pieces[fixture.shape]);
        }
    std::size_t slots = 0;
    for (const auto& [shape, pieces] : mostPieces)
        slots += pieces;
    return frames * slots;
}

/// Returns the frame slots that the body adds: none if it shares them with one in `seen`.
std::size_t validateFrames(const LevelBody& body, const KnownAnimations& known, KnownAnimations& seen,
                           Problems& problems) {
    const void* identity = body.animations.identity();
    if (body.animations.empty() || seen.contains(identity))
        return 0;
    if (const auto found = known.find(identity); found != known.end())
        return seen.insert(*found).first->second.frameSlots;
    for (const LevelAnimation& animation : body.animations)
        for (const LevelFrame& frame : animation.frames)
            validateFixtures(body, frame.fixtures, problems);
    const std::size_t slots = frameSlotsOf(body);
    if (identity)
        seen[identity] = {body.animations, slots};
    return slots;
}

void validateContent(const LevelContent& content, const KnownAnimations& known, KnownAnimations& seen,
                     Problems& problems) {
    std::size_t frameSlots = 0;
    std::size_t endless = 0;
    SeenIds ids;
    for (const LevelBody& body : content.bodies) {
        if (!ids.add(body.id))
            report(problems, body, "id", "Another body has this id too.");
        validateBody(body, problems);
        if ((frameSlots += validateFrames(body, known, seen, problems)) > maxFrameSlots)
            return report(problems, body, "animations",
                          "Frames times the different pieces in them come to more than 10 million.",
                          "Give a shape the same name in every frame.");
        if ((endless += body.endless.size()) > maxEndlessHills)
            return report(problems, body, "endless", "There are more than 100 endless hills.");
    }
    validateJoints(content, problems);
}

} // namespace

Problems validate(const Level& level) {
    KnownAnimations none;
    return validate(level, none);
}

Problems validate(const Level& level, KnownAnimations& known) {
    const KnownAnimations before = std::exchange(known, {});
    Problems problems;
    std::unordered_set<std::string_view> materials{""};
    for (const LevelMaterial& material : level.materials)
        materials.insert(material.id);
    const ReferenceCheck checkReference = [&](Reference reference,
                                              const std::string& id) -> std::optional<Problem> {
        if (reference == Reference::Effect && std::ranges::count(level.effects, id, &LevelEffect::id) == 0)
            return Problem{Severity::Error, {}, "There is no effect " + json::inQuotes(id) + '.', {}};
        if ((reference == Reference::Material || (reference == Reference::PairSide && id != anyMaterial)) &&
            !materials.contains(id))
            return Problem{Severity::Error, {}, "There is no material " + json::inQuotes(id) + '.', {}};
        return std::nullopt;
    };
    if (level.materials.size() > maxMaterials)
        problems.push_back({Severity::Error, {{}, "materials"}, "There are more than 1,000 materials.", {}});
    checkRecord(fieldsOf(Tag<Level>{}), &level, checkReference, problems,
                [&](const void* identity) { return before.contains(identity); });
    if (hasErrors(problems))
        return problems;
    validateContent(level, before, known, problems);
    for (const LevelPrefab& prefab : level.prefabs) {
        const std::size_t first = problems.size();
        validateContent(prefab, before, known, problems);
        for (Problem& problem : std::span(problems).subspan(first))
            problem.place.items.insert(problem.place.items.begin(), {"prefab", prefab.id});
    }
    if (hasErrors(problems))
        known.clear();
    return problems;
}

} // namespace boxwright
