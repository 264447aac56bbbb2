#include "core/document/merge/project_json.h"

#include "core/document/project_file.h"
#include "core/document/versions.h"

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

/// A shape stays as it is if a handle names no point, or the same one as another.
void foldHandles(Json& shape) {
    if (!canBeCurved(shape) || !shape.contains("handles"))
        return;
    Json folded = shape;
    for (Json handle : shape["handles"]) {
        const auto point = handle.value("point", std::size_t{0});
        const auto hole = handle.value("hole", std::size_t{0});
        if (handle.contains("hole") && (!hasHoles(folded) || hole >= folded["holes"].size()))
            return;
        Json& ring = handle.contains("hole") ? folded["holes"][hole] : folded["points"];
        if (point >= ring.size() || ring[point].size() > 2)
            return;
        handle.erase("point");
        handle.erase("hole");
        ring[point].push_back(std::move(handle));
    }
    folded.erase("handles");
    shape = std::move(folded);
}

void unfoldHandles(Json& shape) {
    if (!canBeCurved(shape))
        return;
    Json handles = Json::array();
    const auto takeFrom = [&](Json& ring, const Json& hole) {
        for (std::size_t i = 0; i < ring.size(); ++i)
            if (ring[i].size() > 2) {
                handles.push_back(std::move(ring[i][2]));
                handles.back().update({{"point", i}, {"hole", hole}});
                ring[i].erase(2);
            }
    };
    takeFrom(shape["points"], nullptr);
    for (std::size_t hole = 0; hasHoles(shape) && hole < shape["holes"].size(); ++hole)
        takeFrom(shape["holes"][hole], hole);
    if (!handles.empty())
        shape["handles"] = std::move(handles);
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
