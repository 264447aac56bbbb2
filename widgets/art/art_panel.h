// The project's pictures to place or paint with, and how a drag lays them or prefabs out.
#pragma once
#include "widgets/art/picture_list.h"
#include "widgets/commands/action_list.h"

#include <QWidget>

namespace boxwright {

QWidget* makeLayingPanel(Editor& editor);

class ArtPanel : public QWidget {
    Q_OBJECT
public:
    /// `folder` gives the project's, or nothing if it has none yet.
    ArtPanel(Editor& editor, const ActionList& actions, std::function<QString()> folder);

    /// Looks for pictures again, if it is in view.
    void refresh();

protected:
    void showEvent(QShowEvent*) override { refresh(); }

    void enterEvent(QEnterEvent*) override { refresh(); }

    void changeEvent(QEvent* event) override;

private:
    PictureList* m_pictures;
    std::function<QString()> m_folder;
};

} // namespace boxwright
