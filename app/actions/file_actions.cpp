#include "app/actions/actions.h"
#include "app/files/importing.h"
#include "app/files/playtests.h"
#include "core/document/edits/bodies.h"
#include "core/exchange/files.h"
#include "core/exchange/import/import.h"
#include "core/exchange/picture.h"
#include "widgets/frames/art_dialog.h"
#include "widgets/tools/snapping.h"
#include "widgets/tracing/bodies_dialog.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QRegularExpression>

namespace boxwright {
namespace {

/// On `owner` if there is one, and else as a backdrop behind everything.
void placePictures(Editor& editor, const QStringList& files, Vec2 position,
                   const std::optional<ItemId>& owner) {
    editor.session.edit(actionText("Add Image"), [&](EditState& state) {
        for (const QString& file : files) {
            if (!editor.pictures.canLoad(realPath(file).toStdString()))
                throw EditError(
                    actionText("\"%1\" is neither a project nor a picture that Boxwright can read.")
                        .arg(QFileInfo(file).fileName())
                        .toStdString());
            Image image;
            image.id = QFileInfo(file).completeBaseName().toStdString();
            image.file = realPath(file).toStdString();
            image.center = position;
            if (owner) {
                state.selection = Selection::of(addImage(state.document, *owner, image));
                continue;
            }
            addBackdrop(state, image);
        }
    });
}

void placeOn(Editor& editor, const QStringList& files, const std::optional<ItemId>& owner, Vec2 otherwise) {
    placePictures(editor, files,
                  owner ? editor.scene.boundsOf(Selection::of(*owner)).center()
                        : snap(editor, {otherwise, {}}).point,
                  owner);
}

/// Several names that differ only in their numbers.
bool isSeries(QStringList files) {
    const qsizetype count = files.size();
    files.replaceInStrings(QRegularExpression("\\d+"), "#").removeDuplicates();
    return count > 1 && files.size() == 1;
}

/// Text still being typed in a field belongs to what is saved.
std::function<void()> afterTyping(MainWindow& window, std::function<void()> run) {
    return [&window, run = std::move(run)] {
        window.canvas().setFocus();
        run();
    };
}

} // namespace

void dropFiles(MainWindow& window, const QStringList& files, Vec2 position) {
    if (files.size() == 1 && !isPicture(files.front()) && files.front().endsWith(".boxwright"))
        return window.files().open(files.front());
    if (files.size() == 1 && QFileInfo(files.front()).fileName().contains(".boxwright-run"))
        return openPlaytest(window, files.front());
    const auto isArt = [](const QString& file) {
        return QFileInfo(file).isDir() || isPicture(file) ||
               (QFileInfo(file).size() < 20'000'000 && importKindOf(file).value == ImportKind::Sheet);
    };
    if (const auto other = std::ranges::find_if_not(files, isArt); other != files.end())
        return askToImport(window, *other);
    if (!window.canEdit())
        return emit window.editor().session.notice(actionText("Stop the preview to add images."));
    const std::vector<Pick> picks = window.editor().scene.pickAt(position, 0);
    const bool isOnAnimated = !picks.empty() && window.editor().scene.find(picks.front().body())->shown;
    const bool hasFolder =
        std::ranges::any_of(files, [](const QString& file) { return QFileInfo(file).isDir(); });
    const auto sheet = std::ranges::find_if(
        files, [](const QString& file) { return file.endsWith(".json", Qt::CaseInsensitive); });
    const bool isOnBody = !picks.empty() && !picks.front().isBackdrop;
    if (hasFolder || (files.size() > 1 && sheet == files.end() && !isOnBody && !isSeries(files)))
        return askToMakeBodies(window.editor(), window.canvas(), files,
                               snap(window.editor(), {position, {}}).point);
    if (sheet != files.end() || isOnAnimated || isSeries(files))
        return askToLoadArt(window.editor(), window.canvas(),
                            sheet != files.end() ? QStringList{*sheet} : files,
                            isOnAnimated ? std::optional(picks.front().body()) : std::nullopt,
                            snap(window.editor(), {position, {}}).point);
    placeOn(window.editor(), files, isOnBody ? std::optional(picks.front().body()) : std::nullopt, position);
}

void addFileActions(MainWindow& window) {
    ActionList& actions = window.commands();
    ProjectFiles& files = window.files();
    const auto add = [&](const char* id, const char* text, const char* shortcuts, std::function<void()> run) {
        actions.add({id, actionText(text), shortcuts, "", afterTyping(window, std::move(run))});
    };
    const auto start = [&window](Starter starter) {
        // A new project has nothing for these to show.
        for (const char* id : {"timeline", "frames"})
            window.panels().close(id);
        window.files().createNew(starter);
    };
    add("file.new", "&New", "Ctrl+N", [=] { start(Starter::Empty); });
    const auto startWithKit = [start, &window](Starter starter) {
        start(starter);
        // What is drawn next then joins the starter's ground.
        window.editor().changeOptions([](Options& options) { options.material = "dirt"; });
        window.showPanel("prefabs");
        window.canvas().setFocus();
    };
    add("file.newPlatformer", "New &Platformer", "", [=] { startWithKit(Starter::Platformer); });
    add("file.newVehicle", "New &Vehicle Level", "", [=] { startWithKit(Starter::Vehicle); });
    add("file.open", "&Open…", "Ctrl+O", [&files] { files.chooseAndOpen(); });
    add("file.save", "&Save", "Ctrl+S", [&files] { files.save(); });
    add("file.saveAs", "Save &As…", "Ctrl+Shift+S", [&files] { files.saveAs(); });
    add("file.import", "I&mport…", "Ctrl+Alt+I", [&window] {
        if (const QString file = window.files().chooseImport(); !file.isEmpty())
            askToImport(window, file);
    });
    actions.add({"file.refreshMaps", actionText("Re&fresh Maps"), "Ctrl+R", "",
                 [&window] { refreshMaps(window); }, whileCommandApplies(window, "file.unlinkMaps")});
    addCommand(window, {"file.unlinkMaps", actionText("Unlink Maps")});
    add("file.export", "&Export", "Ctrl+E", [&files] { files.exportLevel(false); });
    add("file.exportAs", "Export As…", "Ctrl+Shift+E", [&files] { files.exportLevel(true); });
    add("file.exportBodies", "Export &Bodies…", "", [&files] { files.exportBodies(); });
    add("file.exportBundle", "Export Bun&dle…", "", [&files] { files.exportBundle(); });
    add("file.publishPage", "Pub&lish Page…", "Ctrl+Alt+P", [&files] { files.publishPage(); });
    add("file.openRun", "Open a Playtester's R&un…", "", [&window] {
        if (const QString file = window.files().chooseRun(); !file.isEmpty())
            openPlaytest(window, file);
    });
    const auto makeBodies = [&window] {
        const Rect view = window.editor().camera.visible();
        if (const QStringList chosen = window.files().chooseArt(); !chosen.isEmpty())
            askToMakeBodies(window.editor(), window.canvas(), chosen,
                            snap(window.editor(), {view.center() - Vec2{view.size().x / 8, 0}, {}}).point);
    };
    actions.add({"body.fromPictures", actionText("Bodies from &Pictures…"), "", "", makeBodies,
                 whileEditing(window)});
    addCommand(window, {"file.upgrade", actionText("Upgrade Level Version")});
    add("file.runGame", "Run &Game", "Ctrl+F5", [&window] {
        window.files().runGame(window.canvas().cursorPosition().value_or(window.editor().camera.center));
    });
    add("file.gameCommand", "Game Command…", "", [&files] { files.chooseGameCommand(); });
    add("file.close", "&Close", "Ctrl+W", [&files] { files.close(); });
    add("file.nextTab", "Next Project", "Ctrl+Tab",
        [&files] { files.switchTo((files.current() + 1) % files.count()); });
    add("file.quit", "&Quit", "Ctrl+Q", [&window] { window.close(); });

    const auto addImage = [&window] {
        const QString file = window.files().choosePicture({});
        const std::set<ItemId>& selected = window.editor().session.selection().items;
        const bool hasOwner =
            selected.size() == 1 && !shapesIn(window.editor().session.state(), {*selected.begin()}).empty();
        if (!file.isEmpty())
            placeOn(window.editor(), {file}, hasOwner ? std::optional(*selected.begin()) : std::nullopt,
                    window.editor().camera.center);
    };
    actions.add(
        {"file.addImage", actionText("Add &Image…"), "Ctrl+I", "image", addImage, whileEditing(window)});
}

} // namespace boxwright
