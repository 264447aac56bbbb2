// Imports a .pes project: a big-endian Qt 4 data stream, in pixels from the picture's bottom left, with y up.
#include "core/exchange/import/body_row.h"
#include "core/exchange/import/importers.h"

#include <QDataStream>
#include <QMetaType>
#include <QVariant>
#include <QVariantMap>

namespace boxwright {
namespace {

/// QDataStream would build any type that a file names, and reserve any length. This reads only what is known.
class PesStream {
public:
    explicit PesStream(const std::string& bytes)
        : m_stream(QByteArray::fromRawData(bytes.data(), std::ssize(bytes))) {}

    template <class Number>
    Number read() {
        m_stream.setFloatingPointPrecision(sizeof(Number) == 4 ? QDataStream::SinglePrecision
                                                               : QDataStream::DoublePrecision);
        Number number{};
        m_stream >> number;
        if (m_stream.status() != QDataStream::Ok)
            fail("it ends too early");
        if (!(std::abs(static_cast<double>(number)) < 1e12))
            fail("a number is out of range");
        return number;
    }

    Vec2 point() { return {read<double>(), read<double>()}; }

    /// Of things that take at least a byte each.
    quint32 count() {
        const auto number = read<quint32>();
        if (number > m_stream.device()->bytesAvailable())
            fail("it ends too early");
        return number;
    }

    void expect(const char* tag, quint32 newest) {
        for (const char letter : std::string_view(tag))
            if (read<qint8>() != letter)
                fail(std::string(tag) + " was expected");
        if (const auto version = read<quint32>(); version > newest)
            refuse("A record has version " + std::to_string(version) +
                   ", from a newer PhysicsEditor than Boxwright knows.");
    }

    QString text() {
        QString letters;
        const auto bytes = read<quint32>();
        for (quint32 i = 0; bytes != 0xffffffff && i < bytes / 2; ++i)
            letters += QChar(read<quint16>());
        return letters;
    }

    QVariantMap map(int depth = 0) {
        QVariantMap values;
        for (quint32 left = count(); left > 0; --left) {
            const QString key = text();
            values[key] = value(depth);
        }
        return values;
    }

private:
    static constexpr quint32 qt4Float = 135;

    QVariant value(int depth) {
        const auto type = read<quint32>();
        read<qint8>(); // Whether it is null.
        if (depth > 8)
            fail("its values are nested too deep");
        switch (type) {
        case QMetaType::UnknownType: return text();
        case QMetaType::Bool: return read<qint8>() != 0;
        case QMetaType::Int: return read<qint32>();
        case QMetaType::UInt: return read<quint32>();
        case QMetaType::Double: return read<double>();
        // Qt 4.6 and later write a float with the stream's precision, which is double.
        case qt4Float: return read<double>();
        case QMetaType::QString: return text();
        case QMetaType::QVariantMap: return map(depth + 1);
        case QMetaType::QSize: return QSize{read<qint32>(), read<qint32>()};
        case QMetaType::QPoint: return QPoint{read<qint32>(), read<qint32>()};
        case QMetaType::QPointF: return QPointF{read<double>(), read<double>()};
        case QMetaType::QStringList:
        case QMetaType::QVariantList: break;
        default: fail("a value has the unknown type " + std::to_string(type));
        }
        QStringList list;
        for (quint32 left = count(); left > 0; --left)
            list << (type == QMetaType::QStringList ? text() : value(depth + 1).toString());
        return list;
    }

    [[noreturn]] void fail(const std::string& why) const {
        refuse("The project is damaged near byte " + std::to_string(m_stream.device()->pos()) + ": " + why +
               '.');
    }

    QDataStream m_stream;
};

/// Each of PhysicsEditor's exporters has its own names.
QVariant firstOf(const QVariantMap& values, std::initializer_list<const char*> keys,
                 const QVariant& fallback) {
    const auto found = std::ranges::find_if(keys, [&](const char* key) { return values.contains(key); });
    return found == keys.end() ? fallback : values[*found];
}

double numberInNode(const QVariantMap& values, std::initializer_list<const char*> keys, double fallback) {
    const double number = firstOf(values, keys, fallback).toDouble();
    return std::isfinite(number) ? number : fallback;
}

Shape readFixture(Intake& intake, PesStream& stream, const Affine& toBody,
                  const std::vector<std::string>& layerNames) {
    stream.expect("FIXT", 4);
    const bool isCircle = stream.read<quint16>() == 'C';
    const QVariantMap values = stream.map();
    stream.expect(isCircle ? "CIRC" : "POLY", 1);
    Ring points;
    for (quint32 left = isCircle ? 1 : stream.count(); left > 0; --left)
        points.push_back(tidy(toBody(stream.point())));
    Shape shape;
    shape.id = {firstOf(values, {"id", "label"}, {}).toString().toStdString()};
    shape.geometry = isCircle ? Geometry(Circle{tidy(stream.read<double>() * toBody.xAxis.x), points.front()})
                              : Polygon{points, {}, {}};
    shape.role = firstOf(values, {"is_sensor", "isSensor"}, false).toBool() ? Role::Sensor : Role::Solid;
    shape.group = firstOf(values, {"filter_groupIndex", "filter_group_index"}, 0).toInt();
    // A project leaves out what is at PhysicsEditor's defaults.
    intake.setSurface(shape, {numberInNode(values, {"density"}, 2), numberInNode(values, {"friction"}, 0),
                              numberInNode(values, {"restitution", "bounce"}, 0)});
    intake.setFilter(shape, firstOf(values, {"filter_categoryBits", "filter_category_bits"}, 1).toInt(),
                     firstOf(values, {"filter_maskBits", "filter_mask_bits"}, 0xffff).toInt(), layerNames);
    return shape;
}

void readBody(Intake& intake, PesStream& stream, BodyRow& row, const std::vector<std::string>& layerNames) {
    stream.expect("BODY", 5);
    const QVariantMap values = stream.map();
    Body body;
    body.name = values["name"].toString().toStdString();
    body.fixedRotation = values["fixed_rotation"].toBool();
    body.bullet = values["is_bullet"].toBool();
    body.allowSleep = values.value("allow_sleep", true).toBool();
    body.linearDamping = numberInNode(values, {"linear_damping"}, 0);
    body.angularDamping = numberInNode(values, {"angular_damping"}, 0);
    const QPointF anchor = values["anchorPointAbs"].toPointF();
    const double scale = 1 / intake.settings().pixelsPerMeter;
    const Affine toBody = Affine::scale({scale, scale}, {}) * Affine::shift({-anchor.x(), -anchor.y()});
    for (quint32 left = stream.count(); left > 0; --left)
        body.shapes.push_back(readFixture(intake, stream, toBody, layerNames));
    if (!body.shapes.empty() && firstOf(values, {"is_dynamic", "dynamic"}, true).toBool())
        body.type = BodyType::Dynamic;

    const QSize size = values["size"].toSize().expandedTo({0, 0});
    const Rect art = Rect::between(
        toBody({}), toBody({static_cast<double>(size.width()), static_cast<double>(size.height())}));
    if (const QString name = firstOf(values, {"currentImageName", "imageFileName"}, {}).toString();
        !name.isEmpty())
        body.images.push_back({{.id = "art",
                                .file = intake.picture(name, intake.folder()).file,
                                .center = tidy(art.center()),
                                .smooth = true},
                               {}});
    row.add(std::move(body), art);
}

} // namespace

void importPhysicsEditor(Intake& intake) {
    PesStream stream(intake.bytes());
    stream.expect("PYED", 5);
    stream.text(); // The exporter's id and title.
    stream.text();
    const QVariantMap settings = stream.map();
    if (const double ratio = numberInNode(settings, {"ptm_ratio"}, 0);
        ratio > 0 && ratio != intake.settings().pixelsPerMeter)
        intake.note("The project was made for " + json::numberText(ratio) + " pixels a meter.", {},
                    "Import it with that many to get the sizes that its game had.");
    std::vector<std::string> layerNames;
    for (const QString& name : settings["filter_bitfield"].toStringList())
        layerNames.push_back(name.toStdString());
    BodyRow row(intake);
    for (quint32 left = stream.count(); left > 0; --left)
        readBody(intake, stream, row, layerNames);
}

} // namespace boxwright
