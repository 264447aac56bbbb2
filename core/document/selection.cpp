#include "core/document/selection.h"

namespace boxwright {

Affine transformOf(const Document& document, const ShapeScope& scope) {
    const ProjectItem* item = document.items.find(scope.body);
    return item ? transformOf(*item) : Affine();
}

const Image* findImage(const Document& document, const ImageAddress& address) {
    if (const ProjectItem* item = document.items.find(address.body))
        for (const Image& image : item->images())
            if (image.id == address.id)
                return &image;
    return nullptr;
}

void editImage(Document& document, const ImageAddress& address, const std::function<void(Image&)>& change) {
    editFigure(document, address.body, [&](Figure& figure) {
        for (Image& image : figure.images)
            if (image.id == address.id)
                change(image);
    });
}

Selection Selection::of(const JointId& joint) {
    return {.joints = {joint}};
}

Selection Selection::of(const ItemId& item) {
    return {.items = {item}};
}

Selection Selection::of(const ShapeAddress& shape) {
    return {.items = {shape.scope.body}, .shapes = {shape}};
}

Selection Selection::of(const ImageAddress& image) {
    return {.items = {image.body}, .images = {image}};
}

Selection Selection::of(const KeyAddress& key) {
    return {.items = {key.body}, .keys = {key}};
}

bool Selection::operator==(const Selection&) const = default;

std::vector<const ProjectItem*> itemsOf(const Document& document, const Selection& selection) {
    // The ids rise already, so a stable sort breaks ties by them.
    std::vector<std::pair<std::pair<std::size_t, double>, const ProjectItem*>> ranked;
    for (const ItemId& id : selection.items)
        if (const ProjectItem* item = document.items.find(id))
            ranked.push_back({{layerRank(document, *item), item->order()}, item});
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<const ProjectItem*> items;
    items.reserve(ranked.size());
    for (const auto& entry : ranked)
        items.push_back(entry.second);
    return items;
}

std::vector<const Body*> bodiesOf(const Document& document, const Selection& selection) {
    std::vector<const Body*> bodies;
    for (const ProjectItem* item : itemsOf(document, selection))
        if (const Body* body = item->as<Body>())
            bodies.push_back(body);
    return bodies;
}

std::vector<ImageAddress> imagesOf(const Document& document, const Selection& selection) {
    std::vector<ImageAddress> addresses;
    for (const ProjectItem* item : itemsOf(document, selection))
        for (const Image& image : item->images())
            if (ImageAddress address{item->id(), image.id};
                !selection.hasParts() || selection.images.contains(address))
                addresses.push_back(std::move(address));
    return addresses;
}

} // namespace boxwright
