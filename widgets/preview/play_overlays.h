// What the canvas shows over a running level.
#pragma once

#include "widgets/canvas/overlays/overlay.h"
#include "widgets/preview/preview.h"

namespace boxwright {

void paintJointsAndParticles(Overlay& overlay, PictureCache& pictures, const RunView& view);
/// Joints, particles, and the chosen overlays for contacts, velocities and sleep; then the selected bodies'
/// values.
void paintRunning(Overlay& overlay, const Editor& editor, const RunView& view);
/// The hits of the last moments: their victims flash, and their damage rises from a burst.
void paintHits(Overlay& overlay, const Scene& scene, const Preview& preview);
/// The keys that steer the player, lit while they are down.
void paintKeys(Overlay& overlay, const PlayKeys& keys, const LevelBody& player, Buttons held);
/// The scene has only the level's own bodies.
void paintSpawned(Overlay& overlay, const Scene& scene, const Level& level,
                  std::span<const SpawnedBody> bodies);

} // namespace boxwright
