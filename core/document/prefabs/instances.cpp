#include "core/document/prefabs/instances.h"

#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/overrides.h"
#include "core/document/references.h"
#include "core/runtime/format/json.h"
#include "core/runtime/level/placement.h"

namespace boxwright {

namespace {

constexpr std::size_t maxDepth = 16;
constexpr std::size_t maxParts =
    20000; ///< Of one instance: nesting multiplies, so a small file could ask for billions.

void placeBody(Body& body, const Placement& placement) {
    place(body, placement);
    if (!body.path)
        return;
    // Its heading has the placement's turn in it already.
    if (body.path->facing && !body.path->soft)
        body.angle -= placement.angle + (placement.mirrored ? std::numbers::pi : 0);
    for (Key& key : body.path->keys) {
        place(key, placement);
        key.in = placement.linear(key.in);
        key.out = placement.linear(key.out);
    }
}

void placePose(ItemSettings& item, const Placement& placement) {
    item.position = tidy(placement(item.position));
    item.angle = placement.angle + (placement.mirrored ? -item.angle : item.angle);
    item.mirrored = item.mirrored != placement.mirrored;
}

void scaleParts(Parts& parts, double scale) {
    for (ProjectItem& item : parts.items) {
        item.position() = item.position() * scale;
        transformParts(item, Affine::scale({scale, scale}, {}));
        if (Body* body = item.as<Body>(); body && body->path)
            for (Key& key : body->path->keys)
                for (Vec2* vector : {&key.offset, &key.in, &key.out})
                    *vector = tidy(*vector * scale);
    }
    for (ProjectItem& inner : parts.innerInstances) {
        inner.position() = inner.position() * scale;
        inner.as<Instance>()->scale *= scale;
    }
    for (Joint& joint : parts.joints) {
        for (Vec2* point : {&joint.anchorA, &joint.anchorB, &joint.groundA, &joint.groundB})
            *point = tidy(*point * scale);
        for (double* travel : {&joint.lowerTravel, &joint.upperTravel})
            *travel = joint.hasAxis() ? tidy(*travel * scale) : *travel;
        for (std::optional<double>* length : {&joint.length, &joint.minLength, &joint.maxLength})
            if (*length)
                **length = tidy(**length * scale);
    }
}

void delayParts(Parts& parts, double seconds) {
    for (ProjectItem& item : parts.items)
        if (Body* body = item.as<Body>(); body && body->path && body->path->sequence.empty())
            body->path->phase = tidy(body->path->phase + seconds);
    for (Sequence& sequence : parts.sequences)
        sequence.phase = tidy(sequence.phase + seconds * sequence.speed);
}

void placeParts(Parts& parts, const Instance& instance) {
    if (instance.phase != 0)
        delayParts(parts, instance.phase);
    if (instance.scale != 1)
        scaleParts(parts, std::clamp(instance.scale, leastInstanceScale, greatestInstanceScale));
    const Placement placement{instance.position, instance.angle, instance.mirrored};
    double share = 0;
    for (ProjectItem& item : parts.items) {
        item.visit([&](Body& body) { placeBody(body, placement); },
                   [&](ItemSettings& other) { placePose(other, placement); });
        item.position() = tidy(item.position());
        item.layer() = instance.layer;
        item.order() = instance.order + 1e-3 * ++share / static_cast<double>(parts.items.size());
    }
    for (Sequence& sequence : parts.sequences)
        for (Track& track : sequence.tracks)
            place(track, placement);
    for (ProjectItem& inner : parts.innerInstances)
        placePose(*inner.as<Instance>(), placement);
    const auto isRevolute = [&](const std::string& id) {
        const auto found = std::ranges::find(parts.joints, JointId{id}, &Joint::id);
        return found != parts.joints.end() && found->kind == JointKind::Revolute;
    };
    for (Joint& joint : parts.joints)
        place(joint, placement,
              joint.kind == JointKind::Gear && isRevolute(joint.jointA) != isRevolute(joint.jointB));
}

bool applyTo(Parts& parts, const std::string& prefix, const Override& override) {
    if (!override.joint.empty()) {
        const auto joint = std::ranges::find(parts.joints, JointId{prefix + override.joint}, &Joint::id);
        return joint != parts.joints.end() && applyOverride(override, fieldsOf(Tag<Joint>{}), &*joint);
    }
    const auto item = std::ranges::find_if(
        parts.items, [id = prefix + override.body](const ProjectItem& part) { return part.id().text == id; });
    return item != parts.items.end() && applyOverride(override, *item);
}

class Expander {
public:
    explicit Expander(const Document& document) : m_document(document) {}

    Parts expand(const Instance& instance) {
        const auto report = [&](Parts& parts, Severity severity, std::string cause, std::string remedy) {
            parts.problems.push_back(
                {severity, {{{"body", instance.id.text}}}, std::move(cause), std::move(remedy)});
        };
        Parts parts;
        const Prefab* prefab = findPrefab(m_document, instance.prefab);
        if (!prefab)
            report(parts, Severity::Error, "There is no prefab " + json::inQuotes(instance.prefab) + '.',
                   "Link its library, or choose another.");
        else if (std::ranges::count(m_open, prefab) > 0)
            report(parts, Severity::Error,
                   "The prefab " + json::inQuotes(instance.prefab) + " contains itself.",
                   "Open it and delete that instance.");
        else if (m_open.size() == maxDepth ||
                 (m_count += prefab->items.size() + prefab->joints.size() + trackCountOf(*prefab)) > maxParts)
            report(parts, Severity::Error, "It nests more than 16 deep, or has more than 20,000 parts.", {});
        else
            parts = flatten(*prefab);

        const std::string prefix = instance.id.text + '/';
        const auto prefixed = [&](Reference reference, std::string& id) {
            if (reference >= Reference::Item && !id.empty())
                id.insert(0, prefix);
        };
        for (std::vector<ProjectItem>* items : {&parts.items, &parts.innerInstances})
            for (ProjectItem& item : *items) {
                item.id().text.insert(0, prefix);
                visitReferences(item, prefixed);
            }
        for (Joint& joint : parts.joints) {
            joint.id.text.insert(0, prefix);
            visitReferences(fieldsOf(Tag<Joint>{}), &joint, prefixed);
        }
        for (Sequence& sequence : parts.sequences) {
            sequence.id.text.insert(0, prefix);
            visitReferences(fieldsOf(Tag<Sequence>{}), &sequence, prefixed);
        }
        for (Problem& problem : parts.problems)
            problem.place.items = {{"body", instance.id.text}};
        for (const Override& override :
             hasErrors(parts.problems) ? std::span<const Override>() : std::span(instance.overrides))
            if (!applyTo(parts, prefix, override))
                report(parts, Severity::Warning,
                       "The override " + json::inQuotes(describe(override)) +
                           " has nothing to apply to any more.",
                       "Revert it in the inspector.");
        return parts;
    }

private:
    Parts flatten(const Prefab& prefab) {
        std::vector<const ProjectItem*> items;
        for (const ProjectItem& item : prefab.items)
            items.push_back(&item);
        std::ranges::sort(items,
                          [](const ProjectItem* a, const ProjectItem* b) { return isDrawnBefore(*a, *b); });
        Parts parts;
        for (const Joint& joint : prefab.joints)
            parts.joints.push_back(joint);
        for (const Sequence& sequence : prefab.sequences)
            parts.sequences.push_back(sequence);
        m_open.push_back(&prefab);
        for (const ProjectItem* item : items) {
            const Instance* instance = item->as<Instance>();
            if (!instance) {
                parts.items.push_back(*item);
                continue;
            }
            Parts inner = expand(*instance);
            if (hasErrors(inner.problems)) {
                parts = {{}, {}, std::move(inner.problems)};
                break;
            }
            placeParts(inner, *instance);
            std::ranges::move(inner.items, std::back_inserter(parts.items));
            std::ranges::move(inner.joints, std::back_inserter(parts.joints));
            std::ranges::move(inner.sequences, std::back_inserter(parts.sequences));
            parts.innerInstances.push_back(*item);
            std::ranges::move(inner.innerInstances, std::back_inserter(parts.innerInstances));
        }
        m_open.pop_back();
        return parts;
    }

    const Document& m_document;
    std::vector<const Prefab*> m_open;
    std::size_t m_count = 0;
};

template <class Record>
std::shared_ptr<const Record> findOrPart(const Document& document, const Table<Record>& table,
                                         std::vector<Record> Parts::* list, const std::string& id) {
    if (auto found = table.share({id}))
        return found;
    const Instance* instance =
        id.find('/') == std::string::npos ? nullptr : findInstance(document, {ownerOf(id)});
    if (!instance)
        return nullptr;
    for (Parts parts = partsOf(document, *instance); Record & part : parts.*list)
        if (Table<Record>::idOf(part).text == id)
            return std::make_shared<const Record>(std::move(part));
    return nullptr;
}

} // namespace

Parts unplacedPartsOf(const Document& document, const Instance& instance) {
    return Expander(document).expand(instance);
}

Parts partsOf(const Document& document, const Instance& instance) {
    Parts parts = unplacedPartsOf(document, instance);
    placeParts(parts, instance);
    return parts;
}

std::shared_ptr<const ProjectItem> findItemOrPart(const Document& document, const std::string& id) {
    return findOrPart(document, document.items, &Parts::items, id);
}

std::shared_ptr<const Body> findBodyOrPart(const Document& document, const std::string& id) {
    const std::shared_ptr<const ProjectItem> item = findItemOrPart(document, id);
    return item && item->is<Body>() ? std::shared_ptr<const Body>(item, item->as<Body>()) : nullptr;
}

std::shared_ptr<const Joint> findJointOrPart(const Document& document, const std::string& id) {
    return findOrPart(document, document.joints, &Parts::joints, id);
}

std::shared_ptr<const Sequence> findSequenceOrPart(const Document& document, const std::string& id) {
    return findOrPart(document, document.sequences, &Parts::sequences, id);
}

bool containsPrefab(const Document& document, const std::string& outer, const std::string& inner) {
    std::vector<std::string> reached{outer};
    for (std::size_t i = 0; i < reached.size(); ++i)
        if (const Prefab* prefab = findPrefab(document, reached[i]))
            for (const Instance& instance : itemsOfKind<Instance>(*prefab))
                if (std::ranges::count(reached, instance.prefab) == 0)
                    reached.push_back(instance.prefab);
    return std::ranges::count(reached, inner) > 0;
}

} // namespace boxwright
