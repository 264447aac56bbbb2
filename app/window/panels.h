// The docks around the canvas. Below it there is at most one at a time, and only while the work needs it.
#pragma once
#include "core/document/document.h"

#include <QDockWidget>

#include <functional>
#include <map>
#include <tuple>

namespace boxwright {

class MainWindow;

class Panels : public QObject {
public:
    /// The window must have its actions, apart from those of the panels.
    explicit Panels(MainWindow& window);

    /// It takes the place of the one that is open there.
    void show(const QString& id);
    void close(const QString& id);

    bool isOpen(const QString& id) const { return !dock(id).isHidden(); }

    QDockWidget& dock(const QString& id) const { return *m_panels.at(id).dock; }

    bool isTimelineMaximized() const { return m_usualTimelineHeight.has_value(); }

    void setTimelineMaximized(bool isOn);

    /// Hides the docks and the toolbar, or brings them back as they were.
    void toggleAll();

    bool areHidden() const { return !m_layoutWithPanels.isEmpty(); }

    void restoreLayout();
    void saveLayout() const;

private:
    enum class Place {
        Side,   ///< It is open from the start.
        Detail, ///< One of these may stand beside the inspector, as a second tab.
        Below,
    };

    struct Panel {
        QDockWidget* dock;
        Place place;
        int height = 0; ///< In pixels, for one below the canvas.
    };

    /// How far the panels have moved the level up. It no longer counts once the user has changed the view.
    struct Lift {
        double meters;
        Rect view;
    };

    QDockWidget* add(const QString& id, const QString& title, QWidget* content, Place place,
                     Qt::DockWidgetArea area, int height = 0);
    void addSidePanels();
    /// The Laying panel is about what the designer has last turned to: pictures or prefabs.
    void followLaying(const QString& palette, const QString& tool, bool isOfPrefabs);
    void addPanelsBelow();
    /// Empty if there is none.
    QString openBelow() const;
    /// The level stays where it is on the screen. It moves up only into empty sky, or to keep the selection
    /// in view, and comes down again when the panel goes.
    void keepingView(const std::function<void()>& change);
    void bringUp(const QString& id);
    void putAway(const QString& id);
    void followRun();
    void followTool();
    void followSelection();
    void followEdit(const Changes& changes);

    MainWindow& m_window;
    std::map<QString, Panel> m_panels;
    QByteArray m_layoutWithPanels;      ///< While they are hidden.
    std::optional<QString> m_beforeRun; ///< While a run lasts: what was open below.
    std::optional<int> m_usualTimelineHeight;
    bool m_isArranging = false;
    std::optional<Lift> m_lift;
    /// The lone selected body, and whether it had frames and a path.
    std::optional<std::tuple<ItemId, bool, bool>> m_subject;
};

} // namespace boxwright
