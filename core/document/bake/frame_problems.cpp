#include "core/document/bake/frame_problems.h"

#include "core/document/frames/animations.h"
#include "core/runtime/format/json.h"

#include <set>

namespace boxwright {

Place placeOfFrame(const Animation& animation, const Frame& frame) {
    return {
        {{"animation", animation.id}, {"frame", "", static_cast<int>(&frame - animation.frames.data()) + 1}}};
}

void checkAnimation(const Animation& animation, const std::vector<Animation>& all, Problems& problems) {
    std::set<std::string> warned;
    const auto checkName = [&](const std::string& id, Place place) {
        if (std::ranges::count(all, id, &Animation::id) == 0 && warned.insert(id).second)
            problems.push_back(
                {Severity::Warning, std::move(place),
                 "It leads to the animation " + json::inQuotes(id) + ", which the body does not have.",
                 "Choose another in the inspector."});
    };
    if (!animation.next.empty())
        checkName(animation.next, {{{"animation", animation.id}}, "next"});
    for (const Frame& frame : animation.frames)
        for (const FrameLink& link : frame.links)
            checkName(link.animation, placeOfFrame(animation, frame));
    if (const auto count = std::ranges::count(animation.frames, true, &Frame::unmatched); count > 0)
        problems.push_back(
            {Severity::Warning,
             placeOfFrame(animation, *std::ranges::find(animation.frames, true, &Frame::unmatched)),
             count == 1
                 ? "No picture in the new art is the same as this frame's old one, so its shapes may not fit."
                 : "For " + std::to_string(count) +
                       " frames, from this one on, no picture in the new art is the same as the old one, so "
                       "their shapes may not fit.",
             "Check the shapes of each marked frame, then turn off \"Needs a check\" in the inspector."});
}

void checkRootMotion(const Body& body, Problems& problems) {
    const bool isCarried = (body.path && !body.path->muted) || !body.parent.empty();
    if (body.type != BodyType::Static && !isCarried)
        return;
    for (const Animation& animation : body.animations)
        for (const Frame& frame : animation.frames)
            if (frame.move != Vec2())
                return problems.push_back(
                    {Severity::Warning, placeOfFrame(animation, frame),
                     isCarried ? "A body with a path or a parent does not go by the Move of its frames."
                               : "A static body does not go by the Move of its frames.",
                     isCarried ? "Set Move to 0, or free the body." : "Make it kinematic or dynamic."});
}

void checkSolidFrames(const Body& body, Problems& problems) {
    const auto hasSolid = [](const auto& owner) {
        return std::ranges::any_of(
            owner.shapes, [](const Shape& shape) { return shape.role == Role::Solid && hasPhysics(shape); });
    };
    if (body.type != BodyType::Dynamic || body.gravityScale == 0 || body.animations.empty() || hasSolid(body))
        return;
    const Animation& animation = body.animations[startingAnimation(body)];
    if (const auto bare = std::ranges::find_if_not(animation.frames, hasSolid);
        bare != animation.frames.end() && std::ranges::any_of(animation.frames, hasSolid))
        problems.push_back(
            {Severity::Warning, placeOfFrame(animation, *bare),
             "The body has no solid shape in this frame, so it falls through the ground.",
             "Select its solid shape, and choose Animate > Frames > Move Shape between Body and Frames."});
}

} // namespace boxwright
