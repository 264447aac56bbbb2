#include "core/document/bake/bake.h"

#include "core/document/bake/flatten.h"
#include "core/document/bake/joint_bake.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/bake/shape_pieces.h"
#include "core/document/bake/terrain_bake.h"
#include "core/document/bake/unchanged_bodies.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joints.h"
#include "core/document/libraries.h"
#include "core/document/paths/path_problems.h"
#include "core/document/runs.h"
#include "core/document/saved_project.h"
#include "core/document/versions.h"
#include "core/geometry/chains.h"
#include "core/runtime/format/record_file.h"
#include "core/runtime/world/endless_hills.h"

#include <boxwright/level_file.h>
#include <boxwright/safe_polygon.h>

#include <deque>
#include <tuple>

namespace boxwright {
namespace {

/// The first stretch is of whole hills, and goes down to the depth at its left end.
void addEndless(const Hills& hills, Fixture fixture, LevelBody& body) {
    std::vector<Hill> all;
    for (HillSequence sequence(hills); all.empty() || all.back().start < hills.length;)
        all.push_back(sequence.next());
    ChainPiece chain = chainOfHills(all, 0, all.size() - 1, hills.start);
    chain.points.push_back(hills.start - Vec2{0, hills.depth});
    chain.next = chain.points.back() + Vec2{1, 0};
    body.endless.push_back(
        {hills, fixture.shape, hills.start, static_cast<int>(all.size()) - 1, hills.follows});
    body.fixtures.emplace_back(std::move(fixture)).piece = transformed(std::move(chain), Affine());
}

LevelMarker markerOf(const Body& body) {
    LevelMarker marker{body, body.id.text, body.name, body.position, body.angle, {}};
    if (!body.shapes.empty())
        for (const Vec2 point : outlineOf(body.shapes.front().geometry).outer)
            marker.outline.push_back(tidy(frameOf(body)(point)));
    return marker;
}

/// One bake. A body with an error is left out, so that the others are still looked at.
class LevelBuilder {
public:
    /// A prefab's is built without the definitions, which are its level's.
    LevelBuilder(const Document& document, BakeCache& cache, bool isOfPrefab)
        : m_isOfPrefab(isOfPrefab), m_bakesPrefabs(!isOfPrefab && !document.setAside), m_source(document),
          m_document(flattened(document, m_problems)), m_cache(cache) {}

    std::optional<Baked> run(const Baker::Progress& progress) {
        m_level.world = m_document.world;
        m_level.version = levelVersionOf(m_document);
        std::ranges::copy(collisionLayersOf(m_document), std::back_inserter(m_level.collisionLayers));
        if (!m_isOfPrefab)
            addDefinitions();
        if (m_bakesPrefabs && !addPrefabs(progress))
            return std::nullopt;
        m_level.bodies.reserve(m_document.bodies.size());
        double done = 0;
        const auto keepGoing = [&] {
            return progress(done / static_cast<double>(m_document.bodies.size() + 1));
        };
        UnchangedBodies unchanged(m_isOfPrefab ? nullptr : &m_cache, m_document);
        for (const Body& body : m_document.bodies) {
            if (!keepGoing())
                return std::nullopt;
            if (const LevelBody* old = unchanged.find(body)) {
                m_copied.push_back(m_level.bodies.size());
                m_level.bodies.push_back(*old);
            } else
                addBody(body.mirrored && isTerrain(body) ? unmirrored(body) : body);
            ++done;
        }
        for (const Joint& joint : m_document.joints)
            addJoint(joint);
        if (!m_terrain.finish(m_level, m_problems, m_cache, keepGoing))
            return std::nullopt;

        if (!m_isOfPrefab && !hasErrors(m_problems))
            for (Problem& problem :
                 m_copied.empty() ? validate(m_level) : validate(withoutBodies(m_level, m_copied)))
                m_problems.push_back(std::move(problem));
        std::ranges::stable_partition(
            m_problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
        if (!m_document.setAside)
            checkRuns(m_document.runs, m_level, m_problems);
        Baked baked{std::make_shared<const Level>(std::move(m_level)), std::move(m_problems)};
        if (!m_isOfPrefab && baked.isPlayable())
            remember(m_cache, m_document, baked);
        return baked;
    }

private:
    void addDefinitions() {
        Document definitions = m_document;
        definitions.bodies = {};
        definitions.joints = {};
        definitions.prefabs = {};
        addFileProblems();
        checkProperties(m_document, m_document.world.properties, {{{"world", ""}}}, m_problems);
        checkRecord(fieldsOf(Tag<Document>{}), &definitions, m_checkReference, m_problems);
        const std::vector<CollisionLayer>& layers = m_document.collisionLayers;
        for (const CollisionLayer& layer : layers)
            if (layer.id == defaultLayer ||
                &*std::ranges::find(layers, layer.bit, &CollisionLayer::bit) != &layer)
                m_problems.push_back({Severity::Error,
                                      {{{"collision layer", layer.id}}},
                                      "Another layer has this id or this bit.",
                                      "Delete the layer and add it again."});
        m_level.propertyDefinitions = propertyDefinitionsOf(m_document);
        std::ranges::copy(materialsOf(m_document), std::back_inserter(m_level.materials));
        std::ranges::copy(pairsOf(m_document), std::back_inserter(m_level.materialPairs));
        std::ranges::copy(effectsOf(m_document), std::back_inserter(m_level.effects));
    }

    /// These come first, since many others may only follow from them.
    void addFileProblems() {
        Problems problems = damageOf(m_document);
        if (const auto& linked = m_document.linked.value) {
            std::ranges::copy(linked->problems, std::back_inserter(problems));
            if (linked->withPrefabs)
                std::erase_if(m_problems, [](const Problem& problem) {
                    return problem.cause.starts_with("There is no prefab");
                });
        }
        m_problems.insert(m_problems.begin(), problems.begin(), problems.end());
        for (const std::string& id : m_document.exporting.prefabs)
            if (!findPrefab(m_document, id))
                m_problems.push_back({Severity::Warning,
                                      {{{"export", ""}}, "prefabs"},
                                      "There is no prefab " + json::inQuotes(id) + '.',
                                      "Take it off the list."});
    }

    bool addPrefabs(const Baker::Progress& progress) {
        for (const Prefab& prefab : exportedPrefabs(m_source)) {
            Document alone = m_document;
            static_cast<Content&>(alone) = prefab;
            alone.layers.clear();
            alone.runs.clear();
            std::optional<Baked> baked =
                LevelBuilder(alone, m_cache, true).run([&](double) { return progress(0); });
            if (!baked)
                return false;
            m_level.prefabs.push_back({*baked->level, prefab.id.text, prefab.name});
            const std::string library = libraryOf(m_document, {Reference::Prefab, prefab.id.text});
            for (Problem& problem : baked->problems) {
                problem.place.items.insert(problem.place.items.begin(), {"prefab", prefab.id.text});
                if (!library.empty())
                    problem.place.items.insert(problem.place.items.begin(), {"library", library});
                m_problems.push_back(std::move(problem));
            }
        }
        return true;
    }

    /// The slash in the id of an instance's part is by design.
    template <class Record>
    void check(const Record& record, Problems& problems) const {
        const std::size_t first = problems.size();
        checkRecord(fieldsOf(Tag<Record>{}), &record, m_checkReference, problems);
        if (problems.size() > first && m_source.bodies.find({record.id.text}) == nullptr &&
            m_source.joints.find({record.id.text}) == nullptr)
            problems.erase(std::remove_if(problems.begin() + static_cast<std::ptrdiff_t>(first),
                                          problems.end(),
                                          [](const Problem& problem) { return problem.place.key == "id"; }),
                           problems.end());
        if (!record.properties.empty())
            checkProperties(m_document, record.properties,
                            {{{std::string(fieldsOf(Tag<Record>{}).noun), record.id.text}}}, problems);
    }

    /// Terrain is merged in the world, so its mirroring must be in its shapes.
    const Body& unmirrored(const Body& body) {
        Body& copy = m_unmirrored.emplace_back(body);
        transformParts(copy, Affine::scale({-1, 1}, {}));
        copy.mirrored = false;
        return copy;
    }

    void addBody(const Body& body) {
        const std::size_t firstProblem = m_problems.size();
        const auto isBroken = [&] {
            return std::any_of(m_problems.begin() + firstProblem, m_problems.end(),
                               [](const Problem& problem) { return problem.severity == Severity::Error; });
        };
        check(body, m_problems);
        dropRepeats(firstProblem);
        if (isBroken())
            return;
        forEachShape(body, [&](const Shape& shape) { report(body, shape, checkGeometry(shape.geometry)); });
        if (body.path)
            std::ranges::move(checkPath(body, std::max(m_document.world.stepRate, 1)),
                              std::back_inserter(m_problems));
        if (isBroken())
            return;

        if (body.kind == BodyKind::Marker)
            return m_level.markers.push_back(markerOf(body));
        LevelBody& baked = m_level.bodies.emplace_back();
        static_cast<BodySettings&>(baked) = body;
        baked.id = body.id.text;

        baked.images = {body.images.begin(), body.images.end()};
        if (body.path) {
            baked.path = bakePath(*body.path);
            baked.type = BodyType::Kinematic;
        }
        forEachShape(body, [&](const Shape& shape) {
            if ((static_cast<const GameData&>(shape) == GameData() &&
                 static_cast<const Trigger&>(shape) == Trigger()) ||
                std::ranges::count(baked.shapes, shape.id.text, &LevelShape::id) > 0)
                return;
            baked.shapes.push_back({shape, shape, shape.id.text});
            checkActions(m_document, shape, {{{"body", body.id.text}, {"shape", shape.id.text}}}, m_problems);
            checkProperties(m_document, shape.properties,
                            {{{"body", body.id.text}, {"shape", shape.id.text}}}, m_problems);
        });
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
        check(joint, problems);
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
                                      "No picture in the new art is the same as this frame's old one, so its "
                                      "shapes may not fit.",
                                      "Check its shapes, then turn off \"Needs a check\" in the inspector."});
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
            return isOfPart && !seen.emplace(problem.place.key == "file" ? "" : problem.place.items.back().id,
                                             problem.place.key, problem.cause)
                                    .second;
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
        fixture.traction = material.traction;
        fixture.bouncesCharacter = material.bouncesCharacter;
        fixture.category = shape.layers.empty() ? 1 : bitsOf(shape.layers);
        fixture.mask = 0xffff & ~bitsOf(shape.ignores);
        if (const auto* hills = std::get_if<Hills>(&shape.geometry);
            hills && hills->endless && &fixtures == &m_level.bodies.back().fixtures) {
            addEndless(*hills, std::move(fixture), m_level.bodies.back());
            return {};
        }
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
            bits |=
                1 << (id == defaultLayer
                          ? 0
                          : std::clamp(
                                std::ranges::find(m_level.collisionLayers, id, &LevelCollisionLayer::id)->bit,
                                0, 15));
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

    bool m_isOfPrefab;
    bool m_bakesPrefabs;
    Problems m_problems;
    const Document& m_source;
    const Document m_document;
    std::deque<Body> m_unmirrored;
    BakeCache& m_cache;
    std::unordered_map<std::string, std::optional<Problem>>
        m_checkedFiles; ///< Tiles name one picture thousands of times.
    const ReferenceCheck m_checkReference = [this](Reference reference, const std::string& target) {
        if (reference != Reference::File)
            return checkReference(m_document, reference, target);
        const auto [entry, isNew] = m_checkedFiles.try_emplace(target);
        return isNew ? entry->second = checkReference(m_document, reference, target) : entry->second;
    };
    std::vector<std::size_t> m_copied; ///< Indices of the bodies that come from the last bake.
    Level m_level;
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
    constexpr int bakesPerSweep = 200;
    std::optional<Baked> baked = LevelBuilder(document, *m_cache, false).run(progress);
    if (baked) {
        // A body that was copied has not asked for its pieces, and will when it is moved.
        if (++m_cache->bakesSinceSweep >= bakesPerSweep) {
            m_cache->bakesSinceSweep = 0;
            m_cache->pieces.sweep();
        }
        m_cache->terrain.sweep();
    }
    return baked;
}

} // namespace boxwright
