#include "core/document/edits/clipboard.h"

#include "core/document/edits/art_scale.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/materials.h"
#include "core/document/edits/transform.h"
#include "core/document/file/libraries.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/timeline/sequence_edits.h"

namespace boxwright {

Document excerpt(const EditState& state) {
    const Selection& selection = state.selection;
    Document copy;
    copy.world.pixelsPerMeter = state.document.world.pixelsPerMeter;
    for (const ProjectItem* original : itemsOf(state.document, selection)) {
        ProjectItem item = selection.hasParts() ? asShown(state.focus, *original) : *original;
        if (Figure* figure = selection.hasParts() ? item.figure() : nullptr) {
            if (Body* body = item.as<Body>())
                body->animation.clear();
            std::erase_if(figure->shapes, [&](const Shape& shape) {
                return !selection.shapes.contains({{item.id()}, shape.id});
            });
            std::erase_if(figure->images, [&](const Image& image) {
                return !selection.images.contains({item.id(), image.id});
            });
        }
        copy.items.put(std::move(item));
    }
    if (!selection.hasParts()) {
        for (const Joint& joint : jointsAmong(state.document, selection.items))
            copy.joints.put(joint);
        for (Sequence& sequence : sequencesOf(state.document, selection.items))
            copy.sequences.put(std::move(sequence));
    }
    bringDefinitionsFor(copy, state.document, copy);
    for (const auto& [definition, name] : ownDefinitions(copy))
        if (const std::string file = libraryOf(state.document, definition);
            !file.empty() && std::ranges::count(copy.libraries, file) == 0)
            copy.libraries.push_back(file);
    return copy;
}

void paste(EditState& state, const Document& excerpt, Vec2 offset) {
    bringDefinitionsFor(excerpt, excerpt, state.document);
    const auto forgetAbsent = [&](Reference reference, std::string& id) {
        if (reference >= Reference::Item && !resolves(excerpt, reference, id) &&
            !resolves(state.document, reference, id))
            id.clear();
    };
    std::vector<ProjectItem> items;
    std::set<ItemId> ids;
    for (const ProjectItem& original : excerpt.items) {
        ProjectItem& item = items.emplace_back(original);
        item.name() = nameOf(original);
        keepArtSize(item, excerpt.world.pixelsPerMeter, state.document.world.pixelsPerMeter);
        // What stayed behind in another project cannot be named here.
        visitReferences(item, forgetAbsent);
        ids.insert(item.id());
    }
    std::ranges::sort(items, isDrawnBefore);
    std::vector<Joint> joints = jointsAmong(excerpt, ids);
    for (Joint& joint : joints)
        visitReferences(fieldsOf(Tag<Joint>{}), &joint, forgetAbsent);
    // Another level's orders mean nothing here, but a backdrop at the front would hide everything.
    const Renaming renaming = addCopies(state, std::move(items), joints, [&](const ProjectItem& item) {
        return state.document.items.find(item.id()) || (item.shapes().empty() && !item.images().empty());
    });
    addTrackCopies(state.document, sequencesOf(excerpt, ids), renaming);
    transformSelection(state, Affine::shift(offset));
}

} // namespace boxwright
