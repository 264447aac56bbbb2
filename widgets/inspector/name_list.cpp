#include "widgets/inspector/name_list.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QHBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace boxwright {

NameList::NameList(Session& session, const QString& name, Behavior behavior)
    : m_session(session), m_behavior(std::move(behavior)) {
    setObjectName(name);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(m_rows);
    connect(&session, &Session::changed, this, &NameList::refresh);
    refresh();
    if (!m_behavior.add)
        return;
    auto* newName = new QLineEdit;
    newName->setObjectName(name + ".new");
    newName->setPlaceholderText(m_behavior.addHint);
    newName->setAccessibleName(m_behavior.addHint);
    connect(newName, &QLineEdit::returnPressed, this, [this, newName] {
        const std::string typed = newName->text().trimmed().toStdString();
        if (m_session.edit(tr("Add %1").arg(m_behavior.noun),
                           [&](EditState& state) { m_behavior.add(state, typed); }))
            newName->clear();
    });
    layout->addWidget(newName);
}

void NameList::refresh() {
    std::vector<Item> items = m_behavior.list(m_session.state());
    if (items == m_items)
        return;
    m_items = std::move(items);
    while (const std::unique_ptr<QLayoutItem> item{m_rows->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Item& item : m_items)
        m_rows->addWidget(makeRow(item));
}

QWidget* NameList::makeRow(const Item& item) {
    auto* name = new QLineEdit(toQt(item.name));
    name->setObjectName(objectName() + ".name");
    name->setReadOnly(!m_behavior.rename);
    name->setCursorPosition(0);
    name->setPlaceholderText(toQt(item.id));
    name->setAccessibleName(m_behavior.noun);
    name->setToolTip(plainToolTip(item.toolTip));
    connect(name, &QLineEdit::editingFinished, this, [this, name, item] {
        if (!name->isModified())
            return;
        name->setModified(false);
        const std::string typed = name->text().trimmed().toStdString();
        if (!m_session.edit(tr("Rename %1").arg(m_behavior.noun),
                            [&](EditState& state) { m_behavior.rename(state, item.id, typed); }))
            name->setText(toQt(item.name));
    });
    auto* remove = new QToolButton;
    remove->setObjectName(objectName() + ".remove");
    remove->setIcon(icon("remove"));
    remove->setToolTip(tr("Delete %1").arg(m_behavior.noun));
    remove->setAccessibleName(remove->toolTip());
    connect(remove, &QToolButton::clicked, this, [this, remove, id = item.id] {
        m_session.edit(remove->toolTip(), [&](EditState& state) { m_behavior.remove(state, id); });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(name);
    layout->addWidget(remove);
    return row;
}

} // namespace boxwright

#include "moc_name_list.cpp"
