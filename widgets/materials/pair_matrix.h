// Every two materials as a cell that shows the rule between them.
#pragma once

#include "widgets/editor/editor.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace boxwright {

class PairMatrix : public QWidget {
    Q_OBJECT
public:
    explicit PairMatrix(Editor& editor);

    /// Of two ids, or "*".
    QRect cellOf(const std::string& a, const std::string& b) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    int indexOf(const std::string& id) const;
    QRect cellAt(int row, int column) const;
    void choose(int row, int column);
    void paintCell(QPainter& painter, int row, int column) const;

    Editor& m_editor;
    std::vector<Material> m_materials; ///< "Any" is the last.
};

} // namespace boxwright
