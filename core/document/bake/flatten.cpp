#include "core/document/bake/flatten.h"

#include "core/document/prefabs/instances.h"
#include "core/document/references.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

Document flattened(const Document& document, Problems& problems) {
    constexpr double ordersPerLayer = 1e7;
    Document flat = document;
    for (const Body& body : document.bodies) {
        if (body.kind != BodyKind::Instance)
            continue;
        flat.bodies.erase(body.id);
        checkRecord(fieldsOf(Tag<Body>{}), &body, {}, problems);
        Parts parts = partsOf(document, body);
        if (layerOf(document, body).exported)
            std::ranges::move(parts.problems, std::back_inserter(problems));
        for (Body& part : parts.bodies)
            flat.bodies.put(std::move(part));
        for (Joint& joint : parts.joints)
            flat.joints.put(std::move(joint));
    }
    const Document whole = flat;
    for (const Body& body : whole.bodies) {
        if (body.kind == BodyKind::Note || !layerOf(whole, body).exported)
            flat.bodies.erase(body.id);
        else if (const std::size_t rank = layerRank(whole, body); rank > 0)
            flat.bodies.update(
                body.id, [&](Body& raised) { raised.order += ordersPerLayer * static_cast<double>(rank); });
    }
    if (flat.setAside)
        flat.runs.clear();
    flat.setAside.reset();
    Document before = whole;
    before.setAside.reset();
    dropDangling(flat, before);
    return flat;
}

} // namespace boxwright
