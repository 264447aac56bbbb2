// Reads a map, tileset or template in either of Tiled's forms. JSON is given the structure of the XML.
#pragma once

#include "core/exchange/import/intake.h"
#include "core/exchange/import/xml.h"

namespace boxwright::tiled {

XmlElement parseTiled(const std::string& bytes, const QString& rootName);
/// Its faults name the file.
XmlElement readTiledFile(const QString& file, const QString& rootName);
/// Those of the nearest Tiled project, in the imported file's folder or one around it. By their names.
std::map<QString, XmlElement> classesAround(Intake& intake);

} // namespace boxwright::tiled
