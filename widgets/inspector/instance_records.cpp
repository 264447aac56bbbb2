// The inspector's groups for an instance: one of its parts, whose edits become overrides, and the list of
// those.
#include "core/document/frames/animations.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/overrides.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/records.h"

#include <utility>

namespace boxwright {

namespace {

const Instance& instanceIn(const EditState& state) {
    return *findInstance(state.document, *state.selection.items.begin());
}

/// The item that `target` names or whose shape it names, or null.
ProjectItem* itemIn(Parts& parts, const Instance& instance, const Override& target) {
    const auto found = std::ranges::find_if(parts.items, [&](const ProjectItem& item) {
        return item.id().text == instance.id.text + '/' + target.body;
    });
    return found == parts.items.end() ? nullptr : &*found;
}

/// The item, shape or joint that `target` names. Null unless there is one, and `table` describes it.
void* partIn(Parts& parts, const Instance& instance, const Override& target, const FieldTable& table) {
    for (Joint& joint : parts.joints)
        if (joint.id.text == instance.id.text + '/' + target.joint)
            return &joint;
    ProjectItem* item = itemIn(parts, instance, target);
    if (!item || target.shape.empty())
        return item && &item->fields() == &table ? item->record() : nullptr;
    void* found = nullptr;
    forEachShape(*item,
                 [&](Shape& shape) { found = !found && shape.id.text == target.shape ? &shape : found; });
    return found;
}

/// One for each shape of each item, and for each joint.
std::vector<std::pair<Override, QString>> choicesIn(const EditState& state) {
    const Instance& instance = instanceIn(state);
    const Parts parts = unplacedPartsOf(state.document, instance);
    std::vector<std::pair<Override, QString>> choices;
    for (const ProjectItem& item : parts.items) {
        const std::string path = item.id().text.substr(instance.id.text.size() + 1);
        const std::string name = item.name().empty() ? path : item.name();
        std::set<std::string> shapes;
        forEachShape(item, [&](const Shape& shape) { shapes.insert(shape.id.text); });
        for (const std::string& shape : shapes.empty() ? std::set<std::string>{""} : shapes)
            choices.emplace_back(Override{path, "", shape},
                                 toQt(name + (shapes.size() > 1 ? ", " + shape : "")));
    }
    for (const Joint& joint : parts.joints) {
        const std::string path = joint.id.text.substr(instance.id.text.size() + 1);
        choices.emplace_back(Override{"", path}, toQt(joint.name.empty() ? path : joint.name));
    }
    return choices;
}

Records partRecords(const QString& title, const FieldTable& table, const Override& target) {
    // Equal parts are kept, so that pointers from an earlier call still hold.
    const auto read = [target, &table, parts = std::make_shared<Parts>()](const EditState& state) {
        if (Parts now = unplacedPartsOf(state.document, instanceIn(state));
            now.items != parts->items || now.joints != parts->joints)
            *parts = std::move(now);
        const void* part = partIn(*parts, instanceIn(state), target, table);
        return part ? RecordList{part} : RecordList();
    };
    const auto edit = [target, &table](EditState& state, const Change& change) {
        Instance instance = instanceIn(state);
        Parts before = unplacedPartsOf(state.document, instance);
        Parts after = before;
        const std::vector<Override> overrides = std::exchange(instance.overrides, {});
        Parts base = unplacedPartsOf(state.document, instance);
        instance.overrides = overrides;
        change(partIn(after, instance, target, table));
        recordOverrides(instance.overrides, target, table, partIn(base, instance, target, table),
                        partIn(before, instance, target, table), partIn(after, instance, target, table));
        state.document.items.put(instance);
    };
    const auto targets = [target](const EditState& state) {
        const auto whole = [&](const std::string& part) {
            return part.empty() ? part : instanceIn(state).id.text + '/' + part;
        };
        return std::vector{TrackTarget{whole(target.body), whole(target.joint), target.shape}};
    };
    return {.title = title, .table = &table, .read = read, .edit = edit, .targets = targets};
}

QWidget* partChooser(Editor& editor) {
    auto* combo = new ComboBox;
    combo->setObjectName("instance.part");
    combo->setAccessibleName(tr("Part"));
    combo->setToolTip(tr("A change to a part's field below holds for this instance alone."));
    const auto choices = choicesIn(editor.session.state());
    for (const auto& [target, name] : choices) {
        combo->addItem(name);
        if (target == editor.part)
            combo->setCurrentIndex(combo->count() - 1);
    }
    QObject::connect(combo, &QComboBox::activated, combo, [choices, &editor](int index) {
        editor.part = choices[index].first;
        emit editor.optionsChanged();
    });
    return combo;
}

QWidget* overrideList(Session& session) {
    const ItemId id = instanceIn(session.state()).id;
    const auto list = [id](const EditState& state) {
        std::vector<NameList::Item> items;
        if (const Instance* instance = findInstance(state.document, id))
            for (const Override& override : instance->overrides)
                items.push_back({describe(override), describe(override) + " = " + override.value.text,
                                 tr("The cross reverts it to the prefab's value.")});
        return items;
    };
    const auto revert = [id](EditState& state, const std::string& name) {
        editInstance(state.document, id, [&](Instance& instance) {
            std::erase_if(instance.overrides,
                          [&](const Override& override) { return describe(override) == name; });
        });
    };
    return new NameList(session, "overrides", {tr("Override"), list, {}, revert});
}

} // namespace

std::vector<Records> instanceRecords(Editor& editor) {
    const EditState& state = editor.session.state();
    const auto choices = choicesIn(state);
    if (!choices.empty() &&
        std::ranges::count(choices, editor.part, &std::pair<Override, QString>::first) == 0)
        editor.part = choices.front().first;
    const Override target = editor.part;
    std::vector<Records> groups;
    if (!instanceIn(state).overrides.empty())
        groups.push_back(
            {.title = tr("Overrides"), .makeExtra = [&editor] { return overrideList(editor.session); }});
    if (!choices.empty()) {
        groups.push_back({.title = tr("Part"), .makeExtra = [&editor] { return partChooser(editor); }});
        Parts parts = unplacedPartsOf(state.document, instanceIn(state));
        const ProjectItem* item = target.joint.empty() ? itemIn(parts, instanceIn(state), target) : nullptr;
        Records part = item ? partRecords(tr("Part"), item->fields(), {target.body})
                            : partRecords(tr("Part"), fieldsOf(Tag<Joint>{}), target);
        part.animations = [&editor, id = item ? item->id().text : ""] { return animationsOf(editor, id); };
        groups.push_back(part);
        if (item && item->is<Body>())
            std::ranges::move(controllerRecords(editor, part), std::back_inserter(groups));
        if (!target.shape.empty())
            std::ranges::move(
                shapeRecords(editor, partRecords(tr("Its shape"), fieldsOf(Tag<Shape>{}), target)),
                std::back_inserter(groups));
        std::ranges::move(gameDataRecords(editor, part), std::back_inserter(groups));
    }
    for (Records& group : groups)
        group.key += toQt(instanceIn(state).id.text + instanceIn(state).prefab + describe(target));
    return groups;
}

} // namespace boxwright
