// Works the real window by mouse and keys, in world coordinates, with the dialogs answered from a script.
#pragma once
#include "app/window/main_window.h"
#include "tests/support/projects.h"

#include <QLineEdit>
#include <QTemporaryDir>
#include <Qt>

#include <utility>

namespace boxwright {

struct ScriptedDialogs : Dialogs {
    QStringList files; ///< Given out in turn; none left is a cancel.
    Answer answer = Answer::Discard;
    Reconciling reconciling = Reconciling::TakeFile;
    std::function<void()> whileAsking; ///< What happens before the question about a changed file is answered.
    Consent consent = Consent::Refuse;
    ScriptConsent scriptConsent = ScriptConsent::Refuse;
    QStringList askedPaths; ///< To write.
    int questionCount = 0;
    QString lastError;
    QStringList offered; ///< What the last question named.
    std::optional<int> attempt;
    std::optional<QString> gameCommand;

    QString chooseFile(QWidget&, Purpose, const QString&) override {
        return files.isEmpty() ? QString() : files.takeFirst();
    }

    QStringList chooseArt(QWidget&, const QString&) override { return std::exchange(files, {}); }

    std::optional<QString> askGameCommand(QWidget&, const QString&) override {
        return std::exchange(gameCommand, {});
    }

    Answer askToSave(QWidget&, const QString&) override {
        ++questionCount;
        return answer;
    }

    Answer askToRecover(QWidget&, const QStringList& projects) override {
        offered = projects;
        return answer;
    }

    Reconciling askAboutChangedFile(QWidget&, const QString&) override {
        ++questionCount;
        if (whileAsking)
            whileAsking();
        return reconciling;
    }

    Reconciling askAboutChangeSinceCrash(QWidget& window, const QString& project) override {
        return askAboutChangedFile(window, project);
    }

    Consent askToWrite(QWidget&, const QString&, const std::vector<RiskyWrite>& writes) override {
        for (const RiskyWrite& write : writes)
            askedPaths << write.path;
        return consent;
    }

    ScriptConsent askToRunScripts(QWidget&, const QString&, const QStringList& names) override {
        offered = names;
        return scriptConsent;
    }

    void showFolder(const QString& folder) override { offered = {folder}; }

    bool askToUseOtherEngine(QWidget&, const QString& missing, const QString& other) override {
        offered = {missing, other};
        return answer != Answer::Cancel;
    }

    std::optional<int> chooseAttempt(QWidget&, const QStringList& names, int suggestion) override {
        offered = names;
        return attempt.value_or(suggestion);
    }

    void offerToOpen(QWidget&, const QString& path, const QStringList& notes) override {
        offered = QStringList(path) + notes;
    }

    void showError(QWidget&, const QString& summary, const QString& details) override {
        lastError = summary + '\n' + details;
    }
};

class Driver {
public:
    using Modifiers = Qt::KeyboardModifiers;
    /// With settings of its own. The view is 40 pixels a meter, around (0, 3).
    explicit Driver(const QString& sharedDataFolder = {});

    MainWindow& window() { return *m_window; }

    Editor& editor() { return m_window->editor(); }

    ScriptedDialogs& dialogs() { return *m_dialogs; }

    const Document& document() { return editor().session.document(); }

    const Selection& selection() { return editor().session.selection(); }

    /// The first selected one, and its first selected shape. They throw if there is none.
    const ProjectItem& item();
    const Body& body();
    const Shape& shape();

    template <class Kind>
    const Kind& geometry() {
        return std::get<Kind>(shape().geometry);
    }

    const Body& bodyNamed(const std::string& name);

    QString path(const QString& name) const { return m_folder.filePath(name); }

    QString hint();
    void load(const Document& document);
    /// Waits for edits, files and the preview, but not for the bake. What works the window below calls it
    /// last.
    void finishJobs();
    /// False if the file is not the current project afterward.
    bool open(const QString& file);
    /// False if the project is still modified afterward.
    bool save();
    /// Of the preview, which is paused afterward.
    void step(int count = 1);

    void hover(Vec2 point, Modifiers modifiers = {});
    void press(Vec2 point, Modifiers modifiers = {});
    void release(Vec2 point, Modifiers modifiers = {});
    void click(Vec2 point, Modifiers modifiers = {});
    void doubleClick(Vec2 point);
    /// Leaves the button down.
    void beginDrag(Vec2 from, Vec2 to, Modifiers modifiers = {});
    void drag(Vec2 from, Vec2 to, Modifiers modifiers = {});
    void mouse(QWidget& widget, QEvent::Type type, QPointF pixel, Modifiers modifiers = {},
               Qt::MouseButton button = Qt::LeftButton);
    QPointF pixelOf(Vec2 point);
    void key(Qt::Key key, Modifiers modifiers = {});
    /// Throws if the action is disabled.
    void trigger(const QString& id);

    void drawBox(Vec2 from, Vec2 to);
    void drawPolygon(const std::vector<Vec2>& points);

    /// The visible widget with this object name. Throws if there is none.
    QWidget& widget(const QString& name);
    /// Presses OK in that dialog, and waits until it has gone.
    void accept(const QString& name);
    void clickOn(const QString& name);
    /// The text box of an inspector field such as "body.position"; `index` 1 is y.
    QLineEdit& field(const QString& name, int index = 0);
    void type(const QString& name, const QString& text, int index = 0);
    const Baked& waitForBake();

private:
    QTemporaryDir m_folder;
    ScriptedDialogs* m_dialogs = new ScriptedDialogs;
    std::unique_ptr<MainWindow> m_window;
    QObject m_modelTesters; ///< Goes first: models emit signals while they are destroyed.
    Qt::MouseButtons m_buttons;
};

} // namespace boxwright
