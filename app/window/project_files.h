// New, Open, Save and Export for one window, with the prompts that keep changes from being lost.
#pragma once
#include "app/window/dialogs.h"
#include "widgets/editor/editor.h"

#include <QWidget>

namespace boxwright {

class ProjectFiles : public QObject {
    Q_OBJECT
public:
    ProjectFiles(Editor& editor, Dialogs& dialogs, QWidget& window)
        : m_editor(editor), m_dialogs(dialogs), m_window(window) {}

    /// Empty until the project is saved.
    const QString& file() const { return m_file; }

    const QString& name() const { return m_name; }

    void createNew();
    void chooseAndOpen();
    void open(const QString& file);
    /// As a new project, so that saving never writes over the sample.
    void openSample(const QString& file);
    /// False if it failed or was canceled.
    bool save();
    bool saveAs();
    /// Asks where only the first time, unless `askWhere`.
    void exportLevel(bool askWhere);
    /// Whether the project may be dropped: it is unchanged, was saved now, or the user gave it up.
    bool confirmDiscard();
    QString choosePicture(const QString& current);

    QStringList chooseArt() { return m_dialogs.chooseArt(m_window, folder()); }

signals:
    /// Another project is open.
    void replaced();
    void renamed();
    void exportRefused();

private:
    void load(const QString& file, bool asCopy);
    void replace(Document document, const QString& file, const QString& name);
    bool saveTo(const QString& file);
    QString folder() const;
    void showFailure(const QString& summary, const Problems& problems, const QString& file);

    Editor& m_editor;
    Dialogs& m_dialogs;
    QWidget& m_window;
    QString m_file;
    QString m_name;
    QString m_exportFile;
};

} // namespace boxwright
