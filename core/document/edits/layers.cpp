#include "core/document/edits/layers.h"

namespace boxwright {

void addLayer(EditState& state, const std::string& name) {
    Document& document = state.document;
    if (name.empty())
        throw EditError("A layer needs a name.");
    const auto isTaken = [&](const std::string& id) {
        return std::ranges::count(document.layers, id, &Layer::id) > 0;
    };
    if (!isTaken(mainLayer))
        document.layers.insert(document.layers.begin(), {mainLayer, "Main"});
    document.layers.push_back({freeName(idFromName(name), "-", isTaken), name});
    state.currentLayer = document.layers.back().id;
}

void editLayer(Document& document, const std::string& id, const std::function<void(Layer&)>& change) {
    for (Layer& layer : document.layers)
        if (layer.id == id)
            change(layer);
}

void removeLayer(EditState& state, const std::string& id) {
    Document& document = state.document;
    if (id.empty() || id == mainLayer)
        throw EditError("The main layer stays. Click another layer first.");
    for (const Table<ProjectItem> items = document.items; const ProjectItem& item : items)
        if (item.layer() == id)
            document.items.update(item.id(), [](ProjectItem& moved) { moved.layer().clear(); });
    std::erase_if(document.layers, [&](const Layer& layer) { return layer.id == id; });
    state.currentLayer.clear();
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

void moveItems(Document& document, const std::set<ItemId>& ids, const std::string& layer,
               const ItemId& behind) {
    const Document before = document;
    const ProjectItem* anchor = before.items.find(behind);
    std::optional<double> ahead;
    for (const ProjectItem& item : before.items)
        if (!ids.contains(item.id()) && layerOf(before, item).id == layer &&
            (!anchor || item.order() > anchor->order()))
            ahead = std::min(ahead.value_or(item.order()), item.order());
    // Only the moved items get new orders, so that the file changes in their lines alone.
    const auto room = static_cast<double>(ids.size() + 1);
    double order = anchor ? anchor->order() : ahead.value_or(room) - room;
    const double step = (ahead.value_or(order + room) - order) / room;
    for (const ProjectItem* item : itemsOf(before, {ids}))
        document.items.update(item->id(), [&](ProjectItem& moved) {
            moved.order() = order += step;
            moved.layer() = layer == mainLayer ? "" : layer;
        });
}

} // namespace boxwright
