#include "widgets/common/controls.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QStyle>
#include <QStylePainter>
#include <QWheelEvent>

#include <algorithm>

namespace boxwright {

void changeLook(QWidget& widget, const char* look) {
    if (widget.property("look").toByteArray() == look)
        return;
    widget.style()->unpolish(withLook(look, &widget));
    widget.style()->polish(&widget);
}

QLabel* plainLabel(const QString& text, const char* look) {
    auto* label = withLook(look, new QLabel(text));
    label->setTextFormat(Qt::PlainText);
    return label;
}

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::paintEvent(QPaintEvent*) {
    QStylePainter(this).drawItemText(contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
                                     fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()),
                                     foregroundRole());
}

QLabel* emptyNote(const QString& text) {
    QLabel* label = plainLabel(text, "quiet");
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setContentsMargins(12, 6, 12, 6);
    return label;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    return button;
}

QWidget* buttonRow(const QList<QAction*>& actions) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 2, 8, 2);
    layout->setSpacing(2);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action);
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button);
    }
    layout->addStretch();
    return row;
}

QIcon colorIcon(const QColor& color) {
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::gray); // As a border, since white and black would vanish in one of the themes.
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_Source);
    painter.fillRect(pixmap.rect().adjusted(2, 2, -2, -2), color);
    painter.end();
    return pixmap;
}

Segments::Segments(const QStringList& labels) {
    withLook("segments", this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (int i = 0; i < labels.size(); ++i) {
        auto* button = new QToolButton;
        button->setText(labels[i]);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_group.addButton(button, i);
        layout->addWidget(button);
    }
    connect(&m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

void Segments::setCurrent(int index) {
    m_group.setExclusive(false);
    for (QAbstractButton* button : m_group.buttons())
        button->setChecked(m_group.id(button) == index);
    m_group.setExclusive(true);
}

Segments* segmentsFor(const QList<QAction*>& choices, const QStringList& labels) {
    auto* segments = new Segments(labels);
    segments->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    const auto follow = [segments, choices] {
        segments->setCurrent(
            static_cast<int>(std::ranges::find_if(choices, &QAction::isChecked) - choices.begin()));
        for (int i = 0; i < choices.size(); ++i) {
            segments->button(i)->setToolTip(choices[i]->toolTip());
            segments->button(i)->setEnabled(choices[i]->isEnabled());
        }
    };
    for (int i = 0; i < choices.size(); ++i) {
        segments->button(i)->setObjectName(choices[i]->objectName());
        segments->button(i)->setFocusPolicy(Qt::TabFocus);
        QObject::connect(choices[i], &QAction::changed, segments, follow);
    }
    QObject::connect(segments, &Segments::chosen, segments,
                     [choices](int index) { choices[index]->trigger(); });
    follow();
    return segments;
}

ComboBox::ComboBox() {
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
}

void ComboBox::paintEvent(QPaintEvent* event) {
    if (currentIndex() < 0 || isEditable())
        return QComboBox::paintEvent(event);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() -
        (option.currentIcon.isNull() ? 0 : iconSize().width() + 4);
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, room);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void ComboBox::wheelEvent(QWheelEvent* event) {
    if (hasFocus())
        QComboBox::wheelEvent(event);
    else
        event->ignore();
}

} // namespace boxwright

#include "moc_controls.cpp"
