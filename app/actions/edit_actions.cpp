#include "app/actions/actions.h"
#include "core/document/edits/bodies.h"
#include "core/document/edits/clipboard.h"
#include "core/document/file/libraries.h"
#include "core/document/file/project_file.h"
#include "core/document/frames/shape_clipboard.h"
#include "core/document/paths/key_edits.h"
#include "core/exchange/files.h"
#include "widgets/canvas/overlays/frame_painter.h"
#include "widgets/commands/command_browser.h"
#include "widgets/common/qt_types.h"
#include "widgets/tools/paths/path_editing.h"
#include "widgets/tools/selecting/point_editing.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace boxwright {
namespace {

const QString keysMimeType = "application/x-boxwright-keys";
const QString shapesMimeType = "application/x-boxwright-shapes";

void copy(MainWindow& window) {
    const EditState& state = window.editor().session.state();
    const bool isOfKeys = state.selection.hasKeys();
    const QByteArray text =
        QByteArray::fromStdString(writeProject(isOfKeys ? keysExcerpt(state) : excerpt(state)));
    auto* data = new QMimeData;
    data->setData(isOfKeys ? keysMimeType : "text/plain", text);
    const bool isOfFrames = window.strip().hasFocus() && animatedSubject(window.editor());
    if (!isOfKeys && state.selection.items.size() == 1 && (!state.selection.shapes.empty() || isOfFrames))
        data->setData(shapesMimeType, QByteArray::fromStdString(writeProject(shapesExcerpt(state))));
    QGuiApplication::clipboard()->setMimeData(data);
}

void pasteIntoBody(Session& session) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const Outcome<Document> shapes = readProject(data ? data->data(shapesMimeType).toStdString() : "");
    session.edit(actionText("Paste Shapes"),
                 [&](EditState& state) { pasteShapes(state, shapes.value.value_or(Document())); });
}

/// To the target, by whole grid steps so that it stays on the grid.
Vec2 pasteOffset(const Document& copied, Vec2 target, double gridStep) {
    Rect bounds;
    for (const ProjectItem& item : copied.items) {
        if (item.shapes().empty())
            bounds.include(item.position());
        for (const Shape& shape : item.shapes())
            bounds.include(boundsOf(shape.geometry, transformOf(item)));
    }
    if (bounds.isEmpty())
        return {};
    const Vec2 steps = (target - bounds.center()) / gridStep;
    return Vec2{std::round(steps.x), std::round(steps.y)} * gridStep;
}

/// The pasted instances then follow their libraries, as they did where they were copied.
void linkPrefabSources(MainWindow& window, EditState& state, const Document& copied) {
    const std::string own = realPath(window.files().file()).toStdString();
    for (const std::string& file : copied.libraries) {
        std::vector<std::string> files = state.document.libraries;
        if (state.document.linked && std::ranges::count(state.document.linked->files, file) > 0)
            continue;
        files.push_back(file);
        Document trial = state.document;
        trial.linked = window.editor().session.libraries().linked(files);
        const auto comesFromIt = [&](const Prefab& prefab) {
            return libraryOf(trial, {Reference::Prefab, prefab.id.text}) == file;
        };
        if (trial.linked->problems.empty() && std::ranges::count(trial.linked->files, own) == 0 &&
            std::ranges::any_of(prefabsOf(copied), comesFromIt)) {
            state.document.libraries = files;
            link(state.document, trial.linked);
        }
    }
}

void pasteFromClipboard(MainWindow& window, bool inPlace) {
    Session& session = window.editor().session;
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto keys = readProject(data ? data->data(keysMimeType).toStdString() : "").value) {
        session.edit(actionText("Paste Keys"),
                     [&](EditState& state) { pasteKeys(state, *keys, window.editor().playhead.seconds()); });
        return;
    }
    if (data && data->hasFormat(shapesMimeType) && animatedSubject(window.editor()))
        return pasteIntoBody(session);
    const Vec2 target = window.canvas().cursorPosition().value_or(window.editor().camera.center);
    std::vector<std::string> sources;
    const bool isPasted = session.edit(
        actionText("Paste"), [&, text = data ? data->data("text/plain") : QByteArray()](EditState& state) {
            const Outcome<Document> copied =
                readProject({text.constData(), static_cast<std::size_t>(text.size())});
            if (!copied.value)
                throw EditError(actionText("The clipboard holds no Boxwright bodies.").toStdString());
            linkPrefabSources(window, state, *copied.value);
            paste(state, *copied.value,
                  inPlace ? Vec2{} : pasteOffset(*copied.value, target, window.editor().options().gridStep));
            sources = copied.value->libraries;
        });
    const std::shared_ptr<const Linked> linked = session.document().linked;
    for (const std::string& file : sources)
        if (isPasted && !(linked && std::ranges::count(linked->files, file) > 0) &&
            toQt(file) != realPath(window.files().file()))
            emit session.notice(actionText("Pasted with copies from \"%1\". File > Maps and Libraries > Link "
                                           "Library makes them follow it.")
                                    .arg(QFileInfo(toQt(file)).fileName()));
}

void duplicateKeys(EditState& state, const Playhead& playhead) {
    bool isTaken = std::ranges::any_of(state.selection.trackKeys, [&](const TrackKeyAddress& key) {
        return keyAt(state.document, key.track, playhead.seconds()).has_value();
    });
    for (const ItemId& id : state.selection.keys.empty() ? std::set<ItemId>() : state.selection.items)
        for (std::size_t i = 0; playhead.curveOf(id) && i < playhead.curveOf(id)->path().keys.size(); ++i)
            isTaken = isTaken || std::abs(timeOf(state.document, {id, i}) - playhead.seconds()) <
                                     playhead.stepSeconds() / 2;
    if (isTaken)
        throw EditError(actionText("Keys are copied to the playhead, and one is there. Move it, or "
                                   "press Esc to duplicate the body.")
                            .toStdString());
    runCommand(state, "key.duplicate", parameters::Moment{playhead.seconds()});
}

/// While the last copies are still selected, the next go as far from them as they now are from their
/// originals.
class Duplicator {
public:
    explicit Duplicator(Editor& editor) : m_editor(&editor) {}

    void operator()(EditState& state) const {
        if (state.selection.hasKeys())
            return duplicateKeys(state, m_editor->playhead);
        const double step = m_editor->options().gridStep;
        const double shift = step * std::ceil(m_editor->camera.meters(12) / step);
        const Vec2 center = m_editor->scene.boundsOf(m_editor->session.selection()).center();
        const Vec2 last = state.selection == m_last->copies ? tidy(center - m_last->originalCenter) : Vec2();
        runCommand(state, "edit.duplicate", parameters::Offset{last == Vec2() ? Vec2{shift, shift} : last});
        *m_last = {state.selection, center};
    }

private:
    struct Duplication {
        Selection copies;
        Vec2 originalCenter;
    };

    Editor* m_editor;
    std::shared_ptr<Duplication> m_last = std::make_shared<Duplication>();
};

void selectAll(MainWindow& window) {
    Editor& editor = window.editor();
    const bool isInTimeline = window.tracks().hasFocus();
    const Rect everywhere = Rect{{}, {}}.grown(1e12);
    Selection selection = editor.session.selection();
    if (const PointEditing points(editor); points.isActive()) {
        selection.points = points.pointsIn(everywhere);
    } else if (isInTimeline && !editor.session.document().sequences.empty()) {
        selection = {};
        for (const RowKey& key :
             window.tracks().trackLayout().keysIn(editor.session.document(), {-1e9, -1e9, 2e9, 2e9}))
            key.addTo(selection, editor.session.document());
    } else if (auto keys = PathEditing(editor).keysIn(everywhere);
               !keys.empty() && (isInTimeline || !selection.keys.empty())) {
        selection.keys = std::move(keys);
    } else if (editor.scene.alone()) {
        selection = Selection::of(*editor.scene.alone());
        for (const ShapeAddress& shape : shapesOf(editor.session.state(), selection))
            selection.shapes.insert(shape);
    } else {
        selection = {};
        for (const ProjectItem& item : editor.session.document().items)
            if (const Layer& layer = layerOf(editor.session.document(), item); layer.visible && !layer.locked)
                selection.items.insert(selection.items.end(), item.id());
    }
    editor.session.select(std::move(selection));
}

/// Backs out of one thing at a time.
void escape(MainWindow& window) {
    Editor& editor = window.editor();
    Selection selection = editor.session.selection();
    for (Job* job : {&editor.session.job(), &window.files().job(), &window.scriptRunner().job()})
        if (job->canCancel())
            return job->cancel();
    if (editor.bakes.isAwaited())
        return editor.bakes.cancelRequest();
    if (window.preview().isRunning())
        return window.preview().stop();
    if (editor.session.history().isPreviewing())
        return editor.session.undo();
    if (editor.playhead.isPlaying())
        return editor.playhead.setPlaying(false);
    if (editor.frames.isPlaying())
        return editor.frames.setPlaying(false);
    if (window.tools().current() != ToolBox::selectId)
        return window.tools().choose(ToolBox::selectId);
    if (editor.scene.alone() && !selection.hasParts())
        return editor.scene.setAlone(std::nullopt);
    if (selection == Selection() && editor.session.state().openPrefab)
        return window.commands()["prefab.close"]->trigger();
    if (!selection.points.empty())
        selection.points.clear();
    else if (!selection.trackKeys.empty())
        selection = {.items = selection.items, .joints = selection.joints};
    else
        selection = {selection.hasParts() || !selection.keys.empty() ? selection.items : std::set<ItemId>(),
                     {},
                     {},
                     {}};
    editor.session.select(std::move(selection));
}

void addHistoryActions(MainWindow& window) {
    Session& session = window.editor().session;
    const History& history = session.history();
    QAction* undo = window.commands().add(
        {"edit.undo", actionText("&Undo"), "Ctrl+Z", "", [&session] { session.undo(); },
         [&] { return window.canEdit() && (history.undoLabel() || history.isPreviewing()); }});
    QAction* redo = window.commands().add({"edit.redo", actionText("&Redo"), "Ctrl+Shift+Z; Ctrl+Y", "",
                                           [&session] { session.redo(); },
                                           [&] { return window.canEdit() && history.redoLabel(); }});
    QObject::connect(&session, &Session::updated, &window, [undo, redo, &history] {
        undo->setText(history.undoLabel() ? actionText("&Undo %1").arg(toQt(*history.undoLabel()))
                                          : actionText("&Undo"));
        redo->setText(history.redoLabel() ? actionText("&Redo %1").arg(toQt(*history.redoLabel()))
                                          : actionText("&Redo"));
    });
}

} // namespace

void addEditActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    addHistoryActions(window);
    const auto cut = [&window] {
        copy(window);
        window.editor().session.edit(actionText("Cut"), deleteSelection);
    };
    const auto hasThings = [](const EditState& state) {
        return hasSelection(state) || state.selection.hasKeys();
    };
    const auto hasWholeThings = [=](const EditState& state) {
        return hasThings(state) && state.selection.points.empty();
    };
    actions.add({"edit.cut", actionText("Cu&t"), "Ctrl+X", "", cut, whileEditing(window, hasWholeThings)});
    actions.add({"edit.copy", actionText("&Copy"), "Ctrl+C", "", [&window] { copy(window); },
                 whileEditing(window, hasThings)});
    actions.add({"edit.paste", actionText("&Paste"), "Ctrl+V", "",
                 [&window] { pasteFromClipboard(window, false); }, whileEditing(window)});
    actions.add({"edit.pasteInPlace", actionText("Paste in Place"), "Ctrl+Shift+V", "",
                 [&window] { pasteFromClipboard(window, true); }, whileEditing(window)});
    actions.add(
        {"edit.pasteInto", actionText("Paste Shapes into the Body"), "Ctrl+Alt+V", "",
         [&editor] { pasteIntoBody(editor.session); },
         whileEditing(window, [](const EditState& state) { return state.selection.items.size() == 1; })});
    addEdit(window, {"edit.duplicate", actionText("D&uplicate"), "Ctrl+D"}, Duplicator(editor), hasThings);
    addEdit(
        window, {"edit.delete", actionText("&Delete"), "Del; Backspace"},
        [&editor](EditState& state) {
            // A miss while picking points must not cost the whole body.
            if (state.selection.points.empty() && !state.selection.hasKeys() &&
                PointEditing(editor).isActive() && shapesOf(state, {state.selection.items}).size() == 1)
                throw EditError(
                    actionText("No point is selected. To delete the body, press Esc first.").toStdString());
            if (editor.scene.alone() && !state.selection.hasParts())
                throw EditError(
                    actionText("No shape is selected. To delete the body, press Esc first.").toStdString());
            runCommand(state, "edit.delete");
        },
        editCommand("edit.delete").precondition.holds);
    actions.add({"edit.selectAll", actionText("Select &All"), "Ctrl+A", "", [&window] { selectAll(window); },
                 whileEditing(window)});
    actions.add({"edit.escape", actionText("Deselect or Cancel"), "Esc", "", [&window] { escape(window); }});
    actions.add({"edit.commands", actionText("Command Palette…"), "Ctrl+Shift+P", "",
                 [&window] { showCommandPalette(window.commands(), window); }});
    actions.add({"edit.shortcuts", actionText("&Keyboard Shortcuts…"), "", "",
                 [&window] { showShortcutEditor(window.commands(), window); }});
}

} // namespace boxwright
