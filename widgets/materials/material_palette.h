// The project's materials as swatches, to choose one or drag it onto a shape.
#pragma once

#include "widgets/commands/action_list.h"
#include "widgets/editor/editor.h"

#include <QScrollArea>

namespace boxwright {

class MaterialPalette : public QWidget {
    Q_OBJECT
public:
    /// Its buttons are the "material." actions, which must be registered.
    MaterialPalette(Editor& editor, const ActionList& actions);

private:
    void rebuild();

    Editor& m_editor;
    const ActionList& m_actions;
    QScrollArea* m_swatches = new QScrollArea;
};

/// Gives it to the shape at `position`.
void dropMaterial(Editor& editor, const std::string& id, Vec2 position);

} // namespace boxwright
