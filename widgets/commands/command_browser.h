// A filter over a list of commands with their shortcuts, for the command palette and the shortcut editor.
#pragma once
#include "widgets/commands/action_list.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace boxwright {

class CommandBrowser : public QWidget {
    Q_OBJECT
public:
    CommandBrowser(const ActionList& actions, bool onlyEnabled);
    /// Null if the filter leaves none.
    QAction* current() const;
    /// Keeps the current command.
    void refill();

signals:
    void currentChanged();
    void activated();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const ActionList& m_actions;
    bool m_onlyEnabled;
    QLineEdit* m_filter = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
};

/// Opens over the window, and runs the command that the user picks.
void showCommandPalette(const ActionList& actions, QWidget& window);
void showShortcutEditor(ActionList& actions, QWidget& window);

} // namespace boxwright
