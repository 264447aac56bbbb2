#include "core/document/item.h"

#include <utility>

namespace boxwright {

DEFINE_COMPILED_ONCE(Shape);
DEFINE_COMPILED_ONCE(Body);
DEFINE_COMPILED_ONCE(ProjectItem);

ProjectItem::ProjectItem(Body body) : kind(std::move(body)) {}

ProjectItem::ProjectItem(Marker marker) : kind(std::move(marker)) {}

ProjectItem::ProjectItem(Note note) : kind(std::move(note)) {}

ProjectItem::ProjectItem(Instance instance) : kind(std::move(instance)) {}

ProjectItem::ProjectItem(Tiles tiles) : kind(std::move(tiles)) {}

#define DEFINE_ACCESS(Type, function, member)                                                                \
    const Type& ProjectItem::function() const {                                                              \
        return visit([](const auto& item) -> const Type& { return member; });                                \
    }                                                                                                        \
    std::add_lvalue_reference_t<Type> ProjectItem::function() {                                              \
        return const_cast<std::add_lvalue_reference_t<Type>>(std::as_const(*this).function());               \
    }

DEFINE_ACCESS(ItemId, id, item.id)
DEFINE_ACCESS(std::string, name, item.name)
DEFINE_ACCESS(Vec2, position, item.position)
DEFINE_ACCESS(double, angle, item.angle)
DEFINE_ACCESS(bool, mirrored, item.mirrored)
DEFINE_ACCESS(double, order, item.order)
DEFINE_ACCESS(std::string, layer, item.layer)
DEFINE_ACCESS(std::string, group, item.group)
DEFINE_ACCESS(bool, hidden, item.hidden)
DEFINE_ACCESS(OutOfLine<MapSource>, source, item.source)
DEFINE_ACCESS(GameData, gameData, item)
#undef DEFINE_ACCESS

const Figure* ProjectItem::figure() const {
    return visit([](const Figure& figure) { return &figure; },
                 [](const Instance&) -> const Figure* { return nullptr; },
                 [](const Tiles&) -> const Figure* { return nullptr; });
}

Figure* ProjectItem::figure() {
    return const_cast<Figure*>(std::as_const(*this).figure());
}

namespace {

const Figure& figureOrNone(const ProjectItem& item) {
    static const Figure none;
    return item.figure() ? *item.figure() : none;
}

} // namespace

const std::vector<Shape>& ProjectItem::shapes() const {
    return figureOrNone(*this).shapes;
}

const std::vector<Image>& ProjectItem::images() const {
    return figureOrNone(*this).images;
}

const FieldTable& ProjectItem::fields() const {
    return typeOf<ProjectItem>().recordIn(this).first;
}

const void* ProjectItem::record() const {
    return typeOf<ProjectItem>().chosen(this);
}

void* ProjectItem::record() {
    return const_cast<void*>(std::as_const(*this).record());
}

void ProjectItem::share() {
    if (Body* body = as<Body>())
        body->animations.share();
    if (Tiles* layer = as<Tiles>()) {
        layer->tiles.palette.share();
        layer->tiles.runs.share();
    }
}

} // namespace boxwright
