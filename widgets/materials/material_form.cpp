#include "widgets/common/qt_types.h"
#include "widgets/materials/material_panels.h"
#include "widgets/materials/material_swatch.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QPushButton>

namespace boxwright {

namespace {

/// The first covers the top, the second both walls, and the third the ceiling.
EdgeStrip nextStripOf(const Material& material, const QString& file) {
    constexpr double sixth = std::numbers::pi / 6;
    EdgeStrip strip{.file = file.toStdString()};
    if (material.edges.size() == 1)
        std::tie(strip.angles, strip.mirrored) = std::pair(Vec2{-sixth, sixth}, true);
    if (material.edges.size() == 2)
        strip.angles = {7 * sixth, 11 * sixth};
    strip.angles = {tidyAngle(strip.angles.x), tidyAngle(strip.angles.y)};
    return strip;
}

void addStripRecords(Editor& editor, const Records& material, const PictureChooser& choosePicture,
                     std::vector<Records>& groups) {
    const auto stripsIn = [=](const EditState& state) -> const std::vector<EdgeStrip>& {
        return static_cast<const Material*>(material.read(state).front())->edges;
    };
    const auto editMaterial = [=](EditState& state, const std::function<void(Material&)>& change) {
        material.edit(state, [&](void* record) { change(*static_cast<Material*>(record)); });
    };
    for (std::ptrdiff_t i = 0; i < std::ssize(stripsIn(editor.session.state())); ++i)
        groups.push_back({.title = tr("Strip %1").arg(i + 1),
                          .table = &fieldsOf(Tag<EdgeStrip>{}),
                          .read = [=](const EditState& state) { return RecordList{&stripsIn(state)[i]}; },
                          .edit =
                              [=](EditState& state, const Change& change) {
                                  editMaterial(state, [&](Material& changed) { change(&changed.edges[i]); });
                              },
                          .label = tr("Strip"),
                          .remove =
                              [=](EditState& state) {
                                  editMaterial(state, [&](Material& changed) {
                                      changed.edges.erase(changed.edges.begin() + i);
                                  });
                              }});
    const auto addStrip = [=, &editor] {
        const QString file = choosePicture({});
        const auto add = [&](EditState& state) {
            editMaterial(state,
                         [&](Material& changed) { changed.edges.push_back(nextStripOf(changed, file)); });
        };
        if (file.isEmpty() || !editor.session.edit(tr("Add Strip"), add))
            return;
        const std::size_t number = stripsIn(editor.session.state()).size();
        emit editor.session.notice(
            tr("Strip %1 is listed below, and lies along %2. Its Faces changes that: 30° to 150° is the top.")
                .arg(number)
                .arg(number == 2   ? tr("the walls")
                     : number == 3 ? tr("the ceiling")
                                   : tr("the top")));
    };
    groups.insert(groups.begin() + 1,
                  buttonRecords(material.title, "strip.add", tr("Add Edge Strip…"), addStrip));
}

RecordForm::Content materialContent(Editor& editor, const PictureChooser& choosePicture) {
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
        },
        "materialProperties"};
    const Records own{tr("Material"), &fieldsOf(Tag<Material>{}),
                      [=](const EditState& state) { return RecordList{current(state)}; }, edit};
    if (auto note = sharedNote(editor, {Reference::Material, editor.options().material}, own))
        return *note;
    std::vector<Records> groups{own};
    addStripRecords(editor, own, choosePicture, groups);
    std::ranges::move(propertyRecords(editor, tr("Properties"), owners), std::back_inserter(groups));
    return {tr("Id %1").arg(toQt(editor.options().material)), std::move(groups)};
}

} // namespace

QWidget* makeMaterialForm(Editor& editor, PictureChooser choosePicture) {
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(new MaterialSwatch(editor));
    layout->addWidget(new RecordForm(
        editor, choosePicture, [&editor, choosePicture] { return materialContent(editor, choosePicture); }));
    return panel;
}

std::optional<RecordForm::Content> sharedNote(Editor& editor, const DefinitionId& definition,
                                              Records values) {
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
    values.isReadOnly = definition.kind != Reference::PairSide;
    values.key = file;
    return RecordForm::Content{
        tr("%1 comes from %2. A change that is saved there reaches every project that links it.")
            .arg(toQt(definition.id), QFileInfo(file).fileName()),
        {{.title = tr("Shared"), .makeExtra = makeButton, .key = file}, std::move(values)}};
}

} // namespace boxwright
