#include "app/window/dialogs.h"

#include "core/exchange/import/import.h"

#include <QDialog>
#include <QFileDialog>
#include <QImageReader>
#include <QInputDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace boxwright {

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

QString Dialogs::chooseFile(QWidget& window, Purpose purpose, const QString& suggestion) {
    QFileDialog dialog(&window, {}, suggestion);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, purpose == Purpose::ChooseOrNameLibrary);
    const bool writes = purpose == Purpose::ChooseOrNameLibrary || purpose == Purpose::SaveProject ||
                        purpose == Purpose::ExportLevel;
    dialog.setAcceptMode(writes ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(writes ? QFileDialog::AnyFile : QFileDialog::ExistingFile);
    QString filter = tr("Boxwright projects (*.boxwright)");
    if (purpose == Purpose::ChoosePicture) {
        dialog.setWindowTitle(tr("Choose a Picture"));
        filter =
            tr("Pictures (*.%1)").arg(QString::fromLatin1(QImageReader::supportedImageFormats().join(" *.")));
    } else if (purpose == Purpose::Import) {
        dialog.setWindowTitle(tr("Import"));
        filter = tr("Maps, scenes, bodies and art (%1)").arg(importPatterns());
    } else if (purpose == Purpose::ExportLevel) {
        dialog.setWindowTitle(tr("Export Level"));
        dialog.setDefaultSuffix("level.json");
        filter = tr("Exported levels (*.json)");
    } else {
        dialog.setWindowTitle(purpose == Purpose::ChooseOrNameLibrary
                                  ? tr("Choose a Library, or Name a New One")
                              : purpose == Purpose::ChooseLibrary ? tr("Link Library")
                              : writes                            ? tr("Save Project")
                                                                  : tr("Open Project"));
        dialog.setDefaultSuffix("boxwright");
    }
    dialog.setNameFilters({filter, tr("All files (*)")});
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QStringList Dialogs::chooseArt(QWidget& window, const QString& folder) {
    return QFileDialog::getOpenFileNames(
        &window, tr("Choose a Sprite Sheet, or a Series of Pictures"), folder,
        tr("Sheets and pictures (*.json *.%1);;All files (*)")
            .arg(QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."))));
}

Dialogs::Answer Dialogs::askToSave(QWidget& window, const QString& projectName) {
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"),
                    tr("Save the changes to \"%1\"?").arg(projectName),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int button = box.exec();
    return button == QMessageBox::Save      ? Answer::Save
           : button == QMessageBox::Discard ? Answer::Discard
                                            : Answer::Cancel;
}

Dialogs::Answer Dialogs::askToRecover(QWidget& window, const QStringList& projects) {
    QMessageBox box(QMessageBox::Question, tr("Recover Unsaved Changes"),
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

bool Dialogs::askToReload(QWidget& window, const QString& projectName) {
    QMessageBox box(QMessageBox::Question, tr("Changed on Disk"),
                    tr("Another program has changed \"%1\", and you have unsaved changes.\n\nIf you reload "
                       "it, Undo brings yours back. If you keep yours, saving replaces the other program's.")
                        .arg(projectName),
                    QMessageBox::NoButton, &window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* reload = box.addButton(tr("Reload"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("Keep Mine"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

void Dialogs::showError(QWidget& window, const QString& summary, const QString& details) {
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), summary + "\n\n" + details,
                    QMessageBox::Ok, &window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace boxwright
