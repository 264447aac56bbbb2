#include "core/document/references.h"

#include <utility>

namespace boxwright {

namespace {

using Visit = std::function<void(Reference, std::string&)>;

void visitRecord(const FieldTable& table, void* record, const Visit& visit);

void visitValue(const Field& field, const ValueType& type, void* value, const Visit& visit) {
    if (type.kind == ValueKind::Text && field.reference != Reference::None)
        visit(field.reference, const_cast<std::string&>(type.text(value)));
    else if (type.kind == ValueKind::Record)
        visitRecord(*type.table, value, visit);
    else if (type.kind == ValueKind::Variant)
        visitRecord(*type.alternatives[type.selected(value)], const_cast<void*>(type.chosen(value)), visit);
    else if (type.element && type.element->kind != ValueKind::Vector)
        type.forEach(value, [&](const void* element) {
            visitValue(field, *type.element, const_cast<void*>(element), visit);
        });
}

void visitRecord(const FieldTable& table, void* record, const Visit& visit) {
    for (const Field& field : table.fields)
        visitValue(field, *field.type, field.in(record), visit);
}

const std::string* newIdOf(Reference reference, const std::string& id, const Renaming& bodies,
                           const Renaming& joints) {
    if (const auto found = bodies.find(id);
        found != bodies.end() && (reference == Reference::Body || reference == Reference::Item))
        return &found->second;
    const auto found = joints.find(id);
    return found != joints.end() && (reference == Reference::Joint || reference == Reference::Item)
               ? &found->second
               : nullptr;
}

/// Only records that hold such a reference are copied.
template <class Record>
void clearReferences(Table<Record>& table, const Renaming& bodies, const Renaming& joints) {
    const FieldTable& fields = fieldsOf(Tag<Record>{});
    bool isHeld = false;
    const Visit look = [&](Reference reference, const std::string& id) {
        isHeld = isHeld || newIdOf(reference, id, bodies, joints);
    };
    for (const Table<Record> before = table; const Record& record : before) {
        visitRecord(fields, const_cast<Record*>(&record), look);
        if (std::exchange(isHeld, false))
            table.update(record.id,
                         [&](Record& changed) { renameReferences(fields, &changed, bodies, joints); });
    }
}

} // namespace

bool renameReferences(const FieldTable& table, void* record, const Renaming& bodies, const Renaming& joints) {
    bool found = false;
    visitRecord(table, record, [&](Reference reference, std::string& id) {
        if (const std::string* newId = newIdOf(reference, id, bodies, joints)) {
            id = *newId;
            found = true;
        }
    });
    return found;
}

void dropDangling(Document& document, const Document& before) {
    Renaming bodies;
    for (const BodyId& id : document.bodies.changesSince(before.bodies).removed)
        bodies[id.text];
    const auto removeJoints = [&](const auto& dangles) {
        for (const Table<Joint> all = document.joints; const Joint& joint : all)
            if (dangles(joint))
                document.joints.erase(joint.id);
    };
    if (!bodies.empty())
        removeJoints([&](const Joint& joint) {
            return joint.kind != JointKind::Gear &&
                   (bodies.contains(joint.bodyA) || bodies.contains(joint.bodyB));
        });
    const auto isGone = [&](const std::string& id) {
        return before.joints.find({id}) && !document.joints.find({id});
    };
    if (document.joints.changesSince(before.joints).removed.empty() && bodies.empty())
        return;
    removeJoints([&](const Joint& joint) {
        return joint.kind == JointKind::Gear && (isGone(joint.jointA) || isGone(joint.jointB));
    });
    Renaming joints;
    for (const JointId& id : document.joints.changesSince(before.joints).removed)
        joints[id.text];
    clearReferences(document.bodies, bodies, joints);
    clearReferences(document.joints, bodies, joints);
}

} // namespace boxwright
