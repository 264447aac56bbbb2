// Lists a merge's open conflicts above the canvas, and takes a side in them. It is hidden while there are
// none.
#pragma once
#include "widgets/editor/session.h"

#include <QLabel>
#include <QTreeWidget>

namespace boxwright {

class ConflictsBar : public QWidget {
    Q_OBJECT
public:
    explicit ConflictsBar(Session& session);

signals:
    void placeRequested(const boxwright::Place& place);

private:
    void refresh();
    void take(Side side, const QList<QTreeWidgetItem*>& rows);

    Session& m_session;
    Conflicts m_shown;
    QLabel* m_summary;
    QTreeWidget* m_list = new QTreeWidget;
};

} // namespace boxwright
