// The two forms of `boxwright export` that take along the next levels and all their files.
#pragma once
#include <QString>

namespace boxwright {

// Each returns the exit status.
int exportBundle(const QString& fileOrFolder, const QString& output);
int exportPage(const QString& file, const QString& output);

} // namespace boxwright
