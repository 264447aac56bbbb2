// The one palette, in a dark and a light version, and the icons drawn from it.
#pragma once
#include <boxwright/level.h>

#include <QColor>
#include <QIcon>
#include <QPainter>

namespace boxwright {

struct Theme {
    QColor canvas, panel, field, raised, border;
    QColor text, quietText, accent, onAccent;
    QColor staticBody, kinematicBody, dynamicBody;
    QColor sensor, error, hurt, joint, marker;

    /// The light theme's colors are strong enough for lines, and not for text.
    QColor asText(const QColor& color) const { return panel.lightness() > 128 ? color.darker(160) : color; }

    QColor colorOf(Role role) const {
        return role == Role::Solid    ? staticBody
               : role == Role::Sensor ? sensor
               : role == Role::Hit    ? error
                                      : hurt;
    }

    QColor colorOf(BodyType type) const {
        return type == BodyType::Static      ? staticBody
               : type == BodyType::Kinematic ? kinematicBody
                                             : dynamicBody;
    }
};

/// The one that goes with the application's palette, or the dark one without a display.
const Theme& theme();
void applyTheme(bool isLight);

/// Drawn at any size from resources/icons/NAME.svg, in the theme's text color unless another is named.
QIcon icon(const QString& name, QColor Theme::* color = &Theme::text);

/// A middle gray, on which both black and white art can be seen.
constexpr QColor thumbnailGround(0x70, 0x78, 0x86);

inline QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// For the edge of a line in this color, so that one of the two stands out on any art.
inline QColor casingOf(const QColor& color) {
    return qGray(color.rgb()) > 135 ? QColor(0x10, 0x12, 0x16, 170) : QColor(0xff, 0xff, 0xff, 190);
}

/// The pen with a width that no transform changes. Qt would count that in the screen's own pixels, which are
/// half as large at a scale of 2.
inline QPen unscaled(QPen pen, const QPainter& painter) {
    pen.setCosmetic(true);
    pen.setWidthF(pen.widthF() * painter.device()->devicePixelRatioF());
    return pen;
}

/// The sign of a definition that comes from a library.
void paintLibraryBadge(QPainter& painter, QPoint topRight);

} // namespace boxwright
