// The editor's window: it owns the parts and connects them. Their jobs are in their own files.
#pragma once
#include "app/files/map_watch.h"
#include "app/files/project_files.h"
#include "app/window/panels.h"
#include "app/window/settings.h"
#include "app/window/tool_box.h"
#include "widgets/commands/action_list.h"
#include "widgets/explore/playtester.h"
#include "widgets/frames/frame_strip.h"
#include "widgets/frames/sheet_watch.h"
#include "widgets/preview/game_view.h"
#include "widgets/problems/conflicts_bar.h"
#include "widgets/scripts/script_runner.h"
#include "widgets/timeline/track_view.h"
#include "widgets/tracing/trace_watch.h"

#include <QCloseEvent>
#include <QMainWindow>

namespace boxwright {

class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(std::unique_ptr<Dialogs> dialogs);
    ~MainWindow() override;

    Editor& editor() { return m_editor; }

    Canvas& canvas() { return *m_canvas; }

    TrackView& tracks() { return *m_tracks; }

    FrameStrip& strip() { return *m_strip; }

    Preview& preview() { return m_preview; }

    Playtester& playtester() { return m_playtester; }

    GameView& gameView() { return m_gameView; }

    ToolBox& tools() { return m_tools; }

    ProjectFiles& files() { return m_files; }

    ActionList& commands() { return m_actions; }

    ScriptShelf& scripts() { return m_scripts; }

    ScriptRunner& scriptRunner() { return m_scriptRunner; }

    /// Edits wait while the preview runs.
    bool canEdit() const { return !m_preview.isRunning(); }

    /// The timeline's keys step and play frames while those are in view.
    bool worksOnFrames() const;

    Panels& panels() { return *m_panels; }

    void showPanel(const QString& id) { m_panels->show(id); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectParts();
    void refuse(const QString& what);

    std::unique_ptr<Dialogs> m_dialogs;
    Editor m_editor;
    Canvas* m_canvas = new Canvas(m_editor);
    TrackView* m_tracks = new TrackView(m_editor);
    FrameStrip* m_strip = new FrameStrip(m_editor);
    ConflictsBar* m_conflicts = nullptr;
    Preview m_preview{m_editor};
    Playtester m_playtester{m_editor, m_preview};
    SheetWatch m_sheets{m_editor.session};
    TraceWatch m_traces{m_editor.session};
    GameView m_gameView{m_editor, m_preview};
    ToolBox m_tools{m_editor, *m_canvas, m_preview};
    ProjectFiles m_files{m_editor, *m_dialogs, *this};
    ScriptShelf m_scripts{m_editor, installedPath("samples/scripts")};
    ScriptRunner m_scriptRunner{m_editor, m_scripts, [this] { return canEdit(); }};
    ActionList m_actions{*this};
    MapWatch m_maps{*this};
    std::optional<Panels> m_panels; ///< It is made once the actions are there.
};

} // namespace boxwright
