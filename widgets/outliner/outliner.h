// The list of bodies, whose selection is the session's.
#pragma once
#include "widgets/outliner/outliner_model.h"

#include <QAction>
#include <QLabel>
#include <QPaintEvent>
#include <QTreeView>

namespace boxwright {

class Outliner : public QTreeView {
    Q_OBJECT
public:
    explicit Outliner(Session& session);

    void setFilter(const QString& filter);

signals:
    /// An item was double-clicked, to be shown on the canvas.
    void frameRequested();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    /// Letters stay shortcuts.
    void keyboardSearch(const QString&) override {}

private:
    void rememberFold(const QModelIndex& index, bool isOpen);
    void restoreFolds();
    void showSelection();
    void takeSelection();

    Session& m_session;
    OutlinerModel m_model;
    std::set<ItemId> m_expanded;
    std::set<std::string> m_collapsedLayers;
    std::set<std::string> m_openHeadings; ///< Of groups, rows of instances and the joints.
    bool m_isSyncing = false;
    bool m_isFiltered = false; ///< All headings are then open, and the folds from before are kept for later.
};

/// The outliner under a filter field and a button.
QWidget* withFilter(Outliner* outliner, QAction* button);

} // namespace boxwright
