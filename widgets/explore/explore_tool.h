// Shows how to get to a place that Explore has reached.
#pragma once
#include "widgets/explore/playtester.h"
#include "widgets/tools/tool.h"

namespace boxwright {

class ExploreTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ExploreTool)
public:
    ExploreTool(Editor& editor, Playtester& playtester) : Tool(editor), m_playtester(playtester) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;
    void paint(Overlay& overlay) const override;
    QString hint() const override;

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

private:
    struct Target {
        Vec2 point;
        Arrival arrival;
        Stance stance;
    };

    std::optional<Target> targetAt(Vec2 point) const;

    Playtester& m_playtester;
    std::optional<Vec2> m_cursor;
};

} // namespace boxwright
