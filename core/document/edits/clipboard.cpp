#include "core/document/edits/clipboard.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/definitions.h"
#include "core/document/edits/materials.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joint_edits.h"

namespace boxwright {
namespace {

void bringDefinitions(const Body& body, const Document& from, Document& to) {
    forEachShape(body, [&](const Shape& shape) {
        bringMaterial(from, to, shape.material);
        for (const auto* ids : {&shape.layers, &shape.ignores})
            for (const std::string& id : *ids) {
                const CollisionLayer* layer = findCollisionLayer(from, id);
                if (!layer || findCollisionLayer(to, id))
                    continue;
                addCollisionLayer(to, id);
                to.collisionLayers.back().id = id;
                to.collisionLayers.back().name = layer->name;
            }
    });
}

} // namespace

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
        bringDefinitions(body, state.document, copy);
        copy.bodies.put(std::move(body));
    }
    if (!selection.hasParts())
        for (const Joint& joint : jointsAmong(state.document, selection.bodies))
            copy.joints.put(joint);
    return copy;
}

void paste(EditState& state, const Document& excerpt, Vec2 offset) {
    std::vector<Body> bodies;
    for (const Body& original : excerpt.bodies) {
        Body& body = bodies.emplace_back(original);
        body.name = nameOf(original);

        // A picture keeps its size in meters, and so stays on its shapes.
        const auto rescale = [&](std::vector<Image>& images) {
            for (Image& image : images)
                image.scale = image.scale * (state.document.world.pixelsPerMeter /
                                             std::max(excerpt.world.pixelsPerMeter, 0.01));
        };
        rescale(body.images);
        for (Animation& animation : body.animations)
            for (Frame& frame : animation.frames)
                rescale(frame.images);
        bringDefinitions(body, excerpt, state.document);
    }
    std::ranges::sort(bodies, isDrawnBefore);
    std::set<BodyId> ids;
    for (const Body& body : bodies)
        ids.insert(body.id);
    addCopies(state, std::move(bodies), jointsAmong(excerpt, ids));
    transformSelection(state, Affine::shift(offset));
}

} // namespace boxwright
