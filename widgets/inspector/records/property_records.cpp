// The inspector's rows for custom properties.
#include "core/runtime/format/tables/material_fields.h"
#include "core/runtime/level/keyed_field.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QStringListModel>

namespace boxwright {

namespace {

const ValueType& contentType() {
    return typeOf<decltype(Property::content)>();
}

Records recordsOf(const QString& title, const PropertyOwners& owners, const Property& like) {
    const auto isIt = [like](const Property& property) {
        return property.id == like.id && property.kind() == like.kind();
    };
    const auto read = [=](const EditState& state) {
        RecordList records;
        for (const Properties* properties : owners.read(state)) {
            const auto found = std::ranges::find_if(*properties, isIt);
            if (found == properties->end())
                return RecordList();
            records.push_back(contentType().chosen(&found->content));
        }
        return records;
    };
    const auto edit = [=](EditState& state, const std::function<void(void*)>& change) {
        owners.edit(state, [&](Properties& properties) {
            for (Property& property : properties)
                if (isIt(property))
                    change(const_cast<void*>(contentType().chosen(&property.content)));
        });
    };
    const auto remove = [=](EditState& state) {
        owners.edit(state, [&](Properties& properties) { std::erase_if(properties, isIt); });
    };
    return {.title = title,
            .table = contentType().alternatives[like.content.index()],
            .read = read,
            .edit = edit,
            .label = toQt(like.id),
            .searchWords = tr("Property, properties"),
            .remove = remove,
            .targets = targetsWithin(owners.group, std::string(propertyKeyPrefix) + like.id)};
}

/// The rows have been made anew by now, and the new property's has its name.
void focusValueOf(QWidget& form, const QString& property) {
    const QList<QWidget*> widgets = form.findChildren<QWidget*>();
    for (QWidget* control : widgets)
        if (control->accessibleName() == property && control->objectName().endsWith(".value")) {
            auto* edit = control->findChild<QLineEdit*>() ? control->findChild<QLineEdit*>()
                                                          : qobject_cast<QLineEdit*>(control);
            (edit ? edit : control)->setFocus();
            if (edit)
                edit->selectAll();
        }
}

QWidget* propertyAdder(Session& session, const PropertyOwners& owners) {
    auto* name = new QLineEdit;
    name->setObjectName(owners.name + ".new");
    name->setCompleter(new QCompleter(new QStringListModel(name), name));
    QObject::connect(name, &QLineEdit::textEdited, name, [name, &session] {
        QStringList defined;
        for (const PropertyDefinition& definition : propertyDefinitionsOf(session.document()))
            defined << toQt(definition.id);
        static_cast<QStringListModel*>(name->completer()->model())->setStringList(defined);
    });
    name->setPlaceholderText(tr("Add by name"));
    name->setAccessibleName(tr("New property"));
    name->setToolTip(tr("Choose the kind, type a name and press Enter."));
    auto* kind = new ComboBox;
    kind->setObjectName(owners.name + ".kind");
    kind->setAccessibleName(tr("Kind of the new property"));
    for (const Option& option : optionsOf(Tag<PropertyKind>{}))
        kind->addItem(translated(option.label));
    kind->setCurrentIndex(static_cast<int>(PropertyKind::Number));
    QObject::connect(name, &QLineEdit::returnPressed, name, [=, &session] {
        Property added{name->text().trimmed().toStdString(), {}};
        contentType().select(&added.content, kind->currentIndex());
        if (const PropertyDefinition* definition = findPropertyDefinition(session.document(), added.id))
            added = *definition;
        name->clear();
        QWidget* form = name;
        while (form->parentWidget() && !qobject_cast<QScrollArea*>(form))
            form = form->parentWidget();
        session.edit(tr("Add Property"), [&](EditState& state) {
            if (added.id.empty() || added.id.find('/') != std::string::npos)
                throw EditError(tr("A property needs a name without a slash.").toStdString());
            owners.edit(state, [&](Properties& properties) {
                if (std::ranges::count(properties, added.id, &Property::id) == 0)
                    properties.push_back(added);
            });
            if (added.kind() == PropertyKind::Choice && !findPropertyDefinition(state.document, added.id))
                throw EditError(tr("A choice needs its list: with nothing selected, add it under Property "
                                   "definitions first.")
                                    .toStdString());
        });
        focusValueOf(*form, toQt(added.id));
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(name, 3);
    layout->addWidget(kind, 2);
    return row;
}

} // namespace

std::vector<Records> propertyRecords(Editor& editor, const QString& title, const PropertyOwners& owners) {
    const std::vector<const Properties*> lists = owners.read(editor.session.state());
    std::vector<Records> groups;
    if (lists.empty())
        return groups;
    for (const Property& property : *lists.front())
        groups.push_back(recordsOf(title, owners, property));
    groups.push_back({.title = title,
                      .makeExtra = [&editor, owners] { return propertyAdder(editor.session, owners); },
                      .searchWords = tr("Property, properties")});
    return groups;
}

} // namespace boxwright
