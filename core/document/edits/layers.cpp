#include "core/document/edits/layers.h"

namespace boxwright {

void addLayer(Document& document, const std::string& name) {
    if (name.empty())
        throw EditError("A layer needs a name.");
    const auto isTaken = [&](const std::string& id) {
        return std::ranges::count(document.layers, id, &Layer::id) > 0;
    };
    if (!isTaken(mainLayer))
        document.layers.insert(document.layers.begin(), {mainLayer, "Main"});
    document.layers.push_back({freeName(idFromName(name), "-", isTaken), name});
    document.currentLayer.value = document.layers.back().id;
}

void editLayer(Document& document, const std::string& id, const std::function<void(Layer&)>& change) {
    for (Layer& layer : document.layers)
        if (layer.id == id)
            change(layer);
}

void removeLayer(Document& document, const std::string& id) {
    if (id.empty() || id == mainLayer)
        throw EditError("The main layer stays. Click another layer first.");
    for (const Table<Body> bodies = document.bodies; const Body& body : bodies)
        if (body.layer == id)
            document.bodies.update(body.id, [](Body& moved) { moved.layer.clear(); });
    std::erase_if(document.layers, [&](const Layer& layer) { return layer.id == id; });
    document.currentLayer = {};
}

void moveLayer(Document& document, const std::string& id, std::size_t rank) {
    const auto from = std::ranges::find(document.layers, id, &Layer::id);
    const auto to =
        document.layers.begin() + static_cast<std::ptrdiff_t>(std::min(rank, document.layers.size()));
    if (from == document.layers.end())
        return;
    if (from < to)
        std::rotate(from, from + 1, to);
    else
        std::rotate(to, from, from + 1);
}

void moveBodies(Document& document, const std::set<BodyId>& ids, const std::string& layer,
                const BodyId& behind) {
    const Document before = document;
    const Body* anchor = before.bodies.find(behind);
    std::optional<double> ahead;
    for (const Body& body : before.bodies)
        if (!ids.contains(body.id) && layerOf(before, body).id == layer &&
            (!anchor || body.order > anchor->order))
            ahead = std::min(ahead.value_or(body.order), body.order);
    // Only the moved bodies get new orders, so that the file changes in their lines alone.
    const auto room = static_cast<double>(ids.size() + 1);
    double order = anchor ? anchor->order : ahead.value_or(room) - room;
    const double step = (ahead.value_or(order + room) - order) / room;
    for (const Body* body : bodiesOf(before, {ids}))
        document.bodies.update(body->id, [&](Body& moved) {
            moved.order = order += step;
            moved.layer = layer == mainLayer ? "" : layer;
        });
}

} // namespace boxwright
