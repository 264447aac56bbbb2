// Registers the window's commands, one file for each subject.
#pragma once
#include "app/window/main_window.h"
#include "widgets/commands/amount_dialog.h"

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
/// Also the preferences.
void addHelpActions(MainWindow& window);

/// Opens a project, imports another tool's file, loads a sheet or series as art, or places a picture: on the
/// body at `position`, or else by itself.
void dropFiles(MainWindow& window, const QStringList& files, Vec2 position);

using Applies = std::function<bool(const EditState&)>;

inline QString actionText(const char* text) {
    return QCoreApplication::translate("Actions", text);
}

inline bool hasSelection(const EditState& state) {
    return !state.selection.empty();
}

template <class Test>
bool hasSelectedBody(const EditState& state, Test test) {
    return std::ranges::any_of(state.selection.bodies, test);
}

/// Whether the level is being edited, rather than one of its prefabs.
inline bool isLevelOpen(const EditState& state) {
    return !state.document.setAside;
}

/// Enabled while the level can be edited and `applies` says so.
inline std::function<bool()> whileEditing(MainWindow& window, Applies applies = {}) {
    return [&window, applies = std::move(applies)] {
        return window.canEdit() && (!applies || applies(window.editor().session.state()));
    };
}

/// A command that asks for a number, and previews the edit.
inline void addAmountEdit(MainWindow& window, const char* id, const char* text, const AmountRequest& request,
                          Applies applies) {
    window.commands().add({id, actionText(text), "", "",
                           [&window, request] { askAmount(window.editor(), window.canvas(), request); },
                           whileEditing(window, std::move(applies))});
}

/// A command that was given during a slow edit waits for it, and may then have nothing to work on.
inline bool stillApplies(Session& session, const Applies& applies) {
    session.job().finish();
    return !applies || applies(session.state());
}

/// A command that is one edit, with its text as the undo step's label.
inline void addEdit(MainWindow& window, ActionSpec spec, Edit edit, Applies applies) {
    spec.run = [&window, label = QString(spec.text).remove('&'), edit = std::move(edit), applies] {
        if (stillApplies(window.editor().session, applies))
            window.editor().session.edit(label, edit);
    };
    spec.isEnabled = whileEditing(window, std::move(applies));
    window.commands().add(std::move(spec));
}

/// The same for an edit that may be slow: see Session::editInJob().
inline void addSlowEdit(MainWindow& window, ActionSpec spec, Edit edit, Applies applies) {
    spec.run = [&window, label = QString(spec.text).remove('&'), edit = std::move(edit), applies] {
        if (stillApplies(window.editor().session, applies))
            window.editor().session.editInJob(label, edit);
    };
    spec.isEnabled = whileEditing(window, std::move(applies));
    window.commands().add(std::move(spec));
}

} // namespace boxwright
