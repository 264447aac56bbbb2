#include "widgets/commands/action_list.h"

#include "widgets/common/theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace boxwright {
namespace {

const QString settingsGroup = "shortcuts";

QString plainText(const QAction& action) {
    return action.text().remove('&').remove(u'…');
}

void saveShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    QSettings().setValue(settingsGroup + '/' + id, QKeySequence::listToString(shortcuts));
}

} // namespace

ActionList::ActionList(QWidget& window) : m_window(window) {
    qApp->installEventFilter(this);
}

/// Settles who gets a key that is both a shortcut and of use to the widget in focus.
bool ActionList::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    // An open list has its keys to itself, also the Enter or Esc that closes it.
    if (QApplication::activePopupWidget() && qobject_cast<QAbstractItemView*>(watched))
        event->accept();
    if (!qobject_cast<QLineEdit*>(watched))
        return false;
    const QKeyCombination keys = static_cast<QKeyEvent*>(event)->keyCombination();
    if (keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter) {
        event->accept();
        return true;
    }
    // Under X11 a text field would take Ctrl+E for "go to the end of the line".
    return keys.keyboardModifiers().testFlag(Qt::ControlModifier) &&
           std::ranges::any_of(m_entries, [&](const Entry& entry) {
               return entry.spec.id.startsWith("file.") && entry.action->shortcuts().contains(keys);
           });
}

QAction* ActionList::add(ActionSpec spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    if (!spec.icon.isEmpty())
        action->setIcon(icon(spec.icon));
    action->setCheckable(spec.isChecked != nullptr);
    action->setIconVisibleInMenu(!action->isCheckable() || spec.id.startsWith("tool."));
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        run();
        refresh();
    });
    m_window.addAction(action);
    loadShortcuts(m_entries.emplace_back(Entry{std::move(spec), action}));
    return action;
}

void ActionList::loadShortcuts(const Entry& entry) {
    QList<QKeySequence> shortcuts = QKeySequence::listFromString(
        QSettings().value(settingsGroup + '/' + entry.spec.id, entry.spec.shortcuts).toString());
    shortcuts.removeAll(QKeySequence());
    entry.action->setShortcuts(shortcuts);
    const QString keys = entry.action->shortcut().toString(QKeySequence::NativeText);
    entry.action->setToolTip(plainText(*entry.action) + (keys.isEmpty() ? QString() : " (" + keys + ')'));
}

std::size_t ActionList::indexOf(const QString& id) const {
    return std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.spec.id == id; }) -
           m_entries.begin();
}

QList<QAction*> ActionList::all() const {
    QList<QAction*> actions;
    for (const Entry& entry : m_entries)
        actions << entry.action;
    return actions;
}

void ActionList::fill(QMenu& menu, const QStringList& ids) const {
    for (const QString& id : ids) {
        if (id == "-")
            menu.addSeparator();
        else
            menu.addAction((*this)[id]);
    }
}

void ActionList::refresh() {
    for (const auto& [spec, action] : m_entries) {
        if (spec.isEnabled)
            action->setEnabled(spec.isEnabled());
        if (spec.isChecked)
            action->setChecked(spec.isChecked());
    }
}

QAction* ActionList::setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts) {
    QAction* loser = nullptr;
    for (const Entry& entry : m_entries) {
        QList<QKeySequence> kept = entry.action->shortcuts();
        if (entry.spec.id == id)
            kept = shortcuts;
        else if (kept.removeIf([&](const QKeySequence& keys) { return shortcuts.contains(keys); }) > 0)
            loser = entry.action;
        else
            continue;
        saveShortcuts(entry.spec.id, kept);
        loadShortcuts(entry);
    }
    return loser;
}

void ActionList::resetShortcuts() {
    QSettings().remove(settingsGroup);
    for (const Entry& entry : m_entries)
        loadShortcuts(entry);
}

QString commandName(const QAction& action) {
    const QString group = action.objectName().section('.', 0, 0);
    return group.front().toUpper() + group.mid(1) + ": " + plainText(action);
}

} // namespace boxwright

#include "moc_action_list.cpp"
