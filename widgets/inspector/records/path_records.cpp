// The inspector's groups for keys and paths.
#include "core/document/paths/key_edits.h"
#include "widgets/common/qt_types.h"
#include "widgets/inspector/ease_curve.h"
#include "widgets/inspector/records/records.h"

namespace boxwright {
namespace {

/// `partOf` gives null for a body that lacks the part.
Records pathPartRecords(const FieldTable& table, const void* (*partOf)(const Body&)) {
    const auto read = [partOf](const EditState& state) {
        RecordList records;
        for (const ItemId& id : state.selection.items)
            if (const Body* body = findBody(state.document, id); body && partOf(*body))
                records.push_back(partOf(*body));
        return records;
    };
    return {tr("Path"), &table, read, [partOf](EditState& state, const Change& change) {
                for (const ItemId& id : state.selection.items)
                    editBody(state.document, id, [&](Body& body) {
                        if (const void* part = partOf(body))
                            change(const_cast<void*>(part));
                    });
            }};
}

} // namespace

std::vector<Records> keyRecords(Session& session) {
    // Times are shown as the timeline has them, with the phase.
    const auto read = [keys = std::make_shared<std::vector<Key>>()](const EditState& state) {
        keys->clear();
        for (const KeyAddress& key : state.selection.keys)
            keys->emplace_back(findBody(state.document, key.body)->path->keys[key.index]).time =
                tidy(timeOf(state.document, key));
        RecordList records;
        for (const Key& key : *keys)
            records.push_back(&key);
        return records;
    };
    const auto edit = [](EditState& state, const Change& change) {
        editSelectedKeys(state, [&](const Body&, Key& key) { change(&key); });
    };
    const auto readTurning = [](const EditState& state) {
        RecordList records;
        for (const KeyAddress& address : state.selection.keys)
            if (const Key& key = findBody(state.document, address.body)->path->keys[address.index];
                key.turning)
                records.push_back(&*key.turning);
        return records;
    };
    const auto editTurning = [](EditState& state, const Change& change) {
        editSelectedKeys(state, [&](const Body&, Key& key) {
            if (key.turning)
                change(&*key.turning);
        });
    };
    return {{tr("Key"), &fieldsOf(Tag<Key>{}), read, edit, {}, [&session] { return new EaseCurve(session); }},
            {.title = tr("Key"),
             .table = &fieldsOf(Tag<Easing>{}),
             .read = readTurning,
             .edit = editTurning,
             .label = tr("Angle's ease")}};
}

std::vector<Records> pathRecords() {
    return {
        pathPartRecords(fieldsOf(Tag<Path>{}),
                        [](const Body& body) -> const void* { return body.path ? &*body.path : nullptr; }),
        pathPartRecords(fieldsOf(Tag<Spring>{}), [](const Body& body) -> const void* {
            return body.path && body.path->soft ? &*body.path->soft : nullptr;
        })};
}

} // namespace boxwright
