#include "core/document/edits/bodies.h"

#include "core/document/edits/points.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/paths/key_edits.h"
#include "core/document/references.h"

#include <unordered_map>

namespace boxwright {
namespace {

/// "Crate 12" gives "Crate" and 12; "Crate" gives 1.
std::pair<std::string_view, int> splitNumber(std::string_view name) {
    const std::size_t space = name.find_last_not_of("0123456789");
    const std::size_t digits = name.size() - space - 1;
    if (space == std::string_view::npos || name[space] != ' ' || digits == 0 || digits > 8)
        return {name, 1};
    return {name.substr(0, space), std::stoi(std::string(name.substr(space + 1)))};
}

/// In any frame: an id that another frame has would make the two one shape.
bool isUsed(const Body& body, const std::string& id) {
    bool found = false;
    forEachShape(body, [&](const Shape& shape) { found = found || shape.id.text == id; });
    return found;
}

/// The copy of a linked map's part is the designer's own.
std::string ownId(const std::string& id) {
    return id.starts_with(mapPartPrefix) ? id.substr(mapPartPrefix.size()) : id;
}

void refuseParts(const Body& body) {
    if (body.kind == BodyKind::Instance)
        throw EditError("An instance has only what its prefab has. Open the prefab, or unpack the instance.");
}

Shape inWorld(const Document& document, const ShapeAddress& address) {
    Shape shape = *findShape(document, address);
    shape.geometry = transformed(shape.geometry, transformOf(document, address.scope));
    return shape;
}

Image inWorld(const Document& document, const ImageAddress& address) {
    return transformed(*findImage(document, address), transformOf(*document.bodies.find(address.body)));
}

/// The body's settings, without its parts and what was set for their sake.
Body emptied(Body body) {
    body.shapes.clear();
    body.images.clear();
    body.animations.clear();
    body.animation.clear();
    body.mass = body.inertia = std::nullopt;
    body.center.reset();
    return body;
}

} // namespace

std::vector<BodyId> addBodies(EditState& state, std::vector<Body> bodies) {
    std::unordered_map<std::string, int> highestNumbers;
    for (const Body& body : bodies)
        highestNumbers[std::string(splitNumber(body.name).first)] = 0;
    double front = 0;
    for (const Body& body : state.document.bodies) {
        front = std::max(front, std::floor(body.order));
        const auto [stem, number] = splitNumber(body.name);
        if (const auto found = highestNumbers.find(std::string(stem)); found != highestNumbers.end())
            found->second = std::max(found->second, number);
    }
    state.selection = {};
    std::vector<BodyId> ids;
    for (Body& body : bodies) {
        do
            body.id = {randomId()};
        while (state.document.bodies.find(body.id));
        const std::string stem(splitNumber(body.name).first);
        if (const int number = ++highestNumbers[stem]; number > 1 && !stem.empty())
            body.name = stem + ' ' + std::to_string(number);
        else
            highestNumbers[stem] = splitNumber(body.name).second;
        body.order = ++front;
        body.source.reset();
        if (body.layer.empty())
            body.layer = state.document.currentLayer.value;
        if (layerOf(state.document, body).id == mainLayer)
            body.layer.clear();
        ids.push_back(body.id);
        state.selection.bodies.insert(body.id);
        state.document.bodies.put(std::move(body));
    }
    return ids;
}

Renaming addCopies(EditState& state, std::vector<Body> bodies, const std::vector<Joint>& joints) {
    std::vector<std::string> oldIds;
    for (const Body& body : bodies)
        oldIds.push_back(body.id.text);
    Renaming renaming;
    for (const BodyId& id : addBodies(state, std::move(bodies)))
        renaming.bodies.emplace(oldIds[renaming.bodies.size()], id.text);
    for (const Joint& joint : joints)
        renaming.joints.emplace(joint.id.text, addJoint(state.document, joint).text);
    for (const auto& [old, id] : renaming.bodies)
        state.document.bodies.update(
            {id}, [&](Body& body) { visitReferences(fieldsOf(Tag<Body>{}), &body, std::cref(renaming)); });
    for (const auto& [old, id] : renaming.joints)
        state.document.joints.update({id}, [&](Joint& joint) {
            visitReferences(fieldsOf(Tag<Joint>{}), &joint, std::cref(renaming));
        });
    return renaming;
}

BodyId addBody(EditState& state, Body body) {
    return addBodies(state, {std::move(body)}).front();
}

ShapeAddress addShape(Document& document, const ShapeScope& scope, Shape shape) {
    refuseParts(*document.bodies.find(scope.body));
    shape.geometry = transformed(shape.geometry, transformOf(document, scope).inverse());
    const std::string stem = shape.id.empty() ? std::string(kindOf(shape.geometry)) : ownId(shape.id.text);
    shape.id = {freeName(
        stem, "-", [&](const std::string& id) { return isUsed(*document.bodies.find(scope.body), id); })};
    editShapes(document, scope, [&](std::vector<Shape>& shapes) { shapes.push_back(shape); });
    return {scope, shape.id};
}

ImageAddress addImage(Document& document, const BodyId& body, Image image) {
    refuseParts(*document.bodies.find(body));
    image = transformed(image, transformOf(document, {body}).inverse());
    image.id = freeName(image.id.empty() ? "image" : ownId(image.id), "-",
                        [&](const std::string& id) { return findImage(document, {body, id}) != nullptr; });
    document.bodies.update(body, [&](Body& owner) { owner.images.push_back(image); });
    return {body, image.id};
}

BodyId addBodyAround(EditState& state, Body prototype, Shape shape) {
    const auto* hills = std::get_if<Hills>(&shape.geometry);
    const OrientedRect extent = extentOf(shape.geometry);
    prototype.position = hills                   ? hills->start
                         : extent.rect.isEmpty() ? Vec2{}
                                                 : tidy(extent.transform(extent.rect.center()));
    prototype.angle = tidyAngle(extent.transform.angle());
    const BodyId id = addBody(state, std::move(prototype));
    addShape(state.document, {id}, std::move(shape));
    return id;
}

void renameShape(EditState& state, const ShapeAddress& address, const std::string& id) {
    if (id == address.id.text)
        return;
    state.document.bodies.update(address.scope.body, [&](Body& body) {
        if (id.empty() || id.find('/') != std::string::npos || isUsed(body, id))
            throw EditError("A shape needs a name without a slash that no other shape of the body has.");
        forEachShape(body, [&](Shape& shape) {
            if (shape.id == address.id)
                shape.id = {id};
        });
    });
    state.selection = Selection::of(ShapeAddress{address.scope, {id}});
}

void removeParts(Document& document, const std::set<ShapeAddress>& shapes,
                 const std::set<ImageAddress>& images) {
    std::set<BodyId> owners;
    for (const ShapeAddress& address : shapes) {
        editShapes(document, address.scope, [&](std::vector<Shape>& list) {
            std::erase_if(list, [&](const Shape& shape) { return shape.id == address.id; });
        });
        owners.insert(address.scope.body);
    }
    for (const ImageAddress& address : images) {
        document.bodies.update(address.body, [&](Body& body) {
            std::erase_if(body.images, [&](const Image& image) { return image.id == address.id; });
        });
        owners.insert(address.body);
    }
    for (const BodyId& id : owners)
        if (const Body* body = document.bodies.find(id);
            body && body->shapes.empty() && body->images.empty() && body->animations.empty())
            document.bodies.erase(id);
}

void deleteSelection(EditState& state) {
    for (const JointId& id : state.selection.joints)
        state.document.joints.erase(id);
    if (!state.selection.keys.empty())
        deleteKeys(state);
    else if (!state.selection.points.empty())
        deletePoints(state);
    else if (state.selection.hasParts()) {
        removeParts(state.document, state.selection.shapes, state.selection.images);
        state.selection = {};
    } else
        for (const BodyId& id : state.selection.bodies)
            state.document.bodies.erase(id);
}

void duplicateSelection(EditState& state, Vec2 offset) {
    const EditState before = state;
    if (state.selection.hasParts()) {
        state.selection = {before.selection.bodies, {}, {}, {}};
        for (const ShapeAddress& shape : before.selection.shapes)
            state.selection.shapes.insert(
                addShape(state.document, shape.scope, inWorld(before.document, shape)));
        for (const ImageAddress& image : before.selection.images)
            state.selection.images.insert(
                addImage(state.document, image.body, inWorld(before.document, image)));
    } else {
        std::vector<Body> copies;
        for (const Body* body : bodiesOf(before.document, before.selection))
            copies.emplace_back(*body).name = nameOf(*body);
        addCopies(state, std::move(copies), jointsAmong(before.document, before.selection.bodies));
    }
    transformSelection(state, Affine::shift(offset));
}

void joinBodies(EditState& state) {
    const Document before = state.document;
    const std::vector<const Body*> bodies = bodiesOf(before, state.selection);
    if (bodies.size() < 2)
        throw EditError("Select two or more bodies to join.");
    if (std::ranges::any_of(bodies, [](const Body* body) { return body->kind != BodyKind::Body; }))
        throw EditError("Instances, markers and notes cannot be joined.");
    const auto isAnimated = [](const Body* body) { return !body->animations.empty(); };
    if (std::ranges::count_if(bodies, isAnimated) > 1)
        throw EditError("Only one of the bodies to join may have animations.");
    const auto withShapes =
        std::ranges::any_of(bodies, isAnimated)
            ? std::ranges::find_if(bodies, isAnimated)
            : std::ranges::find_if(bodies, [](const Body* body) { return !body->shapes.empty(); });
    const BodyId& target = (withShapes == bodies.end() ? bodies.front() : *withShapes)->id;
    for (const Body* body : bodies) {
        if (body->id == target)
            continue;
        for (const ShapeAddress& shape : shapesOf(before, Selection::of(body->id)))
            addShape(state.document, {target}, inWorld(before, shape));
        for (const ImageAddress& image : imagesOf(before, Selection::of(body->id)))
            addImage(state.document, target, inWorld(before, image));
        for (const Joint& old : before.joints) {
            const Joint* joint = state.document.joints.find(old.id);
            if (!joint || (joint->bodyA != body->id.text && joint->bodyB != body->id.text))
                continue;
            if (joint->bodyA == target.text || joint->bodyB == target.text)
                state.document.joints.erase(old.id);
            else
                editJoint(state.document, old.id, [&](Joint& moved) {
                    (moved.bodyA == body->id.text ? moved.bodyA : moved.bodyB) = target.text;
                });
        }
        state.document.bodies.erase(body->id);
    }
    state.selection = Selection::of(target);
}

void splitOff(EditState& state) {
    const EditState before = state;
    Selection result;
    const auto hasOthers = [&](const BodyId& id) {
        const Body& body = *state.document.bodies.find(id);
        return body.shapes.size() + body.images.size() + 2 * body.animations.size() > 1;
    };
    std::vector<ShapeAddress> shapes = shapesOf(before.document, before.selection);
    std::ranges::reverse(shapes);
    for (const ShapeAddress& shape : shapes) {
        // Splitting a whole body leaves its first shape, with its images, where it is.
        if (!hasOthers(shape.scope.body) ||
            (!before.selection.hasParts() && shapesIn(state.document, shape.scope).size() == 1))
            continue;
        result.bodies.insert(addBodyAround(state, emptied(*before.document.bodies.find(shape.scope.body)),
                                           inWorld(before.document, shape)));
        removeParts(state.document, {shape}, {});
    }
    for (const ImageAddress& address : before.selection.images) {
        if (!hasOthers(address.body))
            continue;
        const Image image = inWorld(before.document, address);
        Body backdrop;
        backdrop.name = image.id;
        backdrop.position = image.center;
        result.bodies.insert(addImage(state.document, addBody(state, backdrop), image).body);
        removeParts(state.document, {}, {address});
    }
    if (result.empty())
        throw EditError("Select a body of several shapes, or a shape in one.");
    state.selection = result;
}

void moveOrigin(Document& document, const BodyId& id, Vec2 position) {
    if (document.bodies.find(id)->kind == BodyKind::Instance)
        throw EditError("An instance's origin is its prefab's. Open the prefab and move its parts.");
    const Document before = document;
    const Affine shift = Affine::shift(-transformOf(document, {id}).inverse()(tidy(position)));
    document.bodies.update(id, [&](Body& body) {
        body.position = tidy(position);
        transformParts(body, shift);
    });
    carryJoints(document, before, {{id, shift}});
}

void addBackdrop(EditState& state, const Image& image) {
    double hindmostShape = 1;
    for (const Body& body : state.document.bodies)
        if (!body.shapes.empty())
            hindmostShape = std::min(hindmostShape, body.order);
    double order = hindmostShape - 1000;
    for (const Body& body : state.document.bodies)
        if (body.order < hindmostShape)
            order = std::max(order, std::min(body.order + 1, (body.order + hindmostShape) / 2));
    Body backdrop;
    backdrop.name = image.id;
    backdrop.position = image.center;
    const BodyId id = addBody(state, backdrop);
    state.document.bodies.update(id, [&](Body& body) { body.order = order; });
    addImage(state.document, id, image);
}

} // namespace boxwright
