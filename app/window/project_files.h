// The open projects, a tab each: New, Open, Save, Export and Close, with the prompts that keep changes from
// being lost.
#pragma once

#include "app/window/dialogs.h"
#include "app/window/recovery.h"
#include "core/document/edits/starters.h"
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

        History history; ///< The current tab's is in the session.
        Camera camera;
        std::pair<qint64, qint64> stamp; ///< Of the file, as it was last read or written.
    };

    const History& historyOf(int tab) const {
        return tab == m_current ? m_editor.session.history() : m_tabs[tab].history;
    }

    /// On a worker. If canceled, it has neither a value nor a problem.
    Outcome<Document> read(const QString& file);
    std::vector<UnsavedProject> unsaved() const;
    void recover(const UnsavedProject& project);
    bool replaceDocument(const QString& label, Document document);
    void followDisk();
    /// Reloads the changed file, or asks. False if the file may be written over.
    bool takeFromDisk();

    bool load(const QString& file, bool asCopy);
    void add(Document document, const QString& file, const QString& name);
    bool confirmDiscard();
    void exportAtOnce();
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
