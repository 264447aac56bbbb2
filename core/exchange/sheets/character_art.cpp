#include "core/exchange/sheets/character_art.h"

#include "core/document/edits/bodies.h"
#include "core/document/references.h"
#include "core/exchange/picture.h"
#include "core/exchange/tracing.h"
#include "core/runtime/format/tables/gameplay_fields.h"

#include <QRegularExpression>

namespace boxwright {
namespace {

/// Of the frame's visible pixels, in the body's coordinates.
Rect figureOf(const Frame& frame, const WorldSettings& world) {
    Rect bounds;
    for (const Image& image : frame.images)
        for (const Shape& box : traceShapes(regionOf(readPicture(QString::fromStdString(image.file)), image),
                                            image, world, {.fit = TraceFit::Box}))
            bounds.include(boundsOf(box.geometry, {}));
    return bounds;
}

/// Earlier words come first, and a name that is the word comes before one that has it.
std::optional<std::string> animationLike(const std::vector<Animation>& art, const QStringList& words) {
    for (const QString& word : words)
        for (const char* form : {"^%1$", "(^|[^a-z])%1"}) {
            const QRegularExpression pattern(QString(form).arg(word),
                                             QRegularExpression::CaseInsensitiveOption);
            for (const Animation& animation : art)
                if (QString::fromStdString(animation.id).contains(pattern))
                    return animation.id;
        }
    return std::nullopt;
}

/// Artists call the same moves by many names.
void matchNames(ControllerSettings& controller, const std::vector<Animation>& art) {
    const auto match = [&](std::string& name, const QStringList& words) {
        if (!name.empty() && std::ranges::count(art, name, &Animation::id) == 0)
            name = animationLike(art, words).value_or(name);
    };
    match(controller.idle, {"idle", "stand"});
    match(controller.run, {"run", "walk"});
    match(controller.jump, {"jump"});
    match(controller.fall, {"fall(ing)?$"});
    match(controller.crouch, {"crouch", "duck"});
    match(controller.action, {"action", "attack", "atk", "slash", "punch"});
    match(controller.dash, {"dash"});
    match(controller.climb, {"climb"});
    match(controller.swim, {"swim"});
}

void chooseAction(ControllerSettings& controller, const std::vector<Animation>& art) {
    std::set<std::string> named;
    visitReferences(fieldsOf(Tag<ControllerSettings>{}), &controller,
                    [&](Reference, std::string& id) { named.insert(id); });
    const auto spare =
        std::ranges::find_if(art, [&](const Animation& animation) { return !named.contains(animation.id); });
    if (controller.takesButtons() && art.size() > 1 && spare != art.end() &&
        std::ranges::count(art, controller.action, &Animation::id) == 0)
        controller.action = spare->id;
}

} // namespace

bool awaitsCharacterArt(const Body& body) {
    return body.controller && body.controller->walks() && body.animations.empty();
}

void prepareForArt(Document& document, const ItemId& id, const std::vector<Animation>& art, bool fitsShape) {
    const Body body = *findBody(document, id);
    if (!awaitsCharacterArt(body))
        return;
    ControllerSettings controller = *body.controller;
    matchNames(controller, art);
    chooseAction(controller, art);
    const auto idle = std::ranges::find(art, controller.idle, &Animation::id);
    editBody(document, id, [&](Body& changed) {
        changed.controller = controller;
        if (idle != art.end() && idle != art.begin())
            changed.animation = idle->id;
    });
    const std::vector<Frame>& frames = (idle == art.end() ? art.front() : *idle).frames;
    const Rect figure = frames.empty() ? Rect() : figureOf(frames.front(), document.world);
    Rect solid;
    for (const Shape& shape : body.shapes)
        if (shape.role == Role::Solid)
            solid.include(boundsOf(shape.geometry, {}));
    if (figure.isEmpty() || solid.isEmpty())
        return;
    moveOrigin(document, id, transformOf(body)({solid.center().x, solid.low.y - figure.low.y}));
    if (!fitsShape || body.shapes.size() != 1)
        return;
    // It stays on the origin, so that the body turns on the spot, and so it leaves out what sticks out on one
    // side.
    const double half = std::min(-figure.low.x, figure.high.x);
    const Vec2 size = tidy(Vec2{std::max(half > figure.size().x / 8 ? 2 * half : figure.size().x, 0.1),
                                std::max(figure.size().y, 0.1)});
    editBody(document, id, [&](Body& changed) {
        const auto fit = [&](auto* shape) {
            if (!shape)
                return;
            shape->size = size;
            shape->center = tidy(Vec2{0, figure.low.y + size.y / 2});
            shape->angle = 0;
        };
        fit(std::get_if<Capsule>(&changed.shapes.front().geometry));
        fit(std::get_if<Box>(&changed.shapes.front().geometry));
    });
}

} // namespace boxwright
