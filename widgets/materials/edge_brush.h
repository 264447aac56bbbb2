// Gives the chosen material to the edges that it is brushed along.
#pragma once
#include "widgets/tools/tool.h"

namespace boxwright {

class EdgeBrush : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EdgeBrush)
public:
    using Tool::Tool;

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;
    void paint(Overlay& overlay) const override;
    QString hint() const override;

private:
    std::optional<Contour> m_hovered; ///< In the world.
};

} // namespace boxwright
