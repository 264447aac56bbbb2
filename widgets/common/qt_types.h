// Converts between the core's types and Qt's.
#pragma once
#include "core/geometry/curves.h"

#include <boxwright/level.h>

#include <QCollator>
#include <QColor>
#include <QCoreApplication>
#include <QPainterPath>
#include <QTransform>

#include <string_view>

namespace boxwright {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}

inline QColor toQt(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

inline QTransform toQt(const Affine& a) {
    return {a.xAxis.x, a.xAxis.y, a.yAxis.x, a.yAxis.y, a.origin.x, a.origin.y};
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}

inline Color fromQt(const QColor& color) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(color.red()), byte(color.green()), byte(color.blue()), byte(color.alpha())};
}

/// For interface text outside a class.
inline QString tr(const char* text) {
    return QCoreApplication::translate("Editor", text);
}

/// For labels and help that come from a field table.
inline QString translated(std::string_view text) {
    return QCoreApplication::translate("Fields", std::string(text).c_str());
}

template <class Definition>
QString nameOrId(const Definition& definition) {
    return toQt(definition.name.empty() ? definition.id : definition.name);
}

/// For a name inside other text. Its letters and direction marks then cannot turn that text around.
inline QString isolated(QString name) {
    const auto isMark = [](QChar letter) {
        return (letter >= u'\u202a' && letter <= u'\u202e') || (letter >= u'\u2066' && letter <= u'\u2069');
    };
    name.removeIf(isMark);
    const bool hasRightToLeft = std::ranges::any_of(name, [](QChar letter) {
        return letter.direction() == QChar::DirR || letter.direction() == QChar::DirAL;
    });
    return hasRightToLeft ? u'\u2068' + name + u'\u2069' : name;
}

/// As a reader would sort names: "Link 2" comes before "link 10".
inline auto nameOrder() {
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    return [collator](const QString& a, const QString& b) { return collator.compare(a, b) < 0; };
}

/// Tooltips guess at markup, so users' text must be escaped.
inline QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// Buttons and menus take an ampersand for a mnemonic.
inline QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

inline void appendTo(QPainterPath& path, const Contour& contour) {
    if (contour.nodes.empty())
        return;
    path.moveTo(toQt(contour.nodes.front().point));
    for (std::size_t i = 0; i < contour.edgeCount(); ++i) {
        const Cubic edge = contour.edge(i);
        if (edge.isStraight())
            path.lineTo(toQt(edge.to));
        else
            path.cubicTo(toQt(edge.leaving), toQt(edge.arriving), toQt(edge.to));
    }
    if (contour.closed)
        path.closeSubpath();
}

} // namespace boxwright
