// Describes a file format as a JSON Schema, from its field tables.
#pragma once

#pragma once
#include "core/runtime/format/record_file.h"

namespace boxwright {

std::string schemaOf(FileFormat format, const FieldTable& root);

} // namespace boxwright
