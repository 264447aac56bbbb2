// Reads a map, tileset or template in either of Tiled's forms. JSON is given the structure of the XML.
#pragma once

#include "core/exchange/import/xml.h"

namespace boxwright::tiled {

XmlElement parseTiled(const std::string& bytes, const QString& rootName);
/// Its faults name the file.
XmlElement readTiledFile(const QString& file, const QString& rootName);

} // namespace boxwright::tiled
