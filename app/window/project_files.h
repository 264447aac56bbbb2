// The open projects, a tab each: New, Open, Save, Export and Close, with the prompts that keep changes from
// being lost.
#pragma once

#include "app/window/dialogs.h"
#include "app/window/recovery.h"
#include "core/document/edits/starters.h"
#include "core/exchange/moved_folder.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/file_watch.h"

namespace boxwright {

class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Editor& editor, Dialogs& dialogs, QWidget& window);

    /// Of the current project. Empty until it is saved.
    const QString& file() const { return m_tabs[m_current].file; }

    const QString& name() const { return m_tabs[m_current].name; }

    int count() const { return static_cast<int>(m_tabs.size()); }

    int current() const { return m_current; }

    /// With a star if it is modified.
    QString titleOf(int tab) const;
    void switchTo(int tab);

    /// These four make a new tab, unless the current one is blank.
    void createNew(Starter starter = Starter::Empty);
    /// It counts as modified, and undo leaves an empty project.
    void createFrom(const Document& document, const QString& name);

    /// A file that is open already gets its tab shown. False if it cannot be opened.
    bool open(const QString& file);
    /// The current project has named it, so saving it needs the consent of that project.
    bool openLibrary(const QString& file);

    /// As a new project, so that saving never writes over the sample.
    void openSample(const QString& file) { load(file, true); }

    void chooseAndOpen();
    /// Asks about the unsaved projects of editors that have crashed, if there are any.
    void offerRecovery();
    /// These are false if they failed or were canceled.
    bool save();
    bool saveAs();
    bool close();
    /// Whether all projects may be dropped: each is unchanged, was saved now, or was given up.
    bool confirmDiscardAll();
    /// Edits another project, which is made if need be, in its own tab. Saves it and comes back.
    bool editAndSave(const QString& file, const QString& label, const Edit& edit);
    /// Asks where only the first time, unless `askWhere`.
    void exportLevel(bool askWhere, const std::function<void(const QString& file)>& then = {});
    /// Exports, and starts the user's own command. `cursor` is in the world.
    void runGame(Vec2 cursor);
    /// False if there is none afterward, or it was canceled.
    bool chooseGameCommand();

    QString choosePicture(const QString& current);

    QStringList chooseArt() { return m_dialogs.chooseArt(m_window, folder()); }

    QString chooseLibrary(bool mayBeNew);

    QString chooseImport() { return m_dialogs.chooseFile(m_window, Dialogs::Purpose::Import, folder()); }

    void showFailure(const QString& summary, const Problems& problems, const QString& file);

signals:
    /// Another project is shown. `isNew` if it was just opened or made.
    void replaced(bool isNew);
    void renamed();
    void exportRefused();

private:
    struct Tab {
        QString file;
        QString name;
        QString recoveryKey = newRecoveryKey();
        History history = History(); ///< The current tab's is in the session.
        Camera camera;
        // These three are of the file as it was last read or written.
        std::pair<qint64, qint64> stamp;
        QString realFile;
        std::shared_ptr<const Document> onDisk;

        WriteConsent consent;
        std::optional<WriteConsent> linkerConsent; ///< Of the project that it was opened from, as a library.
        std::vector<RiskyWrite> refusedWrites;     ///< Exporting on save does not ask about these again.
        std::vector<FolderMove> folderMoves;       ///< Undo may bring back the paths from before them.
    };

    /// They sort in the order in which they were made.
    static QString newRecoveryKey();

    Tab& tab() { return m_tabs[m_current]; }

    const History& historyOf(int tab) const {
        return tab == m_current ? m_editor.session.history() : m_tabs[tab].history;
    }

    /// On a worker. If canceled, it has neither a value nor a problem.
    Outcome<Document> read(const QString& file);
    std::vector<UnsavedProject> unsaved() const;
    void recover(const Recovery::Copy& copy);
    /// Puts the merge of both in place of the current project. False, with a message, if they make no
    /// project.
    bool showMerge(const std::shared_ptr<const Document>& base, const Document& mine, const Document& onDisk);
    /// Notes what the file holds now.
    void noteOnDisk(const Document& document, std::pair<qint64, qint64> stamp);
    void followDisk();
    /// Reloads the changed file, or asks. False if the file may be written over.
    bool takeFromDisk();

    bool load(const QString& file, bool asCopy);
    void add(Document document, const QString& file, const QString& name);
    bool confirmDiscard();
    void exportAtOnce();
    enum class ExportCause { Save, Command, ChosenFile };
    /// Writes what the user agrees to, and tells how it went. False if the level was not written.
    bool writeLevel(const Level& level, const ExportSettings& settings, ExportCause cause);
    /// Takes a loader that the user keeps out of `files`.
    bool agreeToExport(std::vector<ExportFile>& files, const std::vector<RiskyWrite>& risks,
                       ExportCause cause);
    /// Asks, unless `consent` allows it already.
    bool mayWrite(const QString& file, WriteConsent& consent);
    /// Brings the project's links along if its folder has been renamed or moved, and says whether it has.
    bool followMovedFolder(const QString& newFile);
    bool saveTo(const QString& file);
    QString folder() const;

    Editor& m_editor;
    Dialogs& m_dialogs;
    QWidget& m_window;
    std::vector<Tab> m_tabs = std::vector<Tab>(1);
    int m_current = 0;
    Recovery m_recovery{[this] { return unsaved(); }};
    FileWatch m_watch{200};
    Problems m_lastLosses; ///< Of an export. The same are not shown twice in a row.
};

} // namespace boxwright
