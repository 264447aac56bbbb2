#include "app/files/importing.h"

#include "app/window/main_window.h"
#include "core/document/edits/imports.h"
#include "core/exchange/files.h"
#include "core/exchange/starters.h"
#include "core/runtime/format/record_file.h"
#include "widgets/common/qt_types.h"
#include "widgets/importing/import_dialog.h"
#include "widgets/importing/place_import_tool.h"

#include <QFileInfo>

namespace boxwright {
namespace {

void showRefusal(MainWindow& window, const QString& file, const Problems& problems) {
    window.files().showFailure(
        tr("\"%1\" cannot be imported. Nothing was changed.").arg(QFileInfo(file).fileName()), problems,
        file);
}

std::shared_ptr<const Document> prefabSourceOf(Document project) {
    addKit(project);
    return std::make_shared<const Document>(std::move(project));
}

void offerToPlace(MainWindow& window, ImportedItems added) {
    const QString id = "placeImport";
    ToolBox& tools = window.tools();
    tools.choose(ToolBox::selectId);
    if (added.items.empty())
        return;
    tools.add(id, std::make_unique<PlaceImportTool>(window.editor(), std::move(added),
                                                    [&tools] { tools.choose(ToolBox::selectId); }));
    tools.choose(id);
}

void takeImport(MainWindow& window, const QString& file, const ImportChoice& choice,
                const Outcome<Document>& imported) {
    Editor& editor = window.editor();
    const QFileInfo info(file);
    if (!imported.value)
        return showRefusal(window, file, imported.problems);
    Problems notes = imported.problems;
    if (choice.makesProject)
        window.files().createFrom(*imported.value, info.completeBaseName());
    else {
        ImportedItems added;
        if (!editor.session.edit(tr("Import"),
                                 [&](EditState& state) { added = addImported(state, *imported.value); }))
            return;
        offerToPlace(window, std::move(added));
        if (const Vec2 gravity = imported.value->world.gravity;
            gravity != World().gravity && gravity != editor.session.document().world.gravity)
            notes.push_back({Severity::Warning,
                             {},
                             tr("The scene has another gravity. The project keeps its own.").toStdString(),
                             {}});
    }
    window.canvas().fit(editor.scene.bounds());
    showImportReport(
        window, tr("Imported %1 from \"%2\".").arg(toQt(summaryOf(*imported.value)), info.fileName()), notes);
}

void importAsChosen(MainWindow& window, const QString& file, ImportChoice choice) {
    if (!choice.makesProject)
        choice.settings.mapId =
            freeMapId(window.editor().session.project(), QFileInfo(file).baseName().toStdString());
    window.files().job().start(tr("Importing %1").arg(QFileInfo(file).fileName()),
                               [&window, file, choice](const Job::Progress& progress) {
                                   ImportSettings settings = choice.settings;
                                   settings.progress = progress;
                                   return [=, &window, imported = importFile(file, settings)] {
                                       takeImport(window, file, choice, imported);
                                   };
                               });
}

void askAboutImport(MainWindow& window, const QString& file, ImportKind kind, const MapSurvey& survey) {
    const Document& document = window.editor().session.document();
    const ImportChoice suggestion{
        {.pixelsPerMeter = std::clamp(document.world.pixelsPerMeter, 0.01, 1e4),
         .linksMap = isMap(kind),
         .matchesPrefabs = true,
         .prefabSource = isMap(kind) ? prefabSourceOf(window.editor().session.project()) : nullptr},
        document.items.empty() && window.files().file().isEmpty()};
    askHowToImport(window, file, kind, survey, suggestion, [&window, file](const ImportChoice& choice) {
        window.files().job().queue([=, &window] { importAsChosen(window, file, choice); });
    });
}

enum class Refresh { Asked, ByItself };

void takeFreshMaps(MainWindow& window, const std::vector<Document>& fresh, const Problems& notes,
                   Refresh how) {
    Session& session = window.editor().session;
    const Document before = session.document();
    if (!session.edit(tr("Refresh Maps"), [&](EditState& state) {
            const Selection selection = state.selection;
            // Another project may be shown by now, or the link may have been undone.
            for (const Document& map : fresh)
                if (std::ranges::count(state.document.maps, map.maps.front().file, &LinkedMap::file) > 0)
                    addImported(state, map);
            state.selection.items = selection.items;
            std::erase_if(state.selection.items,
                          [&](const ItemId& id) { return !state.document.items.find(id); });
        }))
        return;
    const TableChanges<ProjectItem> changes = session.document().items.changesSince(before.items);
    if (before == session.document())
        return emit session.notice(tr("The maps have not changed."));
    const QString headline = tr("Bodies added: %1. Changed: %2. Removed: %3.")
                                 .arg(changes.added.size())
                                 .arg(std::ranges::count_if(changes.changed,
                                                            [&](const ItemId& id) {
                                                                return *before.items.find(id) !=
                                                                       *session.document().items.find(id);
                                                            }))
                                 .arg(changes.removed.size());
    if (notes.empty())
        emit session.notice(headline);
    else if (how == Refresh::ByItself)
        emit session.notice(
            headline + ' ' +
            tr("File > Maps and Libraries > Refresh Maps lists what was left out or changed."));
    else
        showImportReport(window, headline, notes);
}

bool hasChanged(const LinkedMap& map) {
    return fingerprintOfMap(readWholeFile(toPath(toQt(map.file))).value.value_or(""), map.parts) !=
           map.fingerprint;
}

Job::Continuation readMaps(MainWindow& window, const std::vector<LinkedMap>& maps, const Document& project,
                           Refresh how, const Job::Progress& progress) {
    std::vector<Document> fresh;
    Problems notes;
    for (const LinkedMap& map : maps) {
        if (how == Refresh::ByItself && !hasChanged(map))
            continue;
        ImportSettings settings = settingsOf(map);
        settings.progress = progress;
        settings.prefabSource = prefabSourceOf(project);
        Outcome<Document> imported = importFile(toQt(map.file), settings);
        if (imported.value && imported.value->maps.empty())
            imported = {std::nullopt,
                        {{Severity::Error, {}, tr("The file is no longer a map.").toStdString(), {}}}};
        if (!imported.value && how == Refresh::ByItself && !imported.problems.empty())
            return [=, &window] {
                const std::string name = QFileInfo(toQt(map.file)).fileName().toStdString();
                emit window.editor().session.notice(
                    tr("The map stays as it was. %1").arg(toQt(describe(imported.problems.front(), name))));
            };
        if (!imported.value)
            return [=, &window] { showRefusal(window, toQt(map.file), imported.problems); };
        fresh.push_back(std::move(*imported.value));
        notes.insert(notes.end(), imported.problems.begin(), imported.problems.end());
    }
    return [=, &window] {
        if (!fresh.empty())
            takeFreshMaps(window, fresh, notes, how);
    };
}

void startRefresh(MainWindow& window, std::vector<LinkedMap> maps, Refresh how) {
    window.files().job().start(tr("Refreshing maps"),
                               [&window, maps = std::move(maps), how,
                                project = window.editor().session.project()](const Job::Progress& progress) {
                                   return readMaps(window, maps, project, how, progress);
                               });
}

Job::Continuation identifyImport(MainWindow& window, const QString& file) {
    const Outcome<ImportKind> kind = importKindOf(file);
    const Outcome<MapSurvey> survey =
        kind.value && isMap(*kind.value) ? surveyMap(file) : Outcome<MapSurvey>{MapSurvey(), {}};
    if (!kind.value || !survey.value)
        return [=, &window] { showRefusal(window, file, kind.value ? survey.problems : kind.problems); };
    return [=, &window] { askAboutImport(window, file, *kind.value, *survey.value); };
}

} // namespace

void askToImport(MainWindow& window, const QString& file) {
    window.preview().stop();
    window.files().job().queue([&window, file] {
        window.files().job().start(
            tr("Reading %1").arg(QFileInfo(file).fileName()),
            [&window, file](const Job::Progress&) { return identifyImport(window, file); });
    });
}

void refreshMaps(MainWindow& window) {
    window.files().job().queue(
        [&window] { startRefresh(window, window.editor().session.project().maps, Refresh::Asked); });
}

void refreshChangedMaps(MainWindow& window, std::vector<LinkedMap> maps) {
    window.files().job().queue(
        [&window, maps = std::move(maps)] { startRefresh(window, maps, Refresh::ByItself); });
}

} // namespace boxwright
