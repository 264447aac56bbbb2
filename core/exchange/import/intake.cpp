#include "core/exchange/import/intake.h"

#include "core/document/bake/shape_pieces.h"
#include "core/document/expansion.h"
#include "core/document/joints/joints.h"
#include "core/exchange/picture.h"
#include "core/geometry/regions/regions.h"
#include "core/runtime/format/json.h"
#include "core/runtime/format/limits.h"
#include "core/runtime/format/tables/material_fields.h"

#include <boxwright/safe_polygon.h>

#include <QByteArrayView>
#include <QColor>

namespace boxwright {
namespace {

constexpr std::size_t maxImportedMaterials = 200;
constexpr std::size_t maxNotes = 200;

std::string shortNumber(double number) {
    return QString::number(number, 'g', 6).toStdString();
}

/// Brings the record's own settings within their ranges, and calls `changed` for each that was not. Lengths
/// are left alone, since a changed one would be another level.
void clampSettings(const FieldTable& table, void* record, const std::function<void(const Field&)>& changed) {
    for (const Field& field : table.fields) {
        const auto clamp = [&]<class Number>(const Number* place) {
            const auto within = static_cast<Number>(std::clamp<double>(*place, field.least, field.greatest));
            if (std::exchange(*const_cast<Number*>(place), within) != within)
                changed(field);
        };
        if (field.type->kind == ValueKind::Number)
            clamp(static_cast<const double*>(field.in(record)));
        else if (field.type->kind == ValueKind::Integer)
            clamp(static_cast<const int*>(field.in(record)));
        else if (field.type->kind == ValueKind::Optional && field.type->element->kind == ValueKind::Number)
            field.type->forEach(field.in(record),
                                [&](const void* number) { clamp(static_cast<const double*>(number)); });
    }
}

/// Why Box2D can make nothing of it, or nothing.
std::string faultOf(const Geometry& geometry) {
    if (const auto* circle = std::get_if<Circle>(&geometry); circle && circle->radius < 0.001)
        return "A circle under 1 mm in radius";
    if (const Vec2 size = extentOf(geometry).rect.size();
        !hasPoints(geometry) && std::min(size.x, size.y) < 0.002)
        return "A shape under 2 mm across";
    return !hasErrors(checkGeometry(geometry)) ? ""
           : hasArea(geometry)                 ? "A polygon without area"
                                               : "A line without length";
}

} // namespace

void refuseOversized(const Geometry& geometry, const Place::Item& item) {

    const auto isNear = [](Vec2 point) {
        return std::abs(point.x) <= maxPieceCoordinate && std::abs(point.y) <= maxPieceCoordinate;
    };
    for (const Contour& contour : contoursOf(geometry)) {
        if (!std::ranges::all_of(contour.nodes, [&](const Node& node) {
                return isNear(node.point) && isNear(node.in) && isNear(node.out);
            }))
            throw Problem{Severity::Error,
                          {{item}},
                          "A shape reaches more than 10 km from its body.",
                          "Import it with more pixels a meter."};
    }
    if (pointCountOf(geometry) > maxShapePoints)
        throw Problem{Severity::Error,
                      {{item}},
                      "A shape has more than 100,000 points once its curves are flattened.",
                      "Simplify it, or import it with more pixels a meter."};
    if (hasArea(geometry) && crossMoreThan(outlineOf(geometry), maxShapeCrossings))
        throw Problem{
            Severity::Error, {{item}}, "An outline crosses itself more than 10,000 times.", "Simplify it."};
}

std::string IdPool::take(std::string name, const char* fallback) {
    std::ranges::replace(name, '/', '-');
    const std::string stem = name.empty() ? fallback : name;
    for (std::string id = stem;; id = stem + '-' + std::to_string(++m_counts[stem]))
        if (m_counts.emplace(id, 1).second)
            return id;
}

Intake::Intake(const QString& file, const ImportSettings& settings) : Intake(settings) {
    m_file = file;
    m_bytes = bytesOf(file);
}

Intake::Intake(const ImportSettings& settings) : m_settings(settings) {
    m_document.world.pixelsPerMeter = settings.pixelsPerMeter;
}

bool Intake::hasPart(const QFileInfo& file, const std::string& noun, const QString& name,
                     const std::string& follows) {
    constexpr std::size_t maxParts = 10'000;
    if (const std::string path = realPath(file.filePath()).toStdString();
        std::ranges::count(m_partFiles, path) == 0)
        m_partFiles.push_back(path);
    if (m_partFiles.size() > maxParts)
        refuse("The file names more than 10,000 others.");
    if (!file.isFile())
        note("The " + noun + ' ' + json::inQuotes(name.toStdString()) + " is missing, so " + follows + '.',
             {}, "Put it there, and import again.");
    return file.isFile();
}

void inPartFile(const std::string& noun, const QFileInfo& file, const std::function<void()>& read) {
    try {
        read();
    } catch (Problem& problem) {
        const int line = std::exchange(problem.place.line, 0);
        problem.place.items.insert(problem.place.items.begin(), {noun, file.fileName().toStdString()});
        if (line > 0)
            problem.cause = "Line " + std::to_string(line) + ": " + problem.cause;
        throw;
    }
}

void Intake::makeSound(Layer& layer) {
    for (const auto& [key, value] : {std::pair("parallax", &layer.parallax), {"repeat", &layer.repeat}}) {
        const Field& field = *fieldsOf(Tag<Layer>{}).find(key);
        const Vec2 within{std::clamp(value->x, field.least, field.greatest),
                          std::clamp(value->y, field.least, field.greatest)};
        if (std::exchange(*value, within) != within)
            note("A layer's " + std::string(key) + " was brought within its range.", {"layer", layer.name});
    }
}

void Intake::progress(double share) {
    m_share = std::max(m_share, share);
    if (m_settings.progress && !m_settings.progress(m_share))
        throw Canceled();
}

void Intake::note(const std::string& cause, const Place::Item& item, const std::string& remedy) {
    const std::string listed = m_notes.size() < maxNotes || m_noted.contains(cause)
                                   ? cause
                                   : "There is more than this report lists.";
    const auto [entry, isNew] = m_noted.try_emplace(listed, m_notes.size(), 0);
    if (isNew)
        m_notes.push_back({Severity::Warning, item.id.empty() ? Place() : Place{{item}}, listed, remedy});
    ++entry->second.second;
}

void Intake::setSurface(Shape& shape, Surface surface) {
    Material material;
    for (const auto& [to, from] : {std::pair(&material.density, surface.density),
                                   {&material.friction, surface.friction},
                                   {&material.restitution, surface.restitution}})
        *to = QString::number(from, 'g', 6).toDouble();
    makeSound(material, {});
    // The values are the id, so that two imports into one project share a material.
    material.id = 'd' + shortNumber(material.density) + "-f" + shortNumber(material.friction) + "-r" +
                  shortNumber(material.restitution);
    shape.material = material.id;
    if (findMaterial(m_document, material.id))
        return;
    if (m_document.materials.size() >= maxImportedMaterials) {
        shape.material.clear();
        std::tie(shape.density, shape.friction, shape.restitution) =
            std::tie(material.density, material.friction, material.restitution);
        return;
    }
    material.name = "Density " + shortNumber(material.density) + ", friction " +
                    shortNumber(material.friction) +
                    (material.restitution > 0 ? ", bounce " + shortNumber(material.restitution) : "");
    const QColor color = QColor::fromHsl(qChecksum(QByteArrayView(material.id)) % 360, 90, 145);
    material.color = {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
                      static_cast<std::uint8_t>(color.blue())};
    m_document.materials.push_back(material);
}

const ImportedPicture& Intake::picture(const QString& name, const QDir& from) {
    const QString path =
        QDir::cleanPath(QDir(from.canonicalPath()).filePath(QString(name).replace('\\', '/')));
    if (const auto known = m_pictures.find(path); known != m_pictures.end())
        return known->second;
    // A path on its author's machine may still name a picture beside the file.
    for (const QString& candidate : {path, from.filePath(QFileInfo(path).fileName())})
        if (const QSize size = pictureSize(candidate); !size.isEmpty())
            return m_pictures[path] = {realPath(candidate).toStdString(), size};
    note("The picture " + json::inQuotes(name.toStdString()) + " is missing or cannot be read.", {},
         "Put it there, and import again.");
    return m_pictures[path] = {path.toStdString(), {}};
}

void Intake::setFilter(Shape& shape, int category, int mask, const std::vector<std::string>& names) {
    std::vector<CollisionLayer>& layers = m_document.collisionLayers;
    const auto layerOfBit = [&](int bit) {
        if (const auto found = std::ranges::find(layers, bit, &CollisionLayer::bit);
            bit == 0 || found != layers.end())
            return bit == 0 ? defaultLayer : found->id;
        const std::string name =
            bit < std::ssize(names) && !names[bit].empty() ? names[bit] : "Bit " + std::to_string(bit);
        const std::string id = freeName(idFromName(name), "-", [&](const std::string& taken) {
            return findCollisionLayer(m_document, taken) != nullptr;
        });
        return layers.emplace_back(CollisionLayer{{id, name, bit}, {}}).id;
    };
    category &= 0xffff;
    // A shape must be on some layer. One that passes through all collides as little as one that is on none.
    if (category == 0)
        mask = 0;
    for (int bit = 0; bit < 16; ++bit) {
        if (category != 1 && (category >> bit & 1) != 0)
            shape.layers.push_back(layerOfBit(bit));
        if ((mask >> bit & 1) == 0)
            shape.ignores.push_back(layerOfBit(bit));
    }
    std::ranges::sort(layers, {}, &CollisionLayer::bit);
}

template <class Record>
void Intake::makeSound(Record& record, const Place::Item& item) {
    clampSettings(fieldsOf(Tag<Record>{}), &record, [&](const Field& field) {
        note("A value of " + json::inQuotes(field.key) + " was brought within " +
                 json::numberText(field.least) + " to " + json::numberText(field.greatest) + '.',
             item);
    });
}

void Intake::nameParts(Figure& figure, const Place::Item& owner) {
    IdPool shapeIds;
    IdPool imageIds;
    for (Shape& shape : figure.shapes) {
        shape.id = {shapeIds.take(shape.id.text, std::string(kindOf(shape.geometry)).c_str())};
        makeSound(shape, owner);
    }
    for (Image& image : figure.images) {
        image.id = imageIds.take(image.id, "image");
        makeSound(image, owner);
    }
}

ItemId Intake::add(ProjectItem item) {
    progress(0);
    for (const Shape& shape : item.shapes())
        m_points += pointCountOf(shape.geometry);
    if (m_document.items.size() >= maxBodies || m_points > maxLevelPoints)
        refuse("The file makes more than 300,000 bodies or 5 million points.");
    const ItemId id{m_ids.take(item.id().empty() ? idFromName(item.name()) : item.id().text, "body")};
    item.id() = id;
    const Place::Item place{"body", id.text};
    if (Figure* figure = item.figure()) {
        std::erase_if(figure->shapes, [&](const Shape& shape) {
            refuseOversized(shape.geometry, place);
            const std::string fault = faultOf(shape.geometry);
            if (!fault.empty())
                note(fault + " was left out.", place);
            return !fault.empty();
        });
        nameParts(*figure, place);
    }
    item.order() = static_cast<double>(m_document.items.size() + 1);
    item.visit([&](auto& kind) { makeSound(kind, place); });
    if (Body* body = item.as<Body>();
        body && isDynamic(*body) && !body->mass && massOf(m_document, *body).mass < leastMass) {
        body->mass = 1;
        note("A dynamic body without mass got 1 kg, as in Box2D.", place);
    }
    Problems problems;
    checkRecord(item.fields(), item.record(), {}, problems);
    if (hasErrors(problems))
        throw Problem(*std::ranges::find(problems, Severity::Error, &Problem::severity));
    m_document.items.put(std::move(item));
    return id;
}

JointId Intake::add(Joint joint) {
    progress(0);
    joint.id = {m_ids.take(joint.id.empty() ? idFromName(joint.name) : joint.id.text, "joint")};
    const Place::Item item{"joint", joint.id.text};
    makeSound(joint, item);
    Problems problems;
    checkRecord(fieldsOf(Tag<Joint>{}), &joint, {}, problems);
    if (const std::string fault = problems.empty() ? faultOf(m_document, joint) : problems.front().cause;
        !fault.empty()) {
        note("A joint was left out. " + fault, item);
        return {};
    }
    m_document.joints.put(joint);
    return joint.id;
}

Outcome<Document> Intake::finish() {
    makeSound(m_document.world, {});
    Problems problems;
    checkRecord(fieldsOf(Tag<World>{}), &m_document.world, {}, problems);
    if (hasErrors(problems))
        throw Problem(problems.front());
    valueOrRefusal(expansionOf(m_document));
    if (m_document.items.empty())
        note("The file has nothing that makes a body.");
    for (const auto& [cause, noted] : m_noted)
        if (noted.second > 1)
            m_notes[noted.first].cause +=
                " (" + std::to_string(noted.second) +
                (m_notes[noted.first].place.items.empty() ? " times)" : " times; the first is named)");
    return {std::move(m_document), std::move(m_notes)};
}

Geometry stretched(const Geometry& geometry, const Affine& transform) {
    const Vec2 square = leftOf(transform.xAxis) * std::copysign(1, transform.determinant());
    if (!std::holds_alternative<Circle>(geometry) ||
        distance(square, transform.yAxis) < 1e-4 * length(square))
        return transformed(geometry, transform);
    return polygonFrom({transformed(contoursOf(geometry).front(), transform)});
}

Mass massOf(const Document& document, const Body& body) {
    Mass mass;
    for (const Shape& shape : body.shapes) {
        if (shape.role != Role::Solid || !hasArea(shape.geometry))
            continue;
        refuseOversized(shape.geometry, {"body", body.name});
        const auto* circle = std::get_if<Circle>(&shape.geometry);
        mass = mass + atDensity(circle ? massOfCircle(circle->center, circle->radius)
                                       : massOf(repaired(outlineOf(shape.geometry))),
                                materialOf(document, shape).density);
    }
    return mass;
}

void setProperty(Properties& properties, std::string name, const decltype(Property::content)& content) {
    std::ranges::replace(name, '/', '-');
    std::erase_if(properties, [&](const Property& old) { return old.id == name; });
    if (!name.empty())
        properties.push_back({std::move(name), content});
}

} // namespace boxwright
