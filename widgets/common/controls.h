// Small controls that several panels share.
#pragma once
#include <QAction>
#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QWheelEvent>

namespace boxwright {

/// Picks a rule of style.qss.
template <class Widget>
Widget* withLook(const char* look, Widget* widget) {
    widget->setProperty("look", look);
    widget->setAttribute(Qt::WA_StyledBackground);
    return widget;
}

/// For a widget that is already shown.
void changeLook(QWidget& widget, const char* look);

/// Never takes its text for markup.
QLabel* plainLabel(const QString& text, const char* look = "");

/// One line of plain text, which takes the width that it gets and ends in an ellipsis if that is too little.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// What an empty panel says.
QLabel* emptyNote(const QString& text);
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Icon buttons, on the left.
QWidget* buttonRow(const QList<QAction*>& actions);
QIcon colorIcon(const QColor& color);

/// A row of buttons of which one is down.
class Segments : public QWidget {
    Q_OBJECT
public:
    explicit Segments(const QStringList& labels);
    /// -1 for none.
    void setCurrent(int index);

    QAbstractButton* button(int index) const { return m_group.button(index); }

signals:
    void chosen(int index);

private:
    QButtonGroup m_group;
};

/// One button for each checkable action.
Segments* segmentsFor(const QList<QAction*>& choices, const QStringList& labels);

/// Leaves the wheel to the panel around it until it has the focus, and ends a long text in an ellipsis.
class ComboBox : public QComboBox {
public:
    ComboBox();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace boxwright
