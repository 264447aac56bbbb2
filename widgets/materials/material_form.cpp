#include "widgets/common/qt_types.h"
#include "widgets/materials/material_panels.h"

namespace boxwright {

namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Materials", text);
}

RecordForm::Content contentFor(Editor& editor) {
    const auto current = [&editor](const EditState& state) {
        return findMaterial(state.document, editor.options().material);
    };
    if (!current(editor.session.state()))
        return {tr("Click a material in the palette to edit it here."), {}};
    const auto edit = [&editor](EditState& state, const std::function<void(void*)>& change) {
        for (Material& material : state.document.materials)
            if (material.id == editor.options().material)
                change(&material);
    };
    const PropertyOwners owners{
        [=](const EditState& state) { return std::vector{&current(state)->properties}; },
        [=](EditState& state, const std::function<void(Properties&)>& change) {
            edit(state, [&](void* record) { change(static_cast<Material*>(record)->properties); });
        }};
    std::vector<Records> groups = propertyRecords(editor, tr("Properties"), owners);
    groups.insert(groups.begin(), {tr("Material"), &fieldsOf(Tag<Material>{}),
                                   [=](const EditState& state) { return RecordList{current(state)}; }, edit});
    return {tr("Id %1").arg(toQt(editor.options().material)), std::move(groups)};
}

} // namespace

QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture) {
    return new RecordForm(editor, std::move(choosePicture), [&editor] { return contentFor(editor); });
}

} // namespace boxwright
