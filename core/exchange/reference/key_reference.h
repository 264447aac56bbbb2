// Writes the manual's tables of keys, as Markdown, from the field tables.
#pragma once
#include "core/exchange/reference/record_catalog.h"

namespace boxwright {

/// A project's records, and after them those that only a level has.
const RecordCatalog& catalogOfFormats();

/// Such as "point, m" or "list of [shape](#shape)". `link` gives the address of a record's section.
using RecordLink = std::function<std::string(const RecordCatalog::Entry&)>;
std::string describeValues(const Field& field, const RecordCatalog& catalog, const RecordLink& link);
/// As the file has it. Empty for a required field, a list and a record.
std::string describeDefault(const Field& field, const FieldTable& table);
/// Its help, or else its label.
std::string describeMeaning(const Field& field);
std::string anchorOf(const RecordCatalog::Entry& entry);

std::string projectKeysPage();
std::string levelKeysPage();

} // namespace boxwright
