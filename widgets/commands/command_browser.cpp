#include "widgets/commands/command_browser.h"

#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFrame>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidgetItem>

#include <algorithm>

namespace boxwright {

CommandBrowser::CommandBrowser(const ActionList& actions, bool onlyEnabled)
    : m_actions(actions), m_onlyEnabled(onlyEnabled) {
    m_filter->setPlaceholderText(tr("Type a command's name"));
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    setFocusProxy(m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, [this] {
        m_list->clear();
        refill();
    });
    connect(m_filter, &QLineEdit::returnPressed, this, &CommandBrowser::activated);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandBrowser::activated);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &CommandBrowser::currentChanged);
    refill();
}

QAction* CommandBrowser::current() const {
    return m_list->currentItem() ? m_actions[m_list->currentItem()->data(0, Qt::UserRole).toString()]
                                 : nullptr;
}

void CommandBrowser::refill() {
    const QAction* before = current();
    const QStringList words = m_filter->text().split(' ', Qt::SkipEmptyParts);
    m_list->clear();
    for (const QAction* action : m_actions.all()) {
        const QString name = commandName(*action);
        if ((m_onlyEnabled && !action->isEnabled()) || !std::ranges::all_of(words, [&](const QString& word) {
                return name.contains(word, Qt::CaseInsensitive);
            }))
            continue;
        auto* item = new QTreeWidgetItem(
            m_list, {name, QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText)});
        item->setData(0, Qt::UserRole, action->objectName());
        item->setForeground(1, theme().quietText);
        if (action == before || !m_list->currentItem())
            m_list->setCurrentItem(item);
    }
}

bool CommandBrowser::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    return (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) &&
           QCoreApplication::sendEvent(m_list, event);
}

void showCommandPalette(const ActionList& actions, QWidget& window) {
    auto* popup = new QFrame(&window, Qt::Popup);
    popup->setFrameShape(QFrame::StyledPanel);
    popup->setObjectName("commandPalette");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    auto* browser = new CommandBrowser(actions, true);
    (new QVBoxLayout(popup))->addWidget(browser);
    QObject::connect(browser, &CommandBrowser::activated, popup, [popup, browser] {
        QAction* action = browser->current();
        popup->close();
        if (action)
            QTimer::singleShot(0, action, &QAction::trigger);
    });
    popup->setGeometry(QRect(window.mapToGlobal(QPoint(window.width() / 2 - 260, 76)), QSize(520, 380)));
    popup->show();
    browser->setFocus();
}

void showShortcutEditor(ActionList& actions, QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setObjectName("shortcutEditor");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(CommandBrowser::tr("Keyboard Shortcuts"));
    dialog->resize(560, 560);
    auto* browser = new CommandBrowser(actions, false);
    auto* keys = new QKeySequenceEdit;
    keys->setAccessibleName(CommandBrowser::tr("New shortcut"));
    QLabel* note = plainLabel(CommandBrowser::tr("Choose a command, then press its new keys."), "quiet");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close | QDialogButtonBox::RestoreDefaults);
    QPushButton* clear =
        buttons->addButton(CommandBrowser::tr("Remove Shortcut"), QDialogButtonBox::ActionRole);
    auto* layout = new QVBoxLayout(dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{browser, note, keys, buttons})
        layout->addWidget(widget);

    const auto assign = [&actions, browser, note](const QList<QKeySequence>& shortcuts) {
        if (!browser->current())
            return;
        const QAction* loser = actions.setShortcuts(browser->current()->objectName(), shortcuts);
        note->setText(loser ? CommandBrowser::tr("Taken from \"%1\".").arg(commandName(*loser))
                            : CommandBrowser::tr("Changed."));
        browser->refill();
    };
    QObject::connect(keys, &QKeySequenceEdit::editingFinished, dialog, [keys, assign] {
        if (!keys->keySequence().isEmpty())
            assign({keys->keySequence()[0]});
    });
    QObject::connect(browser, &CommandBrowser::currentChanged, keys, &QKeySequenceEdit::clear);
    QObject::connect(browser, &CommandBrowser::activated, keys, qOverload<>(&QWidget::setFocus));
    QObject::connect(clear, &QPushButton::clicked, dialog, [assign] { assign({}); });
    QObject::connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, dialog,
                     [&actions, browser] {
                         actions.resetShortcuts();
                         browser->refill();
                     });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->open();
    for (QPushButton* button : buttons->findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
        button->setDefault(false);
    }
    browser->setFocus();
}

} // namespace boxwright

#include "moc_command_browser.cpp"
