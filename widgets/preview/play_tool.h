// The canvas's tool while the preview runs: it takes the game's keys, and selects and drags bodies.
#pragma once

#include "widgets/preview/preview.h"
#include "widgets/tools/tool.h"

namespace boxwright {

class PlayTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlayTool)
public:
    PlayTool(Editor& editor, Preview& preview) : Tool(editor), m_preview(preview) {}

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    bool takesKey(int key) const override;
    void pressKey(int key, Qt::KeyboardModifiers modifiers) override;
    void releaseKey(int key) override;

    void reset() override { releaseKey(0); }

    bool prepareMenu(const Pointer&) override { return false; }

    void paint(Overlay& overlay) const override;

    bool showsEditingAids() const override { return false; }

    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }

    QString hint() const override;

private:
    const LevelBody* player() const { return m_preview.player(); }

    void sendButtons();

    Preview& m_preview;
    std::set<int> m_keysDown;
};

} // namespace boxwright
