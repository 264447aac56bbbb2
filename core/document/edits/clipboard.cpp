#include "core/document/edits/clipboard.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/materials.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/libraries.h"
#include "core/document/references.h"

namespace boxwright {

Document excerpt(const EditState& state) {
    const Selection& selection = state.selection;
    Document copy;
    copy.world.pixelsPerMeter = state.document.world.pixelsPerMeter;
    for (const Body* original : bodiesOf(state.document, selection)) {
        Body body = *original;
        if (selection.hasParts()) {
            if (const Frame* frame = shownFrame(state.document, *original))
                body = withFrame(std::move(body), *frame);

            body.animation.clear();
            std::erase_if(body.shapes, [&](const Shape& shape) {
                return !selection.shapes.contains({{body.id}, shape.id});
            });
            std::erase_if(body.images, [&](const Image& image) {
                return !selection.images.contains({body.id, image.id});
            });
        }

        copy.bodies.put(std::move(body));
    }
    if (!selection.hasParts())
        for (const Joint& joint : jointsAmong(state.document, selection.bodies))
            copy.joints.put(joint);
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
    std::vector<Body> bodies;
    for (const Body& original : excerpt.bodies) {
        Body& body = bodies.emplace_back(original);
        body.name = nameOf(original);

        rescaleImages(body,
                      state.document.world.pixelsPerMeter / std::max(excerpt.world.pixelsPerMeter, 0.01));
        body.layer.clear();
        // What stayed behind in another project cannot be named here.
        visitReferences(fieldsOf(Tag<Body>{}), &body, forgetAbsent);
    }
    std::ranges::sort(bodies, isDrawnBefore);
    std::set<BodyId> ids;
    for (const Body& body : bodies)
        ids.insert(body.id);
    std::vector<Joint> joints = jointsAmong(excerpt, ids);
    for (Joint& joint : joints)
        visitReferences(fieldsOf(Tag<Joint>{}), &joint, forgetAbsent);
    addCopies(state, std::move(bodies), joints);
    transformSelection(state, Affine::shift(offset));
}

} // namespace boxwright
