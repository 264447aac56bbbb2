#include "widgets/scripts/script_runner.h"

#include "core/exchange/files.h"
#include "widgets/common/qt_types.h"

#include <QDir>

namespace boxwright {

/// What has been printed and not yet shown. A script's thread adds to it.
struct ScriptRunner::Output {
    static constexpr std::size_t maxBytes = 50'000;

    std::mutex mutex;
    std::string text;
    std::size_t droppedLines = 0;
};

ScriptRunner::ScriptRunner(Editor& editor, const ScriptShelf& shelf, std::function<bool()> mayEdit)
    : m_editor(editor), m_shelf(shelf), m_output(std::make_shared<Output>()), m_job(std::move(mayEdit)) {
    m_outputTimer.setInterval(100);
    connect(&m_outputTimer, &QTimer::timeout, this, &ScriptRunner::showOutput);
    connect(&m_job, &Job::runningChanged, this, [this] {
        m_job.isRunning() ? m_outputTimer.start() : m_outputTimer.stop();
        showOutput();
    });
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.empty() || !m_job.isRunning() || !m_isEditing)
            return;
        m_job.cancel();
        fail(tr("The script was stopped, since the project was edited while it ran."));
    });
}

void ScriptRunner::startOver() {
    m_job.cancel();
    m_job.finish();
    m_console.reset();
    m_consoleOutput.reset();
}

ScriptSettings ScriptRunner::printingSettings() {
    // A script that was stopped may print a little longer, and that must not be taken for the next one's.
    m_output = std::make_shared<Output>();
    ScriptSettings settings = m_shelf.settings();
    settings.print = [output = m_output](std::string_view line) {
        const std::lock_guard lock(output->mutex);
        if (output->text.size() < Output::maxBytes)
            output->text.append(line.substr(0, Output::maxBytes)) += '\n';
        else
            ++output->droppedLines;
    };
    return settings;
}

void ScriptRunner::showOutput() {
    std::unique_lock lock(m_output->mutex);
    const std::string text = std::exchange(m_output->text, {});
    const std::size_t dropped = std::exchange(m_output->droppedLines, 0);
    lock.unlock();
    if (!text.empty())
        emit said(toQt(text).chopped(1), Line::Printed);
    if (dropped > 0)
        emit said(tr("%1 more lines came too fast to be shown.").arg(dropped), Line::Error);
}

void ScriptRunner::fail(const QString& text) {
    emit said(text, Line::Error);
    emit m_editor.session.notice(text.section('\n', 0, 0));
}

void ScriptRunner::startEdit(const QString& label, const QString& file, Work work) {
    Session& session = m_editor.session;
    session.job().finish();
    emit session.interrupting();
    m_isEditing = true;
    m_job.start(label, [=, this, start = session.history().base()](const Job::Progress&) {
        return [=, this, result = work(start)] {
            const EditState& now = m_editor.session.history().base();
            if (!result.value)
                fail(describeScriptFault(file, result.problems.front()));
            else if (m_editor.session.job().isRunning() || now.openPrefabId() != start.openPrefabId() ||
                     now.project() != start.project())
                fail(tr("The script's changes were dropped, since the project was edited while it ran."));
            else
                m_editor.session.adopt(label, *result.value);
        };
    });
    m_job.finishWithin(std::chrono::milliseconds(50));
}

void ScriptRunner::run(const ShelvedScript& shelved, const std::string& command, ScriptArguments arguments) {
    const QFileInfo file(shelved.file);
    startEdit(
        command.empty() ? file.completeBaseName() : toQt(command), shelved.file,
        [=, name = file.fileName().toStdString(), settings = printingSettings()](const EditState& state) {
            if (shelved.text.empty() && !shelved.faults.empty())
                return Outcome<EditState>{std::nullopt, shelved.faults};
            Script script(name, settings);
            Outcome<EditState> result = script.run(shelved.text, state);
            return result.value && !command.empty() ? script.runCommand(command, arguments, state) : result;
        });
}

void ScriptRunner::evaluate(const QString& line) {
    emit said(line, Line::Typed);
    // The job has the state of Lua's to itself, and hands it back unless it is canceled.
    m_job.cancel();
    const std::shared_ptr<Script> console = m_console
                                                ? std::exchange(m_console, nullptr)
                                                : std::make_shared<Script>("console", printingSettings());
    m_output = m_consoleOutput ? std::exchange(m_consoleOutput, nullptr) : m_output;
    const auto hasEnded = std::make_shared<std::atomic<bool>>(false);
    startEdit(tr("Console"), "console",
              [console, hasEnded, text = line.toStdString()](const EditState& state) {
                  Outcome<EditState> result = console->evaluate(text, state);
                  *hasEnded = true;
                  return result;
              });
    m_job.queue([this, console, hasEnded, output = m_output] {
        if (*hasEnded)
            std::tie(m_console, m_consoleOutput) = std::tie(console, output);
    });
}

void ScriptRunner::exportAs(const ShelvedScript& shelved, const std::string& format, const QString& file) {
    m_editor.session.job().finish();
    const Document project = m_editor.session.project();
    m_isEditing = false;
    const auto write = [=, settings = printingSettings(),
                        bake =
                            m_editor.bakes.bakeOf(project, {}, Look::Whole)](const Job::Progress& progress) {
        const std::optional<Baked> baked = bake(progress);
        if (!baked || !baked->isPlayable())
            return tr("Not exported: the level has errors. Mend those in the Problems panel first.");
        Script script(QFileInfo(shelved.file).fileName().toStdString(), settings);
        Outcome<std::string> bytes{std::nullopt, script.run(shelved.text, {project}).problems};
        if (bytes.problems.empty())
            bytes = script.exportAs(format, project, baked->level, folderOf(toPath(file)));
        if (!bytes.value)
            return describeScriptFault(shelved.file, bytes.problems.front());
        const std::optional<Problem> failure = writeFile(file, *bytes.value);
        return failure ? describeScriptFault(file, *failure) : QString();
    };
    m_job.start(tr("Exporting"), [=, this](const Job::Progress& progress) {
        return [=, this, failure = write(progress)] {
            failure.isEmpty()
                ? emit m_editor.session.notice(tr("Exported to %1").arg(QDir::toNativeSeparators(file)))
                : fail(failure);
        };
    });
}

} // namespace boxwright

#include "moc_script_runner.cpp"
