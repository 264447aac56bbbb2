#include "app/actions/actions.h"
#include "widgets/explore/explore_tool.h"

namespace boxwright {

void addExploreActions(MainWindow& window) {
    ActionList& actions = window.commands();
    Playtester& playtester = window.playtester();
    ToolBox& tools = window.tools();
    const QString toolId = "tool.explore";
    tools.add(toolId, std::make_unique<ExploreTool>(window.editor(), playtester));
    const auto hasWin = [&playtester] { return playtester.isCurrent() && playtester.found()->win; };
    const auto startOrStop = [&, toolId] {
        window.canvas().setFocus();
        if (playtester.isSearching())
            return playtester.stop();
        playtester.start();
        window.showPanel("explore");
        tools.choose(toolId);
    };
    actions.add(
        {"explore.start", actionText("&Explore the Level"), "F10", "explore", startOrStop, {}, [&playtester] {
             return playtester.isSearching();
         }});
    actions.add({toolId, actionText("Go to a Reached Place"), "", "marker",
                 [&tools, toolId] { tools.choose(toolId); },
                 [&] { return window.canEdit() && playtester.isCurrent(); },
                 [&tools, toolId] { return tools.current() == toolId; }});
    actions.add({"explore.watch", actionText("Watch the Route to the Goal"), "Ctrl+F10", "play",
                 [&] {
                     window.canvas().setFocus();
                     playtester.watchWin();
                 },
                 hasWin});
    actions.add({"explore.save", actionText("Save the Route as a Run"), "", "",
                 [&playtester] { playtester.saveWin(); },
                 [hasWin, &playtester] { return hasWin() && !playtester.isSearching(); }});
    actions.add({"explore.clear", actionText("Clear What Was Explored"), "", "", [&] {
                     playtester.forget();
                     tools.choose(ToolBox::selectId);
                     window.panels().close("explore");
                 }});
    QObject::connect(&playtester, &Playtester::changed, &window, [&window] {
        window.commands().refresh();
        window.canvas().update();
    });
}

} // namespace boxwright
