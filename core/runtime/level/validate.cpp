// The one validator that stands before Box2D, for the editor, the exporter and a game alike.
#include "core/runtime/level/validate.h"

#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/format/seen_ids.h"
#include "core/runtime/format/tables/level_fields.h"
#include "core/runtime/format/tables/path_fields.h"
#include "core/runtime/level/float32.h"
#include "core/runtime/level/frame_timing.h"
#include "core/runtime/level/motion_problems.h"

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

std::string_view meshFault(const LevelMesh& mesh) {
    if (mesh.texture.empty() != mesh.color.has_value())
        return "A mesh needs either a texture or a color.";
    if (!mesh.texture.empty() && mesh.uvs.size() != mesh.points.size())
        return "A mesh with a texture needs as many uvs as points.";
    for (const MeshTriangle& triangle : mesh.triangles)
        if (std::ranges::max(triangle) >= std::ssize(mesh.points))
            return "A triangle names a point that its mesh does not have.";
    return {};
}

std::string_view tilesFault(const TileGrid& grid) {
    for (const LevelTile& tile : grid.palette)
        if (tile.images.empty() || (tile.images.size() > 1 && tile.durations.size() != tile.images.size()))
            return "A tile needs one image, or several with a duration for each.";
    for (const TileRun& run : grid.runs)
        if (!run.cells.empty() && std::ranges::max(run.cells) > std::ssize(grid.palette))
            return "A cell names a tile that the palette does not have.";
    return {};
}

void validateMeshes(const LevelBody& body, const std::vector<LevelMesh>& meshes, Problems& problems) {
    for (const LevelMesh& mesh : meshes)
        if (const std::string_view fault = meshFault(mesh); !fault.empty()) {
            report(problems, body, "", fault);
            problems.back().place.items.push_back({"mesh", "", static_cast<int>(&mesh - meshes.data()) + 1});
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
    validateMeshes(body, body.meshes, problems);
    if (const std::string_view fault = body.tiles ? tilesFault(*body.tiles) : ""; !fault.empty())
        report(problems, body, "tiles", std::string(fault), "Import the map again.");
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
        for (const LevelFrame& frame : animation.frames)
            forEachForm(frame, [&](const auto& form) {
                ++frames;
                std::map<std::string_view, std::size_t> pieces;
                for (const Fixture& fixture : form.fixtures)
                    mostPieces[fixture.shape] = std::max(mostPieces[fixture.shape], ++pieces[fixture.shape]);
            });
    std::size_t slots = 0;
    for (const auto& [shape, pieces] : mostPieces)
        slots += pieces;
    return frames * slots;
}

struct BodyFindings {
    bool hasNewFrames = false;  ///< No earlier body or validation had them.
    std::size_t frameSlots = 0; ///< 0 if an earlier body has the same frames.
    Problems problems;
};

std::vector<BodyFindings> validateEach(const std::vector<LevelBody>& bodies, const KnownAnimations& known,
                                       KnownAnimations& seen, const Spread& spread) {
    std::vector<BodyFindings> findings(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const void* identity = bodies[i].animations.identity();
        if (bodies[i].animations.empty() ||
            (identity && !seen.try_emplace(identity, SoundAnimations{bodies[i].animations}).second))
            continue;
        findings[i].hasNewFrames = !known.contains(identity);
        findings[i].frameSlots = findings[i].hasNewFrames ? 0 : known.at(identity).frameSlots;
    }
    forEachPart(bodies.size(), spread, [&](std::size_t, std::size_t first, std::size_t end) {
        for (std::size_t i = first; i < end; ++i) {
            validateBody(bodies[i], findings[i].problems);
            if (!findings[i].hasNewFrames)
                continue;
            for (const LevelAnimation& animation : bodies[i].animations)
                for (const LevelFrame& frame : animation.frames)
                    forEachForm(frame, [&](const auto& form) {
                        validateFixtures(bodies[i], form.fixtures, findings[i].problems);
                        validateMeshes(bodies[i], form.meshes, findings[i].problems);
                    });
            findings[i].frameSlots = frameSlotsOf(bodies[i]);
        }
    });
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (const void* identity = bodies[i].animations.identity(); identity && findings[i].frameSlots > 0)
            seen.at(identity).frameSlots = findings[i].frameSlots;
    return findings;
}

void validateContent(const LevelContent& content, const KnownAnimations& known, KnownAnimations& seen,
                     Problems& problems, const Spread& spread = {}) {
    std::vector<BodyFindings> findings = validateEach(content.bodies, known, seen, spread);
    std::size_t frameSlots = 0;
    std::size_t endless = 0;
    SeenIds ids;
    for (const LevelBody& body : content.bodies) {
        if (!ids.add(body.id))
            report(problems, body, "id", "Another body has this id too.");
        BodyFindings& found = findings[&body - content.bodies.data()];
        std::ranges::move(found.problems, std::back_inserter(problems));
        if ((frameSlots += found.frameSlots) > maxFrameSlots)
            return report(problems, body, "animations",
                          "Frames times the different pieces in them come to more than 10 million.",
                          "Give a shape the same name in every frame.");
        if ((endless += body.endless.size()) > maxEndlessHills)
            return report(problems, body, "endless", "There are more than 100 endless hills.");
    }
    validateJoints(content, problems);
    validateMotion(content, problems);
}

} // namespace

Problems validate(const Level& level) {
    KnownAnimations none;
    return validate(level, none);
}

Problems validate(const Level& level, KnownAnimations& known, const Spread& spread) {
    const KnownAnimations before = std::exchange(known, {});
    Problems problems;
    std::unordered_set<std::string_view> materials{""};
    for (const LevelMaterial& material : level.materials)
        materials.insert(material.id);
    const ReferenceCheck checkReference = [&](Reference reference,
                                              const std::string& id) -> std::optional<Problem> {
        if (reference == Reference::Effect && !id.empty() &&
            std::ranges::count(level.effects, id, &LevelEffect::id) == 0)
            return Problem{Severity::Error, {}, "There is no effect " + json::inQuotes(id) + '.', {}};
        if ((reference == Reference::Material || (reference == Reference::PairSide && id != anyMaterial)) &&
            !materials.contains(id))
            return Problem{Severity::Error, {}, "There is no material " + json::inQuotes(id) + '.', {}};
        return std::nullopt;
    };
    if (level.materials.size() > maxMaterials)
        problems.push_back({Severity::Error, {{}, "materials"}, "There are more than 1,000 materials.", {}});
    checkRecord(
        fieldsOf(Tag<Level>{}), &level, checkReference, problems,
        [&](const void* identity) { return before.contains(identity); }, spread);
    // Which body is blamed for frames that several share must not depend on the threads.
    if (hasErrors(problems))
        return spread ? validate(level) : problems;
    validateContent(level, before, known, problems, spread);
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
