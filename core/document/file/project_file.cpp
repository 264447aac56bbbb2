#include "core/document/file/project_file.h"

#include "core/document/file/versions.h"
#include "core/document/prefabs/overrides.h"

namespace boxwright {

Outcome<Document> readProject(std::string_view json, const std::filesystem::path& folder,
                              BadRecords badRecords) {
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    Document document;
    Problems problems = readRecord(*tree.value, projectFormat, fieldsOf(Tag<Document>{}), &document, folder,
                                   badRecords == BadRecords::KeepUnread ? &document.unread : nullptr);
    if (hasErrors(problems)) {
        // The first faults are the ones to mend first.
        for (auto record = document.unread.rbegin(); record != document.unread.rend(); ++record)
            problems.insert(problems.begin(), record->problems.front());
        return {std::nullopt, std::move(problems)};
    }
    document.version = versionOf(*tree.value);
    if (!folder.empty())
        changeFilesInOverrides(document, [&](std::string& file) { file = resolvedPath(file, folder); });
    return {std::move(document), std::move(problems)};
}

std::string writeProject(const Document& document, const std::filesystem::path& folder) {
    Document project = document;
    if (!folder.empty())
        changeFilesInOverrides(project, [&](std::string& file) { file = writtenPath(file, folder); });
    for (;; ++project.version) {
        WrittenFile file = writeRecord({projectFormat.name, project.version}, fieldsOf(Tag<Document>{}),
                                       &project, folder, project.unread);
        if (file.tooNew.empty())
            return file.text.joined();
        // A game may hold an old loader, so the level's version does not rise with the project's.
        project.exporting.levelVersion = levelVersionOf(project);
    }
}

} // namespace boxwright
