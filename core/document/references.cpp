#include "core/document/references.h"

#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/document/prefabs/overrides.h"
#include "core/runtime/format/tables/gameplay_fields.h"

#include <utility>

namespace boxwright {

namespace {

/// It changes nothing, and notes whether `visit` would.
ReferenceVisit tryingOut(const ReferenceVisit& visit, bool& changes) {
    return [&](Reference reference, const std::string& id) {
        std::string copy = id;
        visit(reference, copy);
        changes = changes || copy != id;
    };
}

void visitElements(const Field& field, const ValueType& type, void* list, const ReferenceVisit& visit);

void visitValue(const Field& field, const ValueType& type, void* value, const ReferenceVisit& visit) {
    if (type.kind == ValueKind::Text && field.reference > Reference::Self)
        visit(field.reference, const_cast<std::string&>(type.text(value)));
    else if (type.kind == ValueKind::Record)
        visitReferences(type.recordIn(value).first, const_cast<void*>(type.recordIn(value).second), visit);
    else if (type.kind == ValueKind::Variant)
        visitReferences(*type.alternatives[type.selected(value)], const_cast<void*>(type.chosen(value)),
                        visit);
    else if (type.element && type.element->kind != ValueKind::Vector &&
             type.element->kind != ValueKind::Integer)
        visitElements(field, type, value, visit);
}

void visitElements(const Field& field, const ValueType& type, void* list, const ReferenceVisit& visit) {
    const auto visitAll = [&](const ReferenceVisit& each) {
        type.forEach(list, [&](const void* element) {
            visitValue(field, *type.element, const_cast<void*>(element), each);
        });
    };
    if (type.identity && type.identity(list)) {
        bool changes = false;
        visitAll(tryingOut(visit, changes));
        if (!changes)
            return;
        type.unshare(list);
    }
    visitAll(visit);
}

template <class Record>
void visitTable(Table<Record>& table, const ReferenceVisit& visit) {
    const auto visitRecord = [](const Record& record, const ReferenceVisit& each) {
        visitValue({}, typeOf<Record>(), const_cast<Record*>(&record), each);
    };
    bool changes = false;
    const ReferenceVisit tryOut = tryingOut(visit, changes);
    for (const Table<Record> before = table; const Record& record : before) {
        visitRecord(record, tryOut);
        if (std::exchange(changes, false))
            table.update(Table<Record>::idOf(record), [&](Record& changed) { visitRecord(changed, visit); });
    }
}

/// What was broken before stays, to be mended by hand.
void dropWhatIsGone(Document& document, const Document& before) {
    const auto isGone = [&](Reference reference, const std::string& id) {
        return !id.empty() && !resolves(document, reference, id) && resolves(before, reference, id);
    };
    for (const bool takesGears : {false, true})
        for (const Table<Joint> all = document.joints; const Joint& joint : all)
            if ((joint.kind == JointKind::Gear) == takesGears &&
                (takesGears ? isGone(Reference::Joint, joint.jointA) || isGone(Reference::Joint, joint.jointB)
                            : isGone(Reference::Body, joint.bodyA) || isGone(Reference::Body, joint.bodyB)))
                document.joints.erase(joint.id);
    const ReferenceVisit forget = [&](Reference reference, std::string& id) {
        if (reference >= Reference::Item && isGone(reference, id))
            id.clear();
    };
    visitTable(document.items, forget);
    visitTable(document.joints, forget);
    for (SavedRun& run : document.runs)
        visitReferences(fieldsOf(Tag<SavedRun>{}), &run, forget);
}

bool hasLostParts(const Document& document, const Document& before) {
    const TableChanges<ProjectItem> changes = document.items.changesSince(before.items);
    return !changes.removed.empty() || !document.joints.changesSince(before.joints).removed.empty() ||
           !document.sequences.changesSince(before.sequences).removed.empty() ||
           std::ranges::any_of(changes.changed, [&](const ItemId& id) {
               const Instance* old = findInstance(before, id);
               const Instance* now = findInstance(document, id);
               return old && (!now || now->prefab != old->prefab);
           });
}

} // namespace

void visitReferences(const FieldTable& table, void* record, const ReferenceVisit& visit) {
    if (&table == &fieldsOf(Tag<Override>{}))
        return editValue(*static_cast<Override*>(record), [&](const FieldTable& fields, void* blank) {
            visitReferences(fields, blank, visit);
        });
    if (&table == &fieldsOf(Tag<Action>{}) && static_cast<Action*>(record)->isOnSequence())
        return visit(Reference::Sequence, static_cast<Action*>(record)->target);
    if (&table == &fieldsOf(Tag<Property>{}))
        visit(Reference::Property, static_cast<Property*>(record)->id);
    for (const Field& field : table.fields)
        visitValue(field, *field.type, field.in(record), visit);
}

void visitReferences(ProjectItem& item, const ReferenceVisit& visit) {
    visitReferences(item.fields(), item.record(), visit);
}

void visitReferences(Content& content, const ReferenceVisit& visit) {
    visitTable(content.items, visit);
    visitTable(content.joints, visit);
    visitTable(content.sequences, visit);
}

std::optional<std::string> Renaming::of(Reference reference, const std::string& id) const {
    if (reference < Reference::Item)
        return std::nullopt;
    for (const auto& [ids, kind] : {std::pair(&items, Reference::Body), std::pair(&joints, Reference::Joint),
                                    std::pair(&sequences, Reference::Sequence)})
        if (const auto found = ids->find(id);
            found != ids->end() && (reference == kind || (reference == Reference::Item && ids != &sequences)))
            return found->second;
    const std::size_t slash = id.find('/');
    const auto owner = slash == std::string::npos ? items.end() : items.find(ownerOf(id));
    return owner == items.end()
               ? std::nullopt
               : std::optional(owner->second.empty() ? "" : owner->second + id.substr(slash));
}

void renameReferences(Document& document, const Renaming& renaming) {
    visitReferences(document, std::cref(renaming));
    for (SavedRun& run : document.runs)
        visitReferences(fieldsOf(Tag<SavedRun>{}), &run, std::cref(renaming));
}

bool resolves(const Document& document, Reference reference, const std::string& id) {
    if (reference == Reference::Sequence)
        return findSequenceOrPart(document, id) != nullptr;
    const auto item = reference == Reference::Joint ? nullptr : findItemOrPart(document, id);
    return (item && !item->is<Instance>()) || (reference != Reference::Body && findJointOrPart(document, id));
}

void dropDangling(Document& document, const Document& before) {
    if (hasLostParts(document, before))
        dropWhatIsGone(document, before);
}

void dropDangling(EditState& state, const EditState& before) {
    if (state.openPrefabId() != before.openPrefabId() || !hasLostParts(state.document, before.document))
        return;
    dropWhatIsGone(state.document, before.document);
    if (!state.openPrefab)
        return;
    const Document& old = before.project();
    editProject(state, [&](Document& project) {
        editEveryContent(project, [&](Document& content, const PrefabId& id) {
            const Prefab* prefab = old.prefabs.find(id);
            if (id.empty() || prefab)
                dropWhatIsGone(content, prefab ? documentOf(old, *prefab) : old);
        });
    });
}

} // namespace boxwright
