// The scripts that the editor offers: which there are, which may run, what they register, and what their
// checks find. Opening a project runs none. They are first loaded by an edit, or when the Scripts menu is
// opened.
#pragma once
#include "core/script/script.h"
#include "widgets/editor/editor.h"

namespace boxwright {

struct ShelvedScript {
    enum class Origin { Project, User, Example };

    QString file;
    Origin origin = Origin::User;
    std::string text; ///< As it was when it was allowed and loaded. Only this is ever run.
    bool isAllowed = false;
    bool isLoaded = false;
    Registered registered;
    Problems faults; ///< Of reading or loading it.
};

/// Such as: gear.lua, line 12: attempt to index a nil value
QString describeScriptFault(const QString& file, const Problem& fault);

class ScriptShelf : public QObject {
    Q_OBJECT
public:
    ScriptShelf(Editor& editor, QString exampleFolder);

    static QString userFolder();
    /// Beside the project's file. Empty until that is saved.
    QString projectFolder() const;

    /// Empty for a project that has not been saved.
    const QString& projectFile() const { return m_projectFile; }

    void setProjectFile(const QString& file);
    /// The settings for a script that works on the current project.
    ScriptSettings settings() const;

    const std::vector<ShelvedScript>& scripts() const { return m_scripts; }

    /// Reads the folders again, loads what is allowed and has changed, and then runs the checks, as a job.
    void refresh();

    /// The names of the project's scripts that the user has not agreed to in their present form.
    QStringList awaitingConsent() const;
    /// Agrees to them as they were last read, or else to whatever that folder holds from now on.
    void allow(bool includesChanges);
    void revoke();

    Job& job() { return m_job; }

signals:
    void changed();

private:
    void readFolders();
    QString consentKey() const;
    void runChecks();

    Editor& m_editor;
    QString m_exampleFolder;
    QString m_projectFile;
    std::vector<ShelvedScript> m_scripts;
    Job m_job;
    QTimer m_delay;
    bool m_isAwake = false;
};

} // namespace boxwright
