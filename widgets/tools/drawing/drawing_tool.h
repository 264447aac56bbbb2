// What the drawing tools share: the snap mark under the cursor, and where a drawn shape goes.
#pragma once
#include "widgets/tools/snapping.h"

namespace boxwright {

class DrawingTool : public Tool {
public:
    using Tool::Tool;
    void hover(const std::optional<Pointer>& pointer) override;
    void paint(Overlay& overlay) const override;

    bool addsToCurrentLayer() const override { return editor().options().drawAs != DrawAs::IntoSelection; }

protected:
    /// Adds the geometry, which is in the world's coordinates, as the options say: as a new body called
    /// `name`, or into the selected one.
    Edit placing(Geometry geometry, const QString& name) const;

    virtual Snapped aim(const Pointer& pointer) const { return snap(editor(), pointer); }

    const std::optional<Snapped>& target() const { return m_target; }

    void hideTarget() { m_target.reset(); }

private:
    std::optional<Snapped> m_target;
};

} // namespace boxwright
