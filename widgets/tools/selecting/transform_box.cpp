#include "widgets/tools/selecting/transform_box.h"

#include <array>
#include <numbers>

namespace boxwright {
namespace {

constexpr double padding = 7; ///< Screen pixels, so that the handles leave a small body free to be dragged.
constexpr double turnHandleGap = 22; ///< Screen pixels above the box.

} // namespace

std::optional<TransformBox> TransformBox::of(Editor& editor) {
    const Selection& selection = editor.session.selection();
    const bool showsPoints =
        selection.shapes.size() == 1 &&
        hasPoints(findShape(editor.session.state(), *selection.shapes.begin())->geometry);
    if (selection.empty() || selection.points.size() == 1 || (showsPoints && selection.points.empty()))
        return std::nullopt;
    // Open alone, a body is there for its shapes.
    if (editor.scene.alone() && !selection.hasParts())
        return std::nullopt;
    const TransformBox box(editor);
    return box.m_box.rect.isEmpty() ? std::nullopt : std::optional(box);
}

TransformBox::TransformBox(Editor& editor) : m_editor(&editor) {
    const Document& document = editor.session.document();
    const Selection& selection = editor.session.selection();
    if (selection.keys.size() == 1) {
        // One key has no size to scale. The box is that of the body's ghost there, to turn it by.
        const KeyAddress& key = *selection.keys.begin();
        const SceneItem& entry = *editor.scene.find(key.body);
        const Key& keyed = entry.body()->path->keys[key.index];
        const PathCurve* curve = editor.playhead.curveOf(key.body);
        m_box = {transformOf(*entry.body(),
                             curve ? curve->poseAtKeyTime(keyed.time) : PathPose{keyed.offset, keyed.angle}),
                 editor.scene.boundsOf(Selection::of(key.body), entry.transform.inverse())};
        m_pivot = editor.pivot.value_or(m_box.transform.origin);
        m_canScale = false;
        return;
    }
    const bool isOneBody = selection.items.size() == 1 && selection.points.empty() && selection.keys.empty();
    const SceneItem& first = *editor.scene.find(*selection.items.begin());
    m_canScale = !isOneBody || first.body() || !first.parts.empty() || !first.item->shapes().empty();
    m_keepsAspect =
        std::ranges::any_of(selection.items, [&](const ItemId& id) { return findInstance(document, id); });
    if (isOneBody) {
        // The box turns with a lone body, shape or image, so that its handles resize without skewing.
        m_box.transform = editor.scene.find(*selection.items.begin())->transform;
        const std::vector<ShapeAddress> shapes = shapesOf(editor.session.state(), selection);
        const std::vector<ImageAddress> images = imagesOf(document, selection);
        if (shapes.size() == 1) {
            const Geometry& geometry = findShape(editor.session.state(), shapes.front())->geometry;
            m_box.transform = m_box.transform * extentOf(geometry).transform;
            m_keepsAspect = std::holds_alternative<Circle>(geometry);
        } else if (shapes.empty() && images.size() == 1) {
            m_box.transform = m_box.transform * Affine::pose({}, findImage(document, images.front())->angle);
        }
    }
    m_box.rect = editor.scene.boundsOf(selection, m_box.transform.inverse());
    // The origin of a body that moves is what it turns about in the game. That of ground means nothing.
    const bool turnsAboutOrigin = isOneBody && !selection.hasParts() &&
                                  ((first.body() && first.body()->type != BodyType::Static) || !m_canScale ||
                                   first.item->is<Instance>());
    m_pivot =
        editor.pivot.value_or(turnsAboutOrigin ? editor.scene.find(*selection.items.begin())->transform.origin
                                               : m_box.transform(m_box.rect.center()));
    if (isOneBody && first.body() && !selection.hasParts() && !editor.pivot &&
        !editor.playhead.isAutoKeying())
        m_limb = limbOf(document, *selection.items.begin());
}

std::vector<TransformBox::Handle> TransformBox::handles() const {
    constexpr double leastForSides = 24; // Screen pixels.
    std::vector<Handle> handles{{Handle::Kind::Turn, {}}};
    // An unplaced pivot lies just where one grabs a body to move it.
    if (m_editor->pivot)
        handles.push_back({Handle::Kind::Pivot, {}});
    if (!m_canScale)
        return handles;
    const Vec2 size = m_box.rect.size() * m_editor->camera.zoom;
    for (const double x : {-1, 0, 1})
        for (const double y : {-1, 0, 1})
            if ((x != 0 || (y != 0 && size.x > leastForSides)) &&
                (y != 0 || size.y > leastForSides || size.x > leastForSides))
                handles.push_back({Handle::Kind::Scale, {x, y}});
    return handles;
}

Vec2 TransformBox::localSide(Vec2 side, const Rect& rect) const {
    return rect.center() + Vec2{side.x * rect.size().x, side.y * rect.size().y} / 2;
}

Vec2 TransformBox::positionOf(const Handle& handle) const {
    const Camera& camera = m_editor->camera;
    if (handle.kind == Handle::Kind::Pivot)
        return m_pivot;
    if (handle.kind == Handle::Kind::Turn)
        return m_box.transform(localSide({0, 1}, m_box.rect.grown(camera.meters(padding + turnHandleGap))));
    return m_box.transform(localSide(handle.side, m_box.rect.grown(camera.meters(padding))));
}

std::optional<TransformBox::Handle> TransformBox::handleAt(Vec2 point) const {
    const std::vector<Handle> all = handles();
    const auto away = [&](const Handle& handle) { return distance(positionOf(handle), point); };
    const Handle& nearest = *std::ranges::min_element(all, {}, away);
    return away(nearest) <= m_editor->camera.meters(handleReach) ? std::optional(nearest) : std::nullopt;
}

Qt::CursorShape TransformBox::cursorFor(const Handle& handle) const {
    if (handle.kind != Handle::Kind::Scale)
        return handle.kind == Handle::Kind::Turn ? Qt::PointingHandCursor : Qt::SizeAllCursor;
    constexpr std::array cursors{Qt::SizeHorCursor, Qt::SizeBDiagCursor, Qt::SizeVerCursor,
                                 Qt::SizeFDiagCursor};
    return cursors[(std::lround(angleOf(m_box.transform.linear(handle.side)) / (std::numbers::pi / 4)) + 8) %
                   4];
}

Drag::Step TransformBox::scaled(Vec2 side, Vec2 grabbed, const Pointer& pointer) const {
    constexpr double leastSize = 0.01; // m
    const Affine toBox = m_box.transform.inverse();
    const Vec2 from = localSide(side, m_box.rect);
    const Vec2 fixed = pointer.alt() ? toBox(m_pivot) : localSide(-side, m_box.rect);
    const Snapped snapped =
        snap(*m_editor, {m_box.transform(from) + pointer.position - grabbed, pointer.modifiers},
             m_editor->session.selection());
    const Vec2 to = toBox(snapped.point);
    const auto factorOn = [&](double Vec2::* axis) {
        if (side.*axis == 0 || std::abs(from.*axis - fixed.*axis) < 1e-9)
            return 1.0;
        return std::max((to.*axis - fixed.*axis) / (from.*axis - fixed.*axis),
                        leastSize / std::max(m_box.rect.size().*axis, leastSize));
    };
    Vec2 factors{factorOn(&Vec2::x), factorOn(&Vec2::y)};
    if (pointer.shift() || m_keepsAspect)
        factors.x = factors.y = side.x == 0   ? factors.y
                                : side.y == 0 ? factors.x
                                              : std::max(factors.x, factors.y);
    const Affine transform = m_box.transform * Affine::scale(factors, fixed) * toBox;
    return {m_editor->transforming(transform), snapped,
            m_editor->lengthText(m_box.rect.size().x * factors.x) + " × " +
                m_editor->lengthText(m_box.rect.size().y * factors.y)};
}

Drag::Step TransformBox::turned(Vec2 grabbed, const Pointer& pointer) const {
    constexpr double fineStep = std::numbers::pi / 1800;
    const bool poses = m_limb && !pointer.alt();
    const Vec2 pivot = poses ? m_limb->pivot : m_pivot;
    const double free =
        std::remainder(angleOf(pointer.position - pivot) - angleOf(grabbed - pivot), 2 * std::numbers::pi);
    const double start = angleOf(-leftOf(m_box.transform.yAxis)); // A mirrored body keeps its y axis.
    const double angle =
        pointer.shift() ? snapAngle(start + free) - start : std::round(free / fineStep) * fineStep;
    if (poses)
        return {[limb = *m_limb, angle](EditState& state) { turnLimb(state, limb, angle); },
                {pivot, SnapKind::Grid},
                m_editor->unit(Unit::Radians)
                    .format(start + std::clamp(angle, m_limb->leastTurn, m_limb->greatestTurn))};
    return {m_editor->transforming(Affine::turn(angle, m_pivot)),
            {m_pivot, SnapKind::Grid},
            m_editor->unit(Unit::Radians).format(start + angle)};
}

std::unique_ptr<Gesture> TransformBox::drag(const Handle& handle, const Pointer& start) const {
    Drag::Behavior behavior;
    if (handle.kind == Handle::Kind::Scale) {
        behavior = {
            tr("Scale"),
            tr("Shift keeps the aspect · Alt scales about the pivot · Ctrl inverts snapping · Esc cancels"),
            std::bind_front(&TransformBox::scaled, *this, handle.side, start.position)};
    } else if (handle.kind == Handle::Kind::Turn) {
        behavior = {tr("Rotate"),
                    m_limb ? tr("Alt turns this body alone · Shift locks to 15° · Esc cancels")
                           : tr("Shift locks to 15° · Esc cancels"),
                    std::bind_front(&TransformBox::turned, *this, start.position)};
    } else {
        behavior.step = [editor = m_editor](const Pointer& pointer) {
            const Snapped snapped = snap(*editor, pointer);
            editor->pivot = snapped.point;
            return Drag::Step{{}, snapped, {}};
        };
        behavior.undone = [editor = m_editor, pivot = m_pivot] { editor->pivot = pivot; };
    }
    return std::make_unique<Drag>(*m_editor, start, std::move(behavior));
}

void TransformBox::paint(Overlay& overlay) const {
    const QColor accent = theme().accent;
    overlay.contour(
        Contour::through(
            transformed(m_box.rect.grown(overlay.camera().meters(padding)).corners(), m_box.transform), true),
        withAlpha(accent, 90));
    overlay.line(positionOf({Handle::Kind::Scale, {0, 1}}), positionOf({Handle::Kind::Turn, {}}),
                 withAlpha(accent, 90));
    for (const Handle& handle : handles())
        overlay.mark(positionOf(handle), handle.kind == Handle::Kind::Scale ? Mark::Square : Mark::Circle,
                     accent, false, handle.kind == Handle::Kind::Scale ? 3 : 4.5);
    overlay.mark(m_limb ? m_limb->pivot : m_pivot, Mark::Crosshair, accent, false, m_editor->pivot ? 9 : 4);
}

std::unique_ptr<Gesture> dragSelection(Editor& editor, const Pointer& start, Vec2 anchor,
                                       std::function<void()> click) {
    const std::optional<Vec2> pivot = editor.pivot;
    const auto step = [&editor, start, anchor, pivot](const Pointer& pointer) {
        const Vec2 dragged = pointer.position - start.position;
        Snapped snapped = snap(editor, {anchor + dragged, pointer.modifiers}, editor.session.selection());
        Vec2 offset = snapped.point - anchor;
        if (pointer.shift())
            offset = alongOneAxis(dragged).x != 0 ? Vec2{offset.x, 0} : Vec2{0, offset.y};
        snapped.point = anchor + offset;
        if (pivot)
            editor.pivot = *pivot + offset;
        const bool movesKeys = !editor.session.selection().keys.empty();
        return Drag::Step{editor.transforming(Affine::shift(offset)), snapped,
                          (movesKeys ? TransformBox::tr("Key: %1, %2") : QString("%1, %2"))
                              .arg(editor.lengthText(offset.x), editor.lengthText(offset.y))};
    };
    return std::make_unique<Drag>(
        editor, start,
        Drag::Behavior{TransformBox::tr("Move"),
                       TransformBox::tr("Shift locks the axis · Ctrl inverts snapping · Esc cancels"), step,
                       std::move(click), [&editor, pivot] { editor.pivot = pivot; }});
}

} // namespace boxwright
