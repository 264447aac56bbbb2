// Registers the window's commands, one file for each subject.
#pragma once
#include "app/window/main_window.h"
#include "core/document/commands/commands.h"

namespace boxwright {

void addFileActions(MainWindow& window);
void addEditActions(MainWindow& window);
void addToolActions(MainWindow& window);
void addShapeActions(MainWindow& window);
void addArrangeActions(MainWindow& window);
void addTimelineActions(MainWindow& window);
void addFrameActions(MainWindow& window);
void addMaterialActions(MainWindow& window);
void addLibraryActions(MainWindow& window);
void addPrefabActions(MainWindow& window);
void addLayerActions(MainWindow& window);
void addViewActions(MainWindow& window);
void addPreviewActions(MainWindow& window);
/// A finished level leads on to the next one's tab, and Stop comes back to the tab where play began.
void playOnThroughLevels(MainWindow& window);
void addExploreActions(MainWindow& window);
void addScriptActions(MainWindow& window);
/// The action for the preferences is among these.
void addHelpActions(MainWindow& window);

/// Opens a project, imports another tool's file, loads a sheet or series as art, makes bodies of several
/// pictures, or places one: on the body at `position`, or else by itself.
void dropFiles(MainWindow& window, const QStringList& files, Vec2 position);

using Applies = std::function<bool(const EditState&)>;

inline QString actionText(const char* text) {
    return QCoreApplication::translate("Actions", text);
}

inline bool hasSelection(const EditState& state) {
    return !state.selection.empty();
}

/// Whether the level is being edited, rather than one of its prefabs.
inline bool isLevelOpen(const EditState& state) {
    return !state.openPrefab;
}

/// Enabled while the level can be edited and `applies` says so.
inline std::function<bool()> whileEditing(MainWindow& window, Applies applies = {}) {
    return [&window, applies = std::move(applies)] {
        return window.canEdit() && (!applies || applies(window.editor().session.state()));
    };
}

/// Gives a command's arguments from the state of the window, at the moment when it is run.
using Arguments = std::function<std::any()>;

/// Enabled while the level can be edited, the command's precondition holds, and `applies` says so.
std::function<bool()> whileCommandApplies(MainWindow& window, const QString& id, Applies applies = {});

/// Runs the command as one undo step, and as a job if it is slow.
void runInWindow(MainWindow& window, const QString& id, const QString& label, const Arguments& arguments);

/// An action for the command of the same id. Its text is the undo step's label.
void addCommand(MainWindow& window, ActionSpec spec, Arguments arguments = {}, Applies applies = {});

/// The same for a command whose one parameter is a number. It asks for that, with a slider over the range.
void addAmountCommand(MainWindow& window, ActionSpec spec, std::pair<double, double> range);

/// An action that chooses among commands, or guards one, by what the window shows.
void addEdit(MainWindow& window, ActionSpec spec, Edit edit, Applies applies);

} // namespace boxwright
