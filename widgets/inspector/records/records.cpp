#include "widgets/inspector/records/records.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/points.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/timeline/keyed_values.h"
#include "core/document/timeline/parents.h"
#include "widgets/common/qt_types.h"

#include <QPushButton>

#include <deque>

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
            const Contours contours = worldContours(state, shape);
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

bool hasWheels(const Document& document, const ItemId& id) {
    for (const Joint& joint : document.joints)
        if (joint.kind == JointKind::Wheel && joint.bodyA == id.text)
            return true;
    return false;
}

/// Children, and joints that hold on to the world, go along with an item that `change` moves.
void editSelectedItems(EditState& state, const std::function<void(ProjectItem&)>& change) {
    const Document before = state.document;
    std::map<ItemId, Affine> moved;
    for (const ItemId& id : state.selection.items) {
        state.document.items.update(id, change);
        moved[id] = {};
    }
    carryChildren(state.document, before, state.selection.items);
    carryJoints(state.document, before, moved);
}

/// For a selection in which all items have the table's kind.
Records kindRecords(const QString& title, const FieldTable& table) {
    const auto read = [&table](const EditState& state) {
        RecordList records;
        for (const ItemId& id : state.selection.items)
            if (const ProjectItem& item = *state.document.items.find(id); &item.fields() == &table)
                records.push_back(item.record());
        return records;
    };
    return {title, &table, read, [](EditState& state, const Change& change) {
                editSelectedItems(state, [&](ProjectItem& item) { change(item.record()); });
            }};
}

/// What items of different kinds have in common.
struct CommonRecord {
    std::string name;
    Vec2 position;
    double angle = 0;
};

Records commonRecords() {
    const FieldTable& table = declareFields<CommonRecord>("body", [](FieldTableBuilder<CommonRecord>& t) {
        t.borrow(fieldsOf(Tag<Body>{}), "name", &CommonRecord::name);
        t.borrow(fieldsOf(Tag<Body>{}), "position", &CommonRecord::position);
        t.borrow(fieldsOf(Tag<Body>{}), "angle", &CommonRecord::angle);
    });
    const auto read = [copies = std::make_shared<std::deque<CommonRecord>>()](const EditState& state) {
        RecordList records;
        copies->clear();
        for (const ItemId& id : state.selection.items) {
            const ProjectItem& item = *state.document.items.find(id);
            records.push_back(
                &copies->emplace_back(CommonRecord{item.name(), item.position(), item.angle()}));
        }
        return records;
    };
    return {tr("Item"), &table, read, [](EditState& state, const Change& change) {
                editSelectedItems(state, [&](ProjectItem& item) {
                    CommonRecord record{item.name(), item.position(), item.angle()};
                    change(&record);
                    std::tie(item.name(), item.position(), item.angle()) =
                        std::tie(record.name, record.position, record.angle);
                });
            }};
}

Records bodyRecords(Editor& editor) {
    const auto read = kindRecords({}, fieldsOf(Tag<Body>{})).read;
    const auto edit = [](EditState& state, const Change& change) {
        editSelectedItems(state, [&](ProjectItem& item) {
            Body& body = *item.as<Body>();
            const bool hadController = body.controller.has_value();
            change(&body);
            if (!hadController && body.controller && hasWheels(state.document, body.id))
                body.controller->kind = ControllerKind::Vehicle;
        });
    };
    Records bodies{
        tr("Body"), &fieldsOf(Tag<Body>{}), read, edit,
        [&editor](std::string_view key) -> std::optional<Vec2> {
            const std::set<ItemId>& ids = editor.session.selection().items;
            const LevelBody* baked = ids.size() == 1 ? editor.bakes.latest().findBody(*ids.begin()) : nullptr;
            if (!baked)
                return std::nullopt;
            return key == "center" ? baked->center : Vec2{key == "mass" ? baked->mass : baked->inertia, 0};
        }};
    bodies.animations = [&editor] {
        return animationsOf(editor, editor.session.selection().items.begin()->text);
    };
    bodies.targets = [](const EditState& state) {
        std::vector<TrackTarget> targets;
        for (const ItemId& id : state.selection.items)
            targets.push_back({id.text});
        return targets;
    };
    return bodies;
}

Records selectedShapeRecords() {
    const auto read = [](const EditState& state) {
        RecordList records;
        for (const ItemId& id : state.selection.items)
            for (const Shape& shape : shapesIn(state, {id}))
                if (!state.selection.hasParts() || state.selection.shapes.contains({{id}, shape.id}))
                    records.push_back(&shape);
        return records;
    };
    Records shapes{tr("Shape"), &fieldsOf(Tag<Shape>{}), read, [](EditState& state, const Change& change) {
                       for (const ShapeAddress& address : shapesOf(state, state.selection))
                           editShape(state, address, [&](Shape& shape) { change(&shape); });
                   }};
    shapes.targets = [](const EditState& state) {
        std::vector<TrackTarget> targets;
        for (const ShapeAddress& address : shapesOf(state, state.selection))
            targets.push_back({address.scope.body.text, {}, address.id.text});
        return targets;
    };
    return shapes;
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
    const auto read = [copies = std::make_shared<std::map<JointId, Joint>>()](const EditState& state) {
        RecordList records;
        for (const JointId& id : state.selection.joints) {
            records.push_back(state.document.joints.find(id));
            // A motor that a track switches on needs its speed shown.
            if (!state.document.joints.find(id)->motor && trackFor(state, {{}, id.text, {}, "motor"})) {
                Joint& driven = (*copies)[id] = *state.document.joints.find(id);
                driven.motor = true;
                records.back() = &driven;
            }
        }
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
    Records joints{tr("Joint"), &fieldsOf(Tag<Joint>{}), read, edit, inherited};
    joints.targets = [](const EditState& state) {
        std::vector<TrackTarget> targets;
        for (const JointId& id : state.selection.joints)
            targets.push_back({{}, id.text});
        return targets;
    };
    return joints;
}

Records worldRecords() {
    return {tr("World"), &fieldsOf(Tag<World>{}),
            [](const EditState& state) { return RecordList{&state.document.world}; },
            [](EditState& state, const Change& change) { change(&state.document.world); }};
}

} // namespace

Records buttonRecords(const QString& title, const QString& name, const QString& text,
                      std::function<void()> run) {
    const auto make = [=] {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, button, run);
        return button;
    };
    return {.title = title, .makeExtra = make, .key = name};
}

std::vector<std::string> animationsOf(const Editor& editor, const std::string& body) {
    std::vector<std::string> ids;
    if (const SceneItem* entry = editor.scene.find({body}); entry && entry->body())
        std::ranges::transform(entry->source->as<Body>()->animations, std::back_inserter(ids),
                               &Animation::id);
    return ids;
}

decltype(Records::targets) targetsWithin(const Records& owners, const std::string& prefix) {
    if (!owners.targets)
        return {};
    return [prefix, targetsOf = owners.targets](const EditState& state) {
        std::vector<TrackTarget> targets = targetsOf(state);
        for (TrackTarget& target : targets)
            target.key = prefix;
        return targets;
    };
}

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
    const Table<ProjectItem>& items = editor.session.document().items;
    const ProjectItem* first = selection.empty() ? nullptr : items.find(*selection.items.begin());
    const bool isOneKind = std::ranges::all_of(selection.items, [&](const ItemId& id) {
        return items.find(id)->kind.index() == first->kind.index();
    });
    std::vector<Records> groups =
        selection.keys.empty() ? sequenceRecords(editor) : keyRecords(editor.session);
    if (!groups.empty() && selection.keys.empty())
        return groups;
    const auto add = [&](std::vector<Records> more) { std::ranges::move(more, std::back_inserter(groups)); };
    if (selection.empty()) {
        groups = {selection.joints.empty() ? worldRecords() : jointRecords(editor)};
        add(gameDataRecords(editor, groups.front()));
        if (selection.joints.empty()) {
            for (const std::vector<Records>& lead : {layerRecords(editor.session), openPrefabRecords(editor)})
                groups.insert(groups.begin(), lead.begin(), lead.end());
            groups.push_back(cameraRecords());
            add(savedRunRecords(editor));
            add(propertyDefinitionRecords(editor));
            add(exportRecords(editor.session));
        }
    } else if (!selection.keys.empty()) {
        add(pathRecords());
    } else if (!isOneKind) {
        groups = {commonRecords(), pointRecords()};
    } else if (!first->is<Body>()) {
        const Records own = kindRecords(first->is<Instance>() ? tr("Instance")
                                        : first->is<Tiles>()  ? tr("Tiles")
                                                              : tr("Item"),
                                        first->fields());
        groups = {own, pointRecords()};
        groups[0].only = {"prefab", "text", "name", "position", "angle", "scale", "phase", "limitsCamera"};
        if (first->is<Instance>() && selection.items.size() == 1) {
            const std::vector<Records> settings = settingRecords(editor);
            groups.insert(groups.begin(), settings.begin(), settings.end());
            add(instanceRecords(editor));
        }
        if (first->is<Marker>() || first->is<Tiles>())
            add(gameDataRecords(editor, own));
    } else {
        // An animated body's shapes differ in role, so they are edited one by one.
        const std::vector<Records> frames = frameRecords(editor.session);
        // A character's feel is what a designer changes most, unless they have gone to another animation.
        const bool isFeelFirst =
            first->as<Body>()->controller && !selection.hasParts() &&
            (frames.empty() || editor.session.focus().animation == startingAnimation(*first->as<Body>()));
        const std::vector<Records> controller = controllerRecords(editor, bodyRecords(editor));
        if (isFeelFirst)
            add(controller);
        // What was selected leads.
        const bool isBodyFirst = frames.empty() && !selection.hasParts();
        if (isBodyFirst) {
            add({bodyRecords(editor)});
            add(pathRecords());
        }
        add({pointRecords(), shapeNameRecords()});
        if (!frames.empty() && selection.hasParts())
            add({tweenRecords(selectedShapeRecords())});
        if (frames.empty() || selection.hasParts())
            add(shapeRecords(editor, selectedShapeRecords()));
        if (!selection.images.empty())
            add({imageRecords()});
        add(frames);
        if (!isBodyFirst) {
            add({bodyRecords(editor)});
            add(pathRecords());
        }
        if (!isFeelFirst)
            add(controller);
        if (selection.images.empty())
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
