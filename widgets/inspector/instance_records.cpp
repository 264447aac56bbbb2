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

const Body& instanceIn(const EditState& state) {
    return *state.document.bodies.find(*state.selection.bodies.begin());
}

/// The body, shape or joint that `target` names, or null.
void* partIn(Parts& parts, const Body& instance, const Override& target) {
    const std::string prefix = instance.id.text + '/';
    for (Joint& joint : parts.joints)
        if (joint.id.text == prefix + target.joint)
            return &joint;
    void* found = nullptr;
    for (Body& body : parts.bodies) {
        if (body.id.text != prefix + target.body)
            continue;
        if (target.shape.empty())
            return &body;
        forEachShape(body,
                     [&](Shape& shape) { found = !found && shape.id.text == target.shape ? &shape : found; });
    }
    return found;
}

/// One for each shape of each body, and for each joint.
std::vector<std::pair<Override, QString>> choicesIn(const EditState& state) {
    const Body& instance = instanceIn(state);
    const Parts parts = unplacedPartsOf(state.document, instance);
    std::vector<std::pair<Override, QString>> choices;
    for (const Body& body : parts.bodies) {
        const std::string path = body.id.text.substr(instance.id.text.size() + 1);
        const std::string name = body.name.empty() ? path : body.name;
        std::set<std::string> shapes;
        forEachShape(body, [&](const Shape& shape) { shapes.insert(shape.id.text); });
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
    const auto read = [target, parts = std::make_shared<Parts>()](const EditState& state) {
        if (Parts now = unplacedPartsOf(state.document, instanceIn(state));
            now.bodies != parts->bodies || now.joints != parts->joints)
            *parts = std::move(now);
        const void* part = partIn(*parts, instanceIn(state), target);
        return part ? RecordList{part} : RecordList();
    };
    const auto edit = [target, &table](EditState& state, const Change& change) {
        Body instance = instanceIn(state);
        Parts before = unplacedPartsOf(state.document, instance);
        Parts after = before;
        const std::vector<Override> overrides = std::exchange(instance.overrides, {});
        Parts base = unplacedPartsOf(state.document, instance);
        instance.overrides = overrides;
        change(partIn(after, instance, target));
        recordOverrides(instance.overrides, target, table, partIn(base, instance, target),
                        partIn(before, instance, target), partIn(after, instance, target));
        state.document.bodies.put(instance);
    };
    return {.title = title, .table = &table, .read = read, .edit = edit};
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
    const BodyId id = instanceIn(session.state()).id;
    const auto list = [id](const Document& document) {
        std::vector<NameList::Item> items;
        if (const Body* instance = document.bodies.find(id))
            for (const Override& override : instance->overrides)
                items.push_back({describe(override), describe(override) + " = " + override.value.text,
                                 tr("The cross reverts it to the prefab's value.")});
        return items;
    };
    const auto revert = [id](Document& document, const std::string& name) {
        document.bodies.update(id, [&](Body& instance) {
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
        const Records part = target.joint.empty()
                                 ? partRecords(tr("Part"), fieldsOf(Tag<Body>{}), {target.body})
                                 : partRecords(tr("Part"), fieldsOf(Tag<Joint>{}), target);
        groups.push_back(part);
        if (target.joint.empty())
            groups.push_back(controllerRecords(part));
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
