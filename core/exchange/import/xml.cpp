#include "core/exchange/import/xml.h"

#include "core/runtime/format/json.h"

#include <QBuffer>
#include <QSet>
#include <QXmlStreamAttribute>
#include <QXmlStreamReader>

namespace boxwright {
namespace {

constexpr std::size_t maxXmlDepth = 256;
constexpr qsizetype maxXmlNodes = 12'000'000; ///< Elements and attributes.

[[noreturn]] void refuseAt(const QXmlStreamReader& reader, const QString& cause) {
    throw Problem{
        Severity::Error,
        {{}, {}, static_cast<int>(reader.lineNumber()), static_cast<int>(reader.columnNumber()) + 1},
        cause.toStdString(),
        {}};
}

[[noreturn]] void refuseDamaged(const QXmlStreamReader& reader) {
    refuseAt(reader, "This is not valid XML: " + reader.errorString());
}

QString withoutPrefix(QStringView name) {
    return name.mid(name.lastIndexOf(':') + 1).toString();
}

/// Drawing programs leave prefixes undeclared, which is an error only with namespaces on.
void open(QXmlStreamReader& reader, QBuffer& buffer, std::string_view bytes) {
    buffer.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
    buffer.open(QIODevice::ReadOnly);
    reader.setDevice(&buffer);
    reader.setNamespaceProcessing(false);
}

} // namespace

const QString* XmlElement::find(QAnyStringView attribute) const {
    for (const auto& [key, value] : attributes)
        if (QAnyStringView(key) == attribute)
            return &value;
    return nullptr;
}

const XmlElement* XmlElement::child(QAnyStringView childName) const {
    const auto found = std::ranges::find_if(
        children, [&](const XmlElement& element) { return QAnyStringView(element.name) == childName; });
    return found == children.end() ? nullptr : &*found;
}

void XmlElement::set(const QString& attribute, const QString& value) {
    std::erase_if(attributes, [&](const auto& old) { return old.first == attribute; });
    attributes.emplace_back(attribute, value);
}

QString XmlElement::text(QAnyStringView attribute, const QString& fallback) const {
    const QString* value = find(attribute);
    return value ? *value : fallback;
}

double XmlElement::number(QAnyStringView attribute, double fallback) const {
    const QString* spelling = find(attribute);
    bool isNumber = true;
    const double value = spelling ? spelling->toDouble(&isNumber) : fallback;
    if (!isNumber || !(std::abs(value) <= 1e12))
        refuse(attribute, "Expected a number of at most 1e12.");
    return value;
}

int XmlElement::whole(QAnyStringView attribute, int fallback, int least, int greatest) const {
    const double value = number(attribute, fallback);
    if (value != std::floor(value) || value < least || value > greatest)
        refuse(attribute, "Expected a whole number from " + std::to_string(least) + " to " +
                              std::to_string(greatest) + '.');
    return static_cast<int>(value);
}

void XmlElement::refuse(QAnyStringView attribute, std::string cause) const {
    throw Problem{Severity::Error,
                  {{{name.toStdString(), text("name", text("id")).toStdString()}},
                   attribute.toString().toStdString(),
                   line,
                   line > 0 ? 1 : 0},
                  std::move(cause),
                  {}};
}

bool isXml(std::string_view bytes) {
    const std::size_t start = bytes.find_first_not_of(blankBytes);
    return start != std::string_view::npos && bytes[start] == '<';
}

QString rootNameOfXml(std::string_view bytes) {
    QBuffer buffer;
    QXmlStreamReader reader;
    open(reader, buffer, bytes);
    if (!reader.readNextStartElement())
        refuseDamaged(reader);
    return withoutPrefix(reader.qualifiedName());
}

XmlElement parseXml(std::string_view bytes) {
    QBuffer buffer;
    QXmlStreamReader reader;
    open(reader, buffer, bytes);
    std::vector<XmlElement> nesting(1);
    QSet<QString> names; // So that equal names share their memory.
    const auto shared = [&](QStringView name) { return *names.insert(name.toString()); };
    qsizetype nodes = 0;
    // Entities are the only way to more characters than the file has bytes.
    auto charactersLeft = static_cast<qsizetype>(bytes.size()) + 4'000'000;
    while (!reader.atEnd()) {
        reader.readNext();
        if (reader.isStartElement()) {
            XmlElement& element = nesting.emplace_back();
            element.name = shared(withoutPrefix(reader.qualifiedName()));
            element.line = static_cast<int>(reader.lineNumber());
            for (const QXmlStreamAttribute& attribute : reader.attributes()) {
                element.attributes.emplace_back(shared(attribute.qualifiedName()),
                                                attribute.value().toString());
                charactersLeft -= attribute.value().size() + 4;
            }
            nodes += 1 + std::ssize(element.attributes);
            charactersLeft -= 3;
        } else if (reader.isEndElement()) {
            nesting[nesting.size() - 2].children.push_back(std::move(nesting.back()));
            nesting.pop_back();
        } else if (reader.isCharacters() && (!reader.isWhitespace() || !nesting.back().content.isEmpty())) {
            nesting.back().content += reader.text();
            charactersLeft -= reader.text().size();
        } else if (reader.isEntityReference())
            refuseAt(reader, "The entity \"" + reader.name().toString() +
                                 "\" stands for something outside the file, which is not loaded.");
        if (nesting.size() > maxXmlDepth)
            refuseAt(reader, QString("Elements are nested more than %1 deep.").arg(maxXmlDepth));
        if (nodes > maxXmlNodes)
            refuseAt(reader, "The file has more than 12 million elements and attributes.");
        if (charactersLeft < 0)
            refuseAt(reader, "The file's entities expand to more than 4 million characters.");
    }
    if (reader.hasError())
        refuseDamaged(reader);
    return std::move(nesting.front().children.front());
}

} // namespace boxwright
