// Every two materials as a cell that shows the rule between them. The names stay in view when it scrolls.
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

    /// Only materials with this in their name keep their row.
    void setRowFilter(const QString& text);

signals:
    /// The chosen cell, with room for the names beside it.
    void areaWanted(const QRect& area);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    void moveEvent(QMoveEvent*) override { update(); }

    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    QRect cellAt(int row, int column) const;
    void choose(int row, int column);
    void paintCell(QPainter& painter, int row, int column) const;
    void paintNames(QPainter& painter) const;

    Editor& m_editor;
    QString m_filter;
    std::vector<Material> m_columns; ///< "Any" is the last of these two.
    std::vector<Material> m_rows;
};

} // namespace boxwright
