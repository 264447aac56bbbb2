#include "widgets/art/prop_tool.h"

#include "core/document/commands/commands.h"
#include "core/document/edits/ground.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "widgets/common/theme.h"
#include "widgets/tools/drag.h"

namespace boxwright {
namespace {

Edit laying(const PropStroke& stroke) {
    return [stroke](EditState& state) { runCommand(state, "props.lay", stroke); };
}

/// m from its origin down to the lowest of its solid shapes, or else of any shape or picture.
double footOf(Editor& editor, const std::string& prefab, const Placement& placement) {
    Instance upright;
    std::tie(upright.prefab, upright.angle, upright.mirrored) =
        std::tie(prefab, placement.angle, placement.mirrored);
    Rect solid;
    Rect all;
    for (const ProjectItem& part : partsOf(editor.session.document(), upright).items) {
        const ProjectItem shown = asShown({}, part);
        for (const Shape& shape : shown.shapes())
            (shape.role == Role::Solid ? solid : all).include(boundsOf(shape.geometry, transformOf(part)));
        for (const Image& image : shown.images())
            all.include(Rect::around(transformed(editor.scene.cornersOf(image), transformOf(part))));
    }
    return !solid.isEmpty() ? -solid.low.y : all.isEmpty() ? 0 : -all.low.y;
}

} // namespace

const PropSettings& PropTool::settings() const {
    return m_lays == Lays::Prefabs ? editor().options().instances : editor().options().props;
}

Vec2 PropTool::spotFor(const Pointer& pointer, Vec2 aimed) const {
    const Document& document = session().document();
    const Options& options = editor().options();
    const Prefab* prefab = m_lays == Lays::Prefabs ? findPrefab(document, options.prefab) : nullptr;
    const bool mayStand = m_lays == Lays::Pictures ? !options.pictures.empty() : prefab && !prefab->floats;
    if (!mayStand || pointer.control() || settings().pattern == PropPattern::Scatter)
        return aimed;
    const Vec2 parallax = layerCalled(document, session().state().currentLayer).parallax;
    const double depth = editor().camera.visible().size().y;
    std::vector<const ProjectItem*> column;
    for (const SceneItem* entry : editor().scene.within({aimed - Vec2{0, depth}, aimed + Vec2{0, depth}}))
        if (layerOf(document, *entry->item).parallax == parallax)
            column.push_back(entry->item.get());
    for (const ItemId& id : editor().scene.withEndlessHills())
        column.push_back(editor().scene.find(id)->item.get());
    const std::optional<Footing> footing = Ground(column, aimed.x).under(aimed, reach());
    if (!footing)
        return aimed;
    const Vec2 standing = footing->point + Vec2{0, prefab ? footOf(editor(), options.prefab, m_placement)
                                                          : chosenProps().front().foot};
    // A picture may be a cloud or a root, so it stands only if the pointer is on the surface.
    return prefab || distance(footing->point, aimed) <= reach() ? standing : aimed;
}

void PropTool::hover(const std::optional<Pointer>& pointer) {
    DrawingTool::hover(pointer);
    if (pointer)
        m_placement.position = spotFor(*pointer, target()->point);
}

std::vector<Prop> PropTool::chosenProps() const {
    const Options& options = editor().options();
    const Document& document = session().document();
    std::vector<Prop> props;
    if (m_lays == Lays::Pictures) {
        for (const std::string& file : options.pictures)
            props.push_back(
                {"", file,
                 editor().pictures.pixelsOf(file).y / 2 / std::max(document.world.pixelsPerMeter, 0.01)});
        return props;
    }
    std::set<std::string> ids{options.otherPrefabs.begin(), options.otherPrefabs.end()};
    ids.insert(options.prefab);
    for (const std::string& id : ids)
        if (findPrefab(document, id))
            props.push_back({id, "", footOf(editor(), id, {})});
    return props;
}

std::unique_ptr<Gesture> PropTool::press(const Pointer& pointer) {
    const Vec2 start = aim(pointer).point;
    const PropStroke one{settings(), chosenProps(), start, start, m_placement.angle, m_placement.mirrored};
    const QString label = m_lays == Lays::Prefabs ? tr("Place Instance") : tr("Place Picture");
    PropStroke clicked = one;
    clicked.from = clicked.to = spotFor(pointer, start);
    hideTarget();
    // A row that begins just above the ground stands on it, as a single one does.
    constexpr double greatestDrop = 1; // m
    const Vec2 drop = distance(clicked.from, start) <= greatestDrop ? clicked.from - start : Vec2();
    const auto step = [this, one, drop](const Pointer& to) {
        const Snapped snapped = snapToLattice(editor(), to);
        PropStroke stroke = one;
        stroke.from = one.from + drop;
        stroke.to = (to.shift() ? one.from + alongOneAxis(snapped.point - one.from) : snapped.point) + drop;
        return Drag::Step{laying(stroke), snapped, editor().lengthText(distance(stroke.from, stroke.to))};
    };
    return std::make_unique<Drag>(editor(), pointer,
                                  Drag::Behavior{label, tr("Shift locks the axis · Esc cancels"), step,
                                                 [=, this] { session().edit(label, laying(clicked)); }});
}

void PropTool::pressKey(int key, Qt::KeyboardModifiers modifiers) {
    if (key == Qt::Key_X)
        m_placement.mirrored = !m_placement.mirrored;
    else
        m_placement.angle = tidyAngle(std::remainder(
            m_placement.angle + (modifiers & Qt::ShiftModifier ? 1 : -1) * std::numbers::pi / 2,
            2 * std::numbers::pi));
}

void PropTool::paint(Overlay& overlay) const {
    if (!target())
        return;
    const Options& options = editor().options();
    Instance ghost;
    ghost.prefab = options.prefab;
    std::tie(ghost.position, ghost.angle, ghost.mirrored) =
        std::tie(m_placement.position, m_placement.angle, m_placement.mirrored);
    if (m_lays == Lays::Prefabs) {
        for (const ProjectItem& part : partsOf(session().document(), ghost).items)
            for (const ProjectItem shown = asShown({}, part); const Shape& shape : shown.shapes())
                for (const Contour& contour : contoursOf(shape.geometry))
                    overlay.contour(transformed(contour, transformOf(part)), theme().accent);
    } else if (!options.pictures.empty()) {
        const Image image{{.file = options.pictures.front(), .center = ghost.position, .angle = ghost.angle}};
        overlay.contour(Contour::through(editor().scene.cornersOf(image), true), theme().accent);
    }
    DrawingTool::paint(overlay);
}

QString PropTool::hint() const {
    return (m_lays == Lays::Prefabs ? tr("Click to stand one on the ground, or with Ctrl in the air")
                                    : tr("Click to place one")) +
           tr(" · Drag for a row, an arc or a scatter, as set under Laying · X mirrors, Z turns · Esc "
              "ends");
}

void dropPicture(Editor& editor, const std::string& file, Vec2 position) {
    const Vec2 snapped = snapToLattice(editor, {position, {}}).point;
    editor.session.edit(PropTool::tr("Place Picture"), laying({{}, {{"", file}}, snapped, snapped}));
}

} // namespace boxwright
