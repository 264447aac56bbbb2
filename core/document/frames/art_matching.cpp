#include "core/document/frames/art_matching.h"

#include "core/document/edits/transform.h"

#include <utility>

namespace boxwright {
namespace {

using Fingerprint = std::string Frame::*;

bool isAuthored(const Frame& frame) {
    return !frame.shapes.empty() || !frame.points.empty() || !frame.events.empty() || !frame.links.empty() ||
           frame.move != Vec2();
}

bool showsSame(const Frame& a, const Frame& b, Fingerprint by) {
    return !(a.*by).empty() && a.*by == b.*by;
}

/// It is 1 unless a packer has scaled the art.
double scaleOf(const Frame& fresh) {
    return fresh.images.empty() ? 1 : fresh.images.front().scale.y;
}

/// From where the new art comes to where the old art is, going by the first picture that both have.
Affine placementOf(const Body& body, const std::vector<Animation>& fresh) {
    for (const Fingerprint by : {&Frame::art, &Frame::silhouette})
        for (const Animation& oldAnimation : body.animations)
            for (const Frame& old : oldAnimation.frames)
                for (const Animation& animation : fresh)
                    for (const Frame& frame : animation.frames)
                        if (showsSame(old, frame, by) && !old.images.empty())
                            return Affine::pose(old.artCenter, old.images.front().angle) *
                                   Affine::scale(old.images.front().scale / scaleOf(frame), {}) *
                                   Affine::shift(-frame.artCenter);
    return {};
}

/// The new frame's own shapes, from slices, give way to authored ones of the same id.
void takeOver(Frame& frame, Frame old, bool isSamePicture) {
    if (isSamePicture)
        transformFrame(old, Affine::shift(frame.artCenter - old.artCenter));
    std::erase_if(frame.shapes, [&](const Shape& shape) {
        return std::ranges::count(old.shapes, shape.id, &Shape::id) > 0;
    });
    frame.shapes.insert(frame.shapes.begin(), old.shapes.begin(), old.shapes.end());
    frame.points = std::move(old.points);
    frame.events = std::move(old.events);
    frame.move = old.move;
    frame.links = std::move(old.links);
    frame.unknownKeys = std::move(old.unknownKeys);
    frame.unmatched = !isSamePicture || old.unmatched;
    // The designer's timing holds unless the artist has changed it too.
    if (frame.duration == 0 || frame.sheetDuration == old.sheetDuration)
        frame.duration = old.duration;
}

/// Frames that differ only within one outline cannot be told apart by it, once their number has changed.
bool isTellingSilhouette(const Frame& frame, const std::vector<Frame>& old, const std::vector<Frame>& fresh) {
    std::set<std::string> pictures;
    for (const Frame& other : old)
        if (other.silhouette == frame.silhouette)
            pictures.insert(other.art);
    return pictures.size() == 1 || std::ranges::count(old, frame.silhouette, &Frame::silhouette) ==
                                       std::ranges::count(fresh, frame.silhouette, &Frame::silhouette);
}

/// A picture that is shown twice takes its matches in order, and then the last one again.
std::optional<std::size_t> nextAlike(const Frame& frame, const std::vector<Frame>& others,
                                     const std::vector<bool>& isUsed, Fingerprint by) {
    std::optional<std::size_t> match;
    for (std::size_t i = 0; i < others.size(); ++i)
        if (showsSame(others[i], frame, by) && (!match || isUsed[*match]))
            match = i;
    return match;
}

/// Each old frame gets its new picture, and stays where it is.
std::vector<Frame> inOldOrder(const std::vector<Frame>& old, const std::vector<Frame>& fresh) {
    std::vector<bool> isUsed(fresh.size());
    std::vector<Frame> frames;
    for (const Frame& frame : old) {
        std::optional<std::size_t> match = nextAlike(frame, fresh, isUsed, &Frame::art);
        if (!match)
            match = nextAlike(frame, fresh, isUsed, &Frame::silhouette);
        frames.push_back(match ? fresh[*match] : frame);
        if (!match)
            continue;
        takeOver(frames.back(), frame, true);
        isUsed[*match] = true;
    }
    return frames;
}

void matchFrames(const std::vector<Frame>& old, std::vector<Frame>& frames) {
    std::vector<bool> isUsed(old.size());
    std::vector<Frame*> leftOver;
    for (Frame& frame : frames)
        leftOver.push_back(&frame);
    for (const Fingerprint by : {&Frame::art, &Frame::silhouette})
        for (Frame* frame : std::exchange(leftOver, {})) {
            const std::optional<std::size_t> match = nextAlike(*frame, old, isUsed, by);
            if (!match || (by == &Frame::silhouette && !isTellingSilhouette(*frame, old, frames))) {
                leftOver.push_back(frame);
                continue;
            }
            takeOver(*frame, old[*match], true);
            isUsed[*match] = true;
        }
    const bool hadContent = std::ranges::any_of(old, isAuthored);
    for (Frame* frame : leftOver) {
        const auto unused = std::find(isUsed.begin(), isUsed.end(), false);
        if (unused != isUsed.end()) {
            takeOver(*frame, old[static_cast<std::size_t>(unused - isUsed.begin())], false);
            *unused = true;
        }
        frame->unmatched = hadContent;
    }
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (isUsed[i] || !isAuthored(old[i]))
            continue;
        Frame& kept = frames.emplace_back(old[i]);
        kept.images.clear();
        kept.unmatched = true;
    }
}

} // namespace

int replaceArt(Body& body, std::vector<Animation> fresh, const std::set<std::string>& unchanged) {
    const Affine placement = placementOf(body, fresh);
    int flagged = 0;
    for (Animation& animation : fresh) {
        for (Frame& frame : animation.frames)
            transformFrame(frame, placement);
        auto old = std::ranges::find(body.animations, animation.id, &Animation::nameInSheet);
        if (old == body.animations.end() &&
            (old = std::ranges::find(body.animations, animation.id, &Animation::id)) != body.animations.end())
            old->tag.clear();
        if (old != body.animations.end() && unchanged.contains(animation.id))
            animation.frames = inOldOrder(old->frames, animation.frames);
        else if (old != body.animations.end())
            matchFrames(old->frames, animation.frames);
        for (Frame& frame : animation.frames) {
            if (frame.duration == 0)
                frame.duration = Frame().duration;
            std::erase_if(frame.shapes, [&](const Shape& shape) {
                return std::ranges::count(body.shapes, shape.id, &Shape::id) > 0;
            });
            flagged += frame.unmatched ? 1 : 0;
        }
        if (old == body.animations.end())
            body.animations.push_back(std::move(animation));
        else
            old->frames = std::move(animation.frames);
    }
    return flagged;
}

} // namespace boxwright
