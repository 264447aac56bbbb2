// The list of bodies, whose selection is the session's.
#pragma once
#include "widgets/outliner/outliner_model.h"

#include <QLabel>
#include <QTreeView>

namespace boxwright {

class Outliner : public QTreeView {
    Q_OBJECT
public:
    explicit Outliner(Session& session);

signals:
    /// An item was double-clicked, to be shown on the canvas.
    void frameRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

    /// Letters stay shortcuts.
    void keyboardSearch(const QString&) override {}

private:
    void showSelection();
    void takeSelection();

    Session& m_session;
    OutlinerModel m_model;
    std::set<BodyId> m_expanded;
    bool m_isSyncing = false;
};

} // namespace boxwright
