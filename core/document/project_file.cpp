#include "core/document/project_file.h"

#include "core/document/prefabs/open_prefab.h"
#include "core/runtime/format/record_file.h"

namespace boxwright {

Outcome<Document> readProject(std::string_view json, const std::filesystem::path& folder) {
    auto tree = json::Tree::parse(json);
    if (!tree.value)
        return {std::nullopt, std::move(tree.problems)};
    Document document;
    Problems problems = readRecord(*tree.value, projectFormat, fieldsOf(Tag<Document>{}), &document, folder);
    if (hasErrors(problems))
        return {std::nullopt, std::move(problems)};
    return {std::move(document), std::move(problems)};
}

std::string writeProject(const Document& document, const std::filesystem::path& folder) {
    const Document project = withPrefabClosed(document);
    return writeRecord(projectFormat, fieldsOf(Tag<Document>{}), &project, folder);
}

} // namespace boxwright
