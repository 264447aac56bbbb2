#include "core/document/bake/frame_bake.h"

#include "core/document/bake/frame_problems.h"
#include "core/document/bake/shape_baker.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/tweens.h"

#include <tuple>

namespace boxwright {
namespace {

/// The body lists the first data of each shape. A frame lists its shapes that have other data, or none.
void addDifferingData(const SharedList<Animation>& animations, BakedFrames& baked) {
    const auto attackOf = [](const LevelShape& data) {
        return std::tuple(data.damage, data.knockback, data.hitStop);
    };
    for (std::size_t a = 0; a < baked.animations.size() && !baked.shapesWithData.empty(); ++a)
        for (std::size_t f = 0; f < animations[a].frames.size(); ++f)
            for (const Shape& shape : animations[a].frames[f].shapes) {
                const auto first = std::ranges::find(baked.shapesWithData, shape.id, &Shape::id);
                if (first != baked.shapesWithData.end() &&
                    (static_cast<const GameData&>(shape) != *first ||
                     attackOf(dataOf(shape)) != attackOf(dataOf(*first)) ||
                     (shape.doesAnything() && static_cast<const Trigger&>(shape) != *first)))
                    baked.animations[a].frames[f].shapes.push_back(dataOf(shape));
            }
}

void addTweens(const Animation& animation, std::size_t index, ShapeBaker& shapes, LevelFrame& baked) {
    const Frame& frame = animation.frames[index];
    if (const Frame* goal = tweenGoalOf(animation, index, Heading::Onward))
        for (Fixture& fixture : baked.fixtures)
            fixture.tween = shapeIn(frame, {fixture.shape})->tween && shapeIn(*goal, {fixture.shape});
    for (const Heading heading : {Heading::Onward, Heading::Back})
        for (int number = 1; number <= inBetweenCount(animation, index, baked.steps, heading); ++number)
            (heading == Heading::Back ? baked.inBetweensBack : baked.inBetweens)
                .push_back(shapes.inBetweenOf(inBetweenFrame(animation, index, baked.steps,
                                                             heading == Heading::Back ? -number : number),
                                              frame));
}

} // namespace

BakedFrames bakeFrames(const Document& document, const ShapeMemos::FramesKey& key, PiecesMemo& pieces) {
    BakedFrames baked;
    ShapeBaker shapes(document, pieces, key.second, baked);
    Body holder;
    holder.id = {"frames"};
    holder.animations = key.first;
    shapes.checkValues(fieldsOf(Tag<Body>{}), &holder);
    if (!hasErrors(baked.problems))
        forEachShape(std::as_const(holder), [&](const Shape& shape) { shapes.checkOutline(shape); });
    baked.hasBadValues = hasErrors(baked.problems);
    for (const Animation& animation :
         baked.hasBadValues ? std::span<const Animation>() : std::span(key.first)) {
        const std::vector<int> steps = stepsOf(animation, document.world.stepRate);
        std::vector<LevelFrame>& frames =
            baked.animations
                .emplace_back(
                    LevelAnimation{animation.id, animation.mode, {}, animation.plays, animation.next})
                .frames;
        baked.masses.emplace_back();
        for (const Frame& frame : animation.frames) {
            frames.push_back({{},
                              steps[frames.size()],
                              {},
                              {frame.images.begin(), frame.images.end()},
                              {frame.points.begin(), frame.points.end()},
                              frame.events});
            Mass& mass = baked.masses.back().emplace_back();
            for (const Shape& shape : frame.shapes) {
                shapes.noteLook(shape);
                if (!hasPhysics(shape))
                    continue;
                shapes.noteData(shape);
                mass = mass + shapes.addPieces(shape, frames.back().fixtures);
            }
            frames.back().move = frame.move;
            frames.back().links = frame.links;
            frames.back().soundFile = frame.soundFile;
            addTweens(animation, frames.size() - 1, shapes, frames.back());
        }
        checkAnimation(animation, key.first, baked.problems);
    }
    addDifferingData(key.first, baked);
    baked.animations.share();
    dropRepeats(baked.problems);
    return baked;
}

} // namespace boxwright
