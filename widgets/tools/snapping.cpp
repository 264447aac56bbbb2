#include "widgets/tools/snapping.h"

#include "widgets/canvas/overlays/frame_painter.h"

#include <numbers>

namespace boxwright {
namespace {

Vec2 roundedTo(Vec2 point, double step) {
    return tidy(Vec2{std::round(point.x / step), std::round(point.y / step)} * step);
}

/// Nothing unless a frame with a picture is being edited.
std::optional<Vec2> nearestPixelOfArt(const Editor& editor, Vec2 point) {
    const SceneItem* entry = animatedSubject(editor);
    if (!entry || entry->shown->images.empty())
        return std::nullopt;
    const Image& image = entry->shown->images.front();
    const QSizeF size = editor.scene.pictures().sizeOf(image);
    const Affine toWorld = entry->transform * transformOf(image, editor.session.document().world) *
                           Affine::shift({size.width() / -2, size.height() / -2});
    if (toWorld.determinant() == 0)
        return std::nullopt;
    return tidy(toWorld(roundedTo(toWorld.inverse()(point), 1)));
}

Snapped nearestOnLattice(const Editor& editor, Vec2 point, bool isInFrame) {
    if (const std::optional<Vec2> pixel = isInFrame ? nearestPixelOfArt(editor, point) : std::nullopt)
        return {*pixel, SnapKind::Pixel};
    const Options& options = editor.options();
    Snapped result{tidy(point)};
    if (options.snapToGrid)
        result = {roundedTo(point, options.gridStep), SnapKind::Grid};
    if (options.snapToPixels)
        result = {roundedTo(result.point, 1 / std::max(editor.session.document().world.pixelsPerMeter, 0.01)),
                  std::max(result.kind, SnapKind::Pixel)};
    return result;
}

} // namespace

Snapped snapToLattice(const Editor& editor, const Pointer& pointer) {
    return editor.options().snap == pointer.control()
               ? Snapped{tidy(pointer.position)}
               : nearestOnLattice(editor, pointer.position, editor.session.selection().hasParts());
}

Snapped snap(const Editor& editor, const Pointer& pointer, const Selection& moving) {
    const Options& options = editor.options();
    const Vec2 point = pointer.position;
    if (options.snap == pointer.control())
        return {tidy(point)};
    const bool isInFrame = !moving.empty() ? moving.hasParts()
                                           : editor.session.selection().hasParts() || editor.scene.alone() ||
                                                 options.drawAs == DrawAs::IntoSelection;
    const Snapped onLattice = nearestOnLattice(editor, point, isInFrame);
    const double reach = editor.camera.meters(handleReach);
    Snapped best = onLattice;
    const auto offer = [&](Vec2 candidate, SnapKind kind) {
        if (distance(candidate, point) <= reach &&
            (kind > best.kind ||
             (kind == best.kind && distance(candidate, point) < distance(best.point, point))))
            best = {tidy(candidate), kind};
    };
    for (const SceneItem* entry : editor.scene.within(Rect{point, point}.grown(reach)))
        for (const Shape& shape : entry->item->shapes()) {
            if (moving.hasParts() ? moving.shapes.contains({{entry->item->id()}, shape.id})
                                  : moving.items.contains(entry->owner))
                continue;
            if (const auto* circle = std::get_if<Circle>(&shape.geometry); circle && options.snapToPoints)
                offer(entry->transform(circle->center), SnapKind::Point);
            for (const Contour& local : contoursOf(shape.geometry)) {
                const Contour contour = transformed(local, entry->transform);
                for (const Node& node :
                     options.snapToPoints ? std::span(contour.nodes) : std::span<const Node>())
                    offer(node.point, SnapKind::Point);
                const auto nearest = options.snapToEdges ? nearestOn(contour, point, reach) : std::nullopt;
                if (!nearest || distance(nearest->point, point) > reach || best.kind > SnapKind::Edge)
                    continue;
                // Along the edge it keeps to the grid, as far as it can.
                best = {
                    tidy(
                        nearestOn(contour, nearestOnLattice(editor, nearest->point, isInFrame).point)->point),
                    SnapKind::Edge};
            }
        }
    return best;
}

Snapped snapInFrame(const Editor& editor, const Pointer& pointer) {
    return snap(editor, pointer, Selection::of(ImageAddress{editor.session.focus().body, {}}));
}

void paintSnapMark(Overlay& overlay, const Snapped& snapped) {
    if (snapped.kind == SnapKind::None)
        return;
    const Mark mark = snapped.kind == SnapKind::Point  ? Mark::Diamond
                      : snapped.kind == SnapKind::Edge ? Mark::Cross
                                                       : Mark::Crosshair;
    overlay.mark(snapped.point, mark, theme().kinematicBody, false, snapped.kind == SnapKind::Pixel ? 3 : 5);
}

double snapAngle(double radians) {
    constexpr double step = std::numbers::pi / 12;
    return std::round(radians / step) * step;
}

Vec2 snapDirection(Vec2 from, Vec2 point) {
    const Vec2 direction = rotated({1, 0}, snapAngle(angleOf(point - from)));
    return tidy(from + direction * dot(point - from, direction));
}

} // namespace boxwright
