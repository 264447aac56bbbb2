// The open projects, a tab each: New, Open, Save, Export and Close, with the prompts that keep changes from
// being lost. Reading and writing are jobs, which run in the order in which they were asked for. Switching or
// closing a tab first waits for them, so a job always ends in the tab in which it began.
#pragma once

#include "app/files/dialogs.h"
#include "app/files/recovery.h"
#include "core/exchange/moved_folder.h"
#include "core/exchange/shipping/game.h"
#include "core/exchange/starters.h"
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

    /// Where a dialog for one of its files starts.
    QString folder() const;

    int count() const { return static_cast<int>(m_tabs.size()); }

    int current() const { return m_current; }

    Job& job() { return m_job; }

    /// With a star if it is modified.
    QString titleOf(int tab) const;
    void switchTo(int tab);

    /// Creating or opening makes a new tab, unless the current one is blank.
    void createNew(Starter starter = Starter::Empty);
    /// It counts as modified, and undo leaves an empty project.
    void createFrom(const Document& document, const QString& name);
    /// A file that is open already gets its tab shown. `then` is called once it is the current project.
    void open(const QString& file, const std::function<void()>& then = {});
    /// The current project has named it, so saving it needs the consent of that project.
    void openLibrary(const QString& file);
    /// As a new project, so that saving never writes over the sample.
    void openSample(const QString& file);
    void chooseAndOpen();
    /// Asks about the unsaved projects of editors that have crashed, if there are any.
    void offerRecovery();

    /// Both save the project as it is when their turn comes. What is edited meanwhile stays unsaved.
    void save();
    void saveAs();
    /// False if it was canceled.
    bool close();
    /// Whether all projects may be dropped: each is unchanged, was saved now, or was given up.
    bool confirmDiscardAll();
    /// Edits another project, which is made if need be, in its own tab. Saves it and comes back.
    bool editAndSave(const QString& file, const QString& label, const Edit& edit);

    using AfterExport = std::function<void(const QString& file)>;

    /// Asks where only the first time, unless `askWhere`.
    void exportLevel(bool askWhere, const AfterExport& then = {});
    /// The selected bodies, or else all, each as a prefab.
    void exportBodies();
    /// These two take along the levels that it leads to, as those were last saved.
    void publishPage();
    void exportBundle();
    /// Exports, and starts the user's own command. `cursor` is in the world.
    void runGame(Vec2 cursor);
    /// False if there is none afterward, or it was canceled.
    bool chooseGameCommand();

    QString choosePicture(const QString& current) {
        return chooseAsset(Dialogs::Purpose::ChoosePicture, current);
    }

    QString chooseAsset(Dialogs::Purpose purpose, const QString& current);

    QStringList chooseArt() { return m_dialogs.chooseArt(m_window, folder()); }

    QString chooseLibrary(bool mayBeNew);

    QString chooseImport() { return m_dialogs.chooseFile(m_window, Dialogs::Purpose::Import, folder()); }

    QString chooseRun() { return m_dialogs.chooseFile(m_window, Dialogs::Purpose::OpenRun, folder()); }

    Dialogs& dialogs() { return m_dialogs; }

    void showFailure(const QString& summary, const Problems& problems, const QString& file);

signals:
    /// Another project is shown. `isNew` if it was just opened or made.
    void replaced(bool isNew);
    void renamed();
    void exportRefused();

private:
    using Stamp = std::pair<qint64, qint64>;

    struct Tab {
        QString file;
        QString name;
        QString recoveryKey = newRecoveryKey();
        History history = History(); ///< The current tab's is in the session.
        Camera camera;
        // These three are of the file as it was last read or written.
        Stamp stamp;
        QString realFile;
        std::shared_ptr<const Document> onDisk;
        std::optional<Stamp> postponed; ///< Of a newer file, which is asked about again only by a save.

        WriteConsent consent;
        std::optional<WriteConsent> linkerConsent; ///< Of the project that it was opened from, as a library.
        std::vector<RiskyWrite> refusedWrites;     ///< Exporting on save does not ask about these again.
        std::vector<FolderMove> folderMoves;       ///< Undo may bring back the paths from before them.
        QString lastPage;
        QString lastBundle;
    };

    struct Export {
        ExportSettings settings;
        bool isOnSave = false;
        bool asksWhere = false;
        AfterExport then;
        bool isOfBodies = false;
        Problems losses; ///< Warnings from before the bake.
    };

    Tab& tab() { return m_tabs[m_current]; }

    const History& historyOf(int tab) const {
        return tab == m_current ? m_editor.session.history() : m_tabs[tab].history;
    }

    // These are in project_files.cpp.
    void finishJobs();
    void read(const QString& file, std::function<void(Outcome<Document>, Stamp)> then);
    void load(const QString& file, bool asCopy, std::optional<WriteConsent> linkerConsent = {},
              const std::function<void()>& then = {});
    void add(Document document, const QString& file, const QString& name);
    bool confirmDiscard();

    // These are in project_saving.cpp.
    void saveTo(const QString& file);
    void write(const QString& file);
    /// Asks, unless `consent` allows it already.
    bool mayWrite(const QString& file, WriteConsent& consent);
    /// Brings the project's links along if its folder has been renamed or moved, and says whether it has.
    bool followMovedFolder(const QString& newFile);

    // These are in project_export.cpp, in the order in which an export goes through them.
    void bakeForExport(Export task);
    void prepareFiles(const std::shared_ptr<const Level>& level, Export task);
    /// Takes a loader that the user keeps out of `files`.
    bool agreeToExport(std::vector<ExportFile>& files, const std::vector<RiskyWrite>& risks, bool isOnSave);
    void writeFiles(Outcome<std::vector<ExportFile>> files, const Export& task);
    void reportExport(const Problems& problems, const Export& task);
    void rememberExportFile(const QString& target);

    // These are in project_shipping.cpp.
    /// `then` is called only for a whole game.
    void gatherCurrentGame(const QString& title, Look look, std::function<void(Game)> then);
    /// Empty if it is canceled or refused.
    QString chooseOutput(Dialogs::Purpose purpose, QString& last, const QString& suffix);
    QStringList notesOn(const Game& game, const Problems& ofWriting) const;

    // These are in project_safety.cpp.
    /// They sort in the order in which they were made.
    static QString newRecoveryKey();
    std::vector<UnsavedProject> unsaved() const;
    void recover(const Recovery::Copy& copy);
    /// Puts the merge of both in place of the current project. False, with a message, if they make no
    /// project.
    bool showMerge(const std::shared_ptr<const Document>& base, const Document& mine, const Document& onDisk);
    void noteOnDisk(const Document& document, Stamp stamp);
    void followDisk();
    /// Reloads the changed file, or asks. False if the file may be written over.
    bool takeFromDisk(const Outcome<Document>& project, Stamp stamp);

    Editor& m_editor;
    Dialogs& m_dialogs;
    QWidget& m_window;
    std::vector<Tab> m_tabs = std::vector<Tab>(1);
    int m_current = 0;
    Job m_job;
    Recovery m_recovery{[this] { return unsaved(); }};
    FileWatch m_watch{200};
    Problems m_lastLosses; ///< Of an export. The same are not shown twice in a row.
};

} // namespace boxwright
