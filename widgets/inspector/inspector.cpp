#include "widgets/inspector/inspector.h"

#include "core/document/edits/definitions.h"
#include "core/document/edits/groups.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/open_prefab.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/section.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QScrollBar>

namespace boxwright {

namespace {

QWidget* collisionLayerList(Session& session) {
    const auto list = [](const EditState& state) {
        std::vector<NameList::Item> items;
        for (const CollisionLayer& layer : state.document.collisionLayers)
            items.push_back(
                {layer.id, layer.name,
                 tr("Id \"%1\", bit %2 of Box2D's filter").arg(toQt(layer.id), QString::number(layer.bit))});
        return items;
    };
    const auto rename = [](EditState& state, const std::string& id, const std::string& name) {
        for (CollisionLayer& layer : state.document.collisionLayers)
            if (layer.id == id)
                layer.name = name;
    };
    const auto remove = [](EditState& state, const std::string& id) {
        editProject(state, [&](Document& project) { removeCollisionLayer(project, id); });
    };
    const auto add = [](EditState& state, const std::string& name) {
        addCollisionLayer(state.document, name);
    };
    return new NameList(session, "layers",
                        {tr("Collision Layer"), list, rename, remove, add, tr("Type a name to add a layer")});
}

QWidget* libraryList(Session& session) {
    const auto list = [](const EditState& state) {
        std::vector<NameList::Item> items;
        for (const std::string& file : state.document.libraries)
            items.push_back({file, QFileInfo(toQt(file)).fileName().toStdString(), toQt(file)});
        return items;
    };
    return new NameList(session, "libraries",
                        {tr("Link"), list, {}, [](EditState& state, const std::string& file) {
                             std::erase(state.document.libraries, file);
                         }});
}

QString counted(std::size_t count, const QString& one, const QString& many) {
    return count == 1 ? one : many.arg(count);
}

QString titleOfItems(const Document& document, const std::set<ItemId>& ids) {
    const ProjectItem& first = *document.items.find(*ids.begin());
    if (ids.size() > 1)
        return groupAround(document, first.id()) == ids ? toQt(first.group())
                                                        : tr("%1 items").arg(ids.size());
    const Prefab* prefab =
        first.is<Instance>() ? findPrefab(document, first.as<Instance>()->prefab) : nullptr;
    return toQt(first.name().empty() && prefab && !prefab->name.empty() ? prefab->name : nameOf(first));
}

/// What is selected, by name.
QString titleOf(const EditState& state) {
    const Selection& selection = state.selection;
    const Document& document = state.document;
    if (const Sequence* sequence = document.sequences.find(selection.sequence))
        return toQt(nameOf(*sequence));
    if (!selection.trackKeys.empty())
        return counted(selection.trackKeys.size() + selection.keys.size(), tr("1 key"), tr("%1 keys"));
    if (!selection.joints.empty())
        return counted(selection.joints.size(),
                       toQt(nameOf(document, *document.joints.find(*selection.joints.begin()))),
                       tr("%1 joints"));
    if (selection.empty())
        return state.openPrefab ? tr("The prefab") : tr("The level");
    const QString items = titleOfItems(document, selection.items);
    return selection.shapes.size() == 1
               ? isolated(items) + " › " + isolated(toQt(selection.shapes.begin()->id.text))
               : items;
}

/// Empty unless one thing is selected.
QString idOfSelected(const Selection& selection) {
    return toQt(selection.items.size() == 1    ? selection.items.begin()->text
                : selection.joints.size() == 1 ? selection.joints.begin()->text
                                               : selection.sequence.text);
}

QString summary(const Editor& editor) {
    const Selection& selection = editor.session.selection();
    QStringList parts;
    std::size_t shapes = 0;
    bool overrides = false;
    for (const ItemId& id : selection.items)
        for (const Shape& shape : shapesIn(editor.session.state(), {id}))
            if (!selection.hasParts() || selection.shapes.contains({{id}, shape.id})) {
                ++shapes;
                overrides = overrides || overridesMaterial(shape);
            }
    if (shapes > 1)
        parts << tr("%1 shapes").arg(shapes);
    if (!selection.keys.empty())
        parts << counted(selection.keys.size(), tr("1 key"), tr("%1 keys"));
    if (!selection.points.empty())
        parts << counted(selection.points.size(), tr("1 point"), tr("%1 points"));
    if (overrides)
        parts << tr("Overrides its material under Surface");
    return parts.join(" · ");
}

/// The name of what is selected, and a search among its fields.
QWidget* headerFor(Editor& editor, RecordForm& form) {
    QLabel* title = withLook("subject", new ElidedLabel);
    title->setObjectName("inspectorTitle");
    title->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = title->addAction(tr("Copy the Id"), [&editor] {
        QApplication::clipboard()->setText(idOfSelected(editor.session.selection()));
    });
    const auto refresh = [=, &editor] {
        // Finding out whether several are a group takes too long for each move of a drag.
        if (editor.session.history().isPreviewing() && editor.session.selection().items.size() > 1)
            return;
        const QString id = idOfSelected(editor.session.selection());
        title->setText(titleOf(editor.session.state()));
        title->setToolTip(
            id.isEmpty()
                ? QString()
                : plainToolTip(
                      tr("Games know it by its id, %1. Right-click to copy that.").arg(isolated(id))));
        copy->setEnabled(!id.isEmpty());
    };
    QObject::connect(&editor.session, &Session::updated, title, refresh);
    refresh();
    auto* search = new QLineEdit;
    search->setObjectName("inspectorSearch");
    search->setPlaceholderText(tr("Find a field"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    search->setFixedWidth(search->fontMetrics().averageCharWidth() * 15);
    QObject::connect(search, &QLineEdit::textChanged, &form, &RecordForm::setSearch);
    auto* header = new QWidget;
    auto* layout = new QHBoxLayout(header);
    layout->setContentsMargins(12, 2, 10, 6);
    layout->addWidget(title, 1);
    layout->addWidget(search);
    return header;
}

} // namespace

QWidget* makeInspector(Editor& editor, PictureChooser choosePicture) {
    auto* panel = new QWidget;
    // It stands below the fields, so that they stay where they are as it comes and goes.
    QLabel* footer = plainLabel({}, "footer");
    footer->setWordWrap(true);
    footer->setParent(panel);
    auto* form = new RecordForm(editor, std::move(choosePicture), [&editor, footer] {
        RecordForm::Content content{{}, recordsFor(editor)};
        footer->setText(summary(editor));
        footer->setVisible(!footer->text().isEmpty());
        if (editor.session.selection() == Selection())
            content.groups.push_back({.title = tr("Collision layers"),
                                      .makeExtra = [&editor] { return collisionLayerList(editor.session); }});
        if (editor.session.selection() == Selection() && !editor.session.document().libraries.empty())
            content.groups.push_back(
                {.title = tr("Libraries"), .makeExtra = [&editor] { return libraryList(editor.session); }});
        return content;
    });
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(headerFor(editor, *form));
    layout->addWidget(form, 1);
    layout->addWidget(footer);
    return panel;
}

} // namespace boxwright
