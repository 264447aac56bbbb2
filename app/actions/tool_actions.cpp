#include "app/actions/actions.h"
#include "core/document/frames/animations.h"
#include "core/runtime/format/tables/joint_fields.h"
#include "widgets/art/prop_tool.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/joints/chain_dialog.h"
#include "widgets/joints/joint_tool.h"
#include "widgets/materials/edge_brush.h"
#include "widgets/materials/eyedropper_tool.h"
#include "widgets/tools/drawing/brush_tool.h"
#include "widgets/tools/drawing/dragged_shape_tool.h"
#include "widgets/tools/drawing/marker_tool.h"
#include "widgets/tools/drawing/pen_tool.h"
#include "widgets/tools/paths/path_tool.h"
#include "widgets/tools/selecting/pick_tool.h"
#include "widgets/tools/selecting/place_point_tool.h"
#include "widgets/tools/selecting/select_tool.h"

#include <QActionGroup>

namespace boxwright {

namespace {

void addJointActions(MainWindow& window) {
    Editor& editor = window.editor();
    const std::span<const Option> kinds = optionsOf(Tag<JointKind>{});
    auto* oneOf = new QActionGroup(&window);
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const auto kind = static_cast<JointKind>(i);
        const auto choose = [&window, kind] {
            window.editor().changeOptions([&](Options& options) { options.jointKind = kind; });
            window.tools().choose("tool.joint");
        };
        oneOf->addAction(window.commands().add(
            {"joint." + toQt(kinds[i].key), translated(kinds[i].label), "", "", choose, whileEditing(window),
             [&editor, kind] { return editor.options().jointKind == kind; }}));
    }
    addCommand(window, {"joint.settle", actionText("&Settle")});
    addCommand(window, {"joint.select", actionText("Select the Bodies' Joints")});
}

} // namespace

void addToolActions(MainWindow& window) {
    addJointActions(window);
    Editor& editor = window.editor();
    ToolBox& tools = window.tools();
    const auto add = [&](const QString& name, const char* text, const char* shortcut,
                         std::unique_ptr<Tool> tool, const Applies& applies = {}) {
        const QString id = "tool." + name;
        tools.add(id, std::move(tool));
        // A tool that needs a selection is a step in a command, and shows as one.
        window.commands().add(
            {id, actionText(text), shortcut, applies ? QString() : name, [&tools, id] { tools.choose(id); },
             whileEditing(window, applies),
             applies ? std::function<bool()>() : [&tools, id] { return tools.current() == id; }});
    };
    const auto addDrawing = [&](const QString& name, const char* text, const char* shortcut,
                                std::unique_ptr<Tool> tool) {
        add(name, text, shortcut, std::move(tool));
        tools.listAsDrawing("tool." + name);
    };
    addDrawing("select", "Select", "V", std::make_unique<SelectTool>(editor));
    addDrawing("box", "Box", "R", DraggedShapeTool::forBoxes(editor));
    addDrawing("circle", "Circle", "C", DraggedShapeTool::forCircles(editor));
    addDrawing("capsule", "Capsule", "U", DraggedShapeTool::forCapsules(editor));
    addDrawing("polygon", "Polygon", "P", std::make_unique<PenTool>(editor, PenTool::Draws::Polygons));
    addDrawing("line", "Line", "L", std::make_unique<PenTool>(editor, PenTool::Draws::Lines));
    addDrawing("brush", "Freehand", "B", std::make_unique<BrushTool>(editor));
    addDrawing("hills", "Hills", "H", DraggedShapeTool::forHills(editor));
    addDrawing("marker", "Marker", "M", std::make_unique<MarkerTool>(editor, Marker()));
    const auto backToSelect = [&tools] { tools.choose(ToolBox::selectId); };
    // What comes next, such as Duplicate, is meant for the body and not for its last key.
    const auto endPath = [backToSelect, &session = editor.session] {
        session.select({session.selection().items});
        backToSelect();
    };
    add("path", "Draw Path", "T", std::make_unique<PathTool>(editor, endPath));

    add("note", "Note", "Shift+M", std::make_unique<MarkerTool>(editor, Note()));
    add("instance", "&Place Instances", "", std::make_unique<PropTool>(editor, PropTool::Lays::Prefabs),
        [&editor](const EditState& state) { return findPrefab(state.document, editor.options().prefab); });
    add("art", "Paint with &Pictures", "", std::make_unique<PropTool>(editor, PropTool::Lays::Pictures),
        [&editor](const EditState&) { return !editor.options().pictures.empty(); });
    Marker cameraLimits;
    cameraLimits.limitsCamera = true;
    add("camera", "Camera Limits", "", std::make_unique<MarkerTool>(editor, cameraLimits));
    add("joint", "Joint", "J", std::make_unique<JointTool>(editor));
    add("chain", "Chain", "Shift+L", std::make_unique<PenTool>(editor, [&window](const Ring& line) {
            askForChain(window.editor(), window.canvas(), line);
        }));
    tools.add(ToolBox::pickId,
              std::make_unique<PickTool>(editor, [&tools] { tools.choose(ToolBox::pickId); }, backToSelect));
    add("eyedropper", "Eyedropper", "I", std::make_unique<EyedropperTool>(editor, backToSelect));
    add("edges", "Edge &Brush", "Shift+E", std::make_unique<EdgeBrush>(editor));
    add("origin", "Place &Origin", "O",
        std::make_unique<PlacePointTool>(editor, PlacePointTool::Places::Origin, backToSelect),
        [](const EditState& state) { return state.selection.items.size() == 1; });
    add("pivot", "Place &Pivot", "Shift+O",
        std::make_unique<PlacePointTool>(editor, PlacePointTool::Places::Pivot, backToSelect), hasSelection);

    add("framePoint", "Add Named Point", "N",
        std::make_unique<PlacePointTool>(editor, PlacePointTool::Places::FramePoint, backToSelect),
        [](const EditState& state) {
            return focusedAnimation(state) && state.selection.items.contains(state.focus.body);
        });
    window.commands()["tool.framePoint"]->setIcon(icon("origin"));

    const auto addDrawAs = [&](const char* id, const char* text, const char* shortcut, DrawAs choice) {
        window.commands().add(
            {id,
             actionText(text),
             shortcut,
             "",
             [&editor, choice] { editor.changeOptions([&](Options& options) { options.drawAs = choice; }); },
             {},
             [&editor, choice] { return editor.options().drawAs == choice; }});
    };
    addDrawAs("draw.ground", "Draw Static Ground", "1", DrawAs::Ground);
    addDrawAs("draw.dynamic", "Draw Dynamic Bodies", "2", DrawAs::Dynamic);
    addDrawAs("draw.intoSelection", "Draw into the Selected Body", "3", DrawAs::IntoSelection);
}

} // namespace boxwright
