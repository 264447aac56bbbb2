// A project may come from anywhere, and names the files that the editor writes for it. This finds the writes
// that the user must see first, and remembers in the user's settings what was agreed.
#pragma once
#include "core/exchange/export.h"

#include <QStringList>

namespace boxwright {

struct RiskyWrite {
    QString path;               ///< With its links followed.
    bool isOutside = false;     ///< Of the project's folder.
    bool replacesOther = false; ///< A file is there that Boxwright did not export, or that was changed since.
    bool isLoader = false;

    bool isEditedLoader() const { return isLoader && replacesOther; }

    bool operator==(const RiskyWrite&) const = default;
};

/// That of one project. It is a value, which any thread may use.
class WriteConsent {
public:
    /// Until a project is saved, the folder of the file that was last chosen for it counts as its own.
    WriteConsent() = default;
    explicit WriteConsent(const QString& projectFile);

    /// For a project that is saved under another name.
    WriteConsent movedTo(const QString& projectFile) const;
    /// To a file, or with a slash at the end to the files in a folder.
    void agreeTo(const QString& path);
    /// For a file that the user has named in a dialog. That does not count if it is a link, whose end was not
    /// shown.
    void noteChosen(const QString& file);

    bool allows(const QString& file) const;
    /// `chosen` may be replaced whatever it is: the user has just named it, and was asked then.
    std::vector<RiskyWrite> risksOf(const std::vector<ExportFile>& files, const QString& chosen = {}) const;

private:
    QString m_settingsKey;
    QString m_folder;
    QStringList m_agreed;
};

/// So that the next export knows them for its own.
void rememberExported(const std::vector<ExportFile>& files);
/// Exports leave this loader alone for as long as it stays as it is.
void keepEditedLoader(const QString& file);
bool isKeptLoader(const ExportFile& file);

} // namespace boxwright
