// Draws joints, as the editor has them or as they run.
#pragma once

#include "widgets/canvas/overlays/overlay.h"
#include "widgets/scene/scene.h"

namespace boxwright {

/// A joint with the frames in which its bodies are shown.
struct PlacedJoint {
    JointSettings joint;
    Affine a;
    Affine b;

    Vec2 onA() const { return a(joint.anchorA); }

    Vec2 onB() const { return b(joint.anchorB); }

    Vec2 axis() const { return normalized(a.linear(joint.axis)); }

    /// Where it is clicked.
    Vec2 badge() const;
};

/// Nothing while one of its bodies is hidden or missing.
std::optional<PlacedJoint> placed(const Scene& scene, const Joint& joint);
void paintJoint(Overlay& overlay, const PlacedJoint& placed, const QColor& color);
void paintJoints(Overlay& overlay, const Scene& scene, const std::set<JointId>& selected);

} // namespace boxwright
