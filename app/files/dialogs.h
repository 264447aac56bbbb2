// The questions that the window asks. Tests answer them without opening anything.
#pragma once
#include "app/files/write_consent.h"

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace boxwright {

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
public:
    enum class Purpose {
        OpenProject,
        SaveProject,
        ExportLevel,
        ExportBundle,
        PublishPage,
        OpenRun,
        ChoosePicture,
        ChooseSound,
        ChooseLevel,
        ChooseLibrary,
        ChooseOrNameLibrary,
        Import,
        ScriptInput,
        ScriptExport
    };
    enum class Answer { Save, Discard, Cancel };
    /// What to do when both the file and the project in the editor have changed.
    enum class Reconciling { Merge, KeepMine, TakeFile, Later };
    enum class Consent { Write, WriteButKeepLoader, Refuse };
    enum class ScriptConsent { AllowThese, AllowFolder, Refuse };

    virtual ~Dialogs() = default;
    /// Empty if canceled.
    virtual QString chooseFile(QWidget& window, Purpose purpose, const QString& suggestion);
    /// A sprite sheet, or a series of pictures.
    virtual QStringList chooseArt(QWidget& window, const QString& folder);
    /// Nothing if canceled.
    virtual std::optional<QString> askGameCommand(QWidget& window, const QString& current);
    virtual Answer askToSave(QWidget& window, const QString& projectName);
    /// Save stands for recovering them, and Cancel for asking again at the next start.
    virtual Answer askToRecover(QWidget& window, const QStringList& projects);
    virtual Reconciling askAboutChangedFile(QWidget& window, const QString& projectName);
    /// TakeFile opens the file as it is, and the recovered work beside it. It never gives Later.
    virtual Reconciling askAboutChangeSinceCrash(QWidget& window, const QString& projectName);
    virtual Consent askToWrite(QWidget& window, const QString& projectName,
                               const std::vector<RiskyWrite>& writes);
    virtual ScriptConsent askToRunScripts(QWidget& window, const QString& folder, const QStringList& names);
    /// In the system's file manager.
    virtual void showFolder(const QString& folder);
    /// Both are names such as "Box2D 3".
    virtual bool askToUseOtherEngine(QWidget& window, const QString& missing, const QString& other);
    /// The index of one of the names. Nothing if canceled.
    virtual std::optional<int> chooseAttempt(QWidget& window, const QStringList& names, int suggestion);
    /// Says that the page or folder has been written.
    virtual void offerToOpen(QWidget& window, const QString& path, const QStringList& notes);
    virtual void showError(QWidget& window, const QString& summary, const QString& details);
};

} // namespace boxwright
