// The prefabs as thumbnails. A click chooses one to place, and a double click opens it.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/editor/editor.h"

#include <QListWidget>

namespace boxwright {

class PrefabPalette : public QWidget {
    Q_OBJECT
public:
    /// Its buttons are the "prefab." actions, which must be registered.
    PrefabPalette(Editor& editor, const ActionList& actions);

private:
    void rebuild();
    /// The options say what is chosen, and the highlight follows them.
    void showChoice();
    void takeChoice();

    Editor& m_editor;
    QListWidget* m_list = new QListWidget;
    QWidget* m_emptyNote;
    bool m_isStale = false;
};

} // namespace boxwright
