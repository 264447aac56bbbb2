#include "widgets/common/qt_types.h"
#include "widgets/materials/material_panels.h"

#include <QFileInfo>
#include <QPushButton>

namespace boxwright {

namespace {

RecordForm::Content materialContent(Editor& editor) {
    const auto current = [&editor](const EditState& state) {
        return findMaterial(state.document, editor.options().material);
    };
    if (!current(editor.session.state()))
        return {tr("Click a material in the palette to edit it here."), {}};
    if (auto note = sharedNote(editor, {Reference::Material, editor.options().material}))
        return *note;
    const auto edit = [&editor](EditState& state, const std::function<void(void*)>& change) {
        for (Material& material : state.document.materials)
            if (material.id == editor.options().material)
                change(&material);
    };
    const PropertyOwners owners{
        [=](const EditState& state) { return std::vector{&current(state)->properties}; },
        [=](EditState& state, const std::function<void(Properties&)>& change) {
            edit(state, [&](void* record) { change(static_cast<Material*>(record)->properties); });
        },
        "materialProperties"};
    std::vector<Records> groups = propertyRecords(editor, tr("Properties"), owners);
    groups.insert(groups.begin(), {tr("Material"), &fieldsOf(Tag<Material>{}),
                                   [=](const EditState& state) { return RecordList{current(state)}; }, edit});
    return {tr("Id %1").arg(toQt(editor.options().material)), std::move(groups)};
}

} // namespace

QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture) {
    return new RecordForm(editor, std::move(choosePicture), [&editor] { return materialContent(editor); });
}

std::optional<RecordForm::Content> sharedNote(Editor& editor, const DefinitionId& definition) {
    const QString file = toQt(libraryOf(editor.session.document(), definition));
    if (file.isEmpty())
        return std::nullopt;
    const auto makeButton = [&editor, file] {
        auto* button = new QPushButton(tr("Edit in the Library"));
        button->setObjectName("library.edit");
        QObject::connect(button, &QPushButton::clicked, &editor,
                         [&editor, file] { emit editor.libraryRequested(file); });
        return button;
    };
    return RecordForm::Content{
        tr("%1 comes from %2. A change that is saved there reaches every project that links it.")
            .arg(toQt(definition.id), QFileInfo(file).fileName()),
        {{.title = tr("Shared"), .makeExtra = makeButton, .key = file}}};
}

} // namespace boxwright
