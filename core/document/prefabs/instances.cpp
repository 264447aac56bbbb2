#include "core/document/prefabs/instances.h"

#include "core/document/frames/animations.h"
#include "core/document/prefabs/overrides.h"
#include "core/document/references.h"
#include "core/runtime/format/json.h"
#include "core/runtime/world/placement.h"

namespace boxwright {

namespace {

constexpr std::size_t maxDepth = 16;
constexpr std::size_t maxParts =
    20000; ///< Of one instance: nesting multiplies, so a small file could ask for billions.

void placeParts(Parts& parts, const Body& instance) {
    const Placement placement{instance.position, instance.angle, instance.mirrored};
    double share = 0;
    for (Body& body : parts.bodies) {
        place(body, placement);
        body.position = tidy(body.position);
        body.layer = instance.layer;
        body.order = instance.order + 1e-3 * ++share / static_cast<double>(parts.bodies.size());
        if (!body.path)
            continue;
        // Its heading has the placement's turn in it already.
        if (body.path->facing && !body.path->soft)
            body.angle -= placement.angle + (placement.mirrored ? std::numbers::pi : 0);
        for (Key& key : body.path->keys) {
            place(key, placement);
            key.in = placement.linear(key.in);
            key.out = placement.linear(key.out);
        }
    }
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
    const auto body = std::ranges::find(parts.bodies, BodyId{prefix + override.body}, &Body::id);
    if (body == parts.bodies.end() || override.shape.empty())
        return body != parts.bodies.end() && applyOverride(override, fieldsOf(Tag<Body>{}), &*body);
    bool isApplied = false;
    const auto apply = [&](Shape& shape) {
        isApplied =
            (shape.id.text == override.shape && applyOverride(override, fieldsOf(Tag<Shape>{}), &shape)) ||
            isApplied;
    };
    // The frames stay shared with the prefab, unless it is one of their shapes.
    if (std::ranges::count(body->shapes, ShapeId{override.shape}, &Shape::id) > 0)
        std::ranges::for_each(body->shapes, apply);
    else
        forEachShape(*body, apply);
    return isApplied;
}

class Expander {
public:
    explicit Expander(const Document& document) : m_document(document) {}

    Parts expand(const Body& instance) {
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
                 (m_count += prefab->bodies.size() + prefab->joints.size()) > maxParts)
            report(parts, Severity::Error, "It nests more than 16 deep, or has more than 20,000 parts.", {});
        else
            parts = flatten(*prefab);

        const std::string prefix = instance.id.text + '/';
        const auto prefixed = [&](Reference reference, std::string& id) {
            if (reference >= Reference::Item && !id.empty())
                id.insert(0, prefix);
        };
        for (Body& body : parts.bodies) {
            body.id.text.insert(0, prefix);
            visitReferences(fieldsOf(Tag<Body>{}), &body, prefixed);
        }
        for (Joint& joint : parts.joints) {
            joint.id.text.insert(0, prefix);
            visitReferences(fieldsOf(Tag<Joint>{}), &joint, prefixed);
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
        std::vector<const Body*> bodies;
        for (const Body& body : prefab.bodies)
            bodies.push_back(&body);
        std::ranges::sort(bodies, [](const Body* a, const Body* b) { return isDrawnBefore(*a, *b); });
        Parts parts;
        for (const Joint& joint : prefab.joints)
            parts.joints.push_back(joint);
        m_open.push_back(&prefab);
        for (const Body* body : bodies) {
            if (body->kind != BodyKind::Instance) {
                parts.bodies.push_back(*body);
                continue;
            }
            Parts inner = expand(*body);
            if (hasErrors(inner.problems)) {
                parts = {{}, {}, std::move(inner.problems)};
                break;
            }
            placeParts(inner, *body);
            std::ranges::move(inner.bodies, std::back_inserter(parts.bodies));
            std::ranges::move(inner.joints, std::back_inserter(parts.joints));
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
    const Body* instance = id.find('/') == std::string::npos ? nullptr : document.bodies.find({ownerOf(id)});
    if (!instance || instance->kind != BodyKind::Instance)
        return nullptr;
    for (Parts parts = partsOf(document, *instance); Record & part : parts.*list)
        if (part.id.text == id)
            return std::make_shared<const Record>(std::move(part));
    return nullptr;
}

} // namespace

Parts unplacedPartsOf(const Document& document, const Body& instance) {
    return Expander(document).expand(instance);
}

Parts partsOf(const Document& document, const Body& instance) {
    Parts parts = unplacedPartsOf(document, instance);
    placeParts(parts, instance);
    return parts;
}

std::shared_ptr<const Body> findBodyOrPart(const Document& document, const std::string& id) {
    return findOrPart(document, document.bodies, &Parts::bodies, id);
}

std::shared_ptr<const Joint> findJointOrPart(const Document& document, const std::string& id) {
    return findOrPart(document, document.joints, &Parts::joints, id);
}

bool containsPrefab(const Document& document, const std::string& outer, const std::string& inner) {
    std::vector<std::string> reached{outer};
    for (std::size_t i = 0; i < reached.size(); ++i)
        if (const Prefab* prefab = findPrefab(document, reached[i]))
            for (const Body& body : prefab->bodies)
                if (body.kind == BodyKind::Instance && std::ranges::count(reached, body.prefab) == 0)
                    reached.push_back(body.prefab);
    return std::ranges::count(reached, inner) > 0;
}

} // namespace boxwright
