// `boxwright merge`: a merge driver for git.
#include "core/document/merge/merge.h"

#include "app/commands/command.h"
#include "app/commands/git.h"
#include "core/document/bake/bake_once.h"
#include "core/document/file/saved_project.h"
#include "core/document/frames/animations.h"
#include "core/document/prefabs/open_prefab.h"
#include "core/exchange/files.h"

#include <QDir>
#include <QFileInfo>

#include <array>
#include <iostream>

namespace boxwright {
namespace {

/// Cutting outlines would be nearly all of a bake's time, so boxes stand in for them.
Problems problemsApartFromOutlines(Document project) {
    editEveryContent(project, [](Document& content, const PrefabId&) {
        for (const Table<ProjectItem> items = content.items; const ProjectItem& old : items)
            content.items.update(old.id(), [](ProjectItem& item) {
                if (Body* body = item.as<Body>())
                    body->terrain = false;
                forEachShape(item, [](Shape& shape) { shape.geometry = Box(); });
            });
    });
    return bakeOnce(project).problems;
}

/// Warnings of the errors that only the two sides' edits together make, such as limits that now cross.
Problems faultsOfMerging(const Document& merged, const Document& ours, const Document& theirs) {
    Problems faults = problemsApartFromOutlines(merged);
    // The libraries are not linked here, and the merge has checked the references itself.
    std::erase_if(faults, [](const Problem& fault) {
        return fault.severity != Severity::Error || fault.cause.starts_with("There is no ");
    });
    for (const Document* side : {&ours, &theirs})
        for (const Problem& known : faults.empty() ? Problems() : problemsApartFromOutlines(*side))
            std::erase_if(faults, [&](const Problem& fault) {
                return fault.cause == known.cause && describe(fault.place) == describe(known.place);
            });
    for (Problem& fault : faults) {
        fault.severity = Severity::Warning;
        fault.cause = "Both sides are merged, but together they make an error. " + fault.cause;
    }
    return faults;
}

class MergeDriver {
public:
    explicit MergeDriver(const QCommandLineParser& options)
        : m_files(options.positionalArguments()), m_name(options.value("name")),
          m_isInGit(isGitsMergeFile(m_files[1])) {}

    int run(std::optional<Side> winner) {
        const std::array versions{read(0), read(1), read(2)};
        if (!versions[0] || !versions[1] || !versions[2])
            return giveUp();
        const MergeResult merged =
            mergeProjects(versions[0], *versions[1], *versions[2],
                          {winner, [this](const auto& libraries, const auto& definition) {
                               return isInLibrary(libraries, definition);
                           }});
        if (!merged.problems.empty())
            report(merged.problems, name());
        if (!merged.project)
            return giveUp();
        const Outcome<std::string> text = textToSave(*merged.project, {});
        if (const auto failure = text.value ? writeFile(m_files[1], *text.value) : text.problems.front()) {
            report({*failure}, name());
            return giveUp();
        }
        if (!merged.project->conflicts.versions) {
            report(faultsOfMerging(*merged.project, *versions[1], *versions[2]), name());
            return exitDone;
        }
        std::cerr << name().toStdString()
                  << ": All the rest is merged, and the conflicts are marked. Open the file in Boxwright to "
                     "take a side in each.\n";
        return exitBadInput;
    }

private:
    /// The project's own path, which git does not pass unless the driver's line asks for it.
    const QString& name() {
        if (m_name.isEmpty() && m_isInGit)
            m_name = pathInGit({m_files[1], m_files[2], m_files[0]});
        if (m_name.isEmpty())
            m_name = m_files[1];
        return m_name;
    }

    /// Paths stay as they are written: git keeps the three versions in another folder than the project's.
    std::optional<Document> read(int version) {
        const Outcome<std::string> text = readWholeFile(toPath(m_files[version]));
        // There is no base if both branches added the file.
        if (version == 0 && text.value == "") {
            Document empty;
            empty.version = 1;
            return empty;
        }
        Outcome<Document> project =
            text.value ? readSavedProject(*text.value) : Outcome<Document>{std::nullopt, text.problems};
        if (project.value && version > 0)
            project.problems = droppedComments(*text.value);
        if (!project.problems.empty())
            report(project.problems, m_isInGit
                                         ? name() + std::array{" (base)", " (ours)", " (theirs)"}[version]
                                         : m_files[version]);
        return std::move(project.value);
    }

    /// If no version of a library can be read, it is assumed to have the definition.
    bool isInLibrary(const std::vector<std::string>& libraries, const DefinitionId& definition) {
        QStringList paths;
        const auto addPaths = [&](const QString& linker, const std::vector<std::string>& files) {
            for (const std::string& file : files)
                paths << QDir::cleanPath(QFileInfo(linker).dir().filePath(QString::fromStdString(file)));
            paths.removeDuplicates();
        };
        addPaths(name(), libraries);
        for (qsizetype i = 0; i < paths.size(); ++i) {
            const QString path = paths.value(i);
            std::vector<std::string> texts = m_isInGit ? versionsInGit(path) : std::vector<std::string>();
            texts.push_back(readWholeFile(toPath(path)).value.value_or(""));
            bool isRead = false;
            for (const std::string& text : texts)
                if (const std::optional<Document> library = readSavedProject(text).value) {
                    if (defines(*library, definition))
                        return true;
                    addPaths(path, library->libraries);
                    isRead = true;
                }
            if (!isRead)
                return report(
                    {{Severity::Warning,
                      {{{"library", path.toStdString()}}},
                      "It cannot be read, and is taken to have " + json::inQuotes(definition.id) + '.',
                      "Check the project after the merge."}},
                    name());
        }
        return false;
    }

    /// Git takes whatever is in OURS for the result. Left alone, it would lack their changes with no sign of
    /// it.
    int giveUp() {
        if (m_isInGit) {
            const std::string project = name().toStdString();
            std::cerr << project
                      << (mergeLinesInGit(m_files[0], m_files[1], m_files[2])
                              ? ": It was merged line by line instead. Look it over before you commit it.\n"
                              : ": Nothing was merged: the file has only our changes. Do not commit it.\n");
        }
        return exitBadInput;
    }

    QStringList m_files; ///< The base, ours and theirs.
    QString m_name;
    bool m_isInGit;
};

int merge(const QString&, const QCommandLineParser& options) {
    const QString preferred = options.value("prefer");
    if (options.isSet("prefer") && preferred != "ours" && preferred != "theirs")
        throw UsageError(R"(--prefer takes "ours" or "theirs".)");
    return MergeDriver(options).run(
        preferred.isEmpty() ? std::nullopt : std::optional(preferred == "ours" ? Side::Ours : Side::Theirs));
}

} // namespace

Command mergeCommand() {
    return {"merge",
            "BASE OURS THEIRS [--name PATH] [--prefer ours|theirs]",
            "Merges two branches of a project into OURS, by id and key. It marks a true conflict as git "
            "does, and fails.",
            {{"name", "The project's own path, for messages and to find its libraries.", "PATH"},
             {"prefer", "Settles every conflict for that side.", "SIDE"}},
            merge,
            3};
}

} // namespace boxwright
