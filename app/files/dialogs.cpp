#include "app/files/dialogs.h"

#include "widgets/common/controls.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QInputDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QUrl>

namespace boxwright {
namespace {

enum class Agreeing { ByEnter, ByClickOnly };

/// Enter gives the first choice, and Esc the last.
template <class Choice>
Choice askToChoose(QWidget& window, const QString& title, const QString& text,
                   const std::vector<std::pair<QString, Choice>>& choices,
                   Agreeing agreeing = Agreeing::ByEnter) {
    QMessageBox box(QMessageBox::NoIcon, title, text, QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const auto& choice : choices)
        buttons << box.addButton(choice.first, QMessageBox::ActionRole);
    box.setDefaultButton(agreeing == Agreeing::ByEnter ? buttons.front() : buttons.back());
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype clicked = buttons.indexOf(box.clickedButton());
    return (clicked < 0 ? choices.back() : choices[clicked]).second;
}

} // namespace

std::optional<QString> Dialogs::askGameCommand(QWidget& window, const QString& current) {
    bool isAccepted = false;
    const QString command =
        QInputDialog::getText(&window, tr("Game Command"),
                              tr("The command that starts your game, such as: ./game {level} {x} "
                                 "{y}\n{level} is the exported file, and {x} and {y} are the cursor in "
                                 "meters.\nIt is kept in your settings, and never in a project."),
                              QLineEdit::Normal, current, &isAccepted);
    return isAccepted ? std::optional(command) : std::nullopt;
}

Dialogs::ScriptConsent Dialogs::askToRunScripts(QWidget& window, const QString& folder,
                                                const QStringList& names) {
    constexpr int maxShown = 12;
    return askToChoose<ScriptConsent>(
        window, tr("Allow These Scripts?"),
        tr("These scripts in %1 are new or have changed:\n\n%2\n\nA script can change the project, which "
           "Undo takes back. It cannot start programs or write files by itself. Its checks run after every "
           "edit.")
            .arg(QDir::toNativeSeparators(folder),
                 names.mid(0, maxShown).join('\n') + (names.size() > maxShown ? "\n…" : "")),
        {{tr("Allow These"), ScriptConsent::AllowThese},
         {tr("Always Allow This Folder"), ScriptConsent::AllowFolder},
         {tr("Cancel"), ScriptConsent::Refuse}},
        Agreeing::ByClickOnly);
}

void Dialogs::showFolder(const QString& folder) {
    QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
}

Dialogs::Answer Dialogs::askToSave(QWidget& window, const QString& projectName) {
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved Changes"),
                    tr("Save the changes to \"%1\"?").arg(isolated(projectName)),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("Don't Save"));
    box.setDefaultButton(QMessageBox::Save);
    const int button = box.exec();
    return button == QMessageBox::Save      ? Answer::Save
           : button == QMessageBox::Discard ? Answer::Discard
                                            : Answer::Cancel;
}

bool Dialogs::askToUseOtherEngine(QWidget& window, const QString& missing, const QString& other) {
    return askToChoose<bool>(
        window, tr("%1 Is Missing").arg(missing),
        tr("This level is set to play on %1, and this build of Boxwright has only %2. The two move "
           "a little differently. The project and its export stay as they are.")
            .arg(missing, other),
        {{tr("Play on %1").arg(other), true}, {tr("Cancel"), false}});
}

Dialogs::Answer Dialogs::askToRecover(QWidget& window, const QStringList& projects) {
    QMessageBox box(QMessageBox::NoIcon, tr("Recover Unsaved Changes"),
                    tr("Boxwright was ended before these were saved:\n\n%1").arg(projects.join('\n')),
                    QMessageBox::Discard, &window);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.setDefaultButton(box.addButton(tr("Recover"), QMessageBox::AcceptRole));
    box.addButton(tr("Later"), QMessageBox::RejectRole);
    box.exec();
    const QMessageBox::ButtonRole role = box.buttonRole(box.clickedButton());
    return role == QMessageBox::AcceptRole        ? Answer::Save
           : role == QMessageBox::DestructiveRole ? Answer::Discard
                                                  : Answer::Cancel;
}

Dialogs::Reconciling Dialogs::askAboutChangedFile(QWidget& window, const QString& projectName) {
    return askToChoose<Reconciling>(window, tr("Changed on Disk"),
                                    tr("Another program has changed \"%1\", and you have unsaved "
                                       "changes.\n\nMerge keeps both, and lets you choose "
                                       "where they conflict. If you reload it, Undo brings yours back. If "
                                       "you keep yours, saving replaces the other program's.")
                                        .arg(isolated(projectName)),
                                    {{tr("Merge"), Reconciling::Merge},
                                     {tr("Reload"), Reconciling::TakeFile},
                                     {tr("Keep Mine"), Reconciling::KeepMine},
                                     {tr("Later"), Reconciling::Later}});
}

Dialogs::Reconciling Dialogs::askAboutChangeSinceCrash(QWidget& window, const QString& projectName) {
    return askToChoose<Reconciling>(window, tr("Changed Since the Crash"),
                                    tr("The file of \"%1\" has changed since your unsaved work on "
                                       "it.\n\nMerge keeps both, and lets you choose where "
                                       "they conflict. If you keep only yours, saving replaces the file's "
                                       "changes. Open Both shows yours as a copy.")
                                        .arg(isolated(projectName)),
                                    {{tr("Merge"), Reconciling::Merge},
                                     {tr("Keep Only Mine"), Reconciling::KeepMine},
                                     {tr("Open Both"), Reconciling::TakeFile}});
}

Dialogs::Consent Dialogs::askToWrite(QWidget& window, const QString& projectName,
                                     const std::vector<RiskyWrite>& writes) {
    QDialog dialog(&window);
    dialog.setObjectName("consentDialog");
    dialog.setWindowTitle(tr("Write These Files?"));
    QLabel* question =
        plainLabel(tr("\"%1\" asks to write these files. If the project came from someone else, make sure "
                      "that you want each of them.")
                       .arg(isolated(projectName)));
    question->setWordWrap(true);
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Files"));
    list->setSelectionMode(QAbstractItemView::NoSelection);
    for (const RiskyWrite& write : writes) {
        QStringList risks;
        if (write.isOutside)
            risks << tr("It is outside the project's folder.");
        if (write.replacesOther)
            risks << (write.isLoader ? tr("The loader would replace a file that has been edited.")
                                     : tr("It replaces a file that is not an earlier export."));
        list->addItem(QDir::toNativeSeparators(write.path) + "\n    " + risks.join(' '));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    Consent answer = Consent::Refuse;
    const auto addAnswer = [&](const QString& text, Consent meaning) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::AcceptRole);
        button->setAutoDefault(false);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, meaning] {
            answer = meaning;
            dialog.accept();
        });
    };
    addAnswer(tr("Write"), Consent::Write);
    if (std::ranges::any_of(writes, &RiskyWrite::isEditedLoader))
        addAnswer(tr("Write, but Keep My Loader"), Consent::WriteButKeepLoader);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* widget : std::initializer_list<QWidget*>{question, list, buttons})
        layout->addWidget(widget);
    // A stray Enter must not agree.
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
    dialog.resize(640, 300);
    dialog.exec();
    return answer;
}

std::optional<int> Dialogs::chooseAttempt(QWidget& window, const QStringList& names, int suggestion) {
    QInputDialog dialog(&window);
    dialog.setWindowTitle(tr("A Playtester's Run"));
    dialog.setLabelText(tr("Which attempt do you want to watch?"));
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(names);
    dialog.setTextValue(names.value(suggestion));
    return dialog.exec() == QDialog::Accepted
               ? std::optional(static_cast<int>(names.indexOf(dialog.textValue())))
               : std::nullopt;
}

void Dialogs::offerToOpen(QWidget& window, const QString& path, const QStringList& notes) {
    const bool isFolder = QFileInfo(path).isDir();
    if (askToChoose<bool>(
            window, isFolder ? tr("Exported") : tr("Published"),
            QDir::toNativeSeparators(path) + "\n\n" + notes.join("\n\n"),
            {{isFolder ? tr("Show the Folder") : tr("Open in the Browser"), true}, {tr("Close"), false}}))
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath())))
            showError(window, tr("It could not be opened."),
                      tr("No program is set up for that. Open it by hand."));
}

void Dialogs::showError(QWidget& window, const QString& summary, const QString& details) {
    QMessageBox box(QMessageBox::NoIcon, QCoreApplication::applicationName(), summary + "\n\n" + details,
                    QMessageBox::Ok, &window);
    box.setIconPixmap(icon("warning", &Theme::sensor).pixmap(QSize(32, 32), window.devicePixelRatioF()));
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace boxwright
