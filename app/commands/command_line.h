// Tells the subcommands apart, and handles their usage, --help and --version.
#pragma once
#include <QStringList>

namespace boxwright {

/// With no argument, or one that is neither a subcommand, an option, nor a bare word that names no file.
bool isEditorCall(int argc, char** argv);
/// Returns the exit status.
int runCommand(const QStringList& arguments);

} // namespace boxwright
