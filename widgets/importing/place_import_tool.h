// Moves what was just imported, with one click.
#pragma once
#include "core/document/edits/imports.h"
#include "widgets/tools/snapping.h"

namespace boxwright {

class PlaceImportTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PlaceImportTool)
public:
    /// `done` is called after the click.
    PlaceImportTool(Editor& editor, ImportedItems imported, std::function<void()> done);

    std::unique_ptr<Gesture> press(const Pointer& pointer) override;
    void hover(const std::optional<Pointer>& pointer) override;
    void paint(Overlay& overlay) const override;
    QString hint() const override;

private:
    Rect bounds() const;
    Vec2 shiftFor(const Pointer& pointer) const;

    ImportedItems m_imported;
    std::function<void()> m_done;
    std::optional<Vec2> m_shift;
};

} // namespace boxwright
