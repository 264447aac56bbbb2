#include "widgets/importing/place_import_tool.h"

#include "widgets/common/theme.h"

namespace boxwright {

PlaceImportTool::PlaceImportTool(Editor& editor, ImportedItems imported, std::function<void()> done)
    : Tool(editor), m_imported(std::move(imported)), m_done(std::move(done)) {}

Rect PlaceImportTool::bounds() const {
    Rect all;
    for (const SceneItem* entry : editor().scene.entriesOf(m_imported.items))
        if (layerOf(session().document(), *entry->item).parallax == Vec2{1, 1})
            all.include(entry->bounds);
    return all.isEmpty() ? Rect{{}, {}} : all;
}

// It moves by whole steps of the grid, so that a map's cells stay on that.
Vec2 PlaceImportTool::shiftFor(const Pointer& pointer) const {
    return snapToLattice(editor(), {pointer.position - bounds().center(), pointer.modifiers}).point;
}

std::unique_ptr<Gesture> PlaceImportTool::press(const Pointer& pointer) {
    const Vec2 shift = shiftFor(pointer);
    session().edit(tr("Place Import"), [&](EditState& state) { moveImported(state, m_imported, shift); });
    m_done();
    return nullptr;
}

void PlaceImportTool::hover(const std::optional<Pointer>& pointer) {
    m_shift = pointer ? std::optional(shiftFor(*pointer)) : std::nullopt;
}

void PlaceImportTool::paint(Overlay& overlay) const {
    constexpr std::size_t mostOutlines = 1000;
    if (!m_shift)
        return;
    const Affine shift = Affine::shift(*m_shift);
    overlay.contour(Contour::through(transformed(bounds().corners(), shift), true), theme().accent,
                    withAlpha(theme().accent, 20));
    std::size_t count = 0;
    for (const SceneItem* entry : editor().scene.entriesOf(m_imported.items))
        for (std::size_t i = 0; i < entry->item->shapes().size() && ++count <= mostOutlines; ++i)
            overlay.path(entry->path(i), shift * entry->transform, theme().accent,
                         withAlpha(theme().accent, 40));
}

QString PlaceImportTool::hint() const {
    return tr(
        "Click where the import should be · Ctrl inverts snapping · Esc leaves it where its file has it");
}

} // namespace boxwright
