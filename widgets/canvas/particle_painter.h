// Draws particles, for the preview, the effect editor and `boxwright render`.
#pragma once

#include "widgets/canvas/camera.h"

#include <boxwright/particle.h>

#include <QPainter>

#include <span>

namespace boxwright {

void paintParticles(QPainter& painter, const Camera& camera, std::span<const Particle> particles);

} // namespace boxwright
