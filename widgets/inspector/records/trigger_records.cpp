// The inspector's groups for zones and triggers.
#include "core/document/frames/animations.h"
#include "core/runtime/format/tables/gameplay_fields.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {

namespace {

/// A sequence and an animation are chosen from lists.
const FieldTable& tableOf(const Action& action) {
    static const FieldTable ofSequences = [] {
        FieldTable table = fieldsOf(Tag<Action>{});
        std::ranges::find(table.fields, "target", &Field::key)->names(Reference::Sequence).help =
            "A sequence.";
        return table;
    }();
    static const FieldTable ofAnimations = [] {
        FieldTable table = fieldsOf(Tag<Action>{});
        std::ranges::find(table.fields, "name", &Field::key)->names(Reference::Animation);
        return table;
    }();
    return action.isOnSequence()                      ? ofSequences
           : action.kind == ActionKind::PlayAnimation ? ofAnimations
                                                      : fieldsOf(Tag<Action>{});
}

/// Being hit most often plays an animation of the body's own.
Action firstActionOf(const Editor& editor, const std::string& target, bool isHit) {
    const std::vector<std::string> animations =
        isHit ? animationsOf(editor, target) : std::vector<std::string>();
    if (animations.empty())
        return {.target = target};
    const auto likely = std::ranges::find_if(
        animations, [](const std::string& id) { return toQt(id).contains("hurt", Qt::CaseInsensitive); });
    return {ActionKind::PlayAnimation, target, likely == animations.end() ? animations.back() : *likely};
}

/// Drops what only its old kind had, and gives it a likely subject.
void suitToKind(Action& action, const Action& before, const EditState& state, const Options& options) {
    const FieldTable& table = fieldsOf(Tag<Action>{});
    for (const Field& field : table.fields)
        if (field.appliesTo && !field.appliesTo(&action))
            field.type->assign(field.in(&action), field.in(table.defaults.get()));
    if (action.isOnSequence() != before.isOnSequence())
        action.target = action.isOnSequence() ? state.currentSequence.text : "";
    if (action.isOnCounter() != before.isOnCounter())
        action.name = action.isOnCounter() ? "score" : "";
    if (action.kind == ActionKind::PlayEffect && findEffect(state.document, options.effect))
        action.effect = options.effect;
    if (action.kind == ActionKind::Spawn && findPrefab(state.document, options.prefab))
        action.prefab = options.prefab;
}

/// Whether the action starts an animation from which nothing leads back. A character comes back by itself.
bool startsEndlessAnimation(const Document& document, const Action& action) {
    const Body* body = action.kind == ActionKind::PlayAnimation && !action.onVisitor
                           ? findBody(document, {action.target})
                           : nullptr;
    if (!body || (body->controller && body->controller->walks()))
        return false;
    const auto animation = std::ranges::find(body->animations, action.name, &Animation::id);
    return animation != body->animations.end() && animation->next.empty() &&
           animation->id != body->animations[startingAnimation(*body)].id;
}

Records playOnceRecords(Editor& editor, const QString& title, const Action& action) {
    Records button =
        buttonRecords(title, "action.playOnce", tr("Play It Once, Then Go Back"), [&editor, action] {
            editor.session.edit(tr("Play Animation Once"), [&](EditState& state) {
                editBody(state.document, {action.target}, [&](Body& body) {
                    const std::string standing = body.animations[startingAnimation(body)].id;
                    Animation& animation = *std::ranges::find(body.animations, action.name, &Animation::id);
                    animation.next = standing;
                    animation.plays = 0;
                });
            });
        });
    button.key += toQt(action.target + '/' + action.name);
    return button;
}

/// Whether what the action is to start would be running already.
bool startsWhatRuns(const Document& document, const Action& action) {
    const Sequence* sequence =
        action.kind == ActionKind::PlaySequence ? document.sequences.find({action.target}) : nullptr;
    const Body* body =
        (action.kind == ActionKind::PlayPath || action.kind == ActionKind::SendPath) && !action.onVisitor
            ? findBody(document, {action.target})
            : nullptr;
    return (sequence && sequence->start == PathStart::Auto) ||
           (body && body->path && body->path->sequence.empty() && body->path->start == PathStart::Auto);
}

Records waitRecords(Editor& editor, const QString& title, const Action& action) {
    Records button = buttonRecords(title, "action.wait", tr("Let It Wait for This"), [&editor, action] {
        editor.session.edit(tr("Start When Told"), [&](EditState& state) {
            if (action.isOnSequence())
                state.document.sequences.update(
                    {action.target}, [](Sequence& sequence) { sequence.start = PathStart::Manual; });
            else
                editBody(state.document, {action.target},
                         [](Body& body) { body.path->start = PathStart::Manual; });
        });
    });
    button.key += toQt(action.target) + (action.isOnSequence() ? "/sequence" : "/path");
    return button;
}

void addActionRecords(Editor& editor, const Records& shapes, const QString& title, const char* name,
                      std::vector<Action> Trigger::* list, std::vector<Records>& groups) {
    const auto editList = [=](EditState& state, const std::function<void(std::vector<Action>&)>& change) {
        shapes.edit(state, [&](void* shape) { change(static_cast<Shape*>(shape)->*list); });
    };
    const auto listIn = [=](const EditState& state) -> const std::vector<Action>& {
        return static_cast<const Shape*>(shapes.read(state).front())->*list;
    };
    for (std::size_t i = 0; i < listIn(editor.session.state()).size(); ++i) {
        const auto read = [=](const EditState& state) { return RecordList{&listIn(state)[i]}; };
        const auto edit = [=, &editor](EditState& state, const Change& change) {
            editList(state, [&](std::vector<Action>& actions) {
                const Action before = actions[i];
                change(&actions[i]);
                if (actions[i].kind != before.kind)
                    suitToKind(actions[i], before, state, editor.options());
            });
        };
        const auto remove = [=](EditState& state) {
            editList(state, [&](std::vector<Action>& actions) {
                actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(i));
            });
        };
        groups.push_back(
            {.title = title,
             .table = &tableOf(listIn(editor.session.state())[i]),
             .read = read,
             .edit = edit,
             .animations =
                 [=, &editor] { return animationsOf(editor, listIn(editor.session.state())[i].target); },
             .label = tr("Action %1").arg(i + 1),
             .remove = remove});
        const Action& action = listIn(editor.session.state())[i];
        if (list == &Trigger::onHit && startsEndlessAnimation(editor.session.document(), action))
            groups.push_back(playOnceRecords(editor, title, action));
        if (startsWhatRuns(editor.session.document(), action))
            groups.push_back(waitRecords(editor, title, action));
    }
    groups.push_back(
        buttonRecords(title, QString(name) + ".add", tr("Add Action"), [&editor, editList, list] {
            editor.session.edit(tr("Add Action"), [&](EditState& state) {
                const ItemId own = *state.selection.items.begin();
                const std::string target =
                    findInstance(state.document, own) ? own.text + '/' + editor.part.body : own.text;
                editList(state, [&](std::vector<Action>& actions) {
                    actions.push_back(firstActionOf(editor, target, list == &Trigger::onHit));
                });
            });
        }));
}

} // namespace

std::vector<Records> triggerRecords(Editor& editor, const Records& shapes) {
    std::vector<Records> groups;
    const RecordList list =
        editor.session.selection().items.size() > 1 ? RecordList() : shapes.read(editor.session.state());
    const Role role = list.size() == 1 ? static_cast<const Shape*>(list.front())->role : Role::Solid;
    if (role == Role::Hurt)
        addActionRecords(editor, shapes, tr("On being hit"), "onHit", &Trigger::onHit, groups);
    if (role != Role::Sensor)
        return groups;
    const auto readZone = [=](const EditState& state) {
        const RecordList sensors = shapes.read(state);
        const auto* sensor = sensors.empty() ? nullptr : static_cast<const Shape*>(sensors.front());
        return sensor && sensor->zone ? RecordList{&*sensor->zone} : RecordList();
    };
    groups.push_back(
        {tr("Zone"), &fieldsOf(Tag<Zone>{}), readZone, [=](EditState& state, const Change& change) {
             shapes.edit(state, [&](void* shape) { change(&*static_cast<Shape*>(shape)->zone); });
         }});
    groups.back().targets = targetsWithin(shapes, "zone/");
    addActionRecords(editor, shapes, tr("On entering"), "onEnter", &Trigger::onEnter, groups);
    addActionRecords(editor, shapes, tr("On leaving"), "onExit", &Trigger::onExit, groups);
    return groups;
}

} // namespace boxwright
