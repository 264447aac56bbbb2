// Draws particles, for the preview, the effect editor and `boxwright render`.
#pragma once

#include "widgets/editor/picture_cache.h"
#include "widgets/scene/camera.h"

#include <boxwright/particle.h>

#include <QPainter>

#include <span>

namespace boxwright {

void paintParticles(QPainter& painter, PictureCache& pictures, const Camera& camera,
                    std::span<const Particle> particles);

} // namespace boxwright
