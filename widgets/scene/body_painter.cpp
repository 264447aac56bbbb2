#include "widgets/scene/body_painter.h"

#include "core/document/shapes/edge_materials.h"
#include "core/runtime/look/sketcher.h"
#include "widgets/common/qt_types.h"
#include "widgets/common/theme.h"
#include "widgets/scene/tile_painter.h"

#include <QBrush>

#include <array>
#include <numbers>
#include <utility>

namespace boxwright {
namespace {

constexpr double smallestDetailed = 6; ///< Pixels. Smaller bodies are drawn as rectangles.

/// Qt starts the dashes of a thinner pen where the clip cuts the line, which leaves seams after panning.
constexpr double dashedWidth = 1.01;

constexpr double offOpacity = 0.18; ///< Of a body that is switched off.

class BodyPainter {
public:
    BodyPainter(const PaintJob& job, const Sight& sight)
        : m_painter(job.painter), m_scene(job.scene), m_camera(job.camera),
          m_pictureDetail(job.pictureDetail),
          m_toScreen(job.camera.toScreen() * Affine::shift(sight.repetition)),
          m_tint(tintOf(layerOf(job.scene.document(), *sight.entry->item))) {}

    void paint(const SceneItem& entry) {
        // An instance is drawn as its parts, so it comes here only if its prefab is empty or missing.
        entry.item->visit([&](const Body& body) { paintBody(entry, body); },
                          [&](const Marker&) { paintSign(entry, m_theme.marker); },
                          [&](const Note&) { paintSign(entry, m_theme.sensor); },
                          [&](const Instance&) { paintSign(entry, m_theme.error); },
                          [&](const Tiles& layer) {
                              paintTiles(m_painter, m_scene.pictures(), layer.tiles,
                                         m_scene.document().world.pixelsPerMeter,
                                         m_toScreen * entry.transform, m_tint);
                          });
    }

    void paintBody(const SceneItem& entry, const Body& body) {
        const Vec2 size = entry.bounds.size() * m_camera.zoom;
        if (std::max(size.x, size.y) < (body.images.empty() ? smallestDetailed : smallestDetailed / 2))
            return paintSpeck(entry.bounds, body.type);
        const Affine toScreen = m_toScreen * entry.transform;
        const bool hasMark = std::min(size.x, size.y) > 14;
        const double presence = entry.isEnabled.value_or(body.enabled) ? 1 : offOpacity;
        Color tint = entry.tint ? *entry.tint : boxwright::tintOf(body);
        // Pictures are kept for each tint, so the opacity, which fades most often, is left to the painter.
        const double opacity = presence * std::exchange(tint.alpha, 255) / 255;
        m_tint = tinted(m_tint, tint);
        m_painter.setOpacity(opacity);
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.setTransform(toQt(toScreen));
        for (std::size_t i = 0; i < body.shapes.size(); ++i)
            if (hasArea(body.shapes[i].geometry) && isOn(entry, i))
                paintFill(entry, body.shapes[i], entry.path(i));
        if (m_scene.stripReach() > 0) {
            m_painter.resetTransform();
            paintMeshes(m_painter, m_scene.pictures(), m_scene.ownStripsOf(entry), toScreen,
                        withOpacity(m_tint, opacity));
            m_painter.setTransform(toQt(toScreen));
        }
        for (const Image& image : body.images)
            paintImage(m_painter, m_scene, image, toScreen, m_pictureDetail, m_tint);
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        for (std::size_t i = 0; i < body.shapes.size(); ++i) {
            const bool isOff = isSwitchedOff(entry, body.shapes[i]);
            m_painter.setOpacity(isOff || presence < 1 ? 2 * offOpacity : 1);
            if (isOff ? !entry.isRunning : isOn(entry, i))
                paintOutline(body, body.shapes[i], entry.path(i), toScreen);
        }
        m_painter.resetTransform();
        m_painter.setOpacity(1);
        if (hasMark)
            paintTypeMark(body.type, toScreen.origin);
    }

    /// From the generator that the runtime uses.
    void paintEndlessHills(const SceneItem& entry) {
        const Rect view = Rect::around(transformed(m_camera.visible().corners(), entry.transform.inverse()));
        for (const Shape& shape : entry.item->shapes()) {
            const auto* hills = std::get_if<Hills>(&shape.geometry);
            if (!hills || !hills->endless || !hasPhysics(shape) ||
                std::min(hills->wavelength.x, hills->wavelength.y) < 1 || view.high.x < hills->start.x)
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
            m_painter.setTransform(toQt(m_toScreen * entry.transform));
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            paintFill(entry, shape, path);
            m_painter.resetTransform();
            paintStrips(stripsOfHills(entry, shape, view), m_toScreen * entry.transform);
            m_painter.setRenderHint(QPainter::Antialiasing, true);
            paintOutline(*entry.body(), shape, path, m_toScreen * entry.transform);
            m_painter.resetTransform();
        }
    }

    void paintStrips(std::span<const LevelMesh> meshes, const Affine& toScreen) {
        paintMeshes(m_painter, m_scene.pictures(), meshes, toScreen, m_tint);
    }

    void paintWorldStrips(std::span<const LevelMesh> meshes) { paintStrips(meshes, m_toScreen); }

private:
    static Color tintOf(const Layer& layer) { return withOpacity(layer.tint, layer.opacity); }

    std::vector<LevelMesh> stripsOfHills(const SceneItem& entry, const Shape& shape, const Rect& view) const {
        constexpr double widestDressed = 2000; // m
        const auto sizeOf = [this](const std::string& file) { return m_scene.pictures().pixelsOf(file); };
        const Dress dress = Tailor{m_scene.document(), sizeOf}.dressOf(shape);
        const Hills& hills = std::get<Hills>(shape.geometry);
        std::vector<LevelMesh> meshes;
        if (!shape.strips || !isDrawn(shape, !entry.item->images().empty()) || view.size().x > widestDressed)
            return meshes;
        HillSequence sequence(hills);
        for (auto [hill, number] = std::pair(sequence.next(), std::size_t{0});
             hill.start < std::min(view.high.x - hills.start.x, 1e5); hill = sequence.next(), ++number)
            if (hills.start.x + hill.start + hill.wavelength > view.low.x)
                addStrips(dress, borderOf(hill, number, hills.start), meshes);
        return meshes;
    }

    QColor fillOf(const Shape& shape, bool isUnderArt) const {
        if (shape.role != Role::Solid && isUnderArt)
            return withAlpha(m_theme.colorOf(shape.role), 45);
        const Material* material = findMaterial(m_scene.document(), shape.material);
        const QColor color = toQt(tinted(material ? material->color : Color{}, tinted(shape.tint, m_tint)));
        return isUnderArt ? withAlpha(color, 70) : color;
    }

    static bool isSwitchedOff(const SceneItem& entry, const Shape& shape) {
        return entry.shapesOff ? std::ranges::count(*entry.shapesOff, shape.id.text) > 0 : !shape.enabled;
    }

    static bool isOn(const SceneItem& entry, std::size_t index) {
        const Shape& shape = entry.item->shapes()[index];
        const auto* hills = std::get_if<Hills>(&shape.geometry);
        return !isSwitchedOff(entry, shape) && !(hills && hills->endless && hasPhysics(shape));
    }

    void paintFill(const SceneItem& entry, const Shape& shape, const QPainterPath& path) {
        const bool isSeen = isDrawn(shape, !entry.item->images().empty());
        const auto sizeOf = [this](const std::string& file) { return m_scene.pictures().pixelsOf(file); };
        const Dress dress = Tailor{m_scene.document(), sizeOf}.dressOf(shape);
        const LevelMaterial& material = dress.material;
        if (!isSeen || material.texture.empty())
            return m_painter.fillPath(path, fillOf(shape, !isSeen));
        const QImage picture = m_scene.pictures().textureOf(material, tinted(shape.tint, m_tint));
        if (picture.isNull())
            return m_painter.fillPath(path, toQt(placeholderColor));
        if (m_scene.pictures().hasTranslucentTexture(material))
            m_painter.fillPath(path, fillOf(shape, false));
        const Vec2 tile = dress.tileSize();
        QBrush texture(picture);
        texture.setTransform(toQt(
            (isDressedInWorld(*entry.body()) ? entry.transform.inverse() : Affine()) *
            Affine{{tile.x / picture.width(), 0}, {0, -tile.y / picture.height()}, material.textureOffset}));
        m_painter.setRenderHint(QPainter::SmoothPixmapTransform, material.smooth);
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

    /// For an item without physics: its area, and a circle or square at its origin.
    void paintSign(const SceneItem& entry, const QColor& color) {
        const bool isMarker = entry.item->is<Marker>();
        m_painter.setRenderHint(QPainter::Antialiasing, true);
        for (std::size_t i = 0; i < entry.item->shapes().size(); ++i)
            paintUnderDashes(toQt(m_toScreen * entry.transform).map(entry.path(i)), color);
        m_painter.setPen(QPen(color, dashedWidth, Qt::DashDotLine));
        m_painter.setBrush(withAlpha(color, isMarker && entry.item->as<Marker>()->limitsCamera ? 0 : 12));
        for (std::size_t i = 0; i < entry.item->shapes().size(); ++i)
            m_painter.drawPath(toQt(m_toScreen * entry.transform).map(entry.path(i)));
        m_painter.setPen(QPen(color, 1.5));
        const QPointF center = toQt(m_toScreen(entry.transform.origin));
        if (isMarker)
            m_painter.drawEllipse(center, 5, 5);
        else
            m_painter.drawRect(QRectF(center - QPointF(5, 5), QSizeF(10, 10)));
        m_painter.drawLine(center, center + toQt(normalized(m_toScreen.linear(entry.transform.xAxis)) *
                                                 (isMarker ? 10 : 0)));
    }

    void paintSpeck(const Rect& bounds, BodyType type) {
        const Vec2 corner = m_toScreen({bounds.low.x, bounds.high.y});
        const Vec2 size = bounds.size() * m_camera.zoom;
        m_painter.fillRect(QRect(qRound(corner.x), qRound(corner.y), std::max(1, qRound(size.x)),
                                 std::max(1, qRound(size.y))),
                           m_theme.colorOf(type));
    }

    void paintOutline(const Body& body, const Shape& shape, const QPainterPath& path,
                      const Affine& toScreen) {
        const bool isSolid = shape.role == Role::Solid;
        const auto* line = std::get_if<Line>(&shape.geometry);
        QPen pen(isSolid ? m_theme.colorOf(body.type) : m_theme.colorOf(shape.role),
                 shape.role == Role::Sensor || shape.role == Role::Hurt ? dashedWidth : 1);
        if (!hasPhysics(shape))
            pen.setColor(withAlpha(m_theme.quietText, 70));
        // Solids are many, and stay one pixel of the screen wide, which is several times as quick.
        pen.setCosmetic(true);
        if (!isSolid)
            pen = unscaled(pen, m_painter);
        pen.setStyle(shape.role == Role::Sensor ? Qt::DashLine
                     : shape.role == Role::Hurt ? Qt::DotLine
                                                : Qt::SolidLine);
        m_painter.setTransform(toQt(toScreen));
        m_painter.setBrush(Qt::NoBrush);
        const Material* material = findMaterial(m_scene.document(), shape.material);
        if (line && isSolid && !(material && !material->edges.empty() && shape.strips)) {
            const QPen core(fillOf(shape, false), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
            m_painter.strokePath(path, unscaled(core, m_painter));
        }
        paintMaterialEdges(shape);
        if (!isSolid && hasPhysics(shape))
            paintUnderDashes(path, pen.color());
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

    /// The gaps of a dashed line then have a color too, and one of the two stands out on any art.
    void paintUnderDashes(const QPainterPath& path, const QColor& color) {
        m_painter.strokePath(path, unscaled(QPen(withAlpha(casingOf(color), 255), 1), m_painter));
    }

    void paintMaterialEdges(const Shape& shape) {
        for (const MaterialEdge& edge : materialEdgesOf(shape.geometry)) {
            const Material* material = findMaterial(m_scene.document(), edge.material);
            const QPen pen(material ? toQt(material->color) : m_theme.error, 4, Qt::SolidLine, Qt::FlatCap);
            QPolygonF points;
            for (const Vec2 point : edge.points)
                points << toQt(point);
            m_painter.setPen(unscaled(pen, m_painter));
            m_painter.drawPolyline(points);
        }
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
    void paintTypeMark(BodyType type, Vec2 origin) {
        if (type == BodyType::Static || !(length(origin) < 1e6))
            return;
        const QPointF center = toQt(origin);
        if (type == BodyType::Dynamic)
            return m_painter.fillRect(QRect(center.toPoint() - QPoint(1, 1), QSize(3, 3)),
                                      m_theme.colorOf(type));
        const std::array corners{center - QPointF(3.5, 0), center + QPointF(0, 3.5), center + QPointF(3.5, 0),
                                 center - QPointF(0, 3.5)};
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.colorOf(type));
        m_painter.drawConvexPolygon(corners.data(), corners.size());
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const Camera& m_camera;
    double m_pictureDetail;
    Affine m_toScreen;
    Color m_tint;
    const Theme& m_theme = theme();
};

} // namespace

void paintItem(const PaintJob& job, const Sight& sight) {
    BodyPainter(job, sight).paint(*sight.entry);
}

void paintEndlessHills(const PaintJob& job, const SceneItem& entry) {
    BodyPainter(job, {&entry}).paintEndlessHills(entry);
}

void paintTerrainStrips(const PaintJob& job, const Sight& host, std::span<const LevelMesh> meshes) {
    BodyPainter(job, host).paintWorldStrips(meshes);
}

} // namespace boxwright
