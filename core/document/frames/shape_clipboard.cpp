#include "core/document/frames/shape_clipboard.h"

#include "core/document/file/libraries.h"
#include "core/document/frames/frame_edits.h"
#include "core/document/references.h"
#include "core/document/shown_shapes.h"

namespace boxwright {
namespace {

template <class Part>
void putById(std::vector<Part>& parts, const Part& part) {
    const auto found = std::ranges::find(parts, part.id, &Part::id);
    (found != parts.end() ? *found : parts.emplace_back()) = part;
}

} // namespace

Document shapesExcerpt(const EditState& state) {
    const Selection& selection = state.selection;
    Body body;
    body.id = *selection.items.begin();
    const auto isLeftOut = [&](const Shape& shape) {
        return !selection.shapes.empty() && !selection.shapes.contains({{body.id}, shape.id});
    };
    const std::set<std::size_t> chosen =
        state.focus.body == body.id ? chosenFrames(state) : std::set<std::size_t>();
    if (chosen.size() > (selection.shapes.empty() ? 0U : 1U)) {
        Animation& copied = body.animations.emplace_back(Animation{"copied"});
        for (const std::size_t index : chosen) {
            const Frame& frame = focusedAnimation(state)->frames[index];
            copied.frames.push_back(
                {.shapes = frame.shapes,
                 .points = selection.shapes.empty() ? frame.points : std::vector<FramePoint>()});
            std::erase_if(copied.frames.back().shapes, isLeftOut);
        }
    } else {
        std::ranges::remove_copy_if(shapesIn(state, {body.id}), std::back_inserter(body.shapes), isLeftOut);
    }
    Document copy;
    copy.items.put(std::move(body));
    bringDefinitionsFor(copy, state.document, copy);
    return copy;
}

void pasteShapes(EditState& state, const Document& excerpt) {
    const Body* source = excerpt.items.empty() ? nullptr : (*excerpt.items.begin()).as<Body>();
    if (!source || state.selection.items.size() != 1 ||
        !findBody(state.document, *state.selection.items.begin()))
        throw EditError("Copy some shapes, and then select one body to paste them into.");
    const ItemId id = *state.selection.items.begin();
    bringDefinitionsFor(excerpt, excerpt, state.document);
    focusOn(state, id);
    const bool isAnimated = state.focus.body == id && focusedAnimation(state);
    Body copied = *source;
    // Actions on the body that they came from are now on this one.
    visitReferences(fieldsOf(Tag<Body>{}), &copied, [&](Reference reference, std::string& target) {
        if (reference >= Reference::Item)
            target = target == source->id.text                     ? id.text
                     : resolves(state.document, reference, target) ? target
                                                                   : "";
    });
    state.selection = Selection::of(id);
    editBody(state.document, id, [&](Body& body) {
        forEachShape(copied, [&](Shape& shape) {
            shape.id = {freeName(shape.id.text, "-", [&](const std::string& name) {
                return std::ranges::count(body.shapes, ShapeId{name}, &Shape::id) > 0;
            })};
            state.selection.shapes.insert({{id}, shape.id});
        });
        const Frame loose{.shapes = copied.shapes};
        const std::span<const Frame> frames = copied.animations.empty()
                                                  ? std::span(&loose, 1)
                                                  : std::as_const(copied).animations.front().frames;
        const auto putInto = [](Frame& frame, const Frame& from) {
            for (const Shape& shape : from.shapes)
                putById(frame.shapes, shape);
            for (const FramePoint& point : from.points)
                putById(frame.points, point);
        };
        if (!isAnimated && frames.size() == 1)
            for (const Shape& shape : frames.front().shapes)
                putById(body.shapes, shape);
        else if (frames.size() == 1)
            forEachReachedFrame(state, body, [&](Frame& frame) { putInto(frame, frames.front()); });
        else if (!isAnimated ||
                 state.focus.frame + frames.size() > body.animations[state.focus.animation].frames.size())
            throw EditError("The shapes of " + std::to_string(frames.size()) +
                            " frames need as many, from the current frame on.");
        else
            for (std::size_t i = 0; i < frames.size(); ++i)
                putInto(body.animations[state.focus.animation].frames[state.focus.frame + i], frames[i]);
    });
}

} // namespace boxwright
