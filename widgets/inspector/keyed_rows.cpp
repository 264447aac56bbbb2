#include "widgets/inspector/keyed_rows.h"

#include "core/document/timeline/track_edits.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QHBoxLayout>

namespace boxwright {
namespace {

void* addressOf(KeyedValue& value) {
    return std::visit([](auto& one) -> void* { return &one; }, value);
}

/// Rows point to their fields, so these are kept for good.
const FieldTable& loneTableOf(const Field& field, std::string_view noun) {
    static std::map<std::pair<const Field*, std::string_view>, FieldTable> tables;
    const auto [entry, isNew] = tables.try_emplace({&field, noun}, FieldTable{noun, {field}});
    if (Field& lone = entry->second.fields.front(); isNew) {
        lone.offset = 0;
        lone.appliesTo = nullptr;
        lone.section = {};
        lone.isKeyable = false;
        if (lone.type->kind == ValueKind::Optional)
            lone.type = lone.type->element;
    }
    return entry->second;
}

FieldBinding atPlayhead(const FieldBinding& binding) {
    const Playhead& playhead = binding.editor->playhead;
    const auto valueOf = [&playhead](const EditState& state, const TrackTarget& target) {
        const std::optional<TrackAddress> track = trackFor(state, target);
        return track ? valueAt(state.document, *track, playhead.seconds()) : std::nullopt;
    };
    const auto read = [=](const EditState& state) {
        std::vector<KeyedValue> values;
        for (const TrackTarget& target : targetsOf(binding, state))
            if (std::optional<KeyedValue> value = valueOf(state, target))
                values.push_back(std::move(*value));
        return values;
    };
    const auto edit = [=, &playhead](EditState& state, const std::function<void(KeyedValue&)>& change) {
        for (const TrackTarget& target : targetsOf(binding, state))
            if (std::optional<KeyedValue> value = valueOf(state, target)) {
                change(*value);
                setTrackKey(state, target, playhead.seconds(), value);
            }
    };
    Records records = valueRecords(*binding.field, binding.records.table->noun, read, edit);
    records.animations = binding.records.animations;
    records.label = binding.label();
    return {binding.editor, records, &records.table->fields.front()};
}

/// Of every record, or none.
std::vector<TrackKeyAddress> keysAtPlayhead(const FieldBinding& binding, const EditState& state) {
    std::vector<TrackKeyAddress> keys;
    for (const TrackTarget& target : targetsOf(binding, state)) {
        const std::optional<TrackAddress> track = trackFor(state, target);
        const auto key =
            track ? keyAt(state.document, *track, binding.editor->playhead.seconds()) : std::nullopt;
        if (!key)
            return {};
        keys.push_back(*key);
    }
    return keys;
}

/// A strength that is left to the bake has no number of its own to start from.
void fixInheritedValue(const FieldBinding& binding, EditState& state) {
    if (binding.field->type != &typeOf<std::optional<double>>() || !binding.records.inherited)
        return;
    if (const std::optional<Vec2> inherited = binding.records.inherited(binding.field->key))
        binding.changing([&](void* value) {
            auto& number = *static_cast<std::optional<double>*>(value);
            number = number.value_or(tidy(inherited->x));
        })(state);
}

void toggleKey(const FieldBinding& binding) {
    Session& session = binding.editor->session;
    const std::vector<TrackKeyAddress> keys = keysAtPlayhead(binding, session.state());
    const auto countTerrain = [&session] {
        return std::ranges::count_if(bodiesOf(session.document(), session.selection()), &Body::terrain);
    };
    const auto terrainBefore = countTerrain();
    session.edit(keys.empty() ? tr("Key %1").arg(binding.label()) : tr("Delete Key"), [&](EditState& state) {
        if (!keys.empty()) {
            state.selection.trackKeys = {keys.begin(), keys.end()};
            return deleteTrackKeys(state);
        }
        fixInheritedValue(binding, state);
        for (const TrackTarget& target : targetsOf(binding, state))
            setTrackKey(state, target, binding.editor->playhead.seconds());
    });
    if (countTerrain() < terrainBefore)
        emit session.notice(
            tr("Terrain is now off, since a body with a track cannot merge with its neighbors."));
}

} // namespace

std::vector<TrackTarget> targetsOf(const FieldBinding& binding, const EditState& state) {
    constexpr std::size_t mostItems = 200;
    if (!binding.field->isKeyable || !binding.records.targets || state.selection.items.size() > mostItems)
        return {};
    std::vector<TrackTarget> targets = binding.records.targets(state);
    for (TrackTarget& target : targets)
        if (!target.key.starts_with(propertyKeyPrefix))
            target.key += binding.field->key;
    return targets;
}

bool isKeyed(const FieldBinding& binding) {
    const EditState& state = binding.editor->session.state();
    const std::vector<TrackTarget> targets =
        state.document.sequences.empty() ? std::vector<TrackTarget>() : targetsOf(binding, state);
    return !targets.empty() && std::ranges::all_of(targets, [&](const TrackTarget& target) {
        return trackFor(state, target).has_value();
    });
}

Records valueRecords(const Field& field, std::string_view noun,
                     std::function<std::vector<KeyedValue>(const EditState&)> read,
                     std::function<void(EditState&, const std::function<void(KeyedValue&)>&)> edit) {
    const auto readAll = [read = std::move(read),
                          values = std::make_shared<std::vector<KeyedValue>>()](const EditState& state) {
        *values = read(state);
        RecordList records;
        std::ranges::transform(*values, std::back_inserter(records), addressOf);
        return records;
    };
    const auto editAll = [edit = std::move(edit)](EditState& state, const Change& change) {
        edit(state, [&](KeyedValue& value) { change(addressOf(value)); });
    };
    return {.table = &loneTableOf(field, noun), .read = readAll, .edit = editAll};
}

FieldRow makeKeyableRow(const FieldBinding& binding, const PictureChooser& choosePicture) {
    if (!binding.field->isKeyable || !binding.records.targets)
        return makeFieldRow(binding, choosePicture);
    const bool hasTrack = isKeyed(binding);
    const FieldBinding shown = hasTrack ? atPlayhead(binding) : binding;
    FieldRow row = makeFieldRow(shown, choosePicture);
    auto* button = new QToolButton;
    button->setObjectName(row.control->objectName() + ".key");
    button->setAccessibleName(tr("Key %1").arg(binding.label()));
    button->setIconSize({14, 14});
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QToolButton::clicked, button, [binding] { toggleKey(binding); });
    row.keyButton = button;
    row.followsPlayhead = hasTrack;
    row.refresh = [=, refresh = row.refresh,
                   wasOnKey = std::optional<bool>()](const RecordList& records) mutable {
        const EditState& state = binding.editor->session.state();
        if (const RecordList list = hasTrack ? shown.records.read(state) : records; !list.empty())
            refresh(list);
        const bool isOnKey = hasTrack && !keysAtPlayhead(binding, state).empty();
        if (std::exchange(wasOnKey, isOnKey) == isOnKey)
            return;
        button->setIcon(icon(isOnKey ? "key-set" : "key", hasTrack ? &Theme::accent : &Theme::quietText));
        button->setToolTip(isOnKey    ? tr("Delete the key at the playhead")
                           : hasTrack ? tr("Set a key at the playhead. Changing the value sets one too.")
                                      : tr("Key it on the timeline"));
    };
    return row;
}

} // namespace boxwright
