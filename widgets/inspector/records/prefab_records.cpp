// The inspector's groups for the settings of a prefab: on an instance, and while the prefab is open.
#include "core/document/prefabs/instance_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {
namespace {

QWidget* settingList(Session& session) {
    const auto list = [](const EditState& state) {
        std::vector<NameList::Item> items;
        if (const Prefab* prefab = state.document.prefabs.find(state.openPrefabId()))
            for (const PrefabSetting& setting : prefab->settings)
                if (std::ranges::count(items, setting.label, &NameList::Item::id) == 0)
                    items.push_back(
                        {setting.label, setting.label,
                         tr("Every instance shows this first. Give two the same name to join them.")});
        return items;
    };
    const auto rename = [](EditState& state, const std::string& label, const std::string& name) {
        state.document.prefabs.update(state.openPrefabId(), [&](Prefab& prefab) {
            for (PrefabSetting& setting : prefab.settings)
                if (setting.label == label)
                    setting.label = name;
        });
    };
    const auto remove = [](EditState& state, const std::string& label) {
        state.document.prefabs.update(state.openPrefabId(), [&](Prefab& prefab) {
            std::erase_if(prefab.settings,
                          [&](const PrefabSetting& setting) { return setting.label == label; });
        });
    };
    return new NameList(session, "settings", {tr("Setting"), list, rename, remove});
}

} // namespace

std::vector<Records> settingRecords(Editor& editor) {
    const Document& document = editor.session.document();
    const Instance& instance = *findInstance(document, *editor.session.selection().items.begin());
    const Prefab* prefab = findPrefab(document, instance.prefab);
    std::vector<Records> groups;
    if (!prefab || prefab->settings.empty())
        return groups;
    const auto parts = std::make_shared<Parts>(unplacedPartsOf(document, instance));
    for (const PrefabSetting& setting : prefab->settings) {
        const std::optional<FieldAt> at = findField(*parts, instance, setting.target());
        if (!at || std::ranges::count(groups, toQt(setting.label), &Records::label) > 0)
            continue;
        const auto read = [parts, id = instance.id, target = setting.target()](const EditState& state) {
            const Instance* now = findInstance(state.document, id);
            if (!now)
                return RecordList();
            *parts = unplacedPartsOf(state.document, *now);
            const std::optional<FieldAt> found = findField(*parts, *now, target);
            return found ? RecordList{found->record} : RecordList();
        };
        const auto edit = [id = instance.id, label = setting.label](EditState& state, const Change& change) {
            editSetting(state.document, id, label, change);
        };
        groups.push_back({.title = tr("Settings"),
                          .table = at->table,
                          .read = read,
                          .edit = edit,
                          .label = toQt(setting.label),
                          .key = toQt(instance.id.text + instance.prefab),
                          .only = {at->field->key},
                          .isSetting = true});
    }
    return groups;
}

std::vector<Records> openPrefabRecords(Editor& editor) {
    if (!editor.session.state().openPrefab)
        return {};
    const auto read = [](const EditState& state) {
        const Prefab* prefab = state.document.prefabs.find(state.openPrefabId());
        return prefab ? RecordList{prefab} : RecordList();
    };
    const auto edit = [](EditState& state, const Change& change) {
        state.document.prefabs.update(state.openPrefabId(), [&](Prefab& prefab) { change(&prefab); });
    };
    return {{.title = tr("Prefab"),
             .table = &fieldsOf(Tag<Prefab>{}),
             .read = read,
             .edit = edit,
             .makeExtra = [&editor] { return settingList(editor.session); }}};
}

} // namespace boxwright
