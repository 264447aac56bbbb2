#include "widgets/common/line_icon.h"

#include "core/exchange/import/svg/syntax.h"
#include "widgets/common/qt_types.h"

namespace boxwright {
namespace {

QPainterPath outlineOfElement(const XmlElement& element) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (element.name == "circle")
        path.addEllipse({element.number("cx"), element.number("cy")}, element.number("r"),
                        element.number("r"));
    else if (element.name == "rect")
        path.addRoundedRect(element.number("x"), element.number("y"), element.number("width"),
                            element.number("height"), element.number("rx"), element.number("rx"));
    else
        for (const Contour& contour : svg::pathOf(element))
            appendTo(path, contour);
    return toQt(svg::transformOf(element)).map(path);
}

} // namespace

void paintLineIcon(QPainter& painter, std::string_view source, double side, const QColor& color) {
    const XmlElement root = parseXml(source);
    const double scale = side / svg::numbersOf(root, "viewBox").at(2);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    for (const XmlElement& element : root.children) {
        const auto brushOf = [&](const char* attribute) {
            const QString name = element.text(attribute, root.text(attribute, "none"));
            return name == "none" ? QBrush() : QBrush(name == "currentColor" ? color : QColor(name));
        };
        QPen pen(brushOf("stroke"), element.number("stroke-width", root.number("stroke-width", 1)),
                 Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (element.find("stroke-dasharray")) {
            QList<qreal> dashes;
            for (const double length : svg::numbersOf(element, "stroke-dasharray"))
                dashes << length / pen.widthF();
            pen.setDashPattern(dashes);
        }
        const QPainterPath outline = outlineOfElement(element);
        painter.fillPath(outline, brushOf("fill"));
        painter.strokePath(outline, pen);
    }
}

} // namespace boxwright
