#include "core/document/frames/frame_edits.h"

#include "core/document/frames/tweens.h"
#include "core/document/references.h"
#include "core/document/timeline/track_edits.h"
#include "core/runtime/format/tables/gameplay_fields.h"

#include <utility>

namespace boxwright {
namespace {

void chooseRun(Focus& focus, std::size_t first, std::size_t count) {
    focus.frame = first;
    focus.selected.clear();
    for (std::size_t i = 0; i < count; ++i)
        focus.selected.insert(first + i);
}

bool hasAnimation(const Body& body, const std::string& id) {
    return std::ranges::count(body.animations, id, &Animation::id) > 0;
}

void removeShape(std::vector<Shape>& shapes, const ShapeId& id) {
    std::erase_if(shapes, [&](const Shape& shape) { return shape.id == id; });
}

void putLink(Frame& frame, const FrameLink& link) {
    std::erase_if(frame.links, [&](const FrameLink& other) { return other.button == link.button; });
    frame.links.insert(std::ranges::upper_bound(frame.links, link.button, {}, &FrameLink::button), link);
}

} // namespace

std::set<std::size_t> chosenFrames(const EditState& state) {
    const Animation* animation = focusedAnimation(state);
    std::set<std::size_t> frames = state.focus.selected;
    frames.insert(state.focus.frame);
    std::erase_if(frames, [&](std::size_t frame) { return !animation || frame >= animation->frames.size(); });
    return frames;
}

void editAnimation(EditState& state, const std::function<void(Animation&)>& change) {
    if (!focusedAnimation(state))
        throw EditError("Select a body that has an animation.");
    editBody(state.document, state.focus.body,
             [&](Body& body) { change(body.animations[state.focus.animation]); });
}

void editFrames(EditState& state, const std::set<std::size_t>& frames,
                const std::function<void(Frame&)>& change) {
    editAnimation(state, [&](Animation& animation) {
        for (const std::size_t frame : frames)
            change(animation.frames[frame]);
    });
}

void addAnimation(EditState& state) {
    if (state.selection.items.size() != 1 || !findBody(state.document, *state.selection.items.begin()))
        throw EditError("Select one body to animate.");
    editBody(state.document, *state.selection.items.begin(), [&](Body& body) {
        state.focus = {body.id, body.animations.size(), 0, {}, state.focus.reach};
        body.animations.push_back(
            {freeName("animation", "-", [&](const std::string& id) { return hasAnimation(body, id); }),
             Repeat::Loop,
             {Frame()},
             {}});
        body.terrain = false;
    });
}

void renameAnimation(EditState& state, const std::string& id) {
    const std::string old = focusedAnimation(state)->id;
    if (id == old)
        return;
    if (id.empty() || id.find('/') != std::string::npos || hasAnimation(*focusedBody(state), id))
        throw EditError("An animation needs a name without a slash that no other of the body has.");
    editBody(state.document, state.focus.body, [&](Body& body) {
        Animation& animation = body.animations[state.focus.animation];
        if (!body.sheets.empty())
            animation.tag = animation.nameInSheet() == id ? "" : std::string(animation.nameInSheet());
        animation.id = id;
        visitReferences(fieldsOf(Tag<Body>{}), &body, [&](Reference reference, std::string& slot) {
            if (reference == Reference::Animation && slot == old)
                slot = id;
        });
    });
    editTracks(state.document, [&](Track& track) {
        for (TrackKey& key : track.keys)
            if (track.body == state.focus.body.text && track.key == animationKey && key.value == jsonOf(old))
                key.value = jsonOf(id);
    });
    for (const Table<ProjectItem> before = state.document.items; const ProjectItem& item : before) {
        const auto plays = [&](const Action& action) {
            return action.kind == ActionKind::PlayAnimation && action.target == state.focus.body.text &&
                   action.name == old;
        };
        bool isPlayed = false;
        forEachShape(item, [&](const Shape& shape) {
            for (const auto* actions : shape.actionLists())
                isPlayed = isPlayed || std::ranges::any_of(*actions, plays);
        });
        if (isPlayed)
            editBody(state.document, item.id(), [&](Body& body) {
                forEachShape(body, [&](Shape& shape) {
                    for (auto* actions : shape.actionLists())
                        for (Action& action : *actions)
                            action.name = plays(action) ? id : action.name;
                });
            });
    }
}

void deleteAnimation(EditState& state) {
    Focus& focus = state.focus;
    if (!focusedAnimation(state))
        return;
    editBody(state.document, focus.body, [&](Body& body) {
        const std::string id = body.animations[focus.animation].id;
        body.animations.erase(body.animations.begin() + static_cast<std::ptrdiff_t>(focus.animation));
        if (body.animation == id)
            body.animation.clear();
        if (body.animations.empty())
            body.sheets.clear();
        for (Animation& other : body.animations) {
            other.next = other.next == id ? "" : other.next;
            for (Frame& frame : other.frames)
                std::erase_if(frame.links, [&](const FrameLink& link) { return link.animation == id; });
        }
    });
    focus = {focus.body, 0, 0, {}, focus.reach};
}

void addFrame(EditState& state) {
    Focus& focus = state.focus;
    editAnimation(state, [&](Animation& animation) {
        const std::size_t position = std::min(focus.frame + 1, animation.frames.size());
        const Frame before = position > 0 ? animation.frames[position - 1] : Frame();
        animation.frames.insert(
            animation.frames.begin() + static_cast<std::ptrdiff_t>(position),
            {.duration = before.duration, .shapes = before.shapes, .points = before.points});
        chooseRun(focus, position, 1);
    });
}

void duplicateFrames(EditState& state) {
    const std::set<std::size_t> chosen = chosenFrames(state);
    if (chosen.empty())
        return;
    editAnimation(state, [&](Animation& animation) {
        std::vector<Frame> copies;
        for (const std::size_t frame : chosen)
            copies.push_back(animation.frames[frame]);
        animation.frames.insert(animation.frames.begin() + static_cast<std::ptrdiff_t>(*chosen.rbegin()) + 1,
                                copies.begin(), copies.end());
    });
    chooseRun(state.focus, *chosen.rbegin() + 1, chosen.size());
}

void deleteFrames(EditState& state) {
    const std::set<std::size_t> chosen = chosenFrames(state);
    editAnimation(state, [&](Animation& animation) {
        if (chosen.size() == animation.frames.size())
            throw EditError("An animation needs a frame. Delete the animation instead.");
        for (auto frame = chosen.rbegin(); frame != chosen.rend(); ++frame)
            animation.frames.erase(animation.frames.begin() + static_cast<std::ptrdiff_t>(*frame));
        chooseRun(state.focus, std::min(chosen.empty() ? 0 : *chosen.begin(), animation.frames.size() - 1),
                  1);
    });
}

void moveFrames(EditState& state, std::size_t position) {
    const std::set<std::size_t> chosen = chosenFrames(state);
    editAnimation(state, [&](Animation& animation) {
        std::vector<Frame> moved;
        std::vector<Frame> rest;
        for (std::size_t i = 0; i < animation.frames.size(); ++i)
            (chosen.contains(i) ? moved : rest).push_back(std::move(animation.frames[i]));
        const auto first = std::min(
            position - static_cast<std::size_t>(std::distance(chosen.begin(), chosen.lower_bound(position))),
            rest.size());
        rest.insert(rest.begin() + static_cast<std::ptrdiff_t>(first), moved.begin(), moved.end());
        animation.frames = std::move(rest);
        chooseRun(state.focus, first, moved.size());
    });
}

void setShapeSpan(EditState& state, const ShapeId& id, std::size_t first, std::size_t last, std::size_t from,
                  std::size_t to) {
    editAnimation(state, [&](Animation& animation) {
        const std::vector<Frame> before = animation.frames;
        for (std::size_t i = std::min(first, from); i <= std::max(last, to) && i < before.size(); ++i) {
            std::vector<Shape>& shapes = animation.frames[i].shapes;
            if (i < from || i > to)
                removeShape(shapes, id);
            else if (std::ranges::count(shapes, id, &Shape::id) == 0)
                shapes.push_back(*std::ranges::find(before[i < first ? first : last].shapes, id, &Shape::id));
        }
    });
}

void toggleOwnShapes(EditState& state) {
    const Focus focus = state.focus;
    if (!focusedAnimation(state))
        throw EditError("Select a shape of a body that has an animation.");
    for (const ShapeAddress& address : state.selection.shapes) {
        if (address.scope.body != focus.body)
            continue;
        const Shape shape = *findShape(state, address);
        editBody(state.document, focus.body, [&](Body& body) {
            if (std::ranges::count(body.shapes, shape.id, &Shape::id) > 0) {
                removeShape(body.shapes, shape.id);
                for (Animation& animation : body.animations)
                    for (Frame& frame : animation.frames)
                        frame.shapes.push_back(shape);
                return;
            }
            for (Animation& animation : body.animations)
                for (Frame& frame : animation.frames)
                    removeShape(frame.shapes, shape.id);
            body.shapes.push_back(shape);
        });
    }
}

void fillChosenFrames(EditState& state) {
    const std::set<std::size_t> chosen = chosenFrames(state);
    if (chosen.empty() || *chosen.rbegin() - *chosen.begin() < 2)
        throw EditError(
            "Select two frames that have others between them: click one, and Shift+click the other.");
    std::vector<ShapeId> only;
    for (const ShapeAddress& address : state.selection.shapes)
        only.push_back(address.id);
    editAnimation(state, [&](Animation& animation) {
        if (!fillBetween(animation, *chosen.begin(), *chosen.rbegin(), only))
            throw EditError("The first and the last selected frame must both have the shape or the point.");
    });
}

void addLink(EditState& state, const FrameLink& link) {
    if (focusedBody(state) && !hasAnimation(*focusedBody(state), link.animation))
        throw EditError("The body has no animation " + json::inQuotes(link.animation) + '.');
    editFrames(state, chosenFrames(state), [&](Frame& frame) { putLink(frame, link); });
}

void setLinkSpan(EditState& state, const FrameLink& link, std::size_t first, std::size_t last,
                 std::size_t from, std::size_t to) {
    editAnimation(state, [&](Animation& animation) {
        for (std::size_t i = std::min(first, from); i <= std::max(last, to) && i < animation.frames.size();
             ++i)
            if (i < from || i > to)
                std::erase(animation.frames[i].links, link);
            else
                putLink(animation.frames[i], link);
    });
}

void replaceLink(EditState& state, const FrameLink& from, const std::optional<FrameLink>& to) {
    if (to && !hasAnimation(*focusedBody(state), to->animation))
        throw EditError("A link needs an animation to lead to.");
    editAnimation(state, [&](Animation& animation) {
        for (Frame& frame : animation.frames)
            if (std::erase(frame.links, from) > 0 && to)
                putLink(frame, *to);
    });
}

void placeFramePoint(EditState& state, std::string id, Vec2 position) {
    if (!focusedAnimation(state))
        throw EditError("Select a body that has an animation.");
    const Vec2 local = tidy(transformOf(state.document, {state.focus.body}).inverse()(position));
    editBody(state.document, state.focus.body, [&](Body& body) {
        if (id.empty())
            id = freeName("point", "-", [&](const std::string& name) {
                bool isTaken = false;
                forEachReachedFrame(state, body, [&](const Frame& frame) {
                    isTaken = isTaken || std::ranges::count(frame.points, name, &FramePoint::id) > 0;
                });
                return isTaken;
            });
        forEachReachedFrame(state, body, [&](Frame& frame) {
            const auto found = std::ranges::find(frame.points, id, &FramePoint::id);
            (found != frame.points.end() ? *found : frame.points.emplace_back(FramePoint{{id, {}}, {}}))
                .position = local;
        });
    });
}

void removeFramePoint(EditState& state, const std::string& id) {
    editBody(state.document, state.focus.body, [&](Body& body) {
        forEachReachedFrame(state, body, [&](Frame& frame) {
            std::erase_if(frame.points, [&](const FramePoint& point) { return point.id == id; });
        });
    });
}

void renameFramePoint(EditState& state, const std::string& from, const std::string& to) {
    editBody(state.document, state.focus.body, [&](Body& body) {
        for (Animation& animation : body.animations)
            for (Frame& frame : animation.frames) {
                const auto point = std::ranges::find(frame.points, from, &FramePoint::id);
                if (point == frame.points.end() || from == to)
                    continue;
                if (to.empty() || to.find('/') != std::string::npos ||
                    std::ranges::count(frame.points, to, &FramePoint::id) > 0)
                    throw EditError(
                        "A point needs a name without a slash that no other point of its frames has.");
                point->id = to;
            }
    });
}

} // namespace boxwright
