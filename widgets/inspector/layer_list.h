// Adds, renames and removes the project's collision layers.
#pragma once
#include "widgets/editor/session.h"

#include <QBoxLayout>
#include <QWidget>

namespace boxwright {

class LayerList : public QWidget {
    Q_OBJECT
public:
    explicit LayerList(Session& session);

private:
    void rebuild();
    QWidget* makeRow(const CollisionLayer& layer);

    Session& m_session;
    QVBoxLayout* m_rows = new QVBoxLayout;
};

} // namespace boxwright
