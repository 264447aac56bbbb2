#include "core/script/reference.h"

#include "core/exchange/all_commands.h"
#include "core/exchange/reference/key_reference.h"
#include "core/script/context.h"

#include <cctype>

namespace boxwright {
namespace {

const ValueType& recordWithin(const ValueType& type) {
    return type.element ? *type.element : type;
}

/// It is made anew each time, and so has whatever the tables have now.
RecordCatalog catalogForScripts() {
    RecordCatalog catalog = catalogOfFormats();
    for (const ScriptFunction& function : allScriptFunctions())
        for (const ScriptFunction::Parameter& parameter : function.parameters)
            if (const ValueType* record = parameter.record ? &recordWithin(*parameter.record) : nullptr)
                catalog.add(*record, std::string(record->table->noun) + " options", "script");
    for (const EditCommand& command : allEditCommands())
        catalog.add(*command.parameters, command.id + " parameters", "script");
    return catalog;
}

/// "path key" gives "PathKey".
std::string classNameOf(const RecordCatalog::Entry& entry) {
    std::string name;
    bool startsWord = true;
    for (const unsigned char letter : entry.name)
        if (const bool wasStart = std::exchange(startsWord, !std::isalnum(letter)); !startsWord)
            name += static_cast<char>(wasStart ? std::toupper(letter) : letter);
    return name;
}

std::string luaTypeOf(const ValueType& type, const RecordCatalog& catalog) {
    std::string choices;
    for (const Option& option : type.options)
        choices += (choices.empty() ? "" : "|") + json::inQuotes(option.key);
    for (const FieldTable* kind : type.alternatives)
        choices += (choices.empty() ? "" : "|") + json::inQuotes(kind->noun);
    switch (type.kind) {
    case ValueKind::Raw: return "any";
    case ValueKind::Flag: return "boolean";
    case ValueKind::Integer: return "integer";
    case ValueKind::Number: return "number";
    case ValueKind::Text:
    case ValueKind::Color: return "string";
    case ValueKind::Vector: return "Vector";
    case ValueKind::Choice:
    case ValueKind::Variant: return choices;
    case ValueKind::Record: return classNameOf(*catalog.find(type));
    case ValueKind::Optional: return luaTypeOf(*type.element, catalog);
    case ValueKind::List: break;
    }
    const std::string element = luaTypeOf(*type.element, catalog);
    if (type.element->kind == ValueKind::Record && type.element->table->find("id"))
        return element + "[]|table<string, " + element + '>';
    return (type.element->kind == ValueKind::Choice ? '(' + element + ')' : element) + "[]";
}

/// One class has the keys of all of a record's kinds. Every key may be left out of a new record.
std::string classOf(const RecordCatalog::Entry& entry, const RecordCatalog& catalog) {
    std::vector<const FieldTable*> tables{entry.type->table};
    std::string itemKinds;
    for (const auto& [key, kind] : entry.kinds) {
        tables.push_back(kind);
        itemKinds += (itemKinds.empty() ? "" : "|") + json::inQuotes(key);
    }
    std::string text = "---@class " + classNameOf(entry) + '\n';
    if (!entry.type->alternatives.empty())
        text += "---@field kind? " + itemKinds + '\n';
    std::set<std::string_view> seen;
    for (const FieldTable* table : tables)
        for (const Field& field : table->fields) {
            const bool differsByKind = std::ranges::any_of(tables, [&](const FieldTable* other) {
                return other->find(field.key) && other->find(field.key)->type->kind != field.type->kind;
            });
            const std::string meaning = describeMeaning(field);
            if (seen.insert(field.key).second)
                text += "---@field " + std::string(field.key) +
                        (field.isRequired && table == tables.front() && field.key != "id" ? " " : "? ") +
                        (differsByKind ? "any" : luaTypeOf(*field.type, catalog)) +
                        (meaning.empty() ? "" : " # " + meaning) + '\n';
        }
    return text;
}

std::string signatureOf(const ScriptFunction& function) {
    std::string names;
    for (const ScriptFunction::Parameter& parameter : function.parameters)
        names +=
            (names.empty() ? "" : ", ") + std::string(parameter.name.substr(0, parameter.name.find('?')));
    return std::string(function.name) + '(' + names + ')';
}

std::string annotationOf(const ScriptFunction& function, const RecordCatalog& catalog) {
    std::string text = "---" + std::string(function.help) + '\n';
    std::string typed;
    for (const auto& [name, type, record] : function.parameters) {
        const std::string luaType = record ? luaTypeOf(*record, catalog) : std::string(type);
        text += "---@param " + std::string(name) + ' ' + luaType + '\n';
        typed += (typed.empty() ? "" : ", ") + std::string(name) + ": " + luaType;
    }
    if (!function.call)
        return "---" + std::string(function.help) + "\n---@alias Report fun(" + typed + ")\n";
    for (const std::string_view result : function.results)
        text += "---@return " + std::string(result) + '\n';
    return text + "function " + signatureOf(function) + " end\n";
}

std::string optionRows(const FieldTable& table, const RecordCatalog& catalog) {
    const RecordLink link = [](const RecordCatalog::Entry& entry) {
        return "project-keys.md" + anchorOf(entry);
    };
    std::string rows = "| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const Field& field : table.fields)
        rows +=
            "| " +
            (field.isRequired ? "**`" + std::string(field.key) + "`**" : '`' + std::string(field.key) + '`') +
            " | " + describeValues(field, catalog, link) + " | " + describeDefault(field, table) + " | " +
            describeMeaning(field) + " |\n";
    return rows + '\n';
}

std::string commandSections(const RecordCatalog& catalog) {
    std::string text =
        "## Commands\n\n`project:run(id, parameters, ...)` runs one. Without the right selection it fails "
        "with the sentence under *Needs*.\n\n| Id | Does | Needs | Parameters |\n|---|---|---|---|\n";
    std::string tables;
    for (const EditCommand& command : allEditCommands()) {
        const FieldTable& table = *command.parameters->table;
        const RecordCatalog::Entry& entry = *catalog.find(*command.parameters);
        std::string keys;
        for (const Field& field : table.fields)
            keys += (keys.empty() ? "" : ", ") + std::string(field.key);
        std::string anchor = anchorOf(entry);
        std::erase(anchor, '.');
        text += "| `" + command.id + "` | " + std::string(helpOfCommand(command.id)) + " | " +
                std::string(command.precondition.remedy) + " | " +
                (keys.empty() ? "" : '[' + keys + "](" + anchor + ')') + " |\n";
        if (!keys.empty() && entry.name.starts_with(command.id + ' '))
            tables += "### " + entry.name + "\n\n" + optionRows(table, catalog);
    }
    return text + '\n' + tables;
}

} // namespace

std::string luaAnnotations() {
    const RecordCatalog catalog = catalogForScripts();
    std::string text = R"(---@meta
-- `boxwright schema lua` writes this file from the field tables and the list of commands.

---Two numbers. One that was read from the project also has x and y, and can be added and scaled.
---@class Vector
---@field [integer] number
---@field x? number
---@field y? number
---@operator add(Vector): Vector
---@operator sub(Vector): Vector
---@operator mul(number|Vector): Vector
---@operator div(number|Vector): Vector
---@operator unm: Vector

---@class Problem
---@field severity "error"|"warning"
---@field text string
---@field body? string # The id of the item that it is about.

---@class boxwright
---@field args table<string, string> # What `--arg` and `--read` have given.
---@field projectName string # The name of the project's file, without its suffix.
boxwright = {}

---@alias Command
)";
    for (const EditCommand& command : allEditCommands())
        text += "---| " + json::inQuotes(command.id) + " # " + std::string(helpOfCommand(command.id)) + '\n';
    for (const RecordCatalog::Entry& entry : catalog.entries())
        if (!entry.type->table->fields.empty())
            text +=
                '\n' + classOf(entry, catalog) + (entry.type == &typeOf<Document>() ? "project = {}\n" : "");
    for (const ScriptFunction& function : allScriptFunctions())
        text += '\n' + annotationOf(function, catalog);
    return text;
}

std::string scriptReferencePage() {
    const RecordCatalog catalog = catalogForScripts();
    std::string page =
        "# Script reference\n\nThe functions and commands that a [script](scripts.md) can call. Its records "
        "have the [keys of a project](project-keys.md),\nand an export format gets the [keys of a "
        "level](level-keys.md).\n\n<!-- `./dev generate` writes this page from the field tables and the "
        "list of commands. -->\n\n## Functions\n\n";
    for (const ScriptFunction& function : allScriptFunctions()) {
        page += "### " + signatureOf(function) + "\n\n" + std::string(function.help) + "\n\n";
        for (const ScriptFunction::Parameter& parameter : function.parameters)
            if (parameter.record)
                page += optionRows(*recordWithin(*parameter.record).table, catalog);
    }
    page += commandSections(catalog);
    page.pop_back();
    return page;
}

} // namespace boxwright
