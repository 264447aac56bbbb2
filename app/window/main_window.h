// The editor's window: it owns the parts and connects them. Their jobs are in their own files.
#pragma once
#include "app/window/map_watch.h"
#include "app/window/project_files.h"
#include "app/window/tool_box.h"
#include "widgets/commands/action_list.h"
#include "widgets/explore/playtester.h"
#include "widgets/frames/frame_strip.h"
#include "widgets/frames/sheet_watch.h"
#include "widgets/preview/game_view.h"
#include "widgets/problems/conflicts_bar.h"
#include "widgets/timeline/track_view.h"
#include "widgets/tracing/trace_watch.h"

#include <QCloseEvent>
#include <QDockWidget>
#include <QMainWindow>

#include <tuple>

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

    /// Edits wait while the preview runs.
    bool canEdit() const { return !m_preview.isRunning(); }

    /// The timeline's keys step and play frames while those are in view.
    bool worksOnFrames() const;
    void showPanel(const QString& id);

    bool isTimelineMaximized() const { return m_usualTimelineHeight.has_value(); }

    void setTimelineMaximized(bool isOn);

    /// Hides the docks and the toolbar, or brings them back as they were.
    void togglePanels();

    bool arePanelsHidden() const { return !m_layoutWithPanels.isEmpty(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPanels();
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* content, Qt::DockWidgetArea area);
    void connectParts();
    void raiseTimelineForSelection();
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
    ActionList m_actions{*this};
    MapWatch m_maps{*this};
    QByteArray m_layoutWithPanels; ///< While they are hidden.
    QDockWidget* m_problemsDock = nullptr;
    QDockWidget* m_timelineDock = nullptr;
    std::optional<int> m_usualTimelineHeight;
    QDockWidget* m_framesDock = nullptr;
    std::optional<std::tuple<ItemId, bool, bool>>
        m_raisedFor; ///< The lone selected body, and whether it had frames and a path.
};

} // namespace boxwright
