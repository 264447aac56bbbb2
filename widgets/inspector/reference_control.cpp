// The inspector's controls for fields that name other things of the project.
#include "core/document/edits/definitions.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/inspector/field_row.h"

#include <QMenu>

namespace boxwright {

namespace {

struct Entry {
    std::string id;
    QString name;
    std::optional<Color> color;

    bool operator==(const Entry&) const = default;
};

std::vector<Entry> entriesFor(const FieldBinding& binding) {
    const Document& document = binding.editor->session.document();
    std::vector<Entry> entries{{"", tr("None"), {}}};
    if (binding.field->reference == Reference::Material)
        for (const Material& material : materialsOf(document))
            entries.push_back({material.id, nameOrId(material), material.color});
    if (binding.field->reference == Reference::Effect)
        for (const Effect& effect : effectsOf(document))
            entries.push_back({effect.id, nameOrId(effect), effect.color});
    if (const PropertyDefinition* definition =
            binding.field->reference == Reference::Choice
                ? findPropertyDefinition(document, binding.records.label.toStdString())
                : nullptr)
        for (const std::string& option : definition->options)
            entries.push_back({option, toQt(option), {}});
    if (binding.field->reference == Reference::Animation && binding.records.animations)
        for (const std::string& id : binding.records.animations())
            entries.push_back({id, toQt(id), {}});
    if (binding.field->reference == Reference::Sequence) {
        for (const Sequence& sequence : document.sequences)
            entries.push_back({sequence.id.text, toQt(nameOf(sequence)), {}});
        for (const auto& [id, entry] : binding.editor->scene.lively())
            for (const Sequence& sequence : entry->sequences)
                entries.push_back({sequence.id.text,
                                   isolated(toQt(nameOf(*entry->item))) + ": " + toQt(nameOf(sequence)),
                                   {}});
    }
    if (binding.field->reference == Reference::Animation && binding.field->key == "animation")
        entries.front().name = tr("The first");
    if (binding.field->reference == Reference::Prefab) {
        entries.clear();
        for (const Prefab& prefab : prefabsOf(document))
            entries.push_back({prefab.id.text, toQt(prefab.name.empty() ? prefab.id.text : prefab.name), {}});
    }
    return entries;
}

QString nameOfItem(const FieldBinding& binding, const std::string& id) {
    const Document& document = binding.editor->session.document();
    if (const auto body =
            binding.field->reference == Reference::Joint ? nullptr : findItemOrPart(document, id))
        return isolated(toQt(nameOf(*document.items.find({ownerOf(id)})))) +
               (ownerOf(id) == id ? "" : ": " + toQt(nameOf(*body)));
    if (const auto joint = findJointOrPart(document, id))
        return toQt(nameOf(document, *joint));
    return !id.empty()                     ? tr("Missing: %1").arg(toQt(id))
           : binding.field->key == "bodyA" ? tr("The world")
                                           : tr("None");
}

/// A level has too many items for a list, so one is clicked on the canvas.
void makeItemPicker(const FieldBinding& binding, FieldRow& row) {
    QToolButton* button = fieldButton();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setIcon(icon("origin"));
    QObject::connect(button, &QToolButton::clicked, button, [binding] {
        emit binding.editor->pickRequested(binding.field->reference,
                                           [binding](const std::string& id) { binding.setText(toQt(id)); });
    });
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const std::optional<QString> id = binding.commonText(records);
        button->setText(id ? plainCaption(nameOfItem(binding, id->toStdString())) : tr("Mixed"));
    };
}

void makeChooser(const FieldBinding& binding, FieldRow& row) {
    auto* combo = new ComboBox;
    QObject::connect(combo, &QComboBox::activated, combo,
                     [binding, combo](int index) { binding.setText(combo->itemData(index).toString()); });
    row.control = combo;
    row.refresh = [binding, combo, listed = std::vector<Entry>()](const RecordList& records) mutable {
        if (std::vector<Entry> entries = entriesFor(binding); listed != entries) {
            listed = std::move(entries);
            combo->clear();
            for (const Entry& entry : listed)
                combo->addItem(entry.color ? colorIcon(toQt(*entry.color)) : QIcon(), entry.name,
                               toQt(entry.id));
        }
        const std::optional<QString> id = binding.commonText(records);
        // An animation of the slot's own name is taken as soon as there is one.
        const bool isAwaited =
            binding.field->reference == Reference::Animation && id == toQt(binding.field->key);
        combo->setPlaceholderText(isAwaited ? tr("None yet") : id ? tr("Missing: %1").arg(*id) : tr("Mixed"));
        combo->setCurrentIndex(
            !id ? -1
                : static_cast<int>(std::ranges::find(listed, id->toStdString(), &Entry::id) -
                                   listed.begin()));
    };
}

using LayerIds = std::vector<std::string>;

/// A shape on no layer is on the default one.
LayerIds spelledOut(const FieldBinding& binding, LayerIds ids) {
    return ids.empty() && binding.field->key == "layers" ? LayerIds{defaultLayer} : std::move(ids);
}

Change settingLayer(const FieldBinding& binding, const std::string& id, bool isOn) {
    return [=](void* value) {
        LayerIds& ids = *static_cast<LayerIds*>(value);
        ids = spelledOut(binding, ids);
        std::erase(ids, id);
        if (isOn)
            ids.push_back(id);
        if (ids == spelledOut(binding, {}))
            ids.clear();
    };
}

void fillLayerMenu(const FieldBinding& binding, QMenu& menu) {
    const EditState& state = binding.editor->session.state();
    const RecordList records = binding.records.read(state);
    const auto idsOf = [&](const void* record) {
        return spelledOut(binding, *static_cast<const LayerIds*>(binding.field->in(record)));
    };
    // A layer that is named but not defined is listed too, so that it can be taken off.
    LayerIds ids{defaultLayer};
    for (const CollisionLayer& layer : collisionLayersOf(state.document))
        ids.push_back(layer.id);
    for (const void* record : records)
        for (const std::string& id : idsOf(record))
            if (std::ranges::count(ids, id) == 0)
                ids.push_back(id);
    menu.clear();
    for (const std::string& id : ids) {
        const CollisionLayer* layer = findCollisionLayer(state.document, id);
        QAction* action =
            menu.addAction(plainCaption(layer ? nameOrId(*layer) : tr("Missing: %1").arg(toQt(id))));
        action->setCheckable(true);
        action->setChecked(std::ranges::all_of(
            records, [&](const void* record) { return std::ranges::count(idsOf(record), id) > 0; }));
        QObject::connect(action, &QAction::triggered, &menu,
                         [binding, id](bool isOn) { binding.set(settingLayer(binding, id, isOn)); });
    }
    menu.addSeparator();
    menu.addAction(tr("New Layer"), &menu, [binding] {
        binding.editor->session.edit(tr("Add Collision Layer"), [&](EditState& edited) {
            const std::string id = addCollisionLayer(
                edited.document,
                tr("Layer %1").arg(edited.document.collisionLayers.size() + 1).toStdString());
            binding.changing(settingLayer(binding, id, true))(edited);
        });
        emit binding.editor->session.notice(
            tr("Layers are renamed in the inspector when nothing is selected."));
    });
}

void makeLayers(const FieldBinding& binding, FieldRow& row) {
    QToolButton* button = fieldButton();
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [binding, menu] { fillLayerMenu(binding, *menu); });
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const auto* ids = static_cast<const LayerIds*>(binding.common(records));
        QStringList names;
        for (const std::string& id : ids ? *ids : LayerIds()) {
            const CollisionLayer* layer = findCollisionLayer(binding.editor->session.document(), id);
            names << isolated(layer ? nameOrId(*layer) : toQt(id));
        }
        button->setText(!ids                             ? tr("Mixed")
                        : !names.isEmpty()               ? plainCaption(names.join(", "))
                        : binding.field->key == "layers" ? tr("Default")
                                                         : tr("Nothing"));
    };
}

} // namespace

void makeReferenceControl(const FieldBinding& binding, FieldRow& row) {
    if (binding.field->reference == Reference::CollisionLayer)
        makeLayers(binding, row);
    else if (binding.field->reference >= Reference::Item && binding.field->reference != Reference::Sequence)
        makeItemPicker(binding, row);
    else
        makeChooser(binding, row);
}

} // namespace boxwright
