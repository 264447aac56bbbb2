#include "widgets/scripts/script_shelf.h"

#include "core/exchange/files.h"
#include "widgets/common/data_folder.h"
#include "widgets/common/qt_types.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>

namespace boxwright {
namespace {

const QString anyScript = "*";
constexpr double unaskedSeconds = 10; // For loading and checks, which have no button to cancel them.

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QString digestOf(const ShelvedScript& script) {
    return digestOf(QByteArray::fromStdString(script.text));
}

Problem asWarning(const QString& file, const Problem& fault) {
    return {Severity::Warning, {}, describeScriptFault(file, fault).toStdString(), {}};
}

/// Runs the script's own lines on a copy of the project, for the sake of what they register.
Script loaded(const ShelvedScript& shelved, ScriptSettings settings, const Document& project,
              Problems& faults) {
    settings.seconds = unaskedSeconds;
    Script script(QFileInfo(shelved.file).fileName().toStdString(), std::move(settings));
    faults = script.run(shelved.text, {project}).problems;
    return script;
}

} // namespace

QString describeScriptFault(const QString& file, const Problem& fault) {
    const QString name = QFileInfo(file).fileName();
    return (fault.place.line > 0 ? ScriptShelf::tr("%1, line %2").arg(name, QString::number(fault.place.line))
                                 : name) +
           ": " + toQt(fault.cause + (fault.remedy.empty() ? "" : ' ' + fault.remedy));
}

ScriptShelf::ScriptShelf(Editor& editor, QString exampleFolder)
    : m_editor(editor), m_exampleFolder(std::move(exampleFolder)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &ScriptShelf::refresh);
    connect(&editor.session, &Session::changed, this, [this](const Changes& changes) {
        if (changes.empty())
            return;
        m_job.cancel();
        m_delay.stop();
    });
    connect(&editor.bakes, &BakeService::baked, this, [this] {
        if (m_isAwake || m_editor.session.history().hasEditsSinceSave())
            m_delay.start();
    });
}

QString ScriptShelf::userFolder() {
    return dataFolder() + "/scripts";
}

QString ScriptShelf::projectFolder() const {
    return m_projectFile.isEmpty() ? QString() : QFileInfo(realPath(m_projectFile)).path() + "/scripts";
}

void ScriptShelf::setProjectFile(const QString& file) {
    m_projectFile = file;
    m_isAwake = false;
    m_job.cancel();
    m_delay.stop();
    m_scripts.clear();
    m_editor.runChecks.setScriptFindings({});
    emit changed();
}

ScriptSettings ScriptShelf::settings() const {
    return {m_projectFile.isEmpty() ? std::filesystem::path() : folderOf(toPath(m_projectFile)),
            QFileInfo(m_projectFile).completeBaseName().toStdString()};
}

QString ScriptShelf::consentKey() const {
    return "allowedScripts/" + digestOf(projectFolder().toUtf8());
}

void ScriptShelf::readFolders() {
    using Origin = ShelvedScript::Origin;
    const QStringList allowed = QSettings().value(consentKey()).toStringList();
    std::vector<ShelvedScript> found;
    for (const auto& [folder, origin] :
         {std::pair(projectFolder(), Origin::Project), std::pair(userFolder(), Origin::User),
          std::pair(m_exampleFolder, Origin::Example)})
        for (const QFileInfo& info : folder.isEmpty()
                                         ? QFileInfoList()
                                         : QDir(folder).entryInfoList({"*.lua"}, QDir::Files, QDir::Name)) {
            // A file of annotations is for the language server.
            if (info.fileName().endsWith(".d.lua") ||
                std::ranges::count(found, info.filePath(), &ShelvedScript::file) > 0)
                continue;
            const Outcome<std::string> text = readScript(toPath(info.filePath()));
            ShelvedScript script{info.filePath(), origin, text.value.value_or(""), false, false, {},
                                 text.problems};
            const auto known = std::ranges::find(m_scripts, script.file, &ShelvedScript::file);
            if (known != m_scripts.end() && text.value == known->text && known->faults.empty())
                script = *known;
            script.isAllowed = origin != Origin::Project || allowed.contains(anyScript) ||
                               allowed.contains(digestOf(script));
            // A script that registers nothing runs only when it is chosen.
            script.isLoaded = script.isLoaded || script.text.find(".register") == std::string::npos;
            found.push_back(std::move(script));
        }
    m_scripts = std::move(found);
}

void ScriptShelf::refresh() {
    m_isAwake = true;
    m_delay.stop();
    readFolders();
    emit changed();
    const auto needsLoading = [](const ShelvedScript& script) {
        return script.isAllowed && !script.isLoaded;
    };
    if (std::ranges::none_of(m_scripts, needsLoading))
        return runChecks();
    m_job.start({}, [=, this, scripts = m_scripts, given = settings(),
                     project = m_editor.session.project()](const Job::Progress&) mutable {
        for (ShelvedScript& script : scripts)
            if (needsLoading(script)) {
                script.registered = loaded(script, given, project, script.faults).registered();
                script.isLoaded = true;
            }
        return [this, scripts] {
            m_scripts = scripts;
            emit changed();
            runChecks();
        };
    });
}

void ScriptShelf::runChecks() {
    std::vector<ShelvedScript> scripts = m_scripts;
    std::erase_if(scripts, [](const ShelvedScript& script) {
        return !script.isAllowed || script.origin == ShelvedScript::Origin::Example ||
               (script.faults.empty() && script.registered.checks.empty());
    });
    m_job.cancel();
    if (scripts.empty())
        return m_editor.runChecks.setScriptFindings({});
    m_job.start(
        {}, [this, scripts, given = settings(), project = m_editor.session.project()](const Job::Progress&) {
            Problems findings;
            for (const ShelvedScript& shelved : scripts) {
                Outcome<Problems> checked{std::nullopt, shelved.faults};
                if (checked.problems.empty())
                    if (Script script = loaded(shelved, given, project, checked.problems);
                        checked.problems.empty())
                        checked = script.check(project);
                std::ranges::move(checked.value.value_or(Problems()), std::back_inserter(findings));
                for (const Problem& fault : checked.problems)
                    findings.push_back(asWarning(shelved.file, fault));
            }
            return [this, findings] { m_editor.runChecks.setScriptFindings(findings); };
        });
}

QStringList ScriptShelf::awaitingConsent() const {
    QStringList names;
    for (const ShelvedScript& script : m_scripts)
        if (!script.isAllowed)
            names << QFileInfo(script.file).fileName();
    return names;
}

void ScriptShelf::allow(bool includesChanges) {
    QStringList digests;
    for (const ShelvedScript& script : m_scripts)
        if (script.origin == ShelvedScript::Origin::Project)
            digests << digestOf(script);
    QSettings().setValue(consentKey(), includesChanges ? QStringList(anyScript) : digests);
    refresh();
}

void ScriptShelf::revoke() {
    QSettings().remove(consentKey());
    refresh();
}

} // namespace boxwright

#include "moc_script_shelf.cpp"
