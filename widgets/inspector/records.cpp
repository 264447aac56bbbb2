#include "widgets/inspector/records.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/points.h"
#include "core/document/joints/joint_edits.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

using Change = std::function<void(void*)>;

QString tr(const char* text) {
    return QCoreApplication::translate("Inspector", text);
}

/// A selected point as the inspector shows it: in the world's frame.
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
                    const Affine frame = frameOf(state.document, point.shape.scope);
                    PointRecord record{transformed(contour.nodes[point.node], frame)};
                    change(&record);
                    contour.nodes[point.node] = transformed(record, frame.inverse());
                });
            }};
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
                change(&body);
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

/// `partOf` picks the shape itself or its geometry.
Records shapeRecords(const FieldTable& table, const void* (*partOf)(const Shape&)) {
    const auto read = [partOf](const EditState& state) {
        RecordList records;
        for (const ShapeAddress& address : shapesOf(state.document, state.selection))
            records.push_back(partOf(*findShape(state.document, address)));
        return records;
    };
    return {tr("Shape"), &table, read, [partOf](EditState& state, const Change& change) {
                for (const ShapeAddress& address : shapesOf(state.document, state.selection))
                    editShape(state.document, address,
                              [&](Shape& shape) { change(const_cast<void*>(partOf(shape))); });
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

void addShapeRecords(Editor& editor, std::vector<Records>& groups) {
    const Document& document = editor.session.document();
    const std::vector<ShapeAddress> shapes = shapesOf(document, editor.session.selection());
    if (shapes.empty())
        return;
    groups.push_back(shapeNameRecords());
    const std::size_t kind = findShape(document, shapes.front())->geometry.index();
    if (std::ranges::all_of(shapes, [&](const ShapeAddress& address) {
            return findShape(document, address)->geometry.index() == kind;
        }))
        groups.push_back(shapeRecords(*typeOf<Geometry>().alternatives[kind], [](const Shape& shape) {
            return typeOf<Geometry>().chosen(&shape.geometry);
        }));
    groups.push_back(
        shapeRecords(fieldsOf(Tag<Shape>{}), [](const Shape& shape) -> const void* { return &shape; }));
    groups.back().inherited = [&editor](std::string_view key) -> std::optional<Vec2> {
        std::set<double> values;
        for (const ShapeAddress& address : shapesOf(editor.session.document(), editor.session.selection())) {
            const LevelMaterial material =
                materialOf(editor.session.document(), *findShape(editor.session.document(), address));
            values.insert(
                *static_cast<const double*>(fieldsOf(Tag<LevelMaterial>{}).find(key)->in(&material)));
        }
        return values.size() == 1 ? std::optional(Vec2{*values.begin(), 0}) : std::nullopt;
    };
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

std::vector<Records> recordsFor(Editor& editor) {
    if (!editor.session.selection().joints.empty())
        return {jointRecords(editor)};
    if (editor.session.selection().empty())
        return {worldRecords()};
    std::vector<Records> groups = pathRecords();
    if (!editor.session.selection().keys.empty()) {
        groups.insert(groups.begin(), keyRecords(editor.session));
        return groups;
    }
    std::vector<Records> frames = frameRecords(editor.session);
    if (frames.empty()) {
        groups.insert(groups.begin(), {bodyRecords(editor), pointRecords()});
        addShapeRecords(editor, groups);
    } else {
        // An animated body's shapes differ in role, so they are edited one by one.
        std::vector<Records> first{pointRecords()};
        if (editor.session.selection().hasParts())
            addShapeRecords(editor, first);
        first.insert(first.end(), frames.begin(), frames.end());
        first.push_back(bodyRecords(editor));
        groups.insert(groups.begin(), first.begin(), first.end());
    }
    groups.push_back(imageRecords());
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
