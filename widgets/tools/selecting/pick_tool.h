// Lets the designer click the body or joint that a field should name.
#pragma once

#include "widgets/tools/tool.h"

namespace boxwright {

class PickTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickTool)
public:
    /// `chosen` is called when a field asks, and `done` after the click.
    PickTool(Editor& editor, std::function<void()> chosen, std::function<void()> done);

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    void hover(const std::optional<Pointer>& pointer) override { m_pointer = pointer; }

    void reset() override { m_use = nullptr; }

    void paint(Overlay& overlay) const override;

    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    QString hint() const override;

private:
    /// Its id and name.
    std::pair<std::string, std::string> itemAt(Vec2 point) const;

    QObject m_connections;
    std::function<void()> m_done;
    Reference m_what = Reference::Body;
    std::function<void(const std::string&)> m_use;
    std::optional<Pointer> m_pointer;
};

} // namespace boxwright
