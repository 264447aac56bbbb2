#include "widgets/inspector/records.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/points.h"
#include "core/document/joints/joint_edits.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

/// A selected point as the inspector shows it: in the world's coordinates.
struct PointRecord : Node {};

const FieldTable& pointFields() {
    return declareFields<PointRecord>("point", [](FieldTableBuilder<PointRecord>& t) {
        t.add(&Node::point, "point", "Position", "In the world.")
            .measured(Unit::Meters)
            .within(maxWorldCoordinate);
        t.add(&Node::in, "in", "Handle in", "Curves the edge that arrives. An offset from the point.")
            .measured(Unit::Meters)
            .within(1e4);
        t.add(&Node::out, "out", "Handle out", "Curves the edge that leaves. An offset from the point.")
            .measured(Unit::Meters)
            .within(1e4);
    });
}

Records pointRecords() {
    const auto read = [nodes = std::make_shared<std::vector<PointRecord>>()](const EditState& state) {
        nodes->clear();
        for (const ShapeAddress& shape : state.selection.shapes) {
            const Contours contours = worldContours(state.document, shape);
            for (const PointAddress& point : state.selection.points)
                if (point.shape == shape)
                    nodes->push_back({contours[point.contour].nodes[point.node]});
        }
        RecordList records;
        for (const PointRecord& node : *nodes)
            records.push_back(&node);
        return records;
    };
    return {tr("Point"), &pointFields(), read, [](EditState& state, const Change& change) {
                editSelectedPoints(state, [&](Contour& contour, const PointAddress& point) {
                    const Affine toWorld = transformOf(state.document, point.shape.scope);
                    PointRecord record{transformed(contour.nodes[point.node], toWorld)};
                    change(&record);
                    contour.nodes[point.node] = transformed(record, toWorld.inverse());
                });
            }};
}

bool hasWheels(const Document& document, const BodyId& id) {
    for (const Joint& joint : document.joints)
        if (joint.kind == JointKind::Wheel && joint.bodyA == id.text)
            return true;
    return false;
}

Records bodyRecords(Editor& editor) {
    const auto read = [](const EditState& state) {
        RecordList records;
        for (const BodyId& id : state.selection.bodies)
            records.push_back(state.document.bodies.find(id));
        return records;
    };
    const auto edit = [](EditState& state, const Change& change) {
        const Document before = state.document;
        std::map<BodyId, Affine> moved;
        for (const BodyId& id : state.selection.bodies)
            state.document.bodies.update(id, [&](Body& body) {
                const bool hadController = body.controller.has_value();
                change(&body);
                if (!hadController && body.controller && hasWheels(before, id))
                    body.controller->kind = ControllerKind::Vehicle;
                moved[id] = {};
            });
        carryJoints(state.document, before, moved);
    };
    return {
        tr("Body"), &fieldsOf(Tag<Body>{}), read, edit,
        [&editor](std::string_view key) -> std::optional<Vec2> {
            const std::set<BodyId>& ids = editor.session.selection().bodies;
            const LevelBody* baked = ids.size() == 1 ? editor.bakes.latest().findBody(*ids.begin()) : nullptr;
            if (!baked)
                return std::nullopt;
            return key == "center" ? baked->center : Vec2{key == "mass" ? baked->mass : baked->inertia, 0};
        }};
}

Records selectedShapeRecords() {
    const auto read = [](const EditState& state) {
        RecordList records;
        for (const BodyId& id : state.selection.bodies)
            for (const Shape& shape : shapesIn(state.document, {id}))
                if (!state.selection.hasParts() || state.selection.shapes.contains({{id}, shape.id}))
                    records.push_back(&shape);
        return records;
    };
    return {tr("Shape"), &fieldsOf(Tag<Shape>{}), read, [](EditState& state, const Change& change) {
                for (const ShapeAddress& address : shapesOf(state.document, state.selection))
                    editShape(state.document, address, [&](Shape& shape) { change(&shape); });
            }};
}

/// A shape's id, which the game knows it by.
Records shapeNameRecords() {
    struct Name {
        std::string name;
    };

    const FieldTable& table = declareFields<Name>("shape", [](FieldTableBuilder<Name>& t) {
        t.add(&Name::name, "id", "Name", "What events and the game call it.");
    });
    const auto read = [record = std::make_shared<Name>()](const EditState& state) {
        if (state.selection.shapes.size() != 1)
            return RecordList();
        record->name = state.selection.shapes.begin()->id.text;
        return RecordList{record.get()};
    };
    return {tr("Shape"), &table, read, [](EditState& state, const Change& change) {
                Name record;
                change(&record);
                renameShape(state, ShapeAddress(*state.selection.shapes.begin()), record.name);
            }};
}

Records imageRecords() {
    const auto read = [](const EditState& state) {
        RecordList records;
        for (const ImageAddress& address : imagesOf(state.document, state.selection))
            records.push_back(findImage(state.document, address));
        return records;
    };
    return {tr("Image"), &fieldsOf(Tag<Image>{}), read, [](EditState& state, const Change& change) {
                for (const ImageAddress& address : imagesOf(state.document, state.selection))
                    editImage(state.document, address, [&](Image& image) { change(&image); });
            }};
}

Records jointRecords(Editor& editor) {
    const auto read = [](const EditState& state) {
        RecordList records;
        for (const JointId& id : state.selection.joints)
            records.push_back(state.document.joints.find(id));
        return records;
    };
    const auto edit = [](EditState& state, const Change& change) {
        for (const JointId& id : state.selection.joints)
            editJoint(state.document, id, [&](Joint& joint) { change(&joint); });
    };
    const auto inherited = [&editor](std::string_view key) -> std::optional<Vec2> {
        const std::set<JointId>& ids = editor.session.selection().joints;
        const LevelJoint* baked = ids.size() == 1 ? editor.bakes.latest().findJoint(*ids.begin()) : nullptr;
        const auto value =
            baked
                ? *static_cast<const std::optional<double>*>(fieldsOf(Tag<LevelJoint>{}).find(key)->in(baked))
                : std::nullopt;
        return value ? std::optional(Vec2{*value, 0}) : std::nullopt;
    };
    return {tr("Joint"), &fieldsOf(Tag<Joint>{}), read, edit, inherited};
}

Records worldRecords() {
    return {tr("World"), &fieldsOf(Tag<World>{}),
            [](const EditState& state) { return RecordList{&state.document.world}; },
            [](EditState& state, const Change& change) { change(&state.document.world); }};
}

} // namespace

std::vector<Records> shapeRecords(Editor& editor, Records shapes) {
    const auto shapeOf = [](const void* record) -> const Shape& {
        return *static_cast<const Shape*>(record);
    };
    const RecordList list = shapes.read(editor.session.state());
    std::vector<Records> groups;
    if (list.empty())
        return groups;
    const std::size_t kind = shapeOf(list.front()).geometry.index();
    const auto readGeometry = [=](const EditState& state) {
        RecordList records = shapes.read(state);
        for (const void*& record : records)
            record = typeOf<Geometry>().chosen(&shapeOf(record).geometry);
        return records;
    };
    const auto editGeometry = [=](EditState& state, const Change& change) {
        shapes.edit(state, [&](void* record) {
            change(const_cast<void*>(typeOf<Geometry>().chosen(&shapeOf(record).geometry)));
        });
    };
    if (std::ranges::all_of(list,
                            [&](const void* record) { return shapeOf(record).geometry.index() == kind; }))
        groups.push_back({shapes.title, typeOf<Geometry>().alternatives[kind], readGeometry, editGeometry});
    shapes.inherited = [&editor, shapeOf, read = shapes.read](std::string_view key) -> std::optional<Vec2> {
        std::set<double> values;
        for (const void* record : read(editor.session.state())) {
            if (values.size() > 1)
                break;
            const LevelMaterial material = materialOf(editor.session.document(), shapeOf(record));
            values.insert(
                *static_cast<const double*>(fieldsOf(Tag<LevelMaterial>{}).find(key)->in(&material)));
        }
        return values.size() == 1 ? std::optional(Vec2{*values.begin(), 0}) : std::nullopt;
    };
    groups.push_back(shapes);
    std::ranges::move(triggerRecords(editor, shapes), std::back_inserter(groups));
    return groups;
}

std::vector<Records> recordsFor(Editor& editor) {
    const Selection& selection = editor.session.selection();
    const auto isOfKind = [&](BodyKind kind) {
        return [&editor, kind](const BodyId& id) {
            return editor.session.document().bodies.find(id)->kind == kind;
        };
    };
    std::vector<Records> groups;
    const auto add = [&](std::vector<Records> more) { std::ranges::move(more, std::back_inserter(groups)); };
    if (selection.empty()) {
        groups = {selection.joints.empty() ? worldRecords() : jointRecords(editor)};
        add(gameDataRecords(editor, groups.front()));
        if (selection.joints.empty()) {
            add(savedRunRecords(editor));
            add(propertyDefinitionRecords(editor));
            add(exportRecords(editor.session));
        }
    } else if (!selection.keys.empty()) {
        groups = {keyRecords(editor.session)};
        add(pathRecords());
    } else if (!std::ranges::all_of(selection.bodies, isOfKind(BodyKind::Body))) {
        const bool areInstances = std::ranges::all_of(selection.bodies, isOfKind(BodyKind::Instance));
        groups = {bodyRecords(editor), pointRecords()};
        groups[0].title = areInstances ? tr("Instance") : tr("Item");
        groups[0].only = {"prefab", "text", "name", "position", "angle"};
        if (areInstances && selection.bodies.size() == 1)
            add(instanceRecords(editor));
        if (std::ranges::all_of(selection.bodies, isOfKind(BodyKind::Marker)))
            add(gameDataRecords(editor, bodyRecords(editor)));
    } else {
        // An animated body's shapes differ in role, so they are edited one by one.
        const std::vector<Records> frames = frameRecords(editor.session);
        if (frames.empty()) {
            groups = {bodyRecords(editor), controllerRecords(bodyRecords(editor))};
            add(pathRecords());
        }
        add({pointRecords(), shapeNameRecords()});
        if (frames.empty() || selection.hasParts())
            add(shapeRecords(editor, selectedShapeRecords()));
        add(frames);
        if (!frames.empty()) {
            add({bodyRecords(editor), controllerRecords(bodyRecords(editor))});
            add(pathRecords());
        }
        add({imageRecords()});
        add(gameDataRecords(editor, selection.shapes.empty() ? bodyRecords(editor) : selectedShapeRecords()));
    }
    return groups;
}

std::vector<const Field*> shownFields(const FieldTable& table, const RecordList& records) {
    std::vector<const Field*> fields;
    for (const Field& field : table.fields)
        if (!records.empty() && !field.label.empty() &&
            (!field.appliesTo || std::ranges::all_of(records, field.appliesTo)))
            fields.push_back(&field);
    return fields;
}

} // namespace boxwright
