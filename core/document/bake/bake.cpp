#include "core/document/bake/bake.h"

#include "core/document/bake/joint_bake.h"
#include "core/document/bake/shape_pieces.h"
#include "core/document/bake/terrain_bake.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joints.h"
#include "core/document/paths/path_problems.h"
#include "core/runtime/format/record_file.h"

#include <boxwright/level_file.h>
#include <boxwright/safe_polygon.h>

#include <tuple>

namespace boxwright {
namespace {

std::optional<Problem> checkReference(const Document& document, Reference reference,
                                      const std::string& target) {
    if (reference == Reference::Effect && !findEffect(document, target))
        return Problem{Severity::Error,
                       {},
                       "There is no effect " + json::inQuotes(target) + '.',
                       "Choose another in the Pairs panel."};
    if (reference == Reference::PairSide && target != anyMaterial && !findMaterial(document, target))
        return Problem{Severity::Error,
                       {},
                       "There is no material " + json::inQuotes(target) + '.',
                       "Remove the rule in the Pairs panel."};
    if (reference == Reference::Material && !target.empty() && !findMaterial(document, target))
        return Problem{Severity::Error,
                       {},
                       "There is no material " + json::inQuotes(target) + '.',
                       "Choose one from the palette."};
    if (reference == Reference::CollisionLayer && !findCollisionLayer(document, target))
        return Problem{Severity::Error,
                       {},
                       "There is no collision layer " + json::inQuotes(target) + '.',
                       "Add the layer, or take the shape off it."};
    if (std::error_code error; reference == Reference::File && !target.empty() &&
                               !std::filesystem::is_regular_file(pathFromUtf8(target), error))
        return Problem{Severity::Warning,
                       {},
                       "The picture " + json::inQuotes(target) + " is missing.",
                       "Choose its file again."};
    return std::nullopt;
}

/// One bake. A body with an error is left out, so that the others are still looked at.
class LevelBuilder {
public:
    LevelBuilder(const Document& document, BakeCache& cache) : m_document(document), m_cache(cache) {}

    std::optional<Baked> run(const Baker::Progress& progress) {
        addDefinitions();
        m_level.bodies.reserve(m_document.bodies.size());
        double done = 0;
        const auto keepGoing = [&] {
            return progress(done / static_cast<double>(m_document.bodies.size() + 1));
        };
        for (const Body& body : m_document.bodies) {
            if (!keepGoing())
                return std::nullopt;
            addBody(body);
            ++done;
        }
        for (const Joint& joint : m_document.joints)
            addJoint(joint);
        if (!m_terrain.finish(m_level, m_problems, m_cache, keepGoing))
            return std::nullopt;
        if (!hasErrors(m_problems))
            for (Problem& problem : validate(m_level))
                m_problems.push_back(std::move(problem));
        std::ranges::stable_partition(
            m_problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
        return Baked{std::make_shared<const Level>(std::move(m_level)), std::move(m_problems)};
    }

private:
    void addDefinitions() {
        Document definitions = m_document;
        definitions.bodies = {};
        definitions.joints = {};
        checkRecord(fieldsOf(Tag<Document>{}), &definitions, m_checkReference, m_problems);
        const std::vector<CollisionLayer>& layers = m_document.collisionLayers;
        for (const CollisionLayer& layer : layers)
            if (layer.id == defaultLayer ||
                &*std::ranges::find(layers, layer.bit, &CollisionLayer::bit) != &layer)
                m_problems.push_back({Severity::Error,
                                      {{{"collision layer", layer.id}}},
                                      "Another layer has this id or this bit.",
                                      "Delete the layer and add it again."});
        m_level.world = m_document.world;
        std::ranges::copy(materialsOf(m_document), std::back_inserter(m_level.materials));
        std::ranges::copy(pairsOf(m_document), std::back_inserter(m_level.materialPairs));
        std::ranges::copy(effectsOf(m_document), std::back_inserter(m_level.effects));
        m_level.collisionLayers = {layers.begin(), layers.end()};
    }

    void addBody(const Body& body) {
        const std::size_t firstProblem = m_problems.size();
        const auto isBroken = [&] {
            return std::any_of(m_problems.begin() + firstProblem, m_problems.end(),
                               [](const Problem& problem) { return problem.severity == Severity::Error; });
        };
        checkRecord(fieldsOf(Tag<Body>{}), &body, m_checkReference, m_problems);
        dropRepeats(firstProblem);
        if (isBroken())
            return;
        forEachShape(body, [&](const Shape& shape) { report(body, shape, checkGeometry(shape.geometry)); });
        if (body.path)
            std::ranges::move(checkPath(body, std::max(m_document.world.stepRate, 1)),
                              std::back_inserter(m_problems));
        if (isBroken())
            return;

        LevelBody& baked = m_level.bodies.emplace_back();
        static_cast<BodySettings&>(baked) = body;
        baked.id = body.id.text;
        baked.images = {body.images.begin(), body.images.end()};
        if (body.path) {
            baked.path = bakePath(*body.path);
            baked.type = BodyType::Kinematic;
        }
        Mass mass;
        for (const Shape& shape : body.shapes)
            mass = mass + addShape(body, shape, TerrainBake::takes(body, shape), baked.fixtures);
        Mass starting;
        for (const Animation& animation : body.animations) {
            const Mass first = addAnimation(body, animation, mass, baked.animations.emplace_back());
            if (&animation == &body.animations[startingAnimation(body)])
                starting = first;
        }
        if (hasMass(body))
            setMass(body, mass + starting, baked);
        dropRepeats(firstProblem);
    }

    void addJoint(const Joint& joint) {
        Problems problems;
        checkRecord(fieldsOf(Tag<Joint>{}), &joint, m_checkReference, problems);
        if (std::string fault = faultOf(m_document, joint); !fault.empty())
            problems.push_back({Severity::Error, {{{"joint", joint.id.text}}}, std::move(fault), {}});
        if (!hasErrors(problems)) {
            m_level.joints.push_back(bakeJoint(m_document, joint, m_level));
            std::ranges::move(jointWarnings(m_document, joint), std::back_inserter(problems));
        }
        std::ranges::move(problems, std::back_inserter(m_problems));
    }

    /// Returns the mass of the first frame's shapes.
    Mass addAnimation(const Body& body, const Animation& animation, const Mass& own, LevelAnimation& baked) {
        baked = {animation.id, animation.mode, {}};
        const std::vector<int> steps = stepsOf(animation, m_document.world.stepRate);
        Mass first;
        for (const Frame& frame : animation.frames) {
            const Place place{{{"body", body.id.text},
                               {"animation", animation.id},
                               {"frame", "", static_cast<int>(baked.frames.size()) + 1}}};
            LevelFrame& bakedFrame =
                baked.frames.emplace_back(LevelFrame{{},
                                                     steps[baked.frames.size()],
                                                     {},
                                                     {frame.images.begin(), frame.images.end()},
                                                     {frame.points.begin(), frame.points.end()},
                                                     frame.events});
            Mass mass;
            for (const Shape& shape : frame.shapes) {
                if (std::ranges::count(body.shapes, shape.id, &Shape::id) > 0)
                    m_problems.push_back({Severity::Error, place,
                                          "The id " + json::inQuotes(shape.id.text) +
                                              " is also that of one of the body's own shapes.",
                                          "Rename one of the two."});
                mass = mass + addShape(body, shape, false, bakedFrame.fixtures);
            }
            if (frame.unmatched)
                m_problems.push_back({Severity::Warning, place,
                                      "Its picture was not found again in the new art.",
                                      "Check its shapes, then clear Needs a check."});
            if (body.massFollowsFrames && isDynamic(body) && (own + mass).mass >= leastMass)
                setMass(body, own + mass, bakedFrame);
            if (baked.frames.size() == 1)
                first = mass;
        }
        return first;
    }

    /// A fault that many frames share, such as a missing sheet, is listed once.
    void dropRepeats(std::size_t firstProblem) {
        std::set<std::tuple<std::string, std::string, std::string>> seen;
        const auto isRepeat = [&](const Problem& problem) {
            const bool isOfPart =
                !problem.place.idOf("shape").empty() || !problem.place.idOf("image").empty();
            return isOfPart &&
                   !seen.emplace(problem.place.items.back().id, problem.place.key, problem.cause).second;
        };
        m_problems.erase(std::remove_if(m_problems.begin() + static_cast<std::ptrdiff_t>(firstProblem),
                                        m_problems.end(), isRepeat),
                         m_problems.end());
    }

    Mass addShape(const Body& body, const Shape& shape, bool isTerrain, std::vector<Fixture>& fixtures) {
        const LevelMaterial material = materialOf(m_document, shape);
        Fixture fixture;
        static_cast<ContactSettings&>(fixture) = shape;
        fixture.shape = shape.id.text;
        fixture.material = shape.material;
        fixture.friction = material.friction;
        fixture.restitution = material.restitution;
        fixture.surfaceSpeed = material.surfaceSpeed;
        fixture.category = shape.layers.empty() ? 1 : bitsOf(shape.layers);
        fixture.mask = 0xffff & ~bitsOf(shape.ignores);
        if (isTerrain) {
            m_terrain.add(body, m_level.bodies.size() - 1, shape, std::move(fixture));
            return {};
        }
        ShapePieces cut = piecesOf(shape.geometry, m_cache);
        if (isDynamic(body) && !hasArea(shape.geometry) && shape.role == Role::Solid)
            cut.problems.push_back({Severity::Warning,
                                    {},
                                    "A line weighs nothing, and passes through terrain and other lines.",
                                    "Make the body static or kinematic, or draw a thin polygon."});
        report(body, shape, std::move(cut.problems));
        for (Piece& piece : cut.pieces)
            fixtures.emplace_back(fixture).piece = std::move(piece);
        return shape.role == Role::Solid ? atDensity(cut.unitMass, material.density) : Mass{};
    }

    int bitsOf(const std::vector<std::string>& layers) const {
        int bits = 0;
        for (const std::string& id : layers)
            bits |= 1 << std::clamp(findCollisionLayer(m_document, id)->bit, 0, 15);
        return bits;
    }

    void setMass(const Body& body, const Mass& computed, MassSettings& baked) {
        const Place place{{{"body", body.id.text}}};
        baked.mass = body.mass.value_or(computed.mass);
        baked.center = body.center.value_or(tidy(computed.center));
        // Without shapes to go by, it turns like a ring of 1 m.
        baked.inertia =
            body.inertia.value_or(baked.mass * (computed.mass > 0 ? computed.inertia / computed.mass : 1));
        if (baked.mass < leastMass) {
            m_problems.push_back(
                {Severity::Error, place,
                 isDynamic(body) ? "This dynamic body has no mass." : "This soft platform has no mass.",
                 "Give it a solid shape with some density, or set its mass."});
        } else if (const double least = minInertia(baked.mass, baked.center);
                   baked.inertia < least && !body.fixedRotation && isDynamic(body)) {
            baked.inertia = least;
            m_problems.push_back({Severity::Warning, place,
                                  "The mass is so compact and so far from the origin that Box2D needs more "
                                  "inertia, and it spins less freely.",
                                  "Move the origin to the center of mass."});
        }
    }

    void report(const Body& body, const Shape& shape, Problems problems) {
        for (Problem& problem : problems) {
            problem.place.items = {{"body", body.id.text}, {"shape", shape.id.text}};
            if (problem.place.point)
                problem.place.point = frameOf(body)(*problem.place.point);
            m_problems.push_back(std::move(problem));
        }
    }

    const Document& m_document;
    BakeCache& m_cache;
    const ReferenceCheck m_checkReference = std::bind_front(checkReference, std::cref(m_document));
    Level m_level;
    Problems m_problems;
    TerrainBake m_terrain;
};

} // namespace

const LevelBody* Baked::findBody(const BodyId& id) const {
    const auto found = std::ranges::lower_bound(level->bodies, id.text, {}, &LevelBody::id);
    return found != level->bodies.end() && found->id == id.text ? &*found : nullptr;
}

const LevelJoint* Baked::findJoint(const JointId& id) const {
    const auto found = std::ranges::lower_bound(level->joints, id.text, {}, &LevelJoint::id);
    return found != level->joints.end() && found->id == id.text ? &*found : nullptr;
}

Baker::Baker() : m_cache(std::make_unique<BakeCache>()) {}

Baker::~Baker() = default;

Baked Baker::bake(const Document& document) {
    return *bake(document, [](double) { return true; });
}

std::optional<Baked> Baker::bake(const Document& document, const Progress& progress) {
    std::optional<Baked> baked = LevelBuilder(document, *m_cache).run(progress);
    if (baked) {
        m_cache->pieces.sweep();
        m_cache->terrain.sweep();
    }
    return baked;
}

} // namespace boxwright
