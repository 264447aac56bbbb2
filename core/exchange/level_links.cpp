#include "core/exchange/level_links.h"

#include "core/runtime/level/all_actions.h"
#include "core/runtime/level/frame_timing.h"

#include <map>

namespace boxwright {
namespace {

/// Calls `change` with each body, and with each frame that bodies share only once.
void changeBodiesAndFrames(Level& level, const std::function<void(LevelBody&)>& changeBody,
                           const std::function<void(LevelFrame&)>& changeFrame) {
    // What was shared stays shared. The old lists are kept, so that no new one takes over an identity.
    std::map<const void*, std::pair<SharedList<LevelAnimation>, SharedList<LevelAnimation>>> changed;
    const auto changeContent = [&](LevelContent& content) {
        for (LevelBody& body : content.bodies) {
            changeBody(body);
            body.animations.share();
            const auto [entry, isNew] =
                changed.try_emplace(body.animations.identity(), body.animations, body.animations);
            SharedList<LevelAnimation>& animations = entry->second.second;
            if (isNew)
                for (LevelAnimation& animation : animations)
                    std::ranges::for_each(animation.frames, changeFrame);
            animations.share();
            body.animations = animations;
        }
    };
    changeContent(level);
    std::ranges::for_each(level.prefabs, changeContent);
}

} // namespace

void changeActions(Level& level, const std::function<void(Action&)>& change) {
    const auto changeIn = [&](auto& owner) {
        forEachActionIn(owner.shapes, [&](const LevelShape&, Action& action) { change(action); });
    };
    changeBodiesAndFrames(level, changeIn, changeIn);
}

bool hasAction(const Level& level, const std::function<bool(const Action&)>& test) {
    bool isFound = false;
    const auto lookIn = [&](const LevelContent& content) {
        for (const LevelBody& body : content.bodies)
            forEachActionOf(
                body, [&](const LevelShape&, const Action& action) { isFound = isFound || test(action); });
    };
    lookIn(level);
    std::ranges::for_each(level.prefabs, lookIn);
    return isFound;
}

void renameFiles(Level& level, const std::function<void(std::string& file)>& rename) {
    const auto renameIn = [&](auto& owner) {
        if constexpr (requires { owner.images; })
            for (LevelImage& image : owner.images)
                rename(image.file);
        for (LevelMesh& mesh : owner.meshes)
            rename(mesh.texture);
    };
    changeBodiesAndFrames(
        level,
        [&](LevelBody& body) {
            renameIn(body);
            for (LevelTile& tile : body.tiles ? std::span(body.tiles->palette) : std::span<LevelTile>())
                for (LevelImage& image : tile.images)
                    rename(image.file);
            for (LevelKey& key : body.path ? std::span(body.path->keys) : std::span<LevelKey>())
                rename(key.soundFile);
        },
        [&](LevelFrame& frame) {
            forEachForm(frame, renameIn);
            rename(frame.soundFile);
        });
    changeActions(level, [&](Action& action) { rename(action.soundFile); });
    const auto renameCues = [&](LevelContent& content) {
        for (LevelSequence& sequence : content.sequences)
            for (Cue& cue : sequence.cues)
                rename(cue.soundFile);
    };
    renameCues(level);
    std::ranges::for_each(level.prefabs, renameCues);
    for (LevelMaterial& material : level.materials) {
        rename(material.texture);
        for (EdgeStrip& strip : material.edges)
            rename(strip.file);
    }
    for (LevelEffect& effect : level.effects) {
        rename(effect.picture);
        rename(effect.soundFile);
    }
    for (LevelTexture& texture : level.textures)
        rename(texture.file);
}

} // namespace boxwright
