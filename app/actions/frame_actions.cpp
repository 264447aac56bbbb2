#include "app/actions/actions.h"
#include "core/document/frames/animations.h"
#include "core/document/frames/frame_edits.h"
#include "widgets/canvas/overlays/frame_painter.h"
#include "widgets/common/qt_types.h"
#include "widgets/frames/art_dialog.h"
#include "widgets/frames/frame_data_table.h"
#include "widgets/tools/snapping.h"
#include "widgets/tracing/trace_dialog.h"

#include <QMenu>

namespace boxwright {

namespace {

bool hasAnimation(const EditState& state) {
    return focusedAnimation(state) != nullptr;
}

bool hasOneBody(const EditState& state) {
    return state.selection.items.size() == 1;
}

void loadArt(MainWindow& window) {
    Editor& editor = window.editor();
    const QStringList files = window.files().chooseArt();
    const std::set<ItemId>& selected = editor.session.selection().items;
    const Body* body =
        selected.size() == 1 ? findBody(editor.session.document(), *selected.begin()) : nullptr;
    // Ground that is still selected from drawing it is not what the art is for.
    if (!files.isEmpty())
        askToLoadArt(editor, window.canvas(), files,
                     body && !isTerrain(*body) ? std::optional(body->id) : std::nullopt,
                     snap(editor, {editor.camera.center, {}}).point);
}

void setPicture(MainWindow& window) {
    const QString file = window.files().choosePicture({});
    if (file.isEmpty())
        return;
    window.editor().session.edit(actionText("Set Picture"), [&](EditState& state) {
        if (window.editor().pictures.picture(file.toStdString()).isNull())
            throw EditError(actionText("That is no picture that Boxwright can read.").toStdString());
        editFrames(state, chosenFrames(state), [&](Frame& frame) {
            frame.images = {Image{{.id = "art", .file = file.toStdString()}, {}}};
            frame.art.clear();
            frame.silhouette.clear();
        });
    });
}

void chooseLink(MainWindow& window) {
    Session& session = window.editor().session;
    auto* menu = new QMenu(&window);
    menu->setObjectName("linkMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(actionText("In the selected frames, the action button leads to:"))->setEnabled(false);
    for (const Animation& animation : focusedBody(session.state())->animations)
        menu->addAction(plainCaption(toQt(animation.id)), &session, [&session, id = animation.id] {
            session.edit(actionText("Add Link"), [&](EditState& state) {
                runCommand(state, "frame.addLink", parameters::Link{{Button::Action, id}});
                state.selection = Selection::of(state.focus.body);
            });
        });
    menu->popup(QCursor::pos());
}

void toggleAlone(MainWindow& window) {
    Editor& editor = window.editor();
    if (editor.scene.alone())
        return editor.scene.setAlone(std::nullopt);
    if (const Instance* instance =
            findInstance(editor.session.document(), *editor.session.selection().items.begin()))
        return emit editor.prefabRequested(std::string(instance->prefab));
    editor.scene.setAlone(*editor.session.selection().items.begin());
    const Rect bounds = editor.scene.bounds();
    window.canvas().fit(bounds.grown(length(bounds.size()) / 8));
}

void addModeActions(MainWindow& window) {
    Editor& editor = window.editor();
    Session& session = editor.session;
    const auto addReach = [&](const char* id, const char* text, Reach reach) {
        const auto run = [&session, reach] {
            Focus focus = session.focus();
            focus.reach = reach;
            session.setFocus(focus);
        };
        window.commands().add({id, actionText(text), "", "", run, whileEditing(window, hasAnimation),
                               [&session, reach] { return session.focus().reach == reach; }});
    };
    addReach("frame.reachOne", "Edits Go to This Frame", Reach::ThisFrame);
    addReach("frame.reachSelected", "Edits Go to the Selected Frames", Reach::SelectedFrames);
    addReach("frame.reachAll", "Edits Go to the Whole Animation", Reach::AllFrames);
    addReach("frame.reachBody", "Edits Go to All Animations", Reach::AllAnimations);
    // Drawing in a frame borrows "Into selected", until the body is left.
    const auto drawAsBefore = std::make_shared<std::optional<DrawAs>>();
    QObject::connect(&editor.session, &Session::selectionChanged, &window, [&editor, drawAsBefore] {
        if (*drawAsBefore && !animatedSubject(editor))
            editor.changeOptions([before = *std::exchange(*drawAsBefore, std::nullopt)](Options& options) {
                options.drawAs = options.drawAs == DrawAs::IntoSelection ? before : options.drawAs;
            });
    });
    const auto addRole = [&](const char* id, const char* text, const char* shortcut, Role role) {
        const auto run = [&window, &editor, drawAsBefore, role] {
            editor.session.setFocus(editor.session.focus());
            editor.changeOptions([&](Options& options) {
                if (options.drawAs != DrawAs::IntoSelection)
                    *drawAsBefore = std::exchange(options.drawAs, DrawAs::IntoSelection);
                options.role = role;
            });
            if (window.tools().current() == ToolBox::selectId)
                window.tools().choose("tool.box");
        };
        window.commands().add(
            {id, actionText(text), shortcut, "", run, whileEditing(window, hasAnimation), [&editor, role] {
                 return editor.options().role == role &&
                        (editor.scene.alone() || editor.options().drawAs == DrawAs::IntoSelection);
             }});
    };
    addRole("draw.solid", "Draw Solid Shapes in the Frame", "4", Role::Solid);
    addRole("draw.sensor", "Draw Sensors in the Frame", "5", Role::Sensor);
    addRole("draw.hit", "Draw Hit Shapes in the Frame", "6", Role::Hit);
    addRole("draw.hurt", "Draw Hurt Shapes in the Frame", "7", Role::Hurt);
    window.commands().add(
        {"view.alone", actionText("Open Body Alone"), "Shift+A", "alone", [&window] { toggleAlone(window); },
         whileEditing(
             window, [&editor](const EditState& state) { return editor.scene.alone() || hasOneBody(state); }),
         [&editor] { return editor.scene.alone().has_value(); }});
}

} // namespace

void addFrameActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Editor& editor = window.editor();
    addModeActions(window);
    actions.add({"animation.loadArt", actionText("Load &Art…"), "Ctrl+L", "frames",
                 [&window] { loadArt(window); }, whileEditing(window)});
    actions.add({"animation.trace", actionText("&Trace Picture…"), "Ctrl+T", "trace",
                 [&window] { askToTrace(window.editor(), window.canvas()); },
                 whileEditing(window, imageToTrace)});
    addCommand(window, {"animation.add", actionText("&New Animation"), "", "add"});
    addCommand(window, {"animation.delete", actionText("Delete Animation")});
    addCommand(window, {"frame.add", actionText("Add &Frame"), "Alt+N", "add-frame"});
    addCommand(window, {"frame.duplicate", actionText("D&uplicate Frames")});
    addCommand(window, {"frame.delete", actionText("&Delete Frames")});
    actions.add({"frame.setPicture", actionText("Set &Picture…"), "", "", [&window] { setPicture(window); },
                 whileEditing(window, hasAnimation)});
    addCommand(window, {"frame.removePicture", actionText("Remove Picture")});
    addCommand(window, {"frame.fillBetween", actionText("Fill In &Between")});
    actions.add({"frame.addLink", actionText("Add &Link to Another Animation…"), "", "link",
                 [&window] { chooseLink(window); }, whileEditing(window, hasAnimation)});
    actions.add({"animation.table", actionText("Frame Data…"), "", "table",
                 [&window] { showFrameData(window.editor(), window); }, whileEditing(window, hasAnimation)});
    actions.add({"frame.inSteps",
                 actionText("Show Times in &Steps"),
                 "",
                 "",
                 [&editor] {
                     editor.changeOptions(
                         [](Options& options) { options.framesInSteps = !options.framesInSteps; });
                 },
                 {},
                 [&editor] { return editor.options().framesInSteps; }});
    addCommand(window, {"frame.ownShapes", actionText("Move Shape between Body and Frames")});
    const auto play = [&editor] {
        editor.session.setFocus(editor.session.focus());
        editor.frames.setPlaying(!editor.frames.isPlaying());
    };
    actions.add({"frame.play", actionText("Play the Frames"), "", "play", play,
                 whileEditing(window, hasAnimation), [&editor] { return editor.frames.isPlaying(); }});
    QObject::connect(&editor.frames, &FramePlayer::stateChanged, &actions, &ActionList::refresh);
    QObject::connect(&editor.scene, &Scene::aloneChanged, &actions, &ActionList::refresh);
}

} // namespace boxwright
