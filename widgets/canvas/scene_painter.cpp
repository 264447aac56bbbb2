#include "widgets/canvas/scene_painter.h"

#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"

#include <QBrush>

#include <numbers>

namespace boxwright {
namespace {

constexpr double smallestDetailed = 6; ///< Pixels. Smaller bodies are drawn as rectangles.

class BodyPainter {
public:
    BodyPainter(QPainter& painter, const Scene& scene, const Camera& camera)
        : m_painter(painter), m_scene(scene), m_camera(camera) {}

    void paint(const SceneBody& entry) {
        const Body& body = *entry.body;
        if (body.kind != BodyKind::Body)
            return paintMarker(entry);
        const Vec2 size = entry.bounds.size() * m_camera.zoom;
        if (std::max(size.x, size.y) < smallestDetailed)
            return paintSpeck(entry);
        const Affine toScreen = m_toScreen * entry.frame;
        m_painter.setOpacity(entry.isEnabled.value_or(body.enabled) ? 1 : 0.4);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setTransform(toQt(toScreen));
        for (std::size_t i = 0; i < body.shapes.size(); ++i)
            if (hasArea(body.shapes[i].geometry) && isDrawn(entry, i))
                paintFill(entry, body.shapes[i], entry.path(i));
        for (const Image& image : body.images)
            paintImage(m_painter, m_scene, image, toScreen);
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        for (std::size_t i = 0; i < body.shapes.size(); ++i)
            if (isDrawn(entry, i))
                paintOutline(body, body.shapes[i], entry.path(i), toScreen);
        m_painter.resetTransform();
        m_painter.setOpacity(1);
        if (std::min(size.x, size.y) > 14)
            paintTypeMark(body.type, toQt(toScreen.origin));
    }

    /// As far as the view reaches, from the generator that the runtime uses.
    void paintEndlessHills(const SceneBody& entry) {
        const Rect view = Rect::around(transformed(m_camera.visible().corners(), entry.frame.inverse()));
        for (const Shape& shape : entry.body->shapes) {
            const auto* hills = std::get_if<Hills>(&shape.geometry);
            if (!hills || !hills->endless || std::min(hills->wavelength.x, hills->wavelength.y) < 1 ||
                view.high.x < hills->start.x)
                continue;
            const double stride = m_camera.meters(4);
            const double first = std::floor(std::max(view.low.x - hills->start.x, 0.0) / stride);
            const double last = std::min(view.high.x - hills->start.x + stride, 1e5) / stride;
            HillSequence sequence(*hills);
            Hill hill = sequence.next();
            QPainterPath path(toQt(hills->start + Vec2{first * stride, -hills->depth}));
            for (int i = 0; first + i <= last; ++i) {
                const double x = (first + i) * stride;
                while (x > hill.start + hill.wavelength)
                    hill = sequence.next();
                path.lineTo(toQt(hills->start + Vec2{x, hill.heightAt(x)}));
            }
            path.lineTo(path.currentPosition().x(), hills->start.y - hills->depth);
            path.closeSubpath();
            m_painter.setTransform(toQt(m_toScreen * entry.frame));
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            paintFill(entry, shape, path);
            m_painter.setRenderHint(QPainter::Antialiasing, true);
            paintOutline(*entry.body, shape, path, m_toScreen * entry.frame);
            m_painter.resetTransform();
        }
    }

private:
    QColor fillOf(const Shape& shape, bool isUnderArt) const {
        if (shape.role != Role::Solid)
            return withAlpha(m_theme.colorOf(shape.role), 45);
        const Material* material = findMaterial(m_scene.document(), shape.material);
        const QColor color = toQt(material ? material->color : Color{});
        return isUnderArt ? withAlpha(color, 70) : color;
    }

    static bool isDrawn(const SceneBody& entry, std::size_t index) {
        const Shape& shape = entry.body->shapes[index];
        const auto* hills = std::get_if<Hills>(&shape.geometry);
        return std::ranges::count(entry.shapesOff, shape.id.text) == 0 && !(hills && hills->endless);
    }

    void paintFill(const SceneBody& entry, const Shape& shape, const QPainterPath& path) {
        const bool isUnderArt = !entry.body->images.empty();
        m_painter.fillPath(path, fillOf(shape, isUnderArt));
        const Material* material = shape.role == Role::Solid && !isUnderArt
                                       ? findMaterial(m_scene.document(), shape.material)
                                       : nullptr;
        if (!material || material->texture.empty() || m_scene.pictures().picture(material->texture).isNull())
            return;
        // Static bodies share the world's tiling, so that touching ground shows no seam.
        const double pixel = 1 / std::max(m_scene.document().world.pixelsPerMeter, 0.01);
        QBrush texture(m_scene.pictures().picture(material->texture));
        texture.setTransform(toQt((entry.body->type == BodyType::Static ? entry.frame.inverse() : Affine()) *
                                  Affine::scale({pixel, -pixel}, {})));
        m_painter.fillPath(path, texture);
    }

    /// A star for a shape that overrides its material, and an arrow for a conveyor.
    void paintSurfaceMarks(const Shape& shape, const QRectF& bounds, double pixel) {
        const Material* material = findMaterial(m_scene.document(), shape.material);
        const double speed = shape.surfaceSpeed.value_or(material ? material->surfaceSpeed : 0);
        if (speed != 0)
            for (const double shift : {-5.0, 1.0})
                for (const double side : {-3.0, 3.0})
                    m_painter.drawLine(
                        bounds.center() + QPointF(std::copysign(1, speed) * shift, side) * pixel,
                        bounds.center() + QPointF(std::copysign(1, speed) * (shift + 4), 0) * pixel);
        for (int ray = 0; overridesMaterial(shape) && ray < 3; ++ray) {
            const QPointF arm = toQt(rotated({0, 4 * pixel}, ray * std::numbers::pi / 3));
            const QPointF center = bounds.center() + QPointF(14 * pixel, 0);
            m_painter.drawLine(center - arm, center + arm);
        }
    }

    /// Also a note, and an instance whose prefab is empty or missing.
    void paintMarker(const SceneBody& entry) {
        const BodyKind kind = entry.body->kind;
        const QColor color = kind == BodyKind::Marker ? m_theme.marker
                             : kind == BodyKind::Note ? m_theme.sensor
                                                      : m_theme.error;
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        m_painter.setPen(QPen(color, 1, Qt::DashDotLine));
        m_painter.setBrush(withAlpha(color, 12));
        for (std::size_t i = 0; i < entry.body->shapes.size(); ++i)
            m_painter.drawPath(toQt(m_toScreen * entry.frame).map(entry.path(i)));
        m_painter.setPen(QPen(color, 1.5));
        const QPointF center = toQt(m_toScreen(entry.frame.origin));
        if (kind == BodyKind::Marker)
            m_painter.drawEllipse(center, 5, 5);
        else
            m_painter.drawRect(QRectF(center - QPointF(5, 5), QSizeF(10, 10)));
        m_painter.drawLine(center, center + toQt(normalized(m_toScreen.linear(entry.frame.xAxis)) *
                                                 (kind == BodyKind::Marker ? 10 : 0)));
    }

    void paintSpeck(const SceneBody& entry) {
        const Vec2 corner = m_toScreen({entry.bounds.low.x, entry.bounds.high.y});
        const Vec2 size = entry.bounds.size() * m_camera.zoom;
        const QRect rect(qRound(corner.x), qRound(corner.y), std::max(1, qRound(size.x)),
                         std::max(1, qRound(size.y)));
        m_painter.fillRect(rect, m_theme.colorOf(entry.body->type));
    }

    void paintOutline(const Body& body, const Shape& shape, const QPainterPath& path,
                      const Affine& toScreen) {
        const bool isSolid = shape.role == Role::Solid;
        const auto* line = std::get_if<Line>(&shape.geometry);
        QPen pen(isSolid ? m_theme.colorOf(body.type) : m_theme.colorOf(shape.role), 1);
        pen.setCosmetic(true);
        pen.setStyle(shape.role == Role::Sensor ? Qt::DashLine
                     : shape.role == Role::Hurt ? Qt::DotLine
                                                : Qt::SolidLine);
        m_painter.setTransform(toQt(toScreen));
        m_painter.setBrush(Qt::NoBrush);
        if (line && isSolid) {
            QPen core(fillOf(shape, false), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            core.setCosmetic(true);
            m_painter.strokePath(path, core);
        }
        m_painter.setPen(pen);
        m_painter.drawPath(path);
        if (const auto* circle = std::get_if<Circle>(&shape.geometry);
            circle && isSolid && body.type != BodyType::Static)
            m_painter.drawLine(toQt(circle->center), toQt(circle->center + Vec2{circle->radius, 0}));
        const double pixel = m_camera.meters(1);
        if (line && line->solid != SolidSide::Both)
            paintTicks(*line, pixel);
        const QRectF bounds = path.controlPointRect();
        if (const Vec2 top{bounds.center().x(), bounds.bottom()}; shape.oneWay && isSolid)
            for (const double side : {-6.0, 6.0})
                m_painter.drawLine(toQt(top + Vec2{side, 4} * pixel), toQt(top + Vec2{0, 9} * pixel));
        if (isSolid)
            paintSurfaceMarks(shape, bounds, pixel);
        if (shape.role == Role::Hit)
            for (const double side : {-4.0, 4.0})
                m_painter.drawLine(bounds.center() + QPointF(side, 4) * pixel,
                                   bounds.center() - QPointF(side, 4) * pixel);
    }

    /// They point to the side from which the line stops bodies.
    void paintTicks(const Line& line, double pixel) {
        constexpr int maxTicksPerEdge = 300;
        Ring points = outlineOf(line).outer;
        if (line.closed && !points.empty())
            points.push_back(points.front());
        double ahead = 9 * pixel;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double span = distance(points[i - 1], points[i]);
            const Vec2 along = normalized(points[i] - points[i - 1]);
            for (; ahead < span; ahead += std::max(18 * pixel, span / maxTicksPerEdge)) {
                const Vec2 foot = points[i - 1] + along * ahead;
                m_painter.drawLine(
                    toQt(foot),
                    toQt(foot + leftOf(along) * (line.solid == SolidSide::Left ? 8 * pixel : -8 * pixel)));
            }
            ahead -= span;
        }
    }

    /// So that color is not the only sign: a dot at a dynamic body's origin, a diamond at a kinematic one's.
    void paintTypeMark(BodyType type, QPointF origin) {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.colorOf(type));
        if (type == BodyType::Dynamic)
            m_painter.drawEllipse(origin, 2, 2);
        if (type == BodyType::Kinematic)
            m_painter.drawPolygon(QPolygonF({{-3.5, 0}, {0, 3.5}, {3.5, 0}, {0, -3.5}}).translated(origin));
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Camera& m_camera;
    const Affine m_toScreen = m_camera.toScreen();
    const Theme& m_theme = theme();
};

} // namespace

void paintScene(QPainter& painter, const Scene& scene, const Camera& camera, const Rect& area) {
    painter.save();
    BodyPainter bodies(painter, scene, camera);
    for (const BodyId& id : scene.withEndlessHills())
        if (!scene.find(id)->isHidden && !scene.alone())
            bodies.paintEndlessHills(*scene.find(id));
    for (const SceneBody* entry : scene.within(area))
        bodies.paint(*entry);
    painter.restore();
}

void paintImage(QPainter& painter, const Scene& scene, const Image& image, const Affine& bodyToScreen) {
    const QImage& picture = scene.pictures().picture(image);
    const QSizeF size = scene.pictures().sizeOf(image);
    const QRectF rect(QPointF(-size.width() / 2, -size.height() / 2), size);
    const Affine toScreen =
        bodyToScreen * frameOf(image, scene.document().world) * Affine::scale({1, -1}, {});
    painter.save();
    painter.setTransform(toQt(toScreen));
    if (picture.isNull()) {
        painter.setPen(QPen(theme().error, 0));
        painter.setBrush(withAlpha(theme().error, 30));
        painter.drawRect(rect);
        painter.drawLines(
            {QLineF(rect.topLeft(), rect.bottomRight()), QLineF(rect.topRight(), rect.bottomLeft())});
    } else {
        painter.setOpacity(painter.opacity() * std::clamp(image.opacity, 0.0, 1.0));
        painter.setRenderHint(QPainter::SmoothPixmapTransform,
                              image.smooth || length(toScreen.xAxis) < 0.999);
        painter.drawImage(rect, picture);
    }
    painter.restore();
}

void paintGrid(QPainter& painter, const Camera& camera, double step) {
    constexpr double leastSpacing = 10; // Pixels.
    constexpr int linesPerMajor = 4;
    while (step * camera.zoom < leastSpacing)
        step *= linesPerMajor;
    const Rect view = camera.visible();
    const auto colorOf = [](long long line) {
        return withAlpha(theme().quietText, line == 0 ? 64 : line % linesPerMajor == 0 ? 24 : 9);
    };
    for (auto line = std::llround(view.low.x / step); static_cast<double>(line) * step <= view.high.x; ++line)
        painter.fillRect(qRound(camera.toScreen()({static_cast<double>(line) * step, 0}).x - 0.5), 0, 1,
                         qRound(camera.viewport.y), colorOf(line));
    for (auto line = std::llround(view.low.y / step); static_cast<double>(line) * step <= view.high.y; ++line)
        painter.fillRect(0, qRound(camera.toScreen()({0, static_cast<double>(line) * step}).y - 0.5),
                         qRound(camera.viewport.x), 1, colorOf(line));
}

} // namespace boxwright
