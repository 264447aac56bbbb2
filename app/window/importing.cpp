#include "app/window/importing.h"

#include "app/window/main_window.h"
#include "core/document/edits/imports.h"
#include "widgets/commands/background_work.h"
#include "widgets/common/qt_types.h"
#include "widgets/importing/import_dialog.h"

#include <QFileInfo>

namespace boxwright {
namespace {

/// Without a value if it failed, which it has then said, or was canceled.
Outcome<Document> readInBackground(MainWindow& window, const QString& file, ImportSettings settings) {
    Outcome<Document> imported;
    const QString name = QFileInfo(file).fileName();
    if (!runInBackground(&window, tr("Importing %1").arg(name), [&](const Progress& progress) {
            settings.progress = progress;
            imported = importFile(file, settings);
        }))
        return {};
    if (!imported.value)
        window.files().showFailure(tr("\"%1\" cannot be imported. Nothing was changed.").arg(name),
                                   imported.problems, file);
    return imported;
}

void importAsChosen(MainWindow& window, const QString& file, ImportChoice choice) {
    Editor& editor = window.editor();
    const QFileInfo info(file);
    if (!choice.makesProject)
        choice.settings.mapId = freeMapId(editor.session.document(), info.baseName().toStdString());
    const Outcome<Document> imported = readInBackground(window, file, choice.settings);
    if (!imported.value)
        return;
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

} // namespace

void askToImport(MainWindow& window, const QString& file) {
    window.preview().stop();
    Outcome<ImportKind> kind;
    Outcome<std::vector<TileLayerChoice>> layers{std::vector<TileLayerChoice>(), {}};
    const QString name = QFileInfo(file).fileName();
    if (!runInBackground(&window, tr("Reading %1").arg(name), [&](const Progress&) {
            kind = importKindOf(file);
            if (kind.value == ImportKind::Tiled)
                layers = tileLayersOf(file);
        }))
        return;
    if (!kind.value || !layers.value)
        return window.files().showFailure(tr("\"%1\" cannot be imported.").arg(name),
                                          kind.value ? layers.problems : kind.problems, file);
    const Document& document = window.editor().session.document();
    const ImportChoice suggestion{{.pixelsPerMeter = std::clamp(document.world.pixelsPerMeter, 0.01, 1e4),
                                   .linksMap = kind.value == ImportKind::Tiled},
                                  document.bodies.empty() && window.files().file().isEmpty()};
    askHowToImport(window, file, *kind.value, *layers.value, suggestion,
                   [&window, file](const ImportChoice& choice) { importAsChosen(window, file, choice); });
}

void refreshMaps(MainWindow& window) {
    Session& session = window.editor().session;
    std::vector<Document> fresh;
    Problems notes;
    for (const std::vector<LinkedMap> maps = session.document().maps; const LinkedMap& map : maps) {
        Outcome<Document> imported =
            readInBackground(window, toQt(map.file),
                             {.pixelsPerMeter = std::clamp(map.pixelsPerMeter, 0.01, 1e4),
                              .solidLayers = map.solidLayers,
                              .linksMap = true,
                              .mapId = map.id});
        if (!imported.value)
            return;
        if (imported.value->maps.empty())
            return window.files().showFailure(
                tr("Nothing was refreshed."),
                {{Severity::Error, {}, tr("The file is no longer a Tiled map.").toStdString(), {}}},
                toQt(map.file));
        fresh.push_back(std::move(*imported.value));
        notes.insert(notes.end(), imported.problems.begin(), imported.problems.end());
    }
    const Document before = session.document();
    if (!session.edit(tr("Refresh Maps"), [&](EditState& state) {
            for (const Document& map : fresh)
                addImported(state, map);
        }))
        return;
    const TableChanges<Body> changes = session.document().bodies.changesSince(before.bodies);
    if (before == session.document())
        return emit session.notice(tr("The maps have not changed."));
    const QString headline = tr("Bodies added: %1. Changed: %2. Removed: %3.")
                                 .arg(changes.added.size())
                                 .arg(std::ranges::count_if(changes.changed,
                                                            [&](const BodyId& id) {
                                                                return *before.bodies.find(id) !=
                                                                       *session.document().bodies.find(id);
                                                            }))
                                 .arg(changes.removed.size());
    if (notes.empty())
        emit session.notice(headline);
    else
        showImportReport(window, headline, notes);
}

} // namespace boxwright
