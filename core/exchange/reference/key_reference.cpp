#include "core/exchange/reference/key_reference.h"

#include "core/document/document.h"
#include "core/runtime/format/tables/level_fields.h"

#include <QString>

namespace boxwright {
namespace {

std::string_view symbolOf(Unit unit) {
    static constexpr std::array<std::string_view, 16> symbols{"",     "m",   "rad",   "s",     "m/s", "rad/s",
                                                              "m/s²", "kg",  "kg/m²", "kg·m²", "Hz",  "",
                                                              "W",    "N·s", "N",     "N·m"};
    return symbols.at(static_cast<std::size_t>(unit));
}

std::string roundedText(double number) {
    return QString::number(number, 'g', 6)
        .replace("e+0", "e")
        .replace("e+", "e")
        .replace("e-0", "e-")
        .toStdString();
}

std::string rangeOf(const Field& field) {
    const Field unbounded;
    const std::string unit =
        field.unit == Unit::None || field.unit == Unit::Share ? "" : ' ' + std::string(symbolOf(field.unit));
    if (field.least == unbounded.least && field.greatest == unbounded.greatest)
        return unit.empty() ? "" : " in" + unit;
    return ", " + (field.least == -field.greatest ? "±" : roundedText(field.least) + " to ") +
           roundedText(field.greatest) + unit;
}

std::string describeType(const Field& field, const ValueType& type, const RecordCatalog& catalog,
                         const RecordLink& link) {
    std::string choices;
    for (const Option& option : type.options)
        choices += (choices.empty() ? "`" : ", `") + std::string(option.key) + '`' +
                   (option.since > field.since ? " (version " + std::to_string(option.since) + ')' : "");
    for (const FieldTable* kind : type.alternatives)
        choices += (choices.empty() ? "`" : ", `") + std::string(kind->noun) + '`';
    switch (type.kind) {
    case ValueKind::Raw: return "any value";
    case ValueKind::Flag: return "true or false";
    case ValueKind::Integer: return "whole number" + rangeOf(field);
    case ValueKind::Number: return "number" + rangeOf(field);
    case ValueKind::Text:
        return isPath(field.reference) ? "path" : field.reference == Reference::None ? "text" : "id";
    case ValueKind::Vector: return "two numbers" + rangeOf(field);
    case ValueKind::Color: return "color";
    case ValueKind::Choice:
    case ValueKind::Variant: return choices;
    case ValueKind::Record: return '[' + catalog.find(type)->name + "](" + link(*catalog.find(type)) + ')';
    case ValueKind::Optional: return describeType(field, *type.element, catalog, link);
    case ValueKind::List:
        return (type.fixedCount > 0 ? "list of " + std::to_string(type.fixedCount) + ": " : "list: ") +
               describeType(field, *type.element, catalog, link);
    }
    return {};
}

/// Without the keys that `shown` has already.
std::string keyTable(const FieldTable& table, const FieldTable* shown, int since, const RecordLink& link) {
    std::string rows;
    std::string shared;
    for (const Field& field : table.fields) {
        const std::string key = '`' + std::string(field.key) + '`';
        if (shown && shown->find(field.key))
            shared += (shared.empty() ? "" : ", ") + key;
        else
            rows += "| " + (field.isRequired ? "**" + key + "**" : key) + " | " +
                    describeValues(field, catalogOfFormats(), link) + " | " + describeDefault(field, table) +
                    " | " + std::to_string(std::max({field.since, table.since, since})) + " | " +
                    describeMeaning(field) + " |\n";
    }
    return (shared.empty() ? "" : "Of the keys above it has " + shared + ".\n\n") +
           (rows.empty()
                ? ""
                : "| Key | Values | Default | Version | Meaning |\n|---|---|---|---|---|\n" + rows + '\n');
}

std::string keysPage(bool isOfLevel, const std::string& introduction) {
    const auto& entries = catalogOfFormats().entries();
    const auto firstOfLevel = std::ranges::find(entries, &typeOf<Level>(), &RecordCatalog::Entry::type);
    const RecordLink link = [&](const RecordCatalog::Entry& entry) {
        const bool isOfProject =
            std::ranges::find(entries, entry.type, &RecordCatalog::Entry::type) < firstOfLevel;
        return (isOfLevel && isOfProject ? "project-keys.md" : "") + anchorOf(entry);
    };
    std::string page =
        introduction +
        " [File formats](formats.md) explains the rest.\nA **bold** key is required, and any other may be "
        "left out. *Version* is the first version of the format that has the key.\n\n"
        "<!-- `./dev generate` writes this page from the field tables. -->\n\n";
    for (const auto& entry : isOfLevel ? std::ranges::subrange(firstOfLevel, entries.end())
                                       : std::ranges::subrange(entries.begin(), firstOfLevel)) {
        const FieldTable& table = *entry.type->table;
        const std::string title =
            QString::fromStdString(entry.name).left(1).toUpper().toStdString() + entry.name.substr(1);
        page += "## " + title + "\n\n" + keyTable(table, nullptr, entry.since, link);
        for (const auto& [key, kind] : entry.kinds)
            if (kind != &table)
                page += "### " + title + " with `kind` \"" + std::string(key) + "\"\n\n" +
                        keyTable(*kind, kind->kind.empty() ? nullptr : &table, entry.since, link);
    }
    page.pop_back();
    return page;
}

} // namespace

const RecordCatalog& catalogOfFormats() {
    static const RecordCatalog catalog = [] {
        RecordCatalog both;
        both.add(typeOf<Document>(), "project", {});
        both.add(typeOf<Level>(), "level", "level");
        return both;
    }();
    return catalog;
}

std::string describeValues(const Field& field, const RecordCatalog& catalog, const RecordLink& link) {
    return describeType(field, *field.type, catalog, link);
}

std::string describeDefault(const Field& field, const FieldTable& table) {
    const void* value = field.in(table.defaults.get());
    if (field.isRequired || field.type->kind >= ValueKind::Record || field.type->kind == ValueKind::Raw)
        return {};
    if (field.type->kind == ValueKind::Number)
        return roundedText(*static_cast<const double*>(value));
    if (const auto* pair = static_cast<const Vec2*>(value); field.type->kind == ValueKind::Vector)
        return roundedText(pair->x) + ", " + roundedText(pair->y);
    std::string text = writeField(field, table.defaults.get()).text;
    std::erase(text, '"');
    return text.empty() || field.type->kind < ValueKind::Text ? text : '`' + text + '`';
}

std::string describeMeaning(const Field& field) {
    return std::string(field.help.empty() && !field.label.empty() ? std::string(field.label) + '.'
                                                                  : field.help);
}

std::string anchorOf(const RecordCatalog::Entry& entry) {
    return '#' + idFromName(entry.name);
}

std::string projectKeysPage() {
    return keysPage(false,
                    "# Keys of a project\n\nEvery key of `NAME.boxwright`, which are also those that a "
                    "[script](scripts.md) reads and sets.");
}

std::string levelKeysPage() {
    return keysPage(true, "# Keys of a level\n\nEvery key of `NAME.level.json`, the file that a game loads.");
}

} // namespace boxwright
