#include "widgets/inspector/section.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

namespace boxwright {

Section::Section(const QString& title, bool isOpenAtFirst, std::map<QString, bool>& openByTitle) {
    withLook("section", this);
    auto* heading = withLook("heading", new QToolButton);
    heading->setObjectName("section." + title);
    heading->setText(title);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* content = new QWidget;
    m_rows = new QFormLayout(content);
    m_rows->setContentsMargins(2, 0, 0, 8);
    m_rows->setSpacing(4);
    m_rows->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 2, 10, 2);
    layout->setSpacing(2);
    layout->addWidget(heading);
    layout->addWidget(content);

    bool& isOpen = openByTitle.try_emplace(title, isOpenAtFirst).first->second;
    const auto show = [&isOpen, heading, content] {
        heading->setIcon(icon(isOpen ? "open" : "closed", &Theme::quietText));
        content->setVisible(isOpen);
    };
    connect(heading, &QToolButton::clicked, this, [this, &isOpen, show] {
        isOpen = !isOpen;
        show();
        // The form has its new height only after its layout has run.
        if (isOpen)
            QTimer::singleShot(20, this, &Section::scrollIntoView);
    });
    show();
}

void Section::scrollIntoView() {
    for (QWidget* above = parentWidget(); above; above = above->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureVisible(0, geometry().bottom(), 0, 0);
            return area->ensureVisible(0, y(), 0, 0);
        }
}

void Section::addRow(QWidget* label, QWidget* control) {
    if (!label)
        return m_rows->addRow(control);
    // Wide enough for the longest label, and the same in every section.
    label->setFixedSize(fontMetrics().averageCharWidth() * 13, fontMetrics().height() + 9);
    control->setMinimumHeight(label->height());
    m_rows->addRow(label, control);
}

} // namespace boxwright
