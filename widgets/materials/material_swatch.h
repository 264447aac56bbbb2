// Shows the material that is being edited on a piece of ground, with a cave and a rope.
#pragma once
#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

class MaterialSwatch : public QWidget {
public:
    explicit MaterialSwatch(Editor& editor);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Editor& m_editor;
};

} // namespace boxwright
