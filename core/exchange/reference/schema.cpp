#include "core/exchange/reference/schema.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace boxwright {

namespace {

QString fromUtf8(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

class SchemaWriter {
public:
    QJsonObject definitions;

    /// Unknown keys are allowed, as they are in reading.
    QJsonObject recordOf(const FieldTable& table) {
        QJsonObject properties;
        QJsonArray required;
        QJsonArray alternatives;
        for (const Field& field : table.fields) {
            const QString key = fromUtf8(field.key);
            QJsonObject schema = valueOf(*field.type, field);
            if (!field.help.empty())
                schema["description"] = fromUtf8(field.help);
            if (field.since > 1)
                schema["$comment"] = QString("Since version %1.").arg(field.since);
            if (field.isRequired)
                required.append(key);
            else if (field.type->kind > ValueKind::Raw && field.type->kind < ValueKind::Record)
                schema["default"] = QJsonDocument::fromJson(
                    QByteArray::fromStdString('[' + writeField(field, table.defaults.get()).text + ']'))[0];
            properties[key] = schema;
            for (const FieldTable* kind : field.type->alternatives)
                alternatives.append(QJsonObject{
                    {"if", QJsonObject{{"properties",
                                        QJsonObject{{key, QJsonObject{{"const", fromUtf8(kind->noun)}}}}},
                                       {"required", QJsonArray{key}}}},
                    {"then", recordOf(*kind)}});
        }
        QJsonObject schema{{"type", "object"}, {"properties", properties}};
        if (!required.isEmpty())
            schema["required"] = required;
        if (!alternatives.isEmpty())
            schema["allOf"] = alternatives;
        return schema;
    }

private:
    /// Reading keeps the keys of another kind as unknown ones, so one schema has those of all kinds.
    QJsonObject withKinds(QJsonObject schema, const std::vector<const FieldTable*>& kinds) {
        QJsonObject properties = schema["properties"].toObject();
        QJsonArray keys;
        for (const FieldTable* kind : kinds) {
            keys.append(fromUtf8(kind->kind));
            const QJsonObject own = recordOf(*kind)["properties"].toObject();
            for (const QString& key : own.keys())
                if (!properties.contains(key))
                    properties[key] = own[key];
        }
        properties["kind"] = QJsonObject{{"enum", keys}, {"default", keys.first()}};
        schema["properties"] = properties;
        return schema;
    }

    QJsonObject referenceTo(const ValueType& type) {
        const FieldTable& table = *type.table;
        if (!m_names.contains(&table)) {
            const QString noun = fromUtf8(table.noun).replace(' ', '-');
            QString name = noun;
            for (int number = 2; definitions.contains(name); ++number)
                name = noun + '-' + QString::number(number);
            m_names[&table] = name;
            definitions[name] = true;
            const QJsonObject record =
                type.alternatives.empty() ? recordOf(table) : withKinds(recordOf(table), type.alternatives);
            definitions[name] = record;
        }
        return {{"$ref", "#/$defs/" + m_names[&table]}};
    }

    QJsonObject valueOf(const ValueType& type, const Field& field) {
        const QJsonObject number{{"type", type.kind == ValueKind::Integer ? "integer" : "number"},
                                 {"minimum", field.least},
                                 {"maximum", field.greatest}};
        QJsonArray choices;
        for (const Option& option : type.options)
            choices.append(fromUtf8(option.key));
        for (const FieldTable* kind : type.alternatives)
            choices.append(fromUtf8(kind->noun));
        switch (type.kind) {
        case ValueKind::Raw: break;
        case ValueKind::Flag: return {{"type", "boolean"}};
        case ValueKind::Integer:
        case ValueKind::Number: return number;
        case ValueKind::Text: return {{"type", "string"}};
        case ValueKind::Vector:
            return {{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}};
        case ValueKind::Color: return {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}};
        case ValueKind::Choice:
        case ValueKind::Variant: return {{"enum", choices}};
        case ValueKind::Record: return referenceTo(type);
        case ValueKind::Optional: return valueOf(*type.element, field);
        case ValueKind::List: {
            QJsonObject list{{"type", "array"}, {"items", valueOf(*type.element, field)}};
            if (type.fixedCount > 0)
                list["minItems"] = list["maxItems"] = static_cast<int>(type.fixedCount);
            return list;
        }
        }
        return {};
    }

    std::map<const FieldTable*, QString> m_names;
};

} // namespace

std::string schemaOf(FileFormat format, const FieldTable& root) {
    SchemaWriter writer;
    QJsonObject schema = writer.recordOf(root);
    QJsonObject properties = schema["properties"].toObject();
    properties["format"] = QJsonObject{{"const", fromUtf8(format.name)}};
    properties["version"] = QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", format.version}};
    schema["properties"] = properties;
    schema["required"] = schema["required"].toArray() << "format" << "version";
    schema["$schema"] = "https://json-schema.org/draft/2020-12/schema";
    schema["title"] = fromUtf8(format.name);
    schema["$defs"] = writer.definitions;
    return QJsonDocument(schema).toJson().toStdString();
}

} // namespace boxwright
