#include "core/document/bake/bake.h"

#include "core/document/all_cores.h"
#include "core/document/bake/bake_once.h"
#include "core/document/bake/heaps.h"
#include "core/document/bake/joint_bake.h"
#include "core/document/bake/look_bake.h"
#include "core/document/bake/picture_survey.h"
#include "core/document/bake/reference_problems.h"
#include "core/document/bake/rule_problems.h"
#include "core/document/bake/sequence_bake.h"
#include "core/document/bake/terrain_bake.h"
#include "core/document/file/libraries.h"
#include "core/document/file/saved_project.h"
#include "core/document/file/versions.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/runs/runs.h"

#include <utility>

namespace boxwright {
namespace {

/// The bake of the level, or of one prefab. A body with an error is left out, so that the others are still
/// looked at.
class LevelBuilder {
public:
    enum class Subject {
        Level,
        ExportedPrefab, ///< It is built without the definitions, which are its level's.
        OpenPrefab,     ///< It is built as a level without prefabs, to be played by itself.
    };

    LevelBuilder(const Document& document, BakeCache& cache, PictureSurvey& pictures, Look look,
                 Subject subject = Subject::Level, const PrefabId& prefab = {})
        : m_subject(subject), m_source(document), m_cache(cache), m_content(cache.contents[prefab.text]),
          m_document(flattened(document, m_problems, m_content.instances,
                               look != Look::Whole && levelVersionOf(document) == 1 ? TileForm::Pictures
                                                                                    : TileForm::Grid)),
          m_pictures(pictures), m_look(look) {}

    std::optional<Baked> run(const Baker::Progress& progress) {
        m_level.world = m_document.world;
        m_level.version = m_look == Look::Whole ? levelFormat.version : levelVersionOf(m_document);
        std::ranges::copy(collisionLayersOf(m_document), std::back_inserter(m_level.collisionLayers));
        if (m_subject != Subject::ExportedPrefab)
            addDefinitions();
        if ((m_subject == Subject::Level && !addPrefabs(progress)) || !addBodies(progress))
            return std::nullopt;
        for (const Joint& joint : m_document.joints)
            addJoint(joint);
        addInstances();
        if (!m_terrain.finish(m_level, m_problems, m_cache, [&] { return progress(1); }))
            return std::nullopt;
        bakeSequences(m_document, m_source, m_level, m_problems);

        if (m_subject != Subject::ExportedPrefab && !hasErrors(m_problems))
            std::ranges::move(validate(m_level, m_cache.validAnimations, spreadOverAllCores),
                              std::back_inserter(m_problems));
        if (m_subject != Subject::ExportedPrefab && !hasErrors(m_problems))
            std::ranges::move(limitsOn(m_level.world.engine, m_level), std::back_inserter(m_problems));
        if (m_subject != Subject::ExportedPrefab && !hasErrors(m_problems))
            checkMotion(m_level, m_problems);
        if (m_subject == Subject::Level)
            checkKillLine(m_level, m_problems);
        if (std::optional<Problem> heap = hasErrors(m_problems) ? std::nullopt : findHeap(m_level))
            m_problems.push_back(std::move(*heap));
        if (m_look != Look::None && m_level.version > 1 && !hasErrors(m_problems) && !addLook(progress))
            return std::nullopt;
        std::ranges::stable_partition(
            m_problems, [](const Problem& problem) { return problem.severity == Severity::Error; });
        checkRuns(m_document.runs, m_level, m_problems);
        return Baked{std::make_shared<const Level>(std::move(m_level)), std::move(m_problems), m_bakedBodies};
    }

private:
    void addDefinitions() {
        Document definitions = m_document;
        definitions.items = {};
        definitions.joints = {};
        definitions.sequences = {};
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
        // The materials and effects of libraries have files too.
        for (const Material& material : materialsOf(m_document))
            if (const std::string library = libraryOf(m_document, {Reference::Material, material.id});
                !library.empty())
                checkSharedMaterial(material, library);
        for (const Effect& effect : effectsOf(m_document))
            if (const std::string library = libraryOf(m_document, {Reference::Effect, effect.id});
                !library.empty())
                for (std::optional<Problem> problem : {m_pictures.problemOf(effect.picture),
                                                       m_checkReference(Reference::Sound, effect.soundFile)})
                    if (problem)
                        m_problems.emplace_back(std::move(*problem)).place = {
                            {{"library", library}, {"effect", effect.id}}};
        if (m_level.version > 1 || std::ranges::any_of(m_document.layers, [](const Layer& layer) {
                return layer.look() != LayerLook();
            }))
            for (const Layer& layer : m_document.layers)
                m_level.layers.push_back({layer.look(), layer.id, layer.name});
        m_level.propertyDefinitions = propertyDefinitionsOf(m_document);
        std::ranges::copy(materialsOf(m_document), std::back_inserter(m_level.materials));
        std::ranges::copy(pairsOf(m_document), std::back_inserter(m_level.materialPairs));
        std::ranges::copy(effectsOf(m_document), std::back_inserter(m_level.effects));
    }

    void checkSharedMaterial(const Material& material, const std::string& library) {
        std::vector<std::string> files{material.texture};
        std::ranges::transform(material.edges, std::back_inserter(files), &EdgeStrip::file);
        for (const std::string& file : files)
            if (std::optional<Problem> problem = m_pictures.problemOf(file))
                m_problems.emplace_back(std::move(*problem)).place = {
                    {{"library", library}, {"material", material.id}}};
    }

    /// These come first, since many others may only follow from them.
    void addFileProblems() {
        Problems problems = damageOf(m_document);
        if (const auto& linked = m_document.linked) {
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
            const Document alone = documentOf(m_document, prefab);
            std::optional<Baked> baked =
                LevelBuilder(alone, m_cache, m_pictures, m_look, Subject::ExportedPrefab, prefab.id)
                    .run([&](double) { return progress(0); });
            if (!baked)
                return false;
            m_bakedBodies += baked->bodiesBakedAnew;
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

    /// In batches, so that without a cache only one batch's results are in memory beside the level.
    bool addBodies(const Baker::Progress& progress) {
        constexpr std::size_t batchSize = 4096;
        std::erase_if(m_content.baked,
                      [this](const auto& entry) { return !m_document.items.find(entry.first); });
        m_level.bodies.reserve(m_document.items.size());
        const auto total = static_cast<double>(m_document.items.size());
        double done = 0;
        for (auto body = m_document.items.begin(); body != m_document.items.end();) {
            std::vector<std::shared_ptr<const ProjectItem>> batch;
            for (; body != m_document.items.end() && batch.size() < batchSize; ++body)
                batch.push_back(body.pointer());
            const auto size = static_cast<double>(batch.size());
            if (!addBatch(batch, [&](double share) { return progress((done + share * size) / total); }))
                return false;
            done += size;
        }
        return true;
    }

    bool addBatch(const std::vector<std::shared_ptr<const ProjectItem>>& batch,
                  const Baker::Progress& progress) {
        std::vector<std::shared_ptr<const BakedBody>> unkept(m_cache.keepsBodies ? 0 : batch.size());
        std::vector<std::shared_ptr<const BakedBody>*> results;
        std::vector<std::size_t> changed;
        for (std::size_t i = 0; i < batch.size(); ++i) {
            const auto& baked =
                *results.emplace_back(m_cache.keepsBodies ? &m_content.baked[batch[i]->id()] : &unkept[i]);
            if (!baked || (baked->source != batch[i] && *baked->source != *batch[i]))
                changed.push_back(i);
        }
        m_bakedBodies += changed.size();
        const auto bake = [&](std::size_t i) {
            *results[changed[i]] =
                std::make_shared<const BakedBody>(bakeItem(m_document, batch[changed[i]], m_cache.shapes));
        };
        if (!forEachOnAllCores(changed.size(), bake, progress))
            return false;
        for (const auto* baked : results) {
            addBaked(**baked);
            if (!(*baked)->terrain.empty())
                m_terrainBodies.push_back(*baked);
        }
        return true;
    }

    /// Adds what depends on more than the body itself.
    void addBaked(const BakedBody& baked) {
        std::ranges::copy(baked.problems, std::back_inserter(m_problems));
        for (const OutsideReference& reference : baked.references)
            if (std::optional<Problem> problem = m_checkReference(reference.kind, reference.target)) {
                problem->place = reference.place;
                m_problems.push_back(std::move(*problem));
            }
        for (const Shape& shape : baked.shapesWithData)
            checkActions(m_document, shape, {{{"body", baked.source->id().text}, {"shape", shape.id.text}}},
                         m_subject != Subject::Level, m_problems);
        if (baked.marker)
            m_level.markers.push_back(*baked.marker);
        if (!baked.body)
            return;
        checkLayerOf(baked, *baked.body);
        for (const TerrainShape& shape : baked.terrain)
            m_terrain.add(m_level.bodies.size(), shape);
        m_level.bodies.push_back(*baked.body);
        m_level.bodies.back().order +=
            ordersPerLayer * static_cast<double>(layerRank(m_source, *baked.source));
    }

    void addInstances() {
        for (const Instance& placed : itemsOfKind<Instance>(m_source))
            for (const LevelInstance& instance : m_content.instances.at(placed.id).exported) {
                // Those inside it are checked with their prefab.
                if (instance.id == placed.id.text)
                    checkInstance(instance);
                m_level.instances.push_back(instance);
            }
    }

    void checkInstance(const LevelInstance& instance) {
        const Place place{{{"body", instance.id}}};
        checkProperties(m_document, instance.properties, place, m_problems);
        for (const Property& property : instance.properties)
            if (const auto* reference = std::get_if<ReferenceProperty>(&property.content))
                if (std::optional<Problem> problem = m_checkReference(Reference::Item, reference->value)) {
                    problem->place = place;
                    problem->place.items.push_back({"property", property.id});
                    m_problems.push_back(std::move(*problem));
                }
    }

    void addJoint(const Joint& joint) {
        Problems problems;
        checkRecord(fieldsOf(Tag<Joint>{}), &joint, m_checkReference, problems);
        // The slash in the id of an instance's part is by design.
        if (!m_source.joints.find(joint.id))
            std::erase_if(problems, [](const Problem& problem) { return problem.place.key == "id"; });
        checkProperties(m_document, joint.properties, {{{"joint", joint.id.text}}}, problems);
        if (std::string fault = faultOf(m_document, joint); !fault.empty())
            problems.push_back({Severity::Error, {{{"joint", joint.id.text}}}, std::move(fault), {}});
        if (!hasErrors(problems)) {
            m_level.joints.push_back(bakeJoint(m_document, joint, m_level));
            std::ranges::move(jointWarnings(m_document, joint), std::back_inserter(problems));
        }
        std::ranges::move(problems, std::back_inserter(m_problems));
    }

    bool addLook(const Baker::Progress& progress) {
        const auto sizeOf = [this](const std::string& file) { return m_pictures.sizeOf(file); };
        if (!bakeLook({m_document, sizeOf}, m_pictures.translucentAmong(materialsOf(m_document)), m_level,
                      m_cache, m_problems, [&](double) { return progress(1); }))
            return false;
        if (m_subject != Subject::ExportedPrefab)
            m_level.textures = m_pictures.textures();
        return true;
    }

    /// Once for a layer is enough.
    void checkLayerOf(const BakedBody& baked, const LevelBody& body) {
        const Layer& layer = layerOf(m_source, *baked.source);
        if ((layer.parallax != Vec2{1, 1} || layer.repeat != Vec2()) &&
            !(body.fixtures.empty() && baked.terrain.empty()) && m_layersWarnedOf.insert(layer.id).second)
            m_problems.push_back(
                {Severity::Warning,
                 {{{"body", body.id}}},
                 "It has physics on a layer with parallax or a repeat, so it is not where it is seen.",
                 "Set its shapes' Use to Art only, or move it to another layer."});
        if (!baked.shapeWithLook.empty() && levelVersionOf(m_source) == 1 &&
            !std::exchange(m_hasWarnedOfLook, true))
            m_problems.push_back(
                {Severity::Warning,
                 {{{"body", body.id}, {"shape", baked.shapeWithLook}}},
                 "A level of version 1 cannot carry how a shape looks.",
                 "Upgrade the level's version, in the editor or with `boxwright format --upgrade`."});
    }

    Subject m_subject;
    Problems m_problems;
    const Document& m_source;
    BakeCache& m_cache;
    ContentCache& m_content;
    const Document m_document;
    PictureSurvey& m_pictures;
    Look m_look;
    const ReferenceCheck m_checkReference = [this](Reference reference, const std::string& target) {
        return reference == Reference::File ? m_pictures.problemOf(target)
                                            : checkReference(m_document, reference, target);
    };
    std::set<std::string> m_layersWarnedOf;
    bool m_hasWarnedOfLook = false;
    std::size_t m_bakedBodies = 0;
    Level m_level;
    std::vector<std::shared_ptr<const BakedBody>> m_terrainBodies; ///< m_terrain points into these.
    TerrainBake m_terrain;
};

/// Drops what was baked under other definitions.
void forgetOutdated(BakeCache& cache, const Document& document) {
    const Document before = std::exchange(cache.definitions, document);
    static_cast<Content&>(cache.definitions) = {};
    const auto layerIds = [](const Document& version) {
        std::vector<std::string> ids;
        std::ranges::transform(version.layers, std::back_inserter(ids), &Layer::id);
        return ids;
    };
    const bool isRelinked = before.linked != document.linked;
    if (isRelinked || before.world.stepRate != document.world.stepRate ||
        before.materials != document.materials || before.collisionLayers != document.collisionLayers ||
        before.propertyDefinitions != document.propertyDefinitions ||
        layerIds(before) != layerIds(document)) {
        cache.contents.clear();
        cache.validAnimations.clear();
        cache.shapes.frames.clear();
    }
    if (before.prefabs != document.prefabs || before.layers != document.layers)
        for (auto& [prefab, content] : cache.contents)
            content.instances.clear();
    std::erase_if(cache.contents, [&](const auto& entry) {
        return !entry.first.empty() && !findPrefab(document, entry.first);
    });
}

} // namespace

const LevelBody* Baked::findBody(const ItemId& id) const {
    const auto found = std::ranges::lower_bound(level->bodies, id.text, {}, &LevelBody::id);
    return found != level->bodies.end() && found->id == id.text ? &*found : nullptr;
}

const LevelJoint* Baked::findJoint(const JointId& id) const {
    const auto found = std::ranges::lower_bound(level->joints, id.text, {}, &LevelJoint::id);
    return found != level->joints.end() && found->id == id.text ? &*found : nullptr;
}

Baked bakeOnce(const Document& document, const Baker::PictureCheck& checkPicture, Look look) {
    PictureSurvey pictures(checkPicture);
    // The cache goes with the level, so that a command can free both while it writes.
    const auto both = std::make_shared<std::pair<BakeCache, Baked>>();
    both->first.keepsBodies = false;
    Baked baked = both->second =
        *LevelBuilder(document, both->first, pictures, look).run([](double) { return true; });
    baked.level = {both, baked.level.get()};
    return baked;
}

Baker::Baker() : m_cache(std::make_unique<BakeCache>()) {}

Baker::~Baker() = default;

Baked Baker::bake(const Document& document, const PictureCheck& checkPicture) {
    return *bake(document, [](double) { return true; }, checkPicture);
}

std::optional<Baked> Baker::bake(const Document& document, const Progress& progress,
                                 const PictureCheck& checkPicture, const PrefabId& prefab, Look look) {
    constexpr int bakesPerSweep = 200;
    const std::scoped_lock lock(m_mutex);
    forgetOutdated(*m_cache, document);
    PictureSurvey pictures(checkPicture);
    const Prefab* open = document.prefabs.find(prefab);
    std::optional<Baked> baked = open ? LevelBuilder(documentOf(document, *open), *m_cache, pictures, look,
                                                     LevelBuilder::Subject::OpenPrefab, prefab)
                                            .run(progress)
                                      : LevelBuilder(document, *m_cache, pictures, look).run(progress);
    if (baked) {
        // Pieces are swept rarely. A reused body does not touch its own, but needs them again once it is
        // moved.
        if (++m_cache->bakesSinceSweep >= bakesPerSweep) {
            m_cache->bakesSinceSweep = 0;
            m_cache->shapes.pieces.sweep();
        }
        m_cache->shapes.frames.eraseIf([](const auto& frames) { return frames.use_count() == 1; });
        m_cache->terrain.sweep();
        if (look != Look::None) {
            m_cache->dressedTerrain.sweep();
            m_cache->areas.sweep();
        }
    }
    return baked;
}

} // namespace boxwright
