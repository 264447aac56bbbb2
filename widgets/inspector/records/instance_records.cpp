// The inspector's groups for an instance: one of its parts, whose edits become overrides, and the list of
// those.
#include "core/document/commands/commands.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joints.h"
#include "core/document/prefabs/instance_fields.h"
#include "core/document/prefabs/overrides.h"
#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/name_list.h"
#include "widgets/inspector/records/records.h"

#include <QFileInfo>

namespace boxwright {

namespace {

/// A row that is being replaced may be asked once more, after the selection has changed.
bool hasInstance(const EditState& state) {
    return !state.selection.items.empty() && findInstance(state.document, *state.selection.items.begin());
}

const Instance& instanceIn(const EditState& state) {
    return *findInstance(state.document, *state.selection.items.begin());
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
        if (!hasInstance(state))
            return RecordList();
        if (Parts now = unplacedPartsOf(state.document, instanceIn(state));
            now.items != parts->items || now.joints != parts->joints)
            *parts = std::move(now);
        const PartRecord part = findPart(*parts, instanceIn(state), target);
        return part.record && part.table == &table ? RecordList{part.record} : RecordList();
    };
    const auto edit = [target](EditState& state, const Change& change) {
        if (hasInstance(state))
            editPart(state.document, ItemId(instanceIn(state).id), target, change);
    };
    const auto targets = [target](const EditState& state) {
        const auto whole = [&](const std::string& part) {
            return part.empty() ? part : instanceIn(state).id.text + '/' + part;
        };
        return hasInstance(state)
                   ? std::vector{TrackTarget{whole(target.body), whole(target.joint), target.shape}}
                   : std::vector<TrackTarget>();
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

QString valueText(const Editor& editor, const FieldAt& at, const Override& override) {
    const ValueType& type = *at.field->type;
    const void* value = at.field->in(at.record);
    const DisplayUnit unit = editor.unit(at.field->unit);
    if (type.kind == ValueKind::Flag)
        return *static_cast<const bool*>(value) ? tr("on") : tr("off");
    if (type.kind == ValueKind::Choice)
        return translated(type.options[type.selected(value)].label);
    if (type.kind == ValueKind::Vector)
        return unit.format(static_cast<const Vec2*>(value)->x) + ", " +
               unit.format(static_cast<const Vec2*>(value)->y);
    if (type.kind == ValueKind::Text) {
        const std::string& text = type.text(value);
        const auto item =
            at.field->reference >= Reference::Item ? editor.scene.find({ownerOf(text)}) : nullptr;
        return text.empty()                  ? tr("none")
               : item                        ? isolated(toQt(nameOf(*item->item)))
               : isPath(at.field->reference) ? QFileInfo(toQt(text)).fileName()
                                             : toQt(text);
    }
    if (const std::optional<double> number = evaluate(toQt(override.value.text)))
        return unit.format(*number);
    return override.value == RawJson()                          ? tr("none")
           : override.value.text.find('{') != std::string::npos ? tr("all its own")
                                                                : toQt(override.value.text);
}

/// Such as "Jump height: 3 m". The tooltip says which part it is of.
std::vector<NameList::Item> overrideItems(const Editor& editor, const Document& document,
                                          const Instance& instance) {
    Parts parts = unplacedPartsOf(document, instance);
    std::vector<NameList::Item> items;
    for (const Override& override : instance.overrides) {
        const std::optional<FieldAt> at = findField(parts, instance, override);
        const std::string text = at ? labelOf(*at) + ": " + valueText(editor, *at, override).toStdString()
                                    : override.key + ": " + override.value.text;
        items.push_back(
            {describe(override), text,
             toQt(describe(override)) + '\n' + tr("The cross reverts it to the prefab's value.")});
    }
    return items;
}

QWidget* overrideList(Editor& editor) {
    Session& session = editor.session;
    const ItemId id = instanceIn(session.state()).id;
    const auto list = [id, &editor](const EditState& state) {
        const Instance* instance = findInstance(state.document, id);
        return instance ? overrideItems(editor, state.document, *instance) : std::vector<NameList::Item>();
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
    if (!instanceIn(state).overrides.empty()) {
        groups.push_back({.title = tr("Overrides"), .makeExtra = [&editor] { return overrideList(editor); }});
        groups.push_back(buttonRecords(tr("Overrides"), "overrides.apply", tr("Apply to Prefab"), [&editor] {
            editor.session.edit(tr("Apply to Prefab"),
                                [](EditState& edited) { runCommand(edited, "prefab.apply"); });
        }));
    }
    if (!choices.empty()) {
        groups.push_back({.title = tr("Part"), .makeExtra = [&editor] { return partChooser(editor); }});
        Parts parts = unplacedPartsOf(state.document, instanceIn(state));
        const auto found = std::ranges::find_if(parts.items, [&](const ProjectItem& one) {
            return one.id().text == instanceIn(state).id.text + '/' + target.body;
        });
        const ProjectItem* item = found == parts.items.end() ? nullptr : &*found;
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
