#include "widgets/common/theme.h"

#include "widgets/common/line_icon.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace boxwright {
namespace {

const Theme darkTheme{0x171a20, 0x20242c, 0x171a20, 0x2e333e, 0x323845, 0xdde1e8,
                      0x939cac, 0xffb040, 0x1a1408, 0xa9b1bf, 0x62aef7, 0x6fd398,
                      0xf0d264, 0xf2677a, 0xdc6cff, 0xc9a2ff, 0x5fd4d0};
const Theme lightTheme{0xfafbfc, 0xeceef2, 0xffffff, 0xd9dde5, 0xc9ced8, 0x20242c,
                       0x5a6270, 0xe08600, 0x1a1408, 0x434a57, 0x1670cf, 0x11894c,
                       0xa07c00, 0xcf2b44, 0xa322d0, 0x7a3fd1, 0x0b8480};

QByteArray resource(const QString& name) {
    QFile file(":/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, QColor Theme::* color) : m_name(std::move(name)), m_color(color) {}

    /// A window's icon is asked for in these.
    QList<QSize> availableSizes(QIcon::Mode, QIcon::State) override {
        return {{16, 16}, {32, 32}, {64, 64}, {128, 128}};
    }

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_color); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor color = mode == QIcon::Disabled
                                 ? theme().border.lighter(theme().panel.lightness() < 128 ? 160 : 85)
                             : state == QIcon::On && m_color == &Theme::text ? theme().accent
                                                                             : theme().*m_color;
        const QString key = m_name + color.name() + QString::number(size.width());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        if (const QByteArray svg = resource("icons/" + m_name + ".svg"); !svg.isEmpty())
            paintLineIcon(painter, svg.toStdString(), std::min(size.width(), size.height()), color);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    QColor Theme::* m_color;
};

QPalette paletteOf(const Theme& colors) {
    QPalette palette(colors.raised, colors.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, withAlpha(colors.quietText, 150));
    }
    palette.setColor(QPalette::Base, colors.field);
    palette.setColor(QPalette::Link, colors.kinematicBody);
    palette.setColor(QPalette::AlternateBase, colors.panel);
    palette.setColor(QPalette::ToolTipBase, colors.raised);
    palette.setColor(QPalette::PlaceholderText, colors.quietText);
    palette.setColor(QPalette::Highlight, withAlpha(colors.accent, 70));
    return palette;
}

} // namespace

const Theme& theme() {
    const bool hasPalette = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
    return hasPalette && QGuiApplication::palette().window().color() == lightTheme.panel ? lightTheme
                                                                                         : darkTheme;
}

void applyTheme(bool isLight) {
    const Theme& colors = isLight ? lightTheme : darkTheme;
    QString style = QString::fromUtf8(resource("style.qss"));
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@panel", colors.panel},
        {"@field", colors.field},
        {"@raised", colors.raised},
        {"@border", colors.border},
        {"@text", colors.text},
        {"@quiet", colors.quietText},
        {"@accent", colors.accent},
        {"@onAccent", colors.onAccent},
        {"@notice", colors.asText(colors.accent)},
        {"@error", colors.error},
        {"@selected", withAlpha(colors.accent, 48)}};
    for (const auto& [name, color] : names)
        style.replace(name, color.name(QColor::HexArgb));
    style.replace("@theme", isLight ? "light" : "dark");
    if (qApp->styleSheet() == style)
        return;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle("Fusion");
    const QFont font = QFontDatabase::hasFamily("Inter") ? QFont("Inter", QApplication::font().pointSize())
                                                         : QApplication::font();
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(colors));
    qApp->setStyleSheet(style);
    // Windows has fonts of its own for these, and a new style brings them back.
    for (const char* kind :
         {"QMenuBar", "QMenu", "QAbstractItemView", "QMessageBox", "QStatusBar", "QTipLabel"})
        if (QApplication::font(kind) != font)
            QApplication::setFont(font, kind);
}

QIcon icon(const QString& name, QColor Theme::* color) {
    return QIcon(new TintedIcon(name, color));
}

void paintLibraryBadge(QPainter& painter, QPoint topRight) {
    const QRect badge(topRight + QPoint(-18, 2), QSize(16, 16));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(badge, 4, 4);
    icon("library").paint(&painter, badge.adjusted(1, 1, -1, -1));
}

} // namespace boxwright
