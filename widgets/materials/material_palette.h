// The project's materials as swatches. A click gives one to the selection and to what is drawn next.
#pragma once
#include "widgets/editor/editor.h"

#include <QScrollArea>

namespace boxwright {

class MaterialPalette : public QScrollArea {
    Q_OBJECT
public:
    explicit MaterialPalette(Editor& editor);

private:
    void rebuild();
    void choose(const std::string& id);

    Editor& m_editor;
};

} // namespace boxwright
