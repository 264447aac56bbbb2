// Imports a project of Physics Body Editor. Its unit is the picture's width, from the bottom left, with y up.
#include "core/exchange/import/body_row.h"
#include "core/exchange/import/importers.h"
#include "core/exchange/import/joined_pieces.h"
#include "core/exchange/import/json_value.h"

namespace boxwright {
namespace {

constexpr int widthWithoutPicture = 128; ///< Pixels

Vec2 pointOf(const JsonValue& point) {
    return {point.required("x").number(), point.required("y").number()};
}

Ring ringOf(const JsonValue& points, const Affine& toBody) {
    Ring ring;
    for (const JsonValue& point : points.items())
        ring.push_back(tidy(toBody(pointOf(point))));
    return ring;
}

void addDrawnShapes(Body& body, const JsonValue& shapes, const Affine& toBody) {
    for (const JsonValue& drawn : shapes.items()) {
        const Ring points = ringOf(drawn["vertices"], toBody);
        const std::string type = drawn["type"].text();
        if (type != "POLYGON" && (type != "CIRCLE" || points.size() != 2))
            drawn.refuse("Expected a POLYGON, or a CIRCLE of two points.");
        body.shapes.emplace_back().geometry =
            type == "CIRCLE" ? Geometry(Circle{tidy(distance(points[0], points[1])), points[0]})
                             : Polygon{points, {}, {}};
    }
}

void addPieces(Body& body, const JsonValue& source, const Affine& toBody) {
    for (const JsonValue& piece : source["polygons"].items())
        body.shapes.emplace_back().geometry = Polygon{ringOf(piece, toBody), {}, {}};
    joinPieces(body.shapes);
    for (const JsonValue& circle : source["circles"].items())
        body.shapes.emplace_back().geometry =
            Circle{tidy(circle.required("r").number() * toBody.xAxis.x),
                   tidy(toBody({circle["cx"].number(), circle["cy"].number()}))};
}

void addBody(Intake& intake, BodyRow& row, const JsonValue& source) {
    Body body;
    body.name = source["name"].text();
    body.type = BodyType::Dynamic;
    const QString path = QString::fromStdString(source["imagePath"].text());
    const ImportedPicture picture =
        path.isEmpty() ? ImportedPicture() : intake.picture(path, intake.folder());
    if (picture.size.isEmpty())
        intake.note("A body without a picture has no size, and was made " +
                        std::to_string(widthWithoutPicture) + " pixels wide.",
                    {"body", body.name});
    const double width = (picture.size.isEmpty() ? widthWithoutPicture : picture.size.width()) /
                         intake.settings().pixelsPerMeter;
    const Affine toBody = Affine::scale({width, width}, {}) *
                          Affine::shift(source["origin"] ? -pointOf(source["origin"]) : Vec2());
    if (source["shapes"].size() > 0)
        addDrawnShapes(body, source["shapes"], toBody);
    else
        addPieces(body, source, toBody);
    if (body.shapes.empty())
        body.type = BodyType::Static;

    Rect art;
    if (!picture.size.isEmpty()) {
        art = Rect::between(toBody({}),
                            toBody({1, static_cast<double>(picture.size.height()) / picture.size.width()}));
        body.images.push_back(
            {{.id = "art", .file = picture.file, .center = tidy(art.center()), .smooth = true}, {}});
    }
    row.add(std::move(body), art);
}

} // namespace

void importBodyEditor(Intake& intake) {
    const JsonFile file(intake.bytes());
    const JsonValue root = file.root();
    BodyRow row(intake);
    // Some games keep one body inside a file of their own.
    for (const JsonValue& body :
         root["rigidBodies"] ? root["rigidBodies"].items() : std::vector{root["rigidBody"]})
        addBody(intake, row, body);
    if (root["dynamicObjects"].size() > 0)
        intake.note("Dynamic objects were left out: the file has only their names.");
}

} // namespace boxwright
