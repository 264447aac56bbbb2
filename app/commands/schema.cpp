// `boxwright schema`
#include "core/exchange/schema.h"

#include "app/commands/command.h"
#include "core/runtime/format/level_fields.h"

#include <iostream>

namespace boxwright {

Command schemaCommand() {
    return {"schema",
            "project|level",
            "Prints the JSON Schema of a file format.",
            {},
            [](const QString& format, const QCommandLineParser&) {
                if (format != "project" && format != "level")
                    throw UsageError(R"(The formats are "project" and "level".)");
                std::cout << (format == "level" ? schemaOf(levelFormat, fieldsOf(Tag<Level>{}))
                                                : schemaOf(projectFormat, fieldsOf(Tag<Document>{})));
                return exitDone;
            }};
}

} // namespace boxwright
