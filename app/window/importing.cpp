#include "app/window/importing.h"

#include "app/window/main_window.h"
#include "core/document/edits/imports.h"
#include "widgets/common/qt_types.h"
#include "widgets/importing/import_dialog.h"

#include <QFileInfo>

namespace boxwright {
namespace {

void showRefusal(MainWindow& window, const QString& file, const Problems& problems) {
    window.files().showFailure(
        tr("\"%1\" cannot be imported. Nothing was changed.").arg(QFileInfo(file).fileName()), problems,
        file);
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
        if (!editor.session.edit(tr("Import"),
                                 [&](EditState& state) { addImported(state, *imported.value); }))
            return;
        if (const Vec2 gravity = imported.value->world.gravity;
            gravity != World().gravity && gravity != editor.session.document().world.gravity)
            notes.push_back({Severity::Warning,
                             {},
                             tr("The scene has another gravity. The project keeps its own.").toStdString(),
                             {}});
    }
    window.canvas().fit(editor.session.selection().empty()
                            ? editor.scene.bounds()
                            : editor.scene.boundsOf(editor.session.selection()));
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

void askAboutImport(MainWindow& window, const QString& file, ImportKind kind,
                    const std::vector<TileLayerChoice>& layers) {
    const Document& document = window.editor().session.document();
    const ImportChoice suggestion{{.pixelsPerMeter = std::clamp(document.world.pixelsPerMeter, 0.01, 1e4),
                                   .linksMap = kind == ImportKind::Tiled},
                                  document.items.empty() && window.files().file().isEmpty()};
    askHowToImport(window, file, kind, layers, suggestion, [&window, file](const ImportChoice& choice) {
        window.files().job().queue([=, &window] { importAsChosen(window, file, choice); });
    });
}

void takeFreshMaps(MainWindow& window, const std::vector<Document>& fresh, const Problems& notes) {
    Session& session = window.editor().session;
    const Document before = session.document();
    if (!session.edit(tr("Refresh Maps"), [&](EditState& state) {
            for (const Document& map : fresh)
                addImported(state, map);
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
    else
        showImportReport(window, headline, notes);
}

Job::Continuation readMaps(MainWindow& window, const std::vector<LinkedMap>& maps,
                           const Job::Progress& progress) {
    std::vector<Document> fresh;
    Problems notes;
    for (const LinkedMap& map : maps) {
        ImportSettings settings{.pixelsPerMeter = std::clamp(map.pixelsPerMeter, 0.01, 1e4),
                                .solidLayers = map.solidLayers,
                                .linksMap = true,
                                .mapId = map.id};
        settings.progress = progress;
        Outcome<Document> imported = importFile(toQt(map.file), settings);
        if (imported.value && imported.value->maps.empty())
            imported = {std::nullopt,
                        {{Severity::Error, {}, tr("The file is no longer a Tiled map.").toStdString(), {}}}};
        if (!imported.value)
            return [=, &window] { showRefusal(window, toQt(map.file), imported.problems); };
        fresh.push_back(std::move(*imported.value));
        notes.insert(notes.end(), imported.problems.begin(), imported.problems.end());
    }
    return [=, &window] { takeFreshMaps(window, fresh, notes); };
}

Job::Continuation identifyImport(MainWindow& window, const QString& file) {
    const Outcome<ImportKind> kind = importKindOf(file);
    const Outcome<std::vector<TileLayerChoice>> layers =
        kind.value == ImportKind::Tiled
            ? tileLayersOf(file)
            : Outcome<std::vector<TileLayerChoice>>{std::vector<TileLayerChoice>(), {}};
    if (!kind.value || !layers.value)
        return [=, &window] { showRefusal(window, file, kind.value ? layers.problems : kind.problems); };
    return [=, &window] { askAboutImport(window, file, *kind.value, *layers.value); };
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
    window.files().job().queue([&window] {
        window.files().job().start(
            tr("Refreshing maps"),
            [&window, maps = window.editor().session.project().maps](const Job::Progress& progress) {
                return readMaps(window, maps, progress);
            });
    });
}

} // namespace boxwright
