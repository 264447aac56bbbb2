// Runs what the user has asked for of a script: as one job that can be canceled, and as one undo step.
#pragma once
#include "widgets/scripts/script_shelf.h"

namespace boxwright {

class ScriptRunner : public QObject {
    Q_OBJECT
public:
    enum class Line { Typed, Printed, Error };

    /// A result waits while `mayEdit` says no.
    ScriptRunner(Editor& editor, const ScriptShelf& shelf, std::function<bool()> mayEdit);

    /// Without a command, it runs the script's own lines.
    void run(const ShelvedScript& script, const std::string& command = {}, ScriptArguments arguments = {});
    /// A line of the console. Its global variables stay until a line is stopped or another project is shown.
    void evaluate(const QString& line);
    void exportAs(const ShelvedScript& script, const std::string& format, const QString& file);
    void startOver();

    Job& job() { return m_job; }

signals:
    void said(const QString& text, boxwright::ScriptRunner::Line kind);

private:
    struct Output;
    using Work = std::function<Outcome<EditState>(const EditState&)>;

    ScriptSettings printingSettings();
    void startEdit(const QString& label, const QString& file, Work work);
    void showOutput();
    void fail(const QString& text);

    Editor& m_editor;
    const ScriptShelf& m_shelf;
    std::shared_ptr<Output> m_output;
    std::shared_ptr<Script> m_console;
    std::shared_ptr<Output> m_consoleOutput;
    Job m_job;
    QTimer m_outputTimer;
    bool m_isEditing = false;
};

} // namespace boxwright
