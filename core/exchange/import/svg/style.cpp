#include "core/exchange/import/svg/style.h"

#include <QRegularExpression>
#include <Qt>

#include <map>

namespace boxwright::svg {
namespace {

const QStringList inherited{"fill",           "fill-rule",    "fill-opacity", "stroke",
                            "stroke-opacity", "stroke-width", "color",        "visibility"};
const QStringList own{"display",   "opacity",          "clip-path",    "mask",
                      "transform", "transform-origin", "transform-box"};

bool isKnown(const QString& name) {
    return inherited.contains(name) || own.contains(name);
}

std::vector<Declaration> declarationsOf(const QString& text) {
    std::vector<Declaration> declarations;
    for (const QString& part : text.split(';', Qt::SkipEmptyParts))
        if (const QString name = part.section(':', 0, 0).trimmed().toLower(); isKnown(name))
            declarations.push_back(
                {name, part.section(':', 1).section('!', 0, 0).trimmed(), part.contains('!')});
    return declarations;
}

QString withoutComments(QString css) {
    static const QRegularExpression comment(R"(/\*.*?(\*/|$))",
                                            QRegularExpression::DotMatchesEverythingOption);
    return css.remove(comment);
}

/// From 0 to 1. `whole` is the number that stands for 100%.
double shareOf(QString text, double whole) {
    bool isNumber = false;
    const double scale = text.endsWith('%') ? 100 : whole;
    const double number = text.remove('%').toDouble(&isNumber);
    return !isNumber ? 1 : number > 0 ? std::min(number / scale, 1.0) : 0;
}

} // namespace

void StyleSheet::add(const QString& css) {
    static const QRegularExpression simple(R"(^(\*|[\w-]*([.#][\w-]+)?)$)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    for (const QString& block : withoutComments(css).split('}', Qt::SkipEmptyParts)) {
        const std::vector<Declaration> declarations = declarationsOf(block.section('{', -1));
        for (const QString& part :
             declarations.empty() ? QStringList() : block.section('{', 0, 0).split(',')) {
            const QString selector = part.trimmed();
            if (selector.isEmpty() || !simple.match(selector).hasMatch()) {
                m_isIncomplete = true;
                continue;
            }
            const int specificity = (selector.contains('#')   ? 100
                                     : selector.contains('.') ? 10
                                                              : 0) +
                                    (selector.front().isLetter() ? 1 : 0);
            for (const Declaration& declaration : declarations)
                m_rules[selector].offer(declaration, specificity, ++m_count);
        }
    }
}

void StyleSheet::Cascade::offer(const Declaration& declaration, int specificity, int position) {
    offer(declaration.name, {{declaration.isImportant, specificity, position}, declaration.value});
}

void StyleSheet::Cascade::offer(const QString& name, const Ranked& value) {
    if (const auto [entry, isNew] = winners.try_emplace(name, value); entry->second.rank <= value.rank)
        entry->second = value;
}

Style StyleSheet::styleOf(const XmlElement& element, const Style& parent) const {
    constexpr int inlineSpecificity = 1000;
    Cascade cascade;
    // The attribute "transform" has a syntax of its own.
    for (const auto& [name, value] : element.attributes)
        if (isKnown(name) && name != "transform")
            cascade.offer({name, value.trimmed()}, -1, 0);
    QStringList suffixes{"", '#' + element.text("id")};
    for (const QString& name : element.text("class").simplified().split(' ', Qt::SkipEmptyParts))
        suffixes << '.' + name;
    for (const QString& suffix : m_rules.isEmpty() ? QStringList() : suffixes)
        for (const QString& selector : {suffix.isEmpty() ? "*" : suffix, QString(element.name + suffix)})
            if (const auto rule = m_rules.find(selector); rule != m_rules.end())
                for (const auto& [name, value] : rule->winners)
                    cascade.offer(name, value);
    for (const Declaration& declaration : declarationsOf(withoutComments(element.text("style"))))
        cascade.offer(declaration, inlineSpecificity, 0);
    Style style = parent;
    for (const QString& name : own)
        style.remove(name);
    for (const auto& [name, winner] : cascade.winners)
        if (winner.value != "inherit")
            style[name] = winner.value;
    return style;
}

double opacityOf(const Style& style, const QString& name) {
    return shareOf(style.value(name), 1);
}

QColor colorOf(const QString& paint, const Style& style) {
    const QString text =
        (paint.toLower() == "currentcolor" ? style.value("color", "black") : paint).toLower();
    // Qt has the alpha first, and no form with four digits.
    if (text.startsWith('#') && text.size() == 5)
        return QColor::fromString(QString("#%4%4%1%1%2%2%3%3").arg(text[1], text[2], text[3], text[4]));
    if (text.startsWith('#') && text.size() == 9)
        return QColor::fromString('#' + text.right(2) + text.mid(1, 6));
    if (!text.startsWith("rgb") && !text.startsWith("hsl"))
        return QColor::fromString(text == "none" ? "transparent" : text);
    const QStringList parts = text.section('(', 1).split(QRegularExpression("[ ,/)]+"), Qt::SkipEmptyParts);
    const auto byte = [&](int i, double whole) { return qRound(255 * shareOf(parts.value(i), whole)); };
    if (text.startsWith("rgb"))
        return {byte(0, 255), byte(1, 255), byte(2, 255), byte(3, 1)};
    const int hue = parts.value(0).remove("deg").section('.', 0, 0).toInt() % 360;
    return QColor::fromHsl((hue + 360) % 360, byte(1, 100), byte(2, 100), byte(3, 1)).toRgb();
}

bool paints(const Style& style, const QString& what) {
    const QColor color = colorOf(style.value(what, what == "fill" ? "black" : "none"), style);
    static const QRegularExpression zero("^[0.]+[a-z%]*$");
    return (!color.isValid() || color.alpha() > 0) && opacityOf(style, what + "-opacity") > 0 &&
           !zero.match(style.value(what + "-width", "1")).hasMatch();
}

} // namespace boxwright::svg
