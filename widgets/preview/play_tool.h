// The canvas's tool while the preview runs: it drags dynamic bodies.
#pragma once
#include "widgets/preview/preview.h"
#include "widgets/tools/tool.h"

namespace boxwright {

class PlayTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlayTool)
public:
    PlayTool(Editor& editor, Preview& preview) : Tool(editor), m_preview(preview) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;

    bool prepareMenu(const Pointer&) override { return false; }

    void paint(Overlay& overlay) const override;

    bool showsEditingAids() const override { return false; }

    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }

    QString hint() const override;

private:
    Preview& m_preview;
};

} // namespace boxwright
