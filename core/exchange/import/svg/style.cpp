#include "core/exchange/import/svg/style.h"

#include <QRegularExpression>
#include <Qt>

#include <map>

namespace boxwright::svg {
namespace {

const QStringList inherited{"fill", "fill-rule", "fill-opacity", "stroke", "color", "visibility"};
const QStringList own{"display", "opacity", "clip-path", "mask"};

void declare(Style& style, const QString& name, const QString& value) {
    if (value != "inherit" && (inherited.contains(name) || own.contains(name)))
        style[name] = value;
}

Style declarationsOf(const QString& text) {
    Style style;
    for (const QString& declaration : text.split(';', Qt::SkipEmptyParts))
        declare(style, declaration.section(':', 0, 0).trimmed().toLower(),
                declaration.section(':', 1).section('!', 0, 0).trimmed());
    return style;
}

} // namespace

void StyleSheet::add(QString css) {
    static const QRegularExpression simple(R"(^(\*|[\w-]*([.#][\w-]+)?)$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    css.remove(QRegularExpression(R"(/\*.*?(\*/|$))", QRegularExpression::DotMatchesEverythingOption));
    for (const QString& block : css.split('}', Qt::SkipEmptyParts)) {
        const Style style = declarationsOf(block.section('{', -1));
        for (const QString& part : style.isEmpty() ? QStringList() : block.section('{', 0, 0).split(',')) {
            const QString selector = part.trimmed();
            if (selector.isEmpty() || !simple.match(selector).hasMatch()) {
                m_isIncomplete = true;
                continue;
            }
            Rule& rule = m_rules[selector];
            rule.specificity = (selector.contains('#')   ? 100
                                : selector.contains('.') ? 10
                                                         : 0) +
                               (selector.front().isLetter() ? 1 : 0);
            rule.position = ++m_count;
            rule.style.insert(style);
        }
    }
}

Style StyleSheet::styleOf(const XmlElement& element, Style parent) const {
    Style style = std::move(parent);
    for (const QString& name : own)
        style.remove(name);
    for (const auto& [name, value] : element.attributes)
        declare(style, name, value.trimmed());
    QStringList suffixes{"", '#' + element.text("id")};
    for (const QString& name : element.text("class").simplified().split(' ', Qt::SkipEmptyParts))
        suffixes << '.' + name;
    std::map<std::pair<int, int>, const Style*> matches;
    for (const QString& suffix : m_rules.isEmpty() ? QStringList() : suffixes)
        for (const QString& selector : {suffix.isEmpty() ? "*" : suffix, QString(element.name + suffix)})
            if (const auto rule = m_rules.find(selector); rule != m_rules.end())
                matches[{rule->specificity, rule->position}] = &rule->style;
    for (const auto& [rank, declared] : matches)
        style.insert(*declared);
    style.insert(declarationsOf(element.text("style")));
    return style;
}

QColor colorOf(const QString& paint, const Style& style) {
    const QString text = paint == "currentColor" ? style.value("color", "black") : paint;
    if (!text.startsWith("rgb"))
        return QColor::fromString(text.size() == 9 && text.startsWith('#') ? text.left(7) : text);
    const QStringList parts = text.section('(', 1).split(QRegularExpression("[ ,/)]+"), Qt::SkipEmptyParts);
    const auto part = [&](int i) {
        const double number =
            QString(parts.value(i)).remove('%').toDouble() * (parts.value(i).endsWith('%') ? 2.55 : 1);
        return number > 0 ? qRound(std::min(number, 255.0)) : 0;
    };
    return {part(0), part(1), part(2)};
}

} // namespace boxwright::svg
