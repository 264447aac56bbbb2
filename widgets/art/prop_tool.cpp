#include "widgets/art/prop_tool.h"

#include "core/document/commands/commands.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/instances.h"
#include "core/document/prefabs/open_prefab.h"
#include "widgets/common/theme.h"
#include "widgets/tools/drag.h"

namespace boxwright {
namespace {

Edit laying(const PropStroke& stroke) {
    return [stroke](EditState& state) { runCommand(state, "props.lay", stroke); };
}

} // namespace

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
        if (const Prefab* prefab = findPrefab(document, id)) {
            const Document alone = documentOf(document, *prefab);
            const Rect bounds = SceneContent({alone}, editor().pictures).bounds(alone);
            props.push_back({id, "", bounds.isEmpty() ? 0 : -bounds.low.y});
        }
    return props;
}

std::unique_ptr<Gesture> PropTool::press(const Pointer& pointer) {
    const Vec2 start = aim(pointer).point;
    const PropStroke one{editor().options().props, chosenProps(),       start, start,
                         m_placement.angle,        m_placement.mirrored};
    const QString label = m_lays == Lays::Prefabs ? tr("Place Instance") : tr("Place Picture");
    hideTarget();
    const auto step = [this, one](const Pointer& to) {
        const Snapped snapped = snapToLattice(editor(), to);
        PropStroke stroke = one;
        stroke.to = to.shift() ? one.from + alongOneAxis(snapped.point - one.from) : snapped.point;
        return Drag::Step{laying(stroke), snapped, editor().lengthText(distance(stroke.from, stroke.to))};
    };
    return std::make_unique<Drag>(editor(), pointer,
                                  Drag::Behavior{label, tr("Shift locks the axis · Esc cancels"), step,
                                                 [=, this] { session().edit(label, laying(one)); }});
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
        std::tie(target()->point, m_placement.angle, m_placement.mirrored);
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
    return tr("Click to place one · Drag for a row, an arc or a scatter, as the Art panel says · X mirrors, "
              "Z turns · Esc ends");
}

void dropPicture(Editor& editor, const std::string& file, Vec2 position) {
    const Vec2 snapped = snapToLattice(editor, {position, {}}).point;
    editor.session.edit(PropTool::tr("Place Picture"), laying({{}, {{"", file}}, snapped, snapped}));
}

} // namespace boxwright
