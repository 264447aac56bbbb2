#include "core/document/merge/project_json.h"

#include "core/document/file/project_file.h"
#include "core/document/file/versions.h"

namespace boxwright {
namespace {

void forEachJsonShape(Json& record, void (*change)(Json& shape)) {
    for (const std::string key : {"prefabs", "bodies", "animations", "frames", "shapes"}) {
        const auto list = record.find(key);
        if (list == record.end() || !list->is_array())
            continue;
        for (Json& entry : *list)
            key == "shapes" ? change(entry) : forEachJsonShape(entry, change);
    }
}

/// Under an unknown key, a shape's "points", "holes" and "handles" could be anything.
bool canBeCurved(const Json& shape) {
    const Json* kind = memberOf(&shape, "kind");
    return kind && (*kind == "polygon" || *kind == "line") && shape.contains("points");
}

bool hasHoles(const Json& shape) {
    return shape["kind"] == "polygon" && shape.contains("holes");
}

/// Moves the entries of a list into the points that they name. False if one names no point, or clashes with
/// another.
bool foldList(Json& shape, const char* list, const char* indexKey) {
    for (Json entry : shape.value(list, Json::array())) {
        const auto index = entry.value(indexKey, std::size_t{0});
        const auto hole = entry.value("hole", std::size_t{0});
        if (entry.contains("hole") && (!hasHoles(shape) || hole >= shape["holes"].size()))
            return false;
        Json& ring = entry.contains("hole") ? shape["holes"][hole] : shape["points"];
        if (index >= ring.size())
            return false;
        Json& point = ring[index];
        const bool isEdge = std::string_view(indexKey) == "edge";
        if (isEdge ? point.size() > 2 && point[2].contains("material")
                   : point.size() > 2 || entry.contains("material"))
            return false;
        entry.erase(indexKey);
        entry.erase("hole");
        if (point.size() > 2)
            point[2].update(entry);
        else
            point.push_back(std::move(entry));
    }
    shape.erase(list);
    return true;
}

void foldHandles(Json& shape) {
    if (!canBeCurved(shape) || !(shape.contains("handles") || shape.contains("edgeMaterials")))
        return;
    if (Json folded = shape;
        foldList(folded, "handles", "point") && foldList(folded, "edgeMaterials", "edge"))
        shape = std::move(folded);
}

void unfoldHandles(Json& shape) {
    if (!canBeCurved(shape))
        return;
    Json handles = Json::array();
    Json edges = Json::array();
    const auto takeFrom = [&](Json& ring, const Json& hole) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (ring[i].size() <= 2)
                continue;
            Json details = std::move(ring[i][2]);
            ring[i].erase(2);
            if (details.contains("material"))
                edges.push_back({{"edge", i}, {"hole", hole}, {"material", details["material"]}});
            if (details.erase("material") > 0 && details.empty())
                continue;
            details.update({{"point", i}, {"hole", hole}});
            handles.push_back(std::move(details));
        }
    };
    takeFrom(shape["points"], nullptr);
    for (std::size_t hole = 0; hasHoles(shape) && hole < shape["holes"].size(); ++hole)
        takeFrom(shape["holes"][hole], hole);
    if (!handles.empty())
        shape["handles"] = std::move(handles);
    if (!edges.empty())
        shape["edgeMaterials"] = std::move(edges);
}

} // namespace

Json jsonOf(Document document) {
    document.exporting.levelVersion = levelVersionOf(document);
    document.version = projectFormat.version;
    document.unread.clear();
    Json json = Json::parse(writeProject(document), nullptr, false);
    forEachJsonShape(json, foldHandles);
    return json;
}

Outcome<Document> documentOf(Json json) {
    forEachJsonShape(json, unfoldHandles);
    Outcome<Document> project = readProject(json.dump());
    // The lines are those of a text that nobody sees.
    for (Problem& problem : project.problems)
        problem.place.line = 0;
    return project;
}

} // namespace boxwright
