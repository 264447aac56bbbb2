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
        const auto count = std::ranges::count_if(
            records, [&](const void* record) { return isPresent(binding.field->in(record)); });
        const bool isMixed = count > 0 && count < std::ssize(records);
        box->setTristate(isMixed);
        box->setCheckState(isMixed ? Qt::PartiallyChecked : count > 0 ? Qt::Checked : Qt::Unchecked);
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
    for (int i = 0; i < labels.size(); ++i)
        combo->addItem(labels[i], i);
    // Kinds are declared in the order in which they were added, which is no help in a long list.
    if (constexpr int longList = 12; binding.field->key == "kind" && labels.size() > longList)
        combo->model()->sort(0);
    combo->setPlaceholderText(tr("Mixed"));
    QObject::connect(combo, &QComboBox::activated, combo,
                     [=](int index) { choose(combo->itemData(index).toInt()); });
    row.control = combo;
    row.refresh = [=](const RecordList& records) {
        combo->setCurrentIndex(combo->findData(indexIn(records)));
    };
}

using Words = std::vector<std::string>;

void makeText(const FieldBinding& binding, FieldRow& row) {
    auto* edit = new QLineEdit;
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [binding, edit] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        binding.setText(edit->text());
    });
    QObject::connect(edit, &QLineEdit::returnPressed, edit, &QWidget::clearFocus);
    row.control = edit;
    row.refresh = [binding, edit](const RecordList& records) {
        const std::optional<QString> text = binding.commonText(records);
        edit->setPlaceholderText(text ? QString() : tr("Mixed"));
        if (!edit->isModified() && edit->text() != text.value_or(""))
            edit->setText(text.value_or(""));
    };
}

void makeFile(const FieldBinding& binding, FieldRow& row, const PictureChooser& chooseFile) {
    QToolButton* button = fieldButton();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto choose = [binding, chooseFile] {
        const QString chosen = chooseFile(
            binding.commonText(binding.records.read(binding.editor->session.state())).value_or(""));
        if (!chosen.isEmpty())
            binding.setText(chosen);
    };
    if (binding.field->isRequired)
        QObject::connect(button, &QToolButton::clicked, button, choose);
    else {
        button->setMenu(new QMenu(button));
        button->setPopupMode(QToolButton::InstantPopup);
        button->menu()->addAction(tr("Choose…"), button, choose);
        button->menu()->addAction(tr("None"), button, [binding] { binding.setText({}); });
    }
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const std::optional<QString> file = binding.commonText(records);
        const bool isNone = file && file->isEmpty() && !binding.field->isRequired;
        const Reference kind = binding.field->reference;
        const bool isMissing =
            file && !isNone &&
            !(kind != Reference::File ? QFileInfo(*file).isFile()
                                      : binding.editor->pictures.canLoad(file->toStdString()));
        button->setIcon(isMissing ? icon("warning", &Theme::error)
                                  : icon(kind == Reference::Sound   ? "sound"
                                         : kind == Reference::Level ? "game"
                                                                    : "image"));
        button->setText(isMissing ? tr("Relink…")
                        : isNone  ? tr("None")
                        : file    ? plainCaption(QFileInfo(*file).fileName())
                                  : tr("Mixed"));
        if (!isNone)
            button->setToolTip(plainToolTip(file.value_or("") + '\n' + tr("Click to choose another file.")));
    };
}

/// The level shows each color while it is being picked.
void askForColor(const FieldBinding& binding, const QColor& before, QWidget& window) {
    Session& session = binding.editor->session;
    // From no color at all, a chosen one would stay invisible.
    auto* dialog = new QColorDialog(fromQt(before) == noColor ? QColor(Qt::black) : before, &window);
    dialog->setObjectName("colorDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(binding.label());
    const QColor start = dialog->currentColor();
    dialog->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
    dialog->setCurrentColor(start);
    const auto show = [binding, &session](const QColor& color) {
        session.preview(
            binding.changing([color](void* value) { *static_cast<Color*>(value) = fromQt(color); }));
    };
    QObject::connect(dialog, &QColorDialog::currentColorChanged, &session, show);
    QObject::connect(dialog, &QDialog::finished, &session, [=, &session](int result) {
        if (result != QDialog::Accepted)
            return session.cancel();
        show(dialog->currentColor());
        session.commit(binding.undoLabel());
    });
    dialog->open();
}

void makeColor(const FieldBinding& binding, FieldRow& row) {
    QToolButton* button = fieldButton();
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, button, [binding, button] {
        askForColor(binding, button->property("color").value<QColor>(), *button->window());
    });
    row.control = button;
    row.refresh = [binding, button](const RecordList& records) {
        const auto* color = static_cast<const Color*>(binding.common(records));
        const QColor shown = color ? toQt(*color) : QColor();
        button->setProperty("color", shown);
        button->setIcon(color && *color != noColor ? colorIcon(withAlpha(shown, 255)) : QIcon());
        button->setText(!color              ? tr("Mixed")
                        : *color == noColor ? tr("None")
                        : shown.alpha() == 255
                            ? shown.name()
                            : tr("%1 at %2%").arg(shown.name()).arg(qRound(shown.alphaF() * 100)));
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

void FieldBinding::setText(const QString& text) const {
    set([&](void* value) {
        if (field->type->kind == ValueKind::Text)
            return field->type->setText(value, text.toStdString());
        Words& words = *static_cast<Words*>(value) = {};
        for (const QString& word : text.split(','))
            if (!word.trimmed().isEmpty())
                words.push_back(word.trimmed().toStdString());
    });
}

std::optional<QString> FieldBinding::commonText(const RecordList& list) const {
    const void* value = common(list);
    if (!value)
        return std::nullopt;
    if (field->type->kind == ValueKind::Text)
        return toQt(field->type->text(value));
    QStringList words;
    for (const std::string& word : *static_cast<const Words*>(value))
        words << toQt(word);
    return words.join(", ");
}

QString FieldBinding::label() const {
    return records.isSetting || (!records.label.isEmpty() && field == &records.table->fields.front())
               ? records.label
               : translated(field->label);
}

QString FieldBinding::undoLabel() const {
    return tr("Change %1").arg(label());
}

QToolButton* fieldButton() {
    auto* button = withLook("field", new QToolButton);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return button;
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
    row.label = new ScrubLabel(binding.label());
    if (field.reference == Reference::File)
        makeFile(binding, row, choosePicture);
    else if (field.reference == Reference::Sound)
        makeFile(binding, row, binding.editor->chooseSound);
    else if (field.reference == Reference::Level)
        makeFile(binding, row, binding.editor->chooseLevel);
    else if (field.reference != Reference::None)
        makeReferenceControl(binding, row);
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
    row.control->setObjectName(binding.records.isSetting
                                   ? "setting." + binding.records.label
                                   : toQt(binding.records.table->noun) + '.' + toQt(field.key));
    row.control->setAccessibleName(binding.label());
    row.label->setObjectName(row.control->objectName() + ".label");
    for (QWidget* widget : {static_cast<QWidget*>(row.label), row.control})
        widget->setToolTip(plainToolTip(translated(field.help)));
    return row;
}

} // namespace boxwright
