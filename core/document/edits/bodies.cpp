#include "core/document/edits/bodies.h"

#include "core/document/edits/groups.h"
#include "core/document/edits/points.h"
#include "core/document/edits/transform.h"
#include "core/document/frames/animations.h"
#include "core/document/joints/joint_edits.h"
#include "core/document/paths/key_edits.h"
#include "core/document/references.h"
#include "core/document/timeline/sequence_edits.h"
#include "core/document/timeline/track_edits.h"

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
bool isUsed(const ProjectItem& item, const std::string& id) {
    bool found = false;
    forEachShape(item, [&](const Shape& shape) { found = found || shape.id.text == id; });
    return found;
}

/// The copy of a linked map's part is the designer's own.
std::string ownId(const std::string& id) {
    return id.starts_with(mapPartPrefix) ? id.substr(mapPartPrefix.size()) : id;
}

void refuseParts(const ProjectItem& item) {
    if (item.is<Tiles>())
        throw EditError("A tile layer has only its tiles. Paint them in the tool that made the map.");
    if (!item.figure())
        throw EditError("An instance has only what its prefab has. Open the prefab, or unpack the instance.");
}

Shape inWorld(const EditState& state, const ShapeAddress& address) {
    Shape shape = *findShape(state, address);
    shape.geometry = transformed(shape.geometry, transformOf(state.document, address.scope));
    return shape;
}

Image inWorld(const Document& document, const ImageAddress& address) {
    return transformed(*findImage(document, address), transformOf(*document.items.find(address.body)));
}

/// The item's settings, without its parts and what was set for their sake.
ProjectItem emptied(ProjectItem item) {
    *item.figure() = {};
    if (Body* body = item.as<Body>()) {
        body->animations.clear();
        body->animation.clear();
        body->mass = body->inertia = std::nullopt;
        body->center.reset();
    }
    return item;
}

/// Its shapes, images and animations, of which each animation counts as two.
std::size_t countParts(const ProjectItem& item) {
    const Body* body = item.as<Body>();
    return item.shapes().size() + item.images().size() + (body ? 2 * body->animations.size() : 0);
}

/// Each item keeps its order if that is free, and else gets one below the next higher that the document has.
std::vector<double> ordersJustInFront(const Document& document, const std::vector<ProjectItem>& items) {
    std::vector<double> taken;
    for (const ProjectItem& item : document.items)
        taken.push_back(item.order());
    std::ranges::sort(taken);
    const auto gapOf = [&](const ProjectItem& item) { return std::ranges::upper_bound(taken, item.order()); };
    std::map<std::ptrdiff_t, std::vector<std::size_t>> byGap;
    for (std::size_t i = 0; i < items.size(); ++i)
        byGap[gapOf(items[i]) - taken.begin()].push_back(i);
    std::vector<double> orders(items.size());
    for (const auto& [gap, members] : byGap) {
        const auto room = static_cast<double>(members.size() + 1);
        const double start = items[members.front()].order();
        const bool isFree = gap == 0 || taken[gap - 1] < start;
        const double end = gap < std::ssize(taken) ? std::min(taken[gap], start + room) : start + room;
        double share = 0;
        for (const std::size_t i : members)
            orders[i] = isFree ? items[i].order() : std::lerp(start, end, ++share / room);
    }
    return orders;
}

} // namespace

std::vector<ItemId> addItems(EditState& state, std::vector<ProjectItem> items) {
    std::unordered_map<std::string, int> highestNumbers;
    for (const ProjectItem& item : items)
        highestNumbers[std::string(splitNumber(item.name()).first)] = 0;
    double front = 0;
    for (const ProjectItem& item : state.document.items) {
        front = std::max(front, std::floor(item.order()));
        const auto [stem, number] = splitNumber(item.name());
        if (const auto found = highestNumbers.find(std::string(stem)); found != highestNumbers.end())
            found->second = std::max(found->second, number);
    }
    state.selection = {};
    std::vector<ItemId> ids;
    for (ProjectItem& item : items) {
        do
            item.id() = {randomId()};
        while (state.document.items.find(item.id()));
        const std::string stem(splitNumber(item.name()).first);
        if (const int number = ++highestNumbers[stem]; number > 1 && !stem.empty())
            item.name() = stem + ' ' + std::to_string(number);
        else
            highestNumbers[stem] = splitNumber(item.name()).second;
        item.order() = ++front;
        item.source().reset();
        if (item.layer().empty())
            item.layer() = state.currentLayer;
        if (layerOf(state.document, item).id == mainLayer)
            item.layer().clear();
        ids.push_back(item.id());
        state.selection.items.insert(item.id());
        state.document.items.put(std::move(item));
    }
    return ids;
}

Renaming addCopies(EditState& state, std::vector<ProjectItem> items, const std::vector<Joint>& joints,
                   const std::function<bool(const ProjectItem&)>& keepsPlace) {
    regroupCopies(state.document, items);
    const std::vector<double> orders = ordersJustInFront(state.document, items);
    std::vector<std::string> oldIds;
    std::vector<bool> isKept;
    for (ProjectItem& item : items) {
        oldIds.push_back(item.id().text);
        isKept.push_back(keepsPlace(item));
        item.layer() = isKept.back() ? layerOf(state.document, item).id : "";
    }
    Renaming renaming;
    for (std::size_t i = 0; const ItemId& id : addItems(state, std::move(items))) {
        if (isKept[i])
            state.document.items.update(id, [&](ProjectItem& item) { item.order() = orders[i]; });
        renaming.items.emplace(oldIds[i++], id.text);
    }
    for (const Joint& joint : joints)
        renaming.joints.emplace(joint.id.text, addJoint(state.document, joint).text);
    for (const auto& [old, id] : renaming.items)
        state.document.items.update({id},
                                    [&](ProjectItem& item) { visitReferences(item, std::cref(renaming)); });
    for (const auto& [old, id] : renaming.joints)
        state.document.joints.update({id}, [&](Joint& joint) {
            visitReferences(fieldsOf(Tag<Joint>{}), &joint, std::cref(renaming));
        });
    return renaming;
}

ItemId addItem(EditState& state, ProjectItem item) {
    return addItems(state, {std::move(item)}).front();
}

ShapeAddress addShape(EditState& state, const ShapeScope& scope, Shape shape) {
    const Document& document = state.document;
    refuseParts(*document.items.find(scope.body));
    shape.geometry = transformed(shape.geometry, transformOf(document, scope).inverse());
    const std::string stem = shape.id.empty() ? std::string(kindOf(shape.geometry)) : ownId(shape.id.text);
    shape.id = {freeName(
        stem, "-", [&](const std::string& id) { return isUsed(*document.items.find(scope.body), id); })};
    editShapes(state, scope, [&](std::vector<Shape>& shapes) { shapes.push_back(shape); });
    return {scope, shape.id};
}

ImageAddress addImage(Document& document, const ItemId& body, Image image) {
    refuseParts(*document.items.find(body));
    image = transformed(image, transformOf(document, {body}).inverse());
    image.id = freeName(image.id.empty() ? "image" : ownId(image.id), "-",
                        [&](const std::string& id) { return findImage(document, {body, id}) != nullptr; });
    editFigure(document, body, [&](Figure& owner) { owner.images.push_back(image); });
    return {body, image.id};
}

ItemId addItemAround(EditState& state, ProjectItem prototype, Shape shape) {
    const auto* hills = std::get_if<Hills>(&shape.geometry);
    const OrientedRect extent = extentOf(shape.geometry);
    prototype.position() = hills                   ? hills->start
                           : extent.rect.isEmpty() ? Vec2{}
                                                   : tidy(extent.transform(extent.rect.center()));
    prototype.angle() = tidyAngle(extent.transform.angle());
    const ItemId id = addItem(state, std::move(prototype));
    addShape(state, {id}, std::move(shape));
    return id;
}

void renameShape(EditState& state, const ShapeAddress& address, const std::string& id) {
    if (id == address.id.text)
        return;
    state.document.items.update(address.scope.body, [&](ProjectItem& item) {
        if (id.empty() || id.find('/') != std::string::npos || isUsed(item, id))
            throw EditError("A shape needs a name without a slash that no other shape of the body has.");
        forEachShape(item, [&](Shape& shape) {
            if (shape.id == address.id)
                shape.id = {id};
        });
    });
    editTracks(state.document, [&](Track& track) {
        if (track.body == address.scope.body.text && track.shape == address.id.text)
            track.shape = id;
    });
    state.selection = Selection::of(ShapeAddress{address.scope, {id}});
}

void removeParts(EditState& state, const std::set<ShapeAddress>& shapes,
                 const std::set<ImageAddress>& images) {
    Document& document = state.document;
    std::set<ItemId> owners;
    for (const ShapeAddress& address : shapes) {
        editShapes(state, address.scope, [&](std::vector<Shape>& list) {
            std::erase_if(list, [&](const Shape& shape) { return shape.id == address.id; });
        });
        owners.insert(address.scope.body);
    }
    for (const ImageAddress& address : images) {
        editFigure(document, address.body, [&](Figure& figure) {
            std::erase_if(figure.images, [&](const Image& image) { return image.id == address.id; });
        });
        owners.insert(address.body);
    }
    for (const ItemId& id : owners)
        if (const ProjectItem* item = document.items.find(id); item && countParts(*item) == 0)
            document.items.erase(id);
}

void deleteSelection(EditState& state) {
    if (state.selection.hasKeys())
        return deleteKeys(state);
    state.document.sequences.erase(state.selection.sequence);
    for (const JointId& id : state.selection.joints)
        state.document.joints.erase(id);
    if (!state.selection.points.empty())
        deletePoints(state);
    else if (state.selection.hasParts()) {
        removeParts(state, state.selection.shapes, state.selection.images);
        state.selection = {};
    } else
        for (const ItemId& id : state.selection.items)
            state.document.items.erase(id);
}

void duplicateSelection(EditState& state, Vec2 offset) {
    const EditState before = state;
    if (state.selection.hasParts()) {
        state.selection = {before.selection.items, {}, {}, {}};
        for (const ShapeAddress& shape : before.selection.shapes)
            state.selection.shapes.insert(addShape(state, shape.scope, inWorld(before, shape)));
        for (const ImageAddress& image : before.selection.images)
            state.selection.images.insert(
                addImage(state.document, image.body, inWorld(before.document, image)));
    } else {
        std::vector<ProjectItem> copies;
        for (const ProjectItem* item : itemsOf(before.document, before.selection))
            copies.emplace_back(*item).name() = nameOf(*item);
        const Renaming renaming =
            addCopies(state, std::move(copies), jointsAmong(before.document, before.selection.items));
        addTrackCopies(state.document, sequencesOf(before.document, before.selection.items), renaming);
    }
    transformSelection(state, Affine::shift(offset));
}

void joinBodies(EditState& state) {
    const EditState before = state;
    const std::vector<const Body*> bodies = bodiesOf(before.document, state.selection);
    if (state.selection.items.size() < 2)
        throw EditError("Select two or more bodies to join.");
    if (bodies.size() < state.selection.items.size())
        throw EditError("Instances, markers and notes cannot be joined.");
    const auto hasFrames = [](const Body* body) { return !body->animations.empty(); };
    if (std::ranges::count_if(bodies, hasFrames) > 1)
        throw EditError("Only one of the bodies to join may have animations.");
    const auto withShapes =
        std::ranges::any_of(bodies, hasFrames)
            ? std::ranges::find_if(bodies, hasFrames)
            : std::ranges::find_if(bodies, [](const Body* body) { return !body->shapes.empty(); });
    const ItemId& target = (withShapes == bodies.end() ? bodies.front() : *withShapes)->id;
    for (const Body* body : bodies) {
        if (body->id == target)
            continue;
        for (const ShapeAddress& shape : shapesOf(before, Selection::of(body->id)))
            addShape(state, {target}, inWorld(before, shape));
        for (const ImageAddress& image : imagesOf(before.document, Selection::of(body->id)))
            addImage(state.document, target, inWorld(before.document, image));
        for (const Joint& old : before.document.joints) {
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
        state.document.items.erase(body->id);
    }
    state.selection = Selection::of(target);
}

void splitOff(EditState& state) {
    const EditState before = state;
    Selection result;
    const auto hasOthers = [&](const ItemId& id) { return countParts(*state.document.items.find(id)) > 1; };
    std::vector<ShapeAddress> shapes = shapesOf(before, before.selection);
    std::ranges::reverse(shapes);
    for (const ShapeAddress& shape : shapes) {
        // Splitting a whole body leaves its first shape, with its images, where it is.
        if (!hasOthers(shape.scope.body) ||
            (!before.selection.hasParts() && shapesIn(state, shape.scope).size() == 1))
            continue;
        result.items.insert(addItemAround(state, emptied(*before.document.items.find(shape.scope.body)),
                                          inWorld(before, shape)));
        removeParts(state, {shape}, {});
    }
    for (const ImageAddress& address : before.selection.images) {
        if (!hasOthers(address.body))
            continue;
        const Image image = inWorld(before.document, address);
        Body backdrop;
        backdrop.name = image.id;
        backdrop.position = image.center;
        result.items.insert(addImage(state.document, addItem(state, backdrop), image).body);
        removeParts(state, {}, {address});
    }
    if (result.empty())
        throw EditError("Select a body of several shapes, or a shape in one.");
    state.selection = result;
}

void moveOrigin(Document& document, const ItemId& id, Vec2 position) {
    if (findInstance(document, id))
        throw EditError("An instance's origin is its prefab's. Open the prefab and move its parts.");
    const Document before = document;
    const Affine shift = Affine::shift(-transformOf(document, {id}).inverse()(tidy(position)));
    document.items.update(id, [&](ProjectItem& item) {
        item.position() = tidy(position);
        transformParts(item, shift);
    });
    carryJoints(document, before, {{id, shift}});
}

void addBackdrop(EditState& state, const Image& image) {
    double hindmostShape = 1;
    for (const ProjectItem& item : state.document.items)
        if (!item.shapes().empty())
            hindmostShape = std::min(hindmostShape, item.order());
    double order = hindmostShape - 1000;
    for (const ProjectItem& item : state.document.items)
        if (item.order() < hindmostShape)
            order = std::max(order, std::min(item.order() + 1, (item.order() + hindmostShape) / 2));
    Body backdrop;
    backdrop.name = image.id;
    backdrop.position = image.center;
    const ItemId id = addItem(state, backdrop);
    editBody(state.document, id, [&](Body& body) { body.order = order; });
    addImage(state.document, id, image);
}

} // namespace boxwright
