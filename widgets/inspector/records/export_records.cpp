// The inspector's Export section.
#include "core/document/file/versions.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileInfo>

#include <array>

namespace boxwright {
namespace {

enum class LevelVersion { First, Second };

std::span<const Option> optionsOf(Tag<LevelVersion>) {
    static constexpr std::array<Option, levelFormat.version> options{{{"1", "1"}, {"2", "2"}}};
    return options;
}

Records levelVersionRecords() {
    struct Choice {
        LevelVersion version = LevelVersion::First;
    };

    const FieldTable& table = declareFields<Choice>("export", [](FieldTableBuilder<Choice>& t) {
        t.add(&Choice::version, "levelVersion", "Level version",
              "Version 2 carries everything, and needs a loader or runtime that is as new. Version 1 is for "
              "a game with an old one.");
    });
    const auto read = [choice = std::make_shared<Choice>()](const EditState& state) {
        choice->version =
            static_cast<LevelVersion>(std::clamp(levelVersionOf(state.document), 1, levelFormat.version) - 1);
        return RecordList{choice.get()};
    };
    const auto edit = [](EditState& state, const Change& change) {
        Choice choice;
        change(&choice);
        setLevelVersion(state.document, static_cast<int>(choice.version) + 1);
    };
    return {.title = tr("Export"), .table = &table, .read = read, .edit = edit, .isFolded = true};
}

/// The prefabs of libraries, and any that are listed though they are gone.
std::set<std::string> listablePrefabs(const Document& document) {
    std::set<std::string> ids;
    if (levelVersionOf(document) == 1)
        return ids;
    ids.insert(document.exporting.prefabs.begin(), document.exporting.prefabs.end());
    for (const Prefab& prefab : prefabsOf(document))
        if (!document.prefabs.find(prefab.id))
            ids.insert(prefab.id.text);
    return ids;
}

QWidget* spawnedPrefabList(Session& session) {
    auto* list = new QWidget;
    auto* layout = new QVBoxLayout(list);
    layout->setContentsMargins(0, 4, 0, 0);
    QLabel* heading =
        plainLabel(tr("Library prefabs to export even if the level does not use them"), "quiet");
    heading->setWordWrap(true);
    layout->addWidget(heading);
    for (const std::string& id : listablePrefabs(session.document())) {
        auto* box = new QCheckBox(plainCaption(toQt(id)));
        box->setObjectName("export.prefabs." + toQt(id));
        layout->addWidget(box);
        const auto refresh = [box, id, &session] {
            box->setChecked(std::ranges::count(session.document().exporting.prefabs, id) > 0);
        };
        refresh();
        QObject::connect(&session, &Session::updated, box, refresh);
        QObject::connect(box, &QCheckBox::clicked, box, [id, &session](bool isListed) {
            session.edit(tr("Export Prefab"), [&](EditState& state) {
                std::erase(state.document.exporting.prefabs, id);
                if (isListed)
                    state.document.exporting.prefabs.push_back(id);
            });
        });
    }
    return list;
}

} // namespace

std::vector<Records> exportRecords(Session& session) {
    const QString file = toQt(session.document().exporting.file);
    const auto showFile = [file] {
        QLabel* label = plainLabel(file.isEmpty() ? tr("The first export asks where.")
                                                  : tr("To %1").arg(QFileInfo(file).fileName()));
        label->setWordWrap(true);
        return label;
    };
    std::vector<Records> groups{
        levelVersionRecords(),
        {.title = tr("Export"),
         .table = &fieldsOf(Tag<ExportSettings>{}),
         .read = [](const EditState& state) { return RecordList{&state.document.exporting}; },
         .edit = [](EditState& state, const Change& change) { change(&state.document.exporting); },
         .makeExtra = showFile,
         .key = file,
         .isFolded = true}};
    QString listable;
    for (const std::string& id : listablePrefabs(session.document()))
        listable += toQt(id) + '/';
    if (!listable.isEmpty())
        groups.push_back({.title = tr("Export"),
                          .makeExtra = [&session] { return spawnedPrefabList(session); },
                          .key = listable,
                          .isFolded = true});
    return groups;
}

} // namespace boxwright
