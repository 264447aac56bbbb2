// The dialogs that choose files. Each kind opens in the folder in which it was last used.
#include "app/files/dialogs.h"
#include "core/exchange/import/import.h"

#include <QFileDialog>
#include <QImageReader>
#include <QSettings>

namespace boxwright {
namespace {

struct FileQuestion {
    QString memory; ///< Questions with the same one share their last folder.
    QString title;
    QString filter;
    QFileDialog::FileMode mode = QFileDialog::ExistingFile; ///< AnyFile is for writing.
    QString suffix;
};

QString picturePatterns() {
    return "*." + QString::fromLatin1(QImageReader::supportedImageFormats().join(" *."));
}

FileQuestion questionFor(Dialogs::Purpose purpose) {
    using enum Dialogs::Purpose;
    const auto writing = QFileDialog::AnyFile;
    const QString projects = Dialogs::tr("Boxwright projects (*.boxwright)");
    switch (purpose) {
    case OpenProject: return {"projects", Dialogs::tr("Open Project"), projects};
    case SaveProject: return {"projects", Dialogs::tr("Save Project"), projects, writing, "boxwright"};
    case ChooseLevel: return {"projects", Dialogs::tr("Choose the Next Level"), projects};
    case ChooseLibrary: return {"libraries", Dialogs::tr("Link Library"), projects};
    case ChooseOrNameLibrary:
        return {"libraries", Dialogs::tr("Choose a Library, or Name a New One"), projects, writing,
                "boxwright"};
    case ExportLevel:
        return {"exports", Dialogs::tr("Export Level"), Dialogs::tr("Exported levels (*.json)"), writing,
                "level.json"};
    case ExportBundle:
        return {"bundles", Dialogs::tr("Choose the Bundle's Folder"), {}, QFileDialog::Directory};
    case PublishPage:
        return {"pages", Dialogs::tr("Publish Page"), Dialogs::tr("Pages (*.html)"), writing, "html"};
    case OpenRun:
        return {"runs", Dialogs::tr("Open a Playtester's Run"),
                Dialogs::tr("Runs from a page (*.boxwright-run)")};
    case ChoosePicture:
        return {"art", Dialogs::tr("Choose a Picture"), Dialogs::tr("Pictures (%1)").arg(picturePatterns())};
    case ChooseSound: return {"sounds", Dialogs::tr("Choose a Sound"), Dialogs::tr("Sounds (*.wav *.ogg)")};
    case Import:
        return {"imports", Dialogs::tr("Import"),
                Dialogs::tr("Maps, scenes, bodies and art (%1)").arg(importPatterns())};
    case ScriptInput: return {"scriptInputs", Dialogs::tr("Choose a File for the Script")};
    case ScriptExport: return {"exports", Dialogs::tr("Export"), {}, writing};
    }
    return {};
}

/// A file that exists is where the dialog opens. Otherwise the last folder comes before the suggested one.
QString startingPath(const QString& suggestion, const QString& lastFolder, bool followsProject) {
    const QFileInfo suggested(suggestion);
    if (suggested.isFile() || followsProject || lastFolder.isEmpty() || !QFileInfo(lastFolder).isDir())
        return suggestion;
    return suggested.isDir() ? lastFolder : lastFolder + '/' + suggested.fileName();
}

QStringList askForFiles(QWidget& window, const FileQuestion& question, const QString& suggestion,
                        bool mayReplace) {
    const QString key = "folders/" + question.memory;
    const bool writes = question.mode == QFileDialog::AnyFile;
    // What is written for a saved project belongs beside it, and not where another project's went.
    const bool followsProject =
        (writes || question.mode == QFileDialog::Directory) && !window.window()->windowFilePath().isEmpty();
    QFileDialog dialog(&window, question.title,
                       startingPath(suggestion, QSettings().value(key).toString(), followsProject));
    dialog.setOption(QFileDialog::DontConfirmOverwrite, mayReplace);
    dialog.setOption(QFileDialog::ShowDirsOnly, question.mode == QFileDialog::Directory);
    dialog.setAcceptMode(writes ? QFileDialog::AcceptSave : QFileDialog::AcceptOpen);
    dialog.setFileMode(question.mode);
    dialog.setDefaultSuffix(question.suffix);
    if (!question.filter.isEmpty())
        dialog.setNameFilters({question.filter, Dialogs::tr("All files (*)")});
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    QSettings().setValue(key, QFileInfo(dialog.selectedFiles().front()).path());
    return dialog.selectedFiles();
}

} // namespace

QString Dialogs::chooseFile(QWidget& window, Purpose purpose, const QString& suggestion) {
    return askForFiles(window, questionFor(purpose), suggestion, purpose == Purpose::ChooseOrNameLibrary)
        .value(0);
}

QStringList Dialogs::chooseArt(QWidget& window, const QString& folder) {
    return askForFiles(window,
                       {"art", tr("Choose Pictures or a Sprite Sheet"),
                        tr("Sheets and pictures (*.json %1)").arg(picturePatterns()),
                        QFileDialog::ExistingFiles},
                       folder, false);
}

} // namespace boxwright
