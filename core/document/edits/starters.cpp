#include "core/document/edits/starters.h"

#include "core/document/edits/bodies.h"
#include "core/document/edits/players.h"

namespace boxwright {
namespace {

void addGround(EditState& state, const std::string& name, Geometry geometry, const std::string& material,
               bool isOneWay = false) {
    Body body;
    body.name = name;
    body.terrain = !isOneWay;
    Shape shape;
    shape.geometry = std::move(geometry);
    shape.material = material;
    shape.oneWay = isOneWay;
    addItemAround(state, body, shape);
}

} // namespace

Document withStarter(Document document, Starter starter) {
    EditState state{std::move(document), {}};
    if (starter == Starter::Platformer) {
        state.document.world.gravity = {0, -30};
        addGround(state, "Ground",
                  Polygon{{{-10, 3},
                           {-11, 3},
                           {-11, -2},
                           {14, -2},
                           {14, 5},
                           {13, 5},
                           {13, 1.5},
                           {8, 1.5},
                           {5, 0},
                           {-10, 0}},
                          {},
                          {}},
                  "dirt");
        addGround(state, "Ledge", Box{{3, 0.25}, {-1, 1.75}, 0}, "wood", true);
        addCharacter(state, {-6, 0});
    }
    if (starter == Starter::Vehicle) {
        addGround(state, "Start", Polygon{{{-10, 3}, {-11, 3}, {-11, -4}, {0, -4}, {0, 0}, {-10, 0}}, {}, {}},
                  "concrete");
        addGround(state, "Hills", Hills{.length = 30, .endless = true}, "dirt");
        addCart(state, {-6, 0});
    }
    return std::move(state.document);
}

} // namespace boxwright
