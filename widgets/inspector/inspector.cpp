#include "widgets/inspector/inspector.h"

#include "core/document/edits/definitions.h"
#include "core/document/prefabs/open_prefab.h"
#include "widgets/common/controls.h"
#include "widgets/common/number_edit.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/section.h"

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

QString summary(const Editor& editor) {
    const Selection& selection = editor.session.selection();
    const auto counted = [](std::size_t count, const QString& one, const QString& many) {
        return count == 1 ? one : many.arg(count);
    };
    if (!selection.sequence.empty())
        return tr("Id %1").arg(toQt(selection.sequence.text));
    if (!selection.trackKeys.empty())
        return counted(selection.trackKeys.size() + selection.keys.size(), tr("1 key"), tr("%1 keys"));
    if (!selection.joints.empty())
        return counted(selection.joints.size(), tr("Id %1").arg(toQt(selection.joints.begin()->text)),
                       tr("%1 joints"));
    if (selection.empty())
        return tr("Nothing selected");
    QStringList parts{counted(selection.items.size(), tr("Id %1").arg(toQt(selection.items.begin()->text)),
                              tr("%1 bodies"))};
    const Shape* last = nullptr;
    std::size_t shapes = 0;
    bool overrides = false;
    for (const ItemId& id : selection.items)
        for (const Shape& shape : shapesIn(editor.session.state(), {id}))
            if (!selection.hasParts() || selection.shapes.contains({{id}, shape.id})) {
                last = &shape;
                ++shapes;
                overrides = overrides || overridesMaterial(shape);
            }
    if (last)
        parts << counted(shapes, translated(kindOf(last->geometry)), tr("%1 shapes"));
    if (!selection.keys.empty())
        parts << counted(selection.keys.size(), tr("1 key"), tr("%1 keys"));
    if (!selection.points.empty())
        parts << counted(selection.points.size(), tr("1 point"), tr("%1 points"));
    if (overrides)
        parts << tr("overrides its material under Surface");
    return parts.join(" · ");
}

} // namespace

QWidget* makeInspector(Editor& editor, PictureChooser choosePicture) {
    return new RecordForm(editor, std::move(choosePicture), [&editor] {
        RecordForm::Content content{summary(editor), recordsFor(editor)};
        if (editor.session.selection() == Selection())
            content.groups.push_back({.title = tr("Collision layers"),
                                      .makeExtra = [&editor] { return collisionLayerList(editor.session); }});
        if (editor.session.selection() == Selection() && !editor.session.document().libraries.empty())
            content.groups.push_back(
                {.title = tr("Libraries"), .makeExtra = [&editor] { return libraryList(editor.session); }});
        return content;
    });
}

} // namespace boxwright
