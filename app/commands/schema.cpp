// `boxwright schema`: prints what the field tables say, in the forms that other tools and the manual take.
#include "core/exchange/reference/schema.h"

#include "app/commands/command.h"
#include "core/exchange/reference/key_reference.h"
#include "core/runtime/format/tables/level_fields.h"
#include "core/script/reference.h"

#include <iostream>

namespace boxwright {
namespace {

int printSchema(const QString& subject, const QCommandLineParser& options) {
    const bool isPage = options.isSet("markdown");
    if (subject == "project")
        std::cout << (isPage ? projectKeysPage() : schemaOf(projectFormat, fieldsOf(Tag<Document>{})));
    else if (subject == "level")
        std::cout << (isPage ? levelKeysPage() : schemaOf(levelFormat, fieldsOf(Tag<Level>{})));
    else if (subject == "lua")
        std::cout << (isPage ? scriptReferencePage() : luaAnnotations());
    else
        throw UsageError(R"(The formats are "project" and "level", and "lua" stands for scripts.)");
    return exitDone;
}

} // namespace

Command schemaCommand() {
    return {
        "schema",
        "project|level|lua [--markdown]",
        "Prints the JSON Schema of a file format, or the scripts' annotations for the Lua language server.",
        {{"markdown", "Prints the manual's reference page in place of that."}},
        printSchema};
}

} // namespace boxwright
