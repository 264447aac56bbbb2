#include "core/document/bake/flatten.h"

#include "core/document/bake/tile_bake.h"
#include "core/document/prefabs/instances.h"
#include "core/document/references.h"
#include "core/document/timeline/track_edits.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

namespace {

ExpandedInstance expanded(const Document& document, std::shared_ptr<const ProjectItem> instance) {
    ExpandedInstance result;
    checkRecord(instance->fields(), instance->record(), {}, result.problems);
    Parts parts = partsOf(document, *instance->as<Instance>());
    const bool isExported = layerOf(document, *instance).exported;
    if (isExported) {
        std::ranges::move(parts.problems, std::back_inserter(result.problems));
        parts.innerInstances.insert(parts.innerInstances.begin(), *instance);
        for (const ProjectItem& item : parts.innerInstances) {
            const Instance& one = *item.as<Instance>();
            result.exported.push_back(
                {one, one.id.text, one.prefab, one.name, one.position, one.angle, one.mirrored, one.scale});
        }
    }
    for (ProjectItem& part : parts.items) {
        part.share();
        result.items.push_back(std::make_shared<const ProjectItem>(std::move(part)));
    }
    for (Joint& joint : parts.joints)
        result.joints.push_back(std::make_shared<const Joint>(std::move(joint)));
    for (Sequence& sequence : isExported ? std::span(parts.sequences) : std::span<Sequence>())
        result.sequences.push_back(std::make_shared<const Sequence>(std::move(sequence)));
    result.instance = std::move(instance);
    return result;
}

void putBackdrops(Document& flat, const std::shared_ptr<const ProjectItem>& layer, ExpandedInstance& known,
                  Problems& problems) {
    if (!std::exchange(known.instance, layer))
        for (Body& backdrop : backdropsOf(*layer->as<Tiles>(), known.problems))
            known.items.push_back(std::make_shared<const ProjectItem>(std::move(backdrop)));
    std::ranges::copy(known.problems, std::back_inserter(problems));
    flat.items.erase(layer->id());
    for (const auto& backdrop : known.items)
        flat.items.put(backdrop);
}

/// Leaves out the tracks that are muted or whose items are not exported. A body with a track does not merge
/// as terrain, since it must keep its own shapes.
void settleTracks(Document& flat, const Document& whole) {
    editTracks(flat, [&](Track& track) {
        track.muted = track.muted || (whole.items.find({track.body}) && !flat.items.find({track.body})) ||
                      (whole.joints.find({track.joint}) && !flat.joints.find({track.joint}));
        if (const Body* body = findBody(flat, {track.body}); body && body->terrain && !track.muted)
            editBody(flat, body->id, [](Body& keyed) { keyed.terrain = false; });
    });
}

} // namespace

Document flattened(const Document& document, Problems& problems, ExpandedInstances& known, TileForm tiles) {
    std::erase_if(
        known, [&](const auto& entry) { return document.items.share(entry.first) != entry.second.instance; });
    Document flat = document;
    for (const ProjectItem& item : document.items) {
        const ItemId& id = item.id();
        if (!item.is<Instance>()) {
            if (id.empty() || ownerOf(id.text) != id.text)
                problems.push_back({Severity::Error,
                                    {{{"body", id.text}}, "id"},
                                    "An id cannot be empty or hold a slash.",
                                    "Change it in the file."});
            continue;
        }
        flat.items.erase(id);
        ExpandedInstance& parts = known[id];
        if (!parts.instance)
            parts = expanded(document, document.items.share(id));
        std::ranges::copy(parts.problems, std::back_inserter(problems));
        for (const auto& part : parts.items)
            flat.items.put(part);
        for (const auto& joint : parts.joints)
            flat.joints.put(joint);
        for (const auto& sequence : parts.sequences)
            flat.sequences.put(sequence);
    }
    const Document whole = flat;
    for (const ProjectItem& item : whole.items)
        if (item.is<Note>() || !layerOf(whole, item).exported)
            flat.items.erase(item.id());
    for (const Tiles& layer :
         tiles == TileForm::Pictures ? itemsOfKind<Tiles>(whole) : itemsOfKind<Tiles>({}))
        if (flat.items.find(layer.id))
            putBackdrops(flat, whole.items.share(layer.id), known[layer.id], problems);
    dropDangling(flat, whole);
    settleTracks(flat, whole);
    return flat;
}

} // namespace boxwright
