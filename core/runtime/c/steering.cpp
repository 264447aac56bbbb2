// The C interface to paths, sequences, frames and motors.
#include "core/runtime/c/registry.h"

namespace boxwright::c {
namespace {

template <class Work>
BwStatus withPath(BwWorld world, BwBody body, Required pointers, double number, Work work) {
    return withBody(world, body, pointers, [&](WorldEntry&, LoadedBody& found) -> BwStatus {
        if (!found.path())
            return notFound("path on the body", found.data().id);
        if (!std::isfinite(number))
            return fail(BwBadInput, "The number is not finite.");
        work(*found.path());
        return BwOk;
    });
}

template <class Work>
BwStatus withSequence(BwWorld world, BwCopy copy, const char* id, Required pointers, double number,
                      Work work) {
    return withCopy(world, copy, pointers, [&](WorldEntry&, LoadedLevel& loaded) -> BwStatus {
        if (!loaded.sequence(id))
            return notFound("sequence", id);
        if (!std::isfinite(number))
            return fail(BwBadInput, "The number is not finite.");
        work(*loaded.sequence(id));
        return BwOk;
    });
}

BwPathState stateOf(const PathPlayer& path) {
    return {path.seconds(), path.curve().period(), path.speed(), path.isPlaying()};
}

template <class Work>
BwStatus withAnimator(BwWorld world, BwBody body, Required pointers, Work work) {
    return withBody(world, body, pointers, [&](WorldEntry&, LoadedBody& found) -> BwStatus {
        if constexpr (std::is_void_v<decltype(work(found.animator()))>) {
            work(found.animator());
            return BwOk;
        } else {
            return work(found.animator());
        }
    });
}

} // namespace

extern "C" {

BwStatus bwGetPath(BwWorld world, BwBody body, BwPathState* state) {
    return withPath(world, body, {state}, 0, [&](PathPlayer& path) { *state = stateOf(path); });
}

BwStatus bwSetPathPlaying(BwWorld world, BwBody body, int32_t isPlaying) {
    return withPath(world, body, {}, 0, [&](PathPlayer& path) { isPlaying ? path.play() : path.pause(); });
}

BwStatus bwSetPathSpeed(BwWorld world, BwBody body, double speed) {
    return withPath(world, body, {}, speed, [&](PathPlayer& path) { path.setSpeed(speed); });
}

BwStatus bwSeekPath(BwWorld world, BwBody body, double seconds) {
    return withPath(world, body, {}, seconds, [&](PathPlayer& path) { path.seek(seconds); });
}

BwStatus bwSendToKey(BwWorld world, BwBody body, int32_t key) {
    return withBody(world, body, {}, [&](WorldEntry&, LoadedBody& found) -> BwStatus {
        return key >= 0 && found.sendToKey(static_cast<std::size_t>(key))
                   ? BwOk
                   : notFound("path key", std::to_string(key));
    });
}

BwStatus bwGetSequence(BwWorld world, BwCopy copy, const char* sequence, BwPathState* state) {
    return withSequence(world, copy, sequence, {sequence, state}, 0,
                        [&](PathPlayer& player) { *state = stateOf(player); });
}

BwStatus bwSetSequencePlaying(BwWorld world, BwCopy copy, const char* sequence, int32_t isPlaying) {
    return withSequence(world, copy, sequence, {sequence}, 0,
                        [&](PathPlayer& player) { isPlaying ? player.play() : player.pause(); });
}

BwStatus bwSetSequenceSpeed(BwWorld world, BwCopy copy, const char* sequence, double speed) {
    return withSequence(world, copy, sequence, {sequence}, speed,
                        [&](PathPlayer& player) { player.setSpeed(speed); });
}

BwStatus bwSeekSequence(BwWorld world, BwCopy copy, const char* sequence, double seconds) {
    return withSequence(world, copy, sequence, {sequence}, seconds,
                        [&](PathPlayer& player) { player.seek(seconds); });
}

BwStatus bwGetAnimation(BwWorld world, BwBody body, BwAnimationState* state) {
    return withAnimator(world, body, {state}, [&](Animator& animator) {
        *state = {animator.animation() ? toC(animator.animation()->id) : "",
                  static_cast<std::int32_t>(animator.frame()), animator.isFinished(), animator.isMirrored()};
    });
}

BwStatus bwPlayAnimation(BwWorld world, BwBody body, const char* animation, int32_t restart) {
    return withAnimator(world, body, {animation}, [&](Animator& animator) -> BwStatus {
        return animator.play(animation, restart != 0) ? BwOk : notFound("animation", animation);
    });
}

BwStatus bwPerformAnimation(BwWorld world, BwBody body, const char* animation) {
    return withAnimator(world, body, {animation}, [&](Animator& animator) -> BwStatus {
        return animator.perform(animation) ? BwOk : notFound("animation", animation);
    });
}

BwStatus bwFollowLink(BwWorld world, BwBody body, uint32_t buttons, int32_t* hasFollowed) {
    return withAnimator(world, body, {hasFollowed}, [&](Animator& animator) {
        *hasFollowed = 0;
        for (std::size_t i = 0; i < buttonMembers.size() && *hasFollowed == 0; ++i)
            *hasFollowed = (buttons >> i & 1U) != 0 && animator.followLink(static_cast<Button>(i));
    });
}

BwStatus bwSetFrame(BwWorld world, BwBody body, int32_t frame) {
    return withAnimator(world, body, {}, [&](Animator& animator) -> BwStatus {
        return frame >= 0 && animator.setFrame(static_cast<std::size_t>(frame))
                   ? BwOk
                   : notFound("frame", std::to_string(frame));
    });
}

BwStatus bwSetAnimationPaused(BwWorld world, BwBody body, int32_t isPaused) {
    return withAnimator(world, body, {}, [&](Animator& animator) { animator.setPaused(isPaused != 0); });
}

BwStatus bwSetMirrored(BwWorld world, BwBody body, int32_t isMirrored) {
    return withAnimator(world, body, {}, [&](Animator& animator) { animator.setMirrored(isMirrored != 0); });
}

BwStatus bwSetShapeEnabled(BwWorld world, BwBody body, const char* shape, int32_t isEnabled) {
    return withBody(world, body, {shape}, [&](WorldEntry&, LoadedBody& found) -> BwStatus {
        if (!findShapeOf(*found.item().level, found.data(), shape))
            return notFound("shape", shape);
        found.animator().setShapeEnabled(shape, isEnabled != 0);
        return BwOk;
    });
}

BwStatus bwSetRoleEnabled(BwWorld world, BwBody body, int32_t role, int32_t isEnabled) {
    return withAnimator(world, body, {}, [&](Animator& animator) -> BwStatus {
        if (role < BwSolid || role > BwHurt)
            return notFound("role", std::to_string(role));
        animator.setRoleEnabled(static_cast<Role>(role), isEnabled != 0);
        return BwOk;
    });
}

BwStatus bwGetFramePoint(BwWorld world, BwBody body, const char* point, BwVec2* position) {
    return withAnimator(world, body, {point, position}, [&](Animator& animator) {
        const std::optional<Vec2> found = animator.point(point);
        return found ? give(position, toC(*found)) : notFound("point in this frame called", point);
    });
}

BwStatus bwHasJoint(BwWorld world, BwCopy copy, const char* joint, int32_t* hasJoint) {
    return withCopy(world, copy, {joint, hasJoint},
                    [&](WorldEntry&, LoadedLevel& loaded) { return give(hasJoint, loaded.hasJoint(joint)); });
}

BwStatus bwGetMotor(BwWorld world, BwCopy copy, const char* joint, BwMotor* motor) {
    return withCopy(world, copy, {joint, motor}, [&](WorldEntry&, LoadedLevel& loaded) {
        const std::optional<JointMotor> found = loaded.motor(joint);
        return found ? give(motor, {found->speed, found->strength, found->isOn})
                     : notFound("joint with a motor called", joint);
    });
}

BwStatus bwSetMotor(BwWorld world, BwCopy copy, const char* joint, const BwMotor* motor) {
    return withCopy(world, copy, {joint, motor}, [&](WorldEntry& entry, LoadedLevel& loaded) -> BwStatus {
        if (!loaded.motor(joint))
            return notFound("joint with a motor called", joint);
        return loaded.setMotor(joint, {motor->isOn != 0, motor->speed, motor->strength})
                   ? BwOk
                   : turnedDown(*entry.runtime);
    });
}

} // extern "C"
} // namespace boxwright::c
