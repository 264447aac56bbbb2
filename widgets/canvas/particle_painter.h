// Draws particles, for the preview, the effect editor and `boxwright render`.
#pragma once

#include "widgets/canvas/camera.h"

#include <boxwright/particles.h>

#include <QPainter>

namespace boxwright {

void paintParticles(QPainter& painter, const Camera& camera, std::span<const Particle> particles);

} // namespace boxwright
