#include "core/document/bake/flatten.h"

#include "core/document/prefabs/instances.h"
#include "core/document/references.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

namespace {

ExpandedInstance expanded(const Document& document, std::shared_ptr<const Body> instance) {
    ExpandedInstance result;
    checkRecord(fieldsOf(Tag<Body>{}), instance.get(), {}, result.problems);
    Parts parts = partsOf(document, *instance);
    if (layerOf(document, *instance).exported)
        std::ranges::move(parts.problems, std::back_inserter(result.problems));
    for (Body& part : parts.bodies) {
        part.animations.share();
        result.bodies.push_back(std::make_shared<const Body>(std::move(part)));
    }
    for (Joint& joint : parts.joints)
        result.joints.push_back(std::make_shared<const Joint>(std::move(joint)));
    result.instance = std::move(instance);
    return result;
}

} // namespace

Document flattened(const Document& document, Problems& problems, ExpandedInstances& known) {
    std::erase_if(known, [&](const auto& entry) {
        return document.bodies.share(entry.first) != entry.second.instance;
    });
    Document flat = document;
    for (const Body& body : document.bodies) {
        if (body.kind != BodyKind::Instance) {
            if (body.id.empty() || ownerOf(body.id.text) != body.id.text)
                problems.push_back({Severity::Error,
                                    {{{"body", body.id.text}}, "id"},
                                    "An id cannot be empty or hold a slash.",
                                    "Change it in the file."});
            continue;
        }
        flat.bodies.erase(body.id);
        ExpandedInstance& parts = known[body.id];
        if (!parts.instance)
            parts = expanded(document, document.bodies.share(body.id));
        std::ranges::copy(parts.problems, std::back_inserter(problems));
        for (const auto& part : parts.bodies)
            flat.bodies.put(part);
        for (const auto& joint : parts.joints)
            flat.joints.put(joint);
    }
    const Document whole = flat;
    for (const Body& body : whole.bodies)
        if (body.kind == BodyKind::Note || !layerOf(whole, body).exported)
            flat.bodies.erase(body.id);
    if (flat.setAside)
        flat.runs.clear();
    flat.setAside.reset();
    Document before = whole;
    before.setAside.reset();
    dropDangling(flat, before);
    return flat;
}

} // namespace boxwright
