// Every command, registered once by id. Menus, shortcuts, the command palette and tests all read this list.
#pragma once
#include <QAction>
#include <QWidget>

#include <functional>
#include <vector>

class QMenu;

namespace boxwright {

struct ActionSpec {
    QString id; ///< Such as "edit.undo". Settings refer to it, so it never changes.
    QString text;
    QString shortcuts; ///< The defaults, as QKeySequence::listFromString() reads them.
    QString icon;
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< Empty for always.
    std::function<bool()> isChecked; ///< Empty if it is no toggle.
};

class ActionList : public QObject {
    Q_OBJECT
public:
    /// The shortcuts work while `window` is active.
    explicit ActionList(QWidget& window);

    QAction* add(ActionSpec spec);

    /// Throws if there is none: that is a slip in the program.
    QAction* operator[](const QString& id) const { return m_entries.at(indexOf(id)).action; }

    QList<QAction*> all() const;
    /// "-" stands for a separator.
    void fill(QMenu& menu, const QStringList& ids) const;
    /// Asks every action again whether it is enabled and checked.
    void refresh();

    /// Kept in the user's settings. An action that had one of these shortcuts loses it, and is returned.
    QAction* setShortcuts(const QString& id, const QList<QKeySequence>& shortcuts);
    void resetShortcuts();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Entry {
        ActionSpec spec;
        QAction* action;
    };

    std::size_t indexOf(const QString& id) const;
    static void loadShortcuts(const Entry& entry);

    QWidget& m_window;
    std::vector<Entry> m_entries;
};

/// Without mnemonic and ellipsis, and with its group in front: "Edit: Undo".
QString commandName(const QAction& action);

} // namespace boxwright
