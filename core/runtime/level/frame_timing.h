// Which frame an animation shows after so many steps. The runtime and the editor's timeline both use it.
#pragma once
#include <boxwright/level.h>

#include <algorithm>
#include <cstdint>

namespace boxwright {

struct FrameMoment {
    std::size_t frame = 0;
    int stepsInFrame = 0;
    bool isGoingBack = false;       ///< It came from the frame after.
    int pass = 0;                   ///< From 0. It is counted only if the passes are limited.
    std::int64_t stepsPastEnd = -1; ///< Negative until the animation has ended.
};

enum class Heading { Onward, Back, End };

/// How an animation runs through its frames, of which there is at least one.
struct Playing {
    std::size_t count = 1;
    bool isPingPong = false;
    int passes = 0; ///< 0 for ever.

    /// For an animation of a level or of a project.
    template <class Animation>
    static Playing of(const Animation& animation, bool isPerformed = false) {
        const bool isOnce = animation.mode == Repeat::Once ||
                            (animation.plays <= 0 && (isPerformed || !animation.next.empty()));
        return {animation.frames.size(), animation.mode == Repeat::PingPong && animation.frames.size() > 1,
                isOnce ? 1 : std::max(animation.plays, 0)};
    }

    bool endsPass(const FrameMoment& at) const {
        return at.frame + 1 == count || (isPingPong && at.isGoingBack && at.frame == 0);
    }

    Heading headingAt(const FrameMoment& at) const {
        if (endsPass(at) && passes > 0 && at.pass + 1 >= passes)
            return Heading::End;
        return isPingPong && (at.frame + 1 == count || (at.isGoingBack && at.frame > 0)) ? Heading::Back
                                                                                         : Heading::Onward;
    }
};

/// `stepsOf` gives the length of each frame.
template <class StepsOf>
FrameMoment frameAfter(std::int64_t steps, const Playing& playing, StepsOf stepsOf) {
    // A turn is one showing of a frame, and a cycle is the turns until the first frame comes again.
    const auto count = static_cast<std::int64_t>(playing.count);
    const std::int64_t cycle = playing.isPingPong ? 2 * count - 2 : count;
    const auto frameOf = [&](std::int64_t turn) {
        return static_cast<std::size_t>(turn % cycle < count ? turn % cycle : cycle - turn % cycle);
    };
    const auto stepsOfTurns = [&](std::int64_t turns) {
        std::int64_t sum = 0;
        for (std::int64_t turn = 0; turn < turns; ++turn)
            sum += stepsOf(frameOf(turn));
        return sum;
    };
    const std::int64_t total = std::max<std::int64_t>(stepsOfTurns(cycle), 1);
    steps = std::max<std::int64_t>(steps, 0);
    std::int64_t turn = steps / total * cycle;
    std::int64_t left = steps % total;
    for (; (turn + 1) % cycle != 0 && left >= stepsOf(frameOf(turn)); ++turn)
        left -= stepsOf(frameOf(turn));
    const std::int64_t lastTurn =
        playing.isPingPong ? playing.passes * (count - 1) : playing.passes * count - 1;
    std::int64_t pastEnd = -1;
    if (playing.passes > 0 && turn > lastTurn) {
        pastEnd = steps - (lastTurn + 1) / cycle * total - stepsOfTurns((lastTurn + 1) % cycle);
        turn = lastTurn;
        left = stepsOf(frameOf(turn));
    }
    const std::int64_t pass =
        playing.isPingPong ? std::max<std::int64_t>(turn - 1, 0) / (count - 1) : turn / count;
    return {frameOf(turn), static_cast<int>(left), playing.isPingPong && pass % 2 == 1,
            playing.passes > 0 ? static_cast<int>(pass) : 0, pastEnd};
}

/// The same through the animations that follow. `stepsOf` takes an animation's index and a frame's. Gives the
/// index of the animation that it has come to.
template <class Animations, class StepsOf>
std::pair<std::size_t, FrameMoment> clipAfter(std::int64_t steps, const Animations& animations,
                                              std::size_t index, StepsOf stepsOf) {
    std::pair<std::size_t, std::int64_t> mark{animations.size(), 0}; // An animation on a circle of them.
    for (std::size_t hops = 0;; ++hops) {
        if (index == mark.first)
            steps %= std::max<std::int64_t>(mark.second - steps, 1);
        if (hops == animations.size())
            mark = {index, steps};
        const FrameMoment moment = frameAfter(steps, Playing::of(animations[index]),
                                              [&](std::size_t frame) { return stepsOf(index, frame); });
        const auto next = std::ranges::find_if(animations, [&](const auto& other) {
            return other.id == animations[index].next && !other.frames.empty();
        });
        if (moment.stepsPastEnd < 0 || next == animations.end())
            return {index, moment};
        index = static_cast<std::size_t>(next - animations.begin());
        steps = moment.stepsPastEnd;
    }
}

/// As Animator::inBetweenNumber(), for a frame of so many steps and in-betweens.
inline int inBetweenAt(const FrameMoment& at, Heading heading, int steps, std::size_t inBetweens) {
    const auto number = static_cast<int>(std::min(at.stepsInFrame, steps - 1) *
                                         static_cast<std::int64_t>(inBetweens + 1) / steps);
    return heading == Heading::End ? 0 : heading == Heading::Back ? -number : number;
}

/// Null for the frame itself, and for a number that it does not have.
inline const InBetween* inBetweenOf(const LevelFrame& frame, int number) {
    const std::vector<InBetween>& list = number < 0 ? frame.inBetweensBack : frame.inBetweens;
    return number != 0 && std::abs(number) <= std::ssize(list) ? &list[std::abs(number) - 1] : nullptr;
}

/// Calls `visit` with the frame, and then with each of its in-betweens.
template <class Frame, class Visit>
void forEachForm(Frame& frame, Visit visit) {
    visit(frame);
    for (auto* list : {&frame.inBetweens, &frame.inBetweensBack})
        for (auto& inBetween : *list)
            visit(inBetween);
}

} // namespace boxwright
