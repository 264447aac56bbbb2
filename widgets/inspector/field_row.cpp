#include "widgets/inspector/field_row.h"

#include "core/document/edits/definitions.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QFileInfo>
#include <QMenu>

namespace boxwright {
namespace {

QString tr(const char* text) {
    return QCoreApplication::translate("Inspector", text);
}

QToolButton* fieldButton() {
    auto* button = withLook("field", new QToolButton);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
}

QIcon swatch(const QColor& color) {
    QPixmap pixmap(32, 32);
    pixmap.fill(color);
    return pixmap;
}

template <class Definition>
QString nameOrId(const Definition& definition) {
    return toQt(definition.name.empty() ? definition.id : definition.name);
}

void makeFlag(const FieldBinding& binding, FieldRow& row) {
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [binding, box] {
        binding.set(
            [isOn = box->checkState() != Qt::Unchecked](void* value) { *static_cast<bool*>(value) = isOn; });
    });
    row.control = box;
    row.refresh = [binding, box](const RecordList& records) {
        const auto* value = static_cast<const bool*>(binding.common(records));
        box->setTristate(!value);
        box->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
    };
}

/// For an optional record, whose own fields show once it is there.
void makePresence(const FieldBinding& binding, FieldRow& row) {
    const ValueType* type = binding.field->type;
    const auto isPresent = [type](const void* value) {
        bool found = false;
        type->forEach(value, [&](const void*) { found = true; });
        return found;
    };
    auto* box = new QCheckBox;
    QObject::connect(box, &QCheckBox::clicked, box, [=](bool isOn) {
        binding.set([=](void* value) {
            if (!isOn)
                type->clear(value);
            else if (!isPresent(value))
                type->append(value, [](void*) {});
        });
    });
    row.control = box;
    row.refresh = [=](const RecordList& records) {
        box->setChecked(std::ranges::all_of(
            records, [&](const void* record) { return isPresent(binding.field->in(record)); }));
    };
}

void makeChoice(const FieldBinding& binding, FieldRow& row) {
    const ValueType* type = binding.field->type;
    QStringList labels;
    for (const Option& option : type->options)
        labels << translated(option.label);
    const auto choose = [binding, type](int index) {
        binding.set([=](void* value) { type->select(value, index); });
    };
    const auto indexIn = [binding, type](const RecordList& records) {
        const void* value = binding.common(records);
        return value ? static_cast<int>(type->selected(value)) : -1;
    };
    if (labels.size() <= 3) {
        auto* segments = new Segments(labels);
        QObject::connect(segments, &Segments::chosen, segments, choose);
        row.control = segments;
        row.refresh = [=](const RecordList& records) { segments->setCurrent(indexIn(records)); };
        return;
    }
    auto* combo = new ComboBox;
    combo->addItems(labels);
    combo->setPlaceholderText(tr("Mixed"));
    QObject::connect(combo, &QComboBox::activated, combo, choose);
    row.control = combo;
    row.refresh = [=](const RecordList& records) { combo->setCurrentIndex(indexIn(records)); };
}

using Words = std::vector<std::string>;

/// A list of texts is typed with commas between them.
void setText(const FieldBinding& binding, const QString& text) {
    binding.set([&](void* value) {
        if (binding.field->type->kind == ValueKind::Text)
            return binding.field->type->setText(value, text.toStdString());
        Words& words = *static_cast<Words*>(value) = {};
        for (const QString& word : text.split(','))
            if (!word.trimmed().isEmpty())
                words.push_back(word.trimmed().toStdString());
    });
}

std::optional<QString> commonText(const FieldBinding& binding, const RecordList& records) {
    const void* value = binding.common(records);
    if (!value)
        return std::nullopt;
    if (binding.field->type->kind == ValueKind::Text)
        return toQt(binding.field->type->text(value));
    QStringList words;
    for (const std::string& word : *static_cast<const Words*>(value))
        words << toQt(word);
    return words.join(", ");
}

void makeText(const FieldBinding& binding, FieldRow& row) {
    auto* edit = new QLineEdit;
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [binding, edit] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        setText(binding, edit->text());
    });
    QObject::connect(edit, &QLineEdit::returnPressed, edit, &QWidget::clearFocus);
    row.control = edit;
    row.refresh = [binding, edit](const RecordList& records) {
        const std::optional<QString> text = commonText(binding, records);
        edit->setPlaceholderText(text ? QString() : tr("Mixed"));
        if (!edit->isModified() && edit->text() != text.value_or(""))
            edit->setText(text.value_or(""));
    };
}

void makeMaterial(const FieldBinding& binding, FieldRow& row) {
    auto* combo = new ComboBox;
    QObject::connect(combo, &QComboBox::activated, combo,
                     [binding, combo](int index) { setText(binding, combo->itemData(index).toString()); });
    row.control = combo;
    row.refresh = [binding, combo,
                   listed = std::optional<std::vector<Material>>()](const RecordList& records) mutable {
        if (const auto& materials = binding.editor->session.document().materials; listed != materials) {
            listed = materials;
            combo->clear();
            combo->addItem(swatch(toQt(Color{})), tr("None"), QString(""));
            for (const Material& material : materials)
                combo->addItem(swatch(toQt(material.color)), nameOrId(material), toQt(material.id));
        }
        const std::optional<QString> id = commonText(binding, records);
        combo->setPlaceholderText(id ? tr("Missing: %1").arg(*id) : tr("Mixed"));
        combo->setCurrentIndex(!id ? -1 : id->isEmpty() ? 0 : combo->findData(*id));
    };
}

void makeFile(const FieldBinding& binding, FieldRow& row, const PictureChooser& choosePicture) {
    QToolButton* button = fieldButton();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, [binding, choosePicture] {
        const QString chosen = choosePicture(
            commonText(binding, binding.records.read(binding.editor->session.state())).value_or(""));
        if (!chosen.isEmpty())
            setText(binding, chosen);
    });
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const std::optional<QString> file = commonText(binding, records);
        const bool isMissing = file && binding.editor->pictures.picture(file->toStdString()).isNull();
        button->setIcon(isMissing ? icon("warning", &Theme::error) : icon("image"));
        button->setText(isMissing ? tr("Relink…")
                        : file    ? plainCaption(QFileInfo(*file).fileName())
                                  : tr("Mixed"));
        button->setToolTip(plainToolTip(file.value_or("") + '\n' + tr("Click to choose another file.")));
    };
}

void makeColor(const FieldBinding& binding, FieldRow& row) {
    QToolButton* button = fieldButton();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, [binding, button] {
        const QColor color = QColorDialog::getColor(QColor(button->text()), button);
        if (color.isValid())
            binding.set([&](void* value) { *static_cast<Color*>(value) = fromQt(color); });
    });
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const auto* color = static_cast<const Color*>(binding.common(records));
        button->setIcon(color ? swatch(toQt(*color)) : QIcon());
        button->setText(color ? toQt(*color).name() : tr("Mixed"));
    };
}

using LayerIds = std::vector<std::string>;

/// A shape on no layer is on the default one.
LayerIds spelledOut(const FieldBinding& binding, LayerIds ids) {
    return ids.empty() && binding.field->key == "layers" ? LayerIds{defaultLayer} : std::move(ids);
}

FieldBinding::Change settingLayer(const FieldBinding& binding, const std::string& id, bool isOn) {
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
    for (const CollisionLayer& layer : state.document.collisionLayers)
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
            names << (layer ? nameOrId(*layer) : toQt(id));
        }
        button->setText(!ids                             ? tr("Mixed")
                        : !names.isEmpty()               ? plainCaption(names.join(", "))
                        : binding.field->key == "layers" ? tr("Default")
                                                         : tr("Nothing"));
    };
}

} // namespace

Edit FieldBinding::changing(Change change) const {
    return [edit = records.edit, field = field, change = std::move(change)](EditState& state) {
        edit(state, [&](void* record) { change(field->in(record)); });
    };
}

void FieldBinding::set(Change change) const {
    editor->session.edit(undoLabel(), changing(std::move(change)));
}

QString FieldBinding::undoLabel() const {
    return tr("Change %1").arg(translated(field->label));
}

const void* FieldBinding::common(const RecordList& list) const {
    const auto isLikeFirst = [&](const void* record) {
        return field->type->equal(field->in(record), field->in(list.front()));
    };
    return !list.empty() && std::ranges::all_of(list, isLikeFirst) ? field->in(list.front()) : nullptr;
}

FieldRow makeFieldRow(const FieldBinding& binding, const PictureChooser& choosePicture) {
    const Field& field = *binding.field;
    FieldRow row;
    row.label = new ScrubLabel(translated(field.label));
    if (field.reference == Reference::Material)
        makeMaterial(binding, row);
    else if (field.reference == Reference::CollisionLayer)
        makeLayers(binding, row);
    else if (field.reference == Reference::File)
        makeFile(binding, row, choosePicture);
    else if (field.type->kind == ValueKind::Flag)
        makeFlag(binding, row);
    else if (field.type->kind == ValueKind::Optional && field.type->element->table)
        makePresence(binding, row);
    else if (field.type->kind == ValueKind::Choice)
        makeChoice(binding, row);
    else if (field.type->kind == ValueKind::Text || field.type == &typeOf<Words>())
        makeText(binding, row);
    else if (field.type->kind == ValueKind::Color)
        makeColor(binding, row);
    else
        makeNumberControl(binding, row);
    row.control->setObjectName(toQt(binding.records.table->noun) + '.' + toQt(field.key));
    row.control->setAccessibleName(translated(field.label));
    row.label->setObjectName(row.control->objectName() + ".label");
    for (QWidget* widget : {static_cast<QWidget*>(row.label), row.control})
        widget->setToolTip(plainToolTip(translated(field.help)));
    return row;
}

} // namespace boxwright
