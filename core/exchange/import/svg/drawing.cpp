// Imports an SVG drawing: each filled element as ground of its color, and each that is only stroked as a
// line.
#include "core/exchange/import/importers.h"
#include "core/exchange/import/svg/style.h"
#include "core/exchange/import/svg/syntax.h"
#include "core/geometry/curved_regions.h"

namespace boxwright {
namespace {

using namespace svg;

constexpr double maxCopiedBytes = 4e6; ///< What "use" may add to the file's own, at 40 an element.
constexpr std::size_t maxColors = 100;

struct Context {
    Affine toWorld;
    Vec2 viewport; ///< What percentages refer to.
    Style style;
    QString id;    ///< The nearest one.
    QString label; ///< Inkscape's, which is the nearest name that its author gave.
};

/// Takes the element's viewBox into a rectangle of `size`.
void enterViewport(const XmlElement& element, Vec2 size, Context& context) {
    const std::vector<double> box = numbersOf(element, "viewBox");
    context.viewport = size;
    if (box.empty())
        return;
    if (box.size() != 4 || box[2] <= 0 || box[3] <= 0)
        element.refuse("viewBox", "Expected four numbers, the last two above 0.");
    const QString fit = element.text("preserveAspectRatio", "xMidYMid");
    Vec2 scale{size.x / box[2], size.y / box[3]};
    if (!fit.contains("none"))
        scale.x = scale.y = fit.contains("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    const auto share = [&](const QString& axis) {
        return fit.contains(axis + "Min") ? 0 : fit.contains(axis + "Max") ? 1 : 0.5;
    };
    const Vec2 margin{(size.x - box[2] * scale.x) * share("x"), (size.y - box[3] * scale.y) * share("Y")};
    context.toWorld = context.toWorld * Affine::shift(margin) * Affine::scale(scale, {}) *
                      Affine::shift({-box[0], -box[1]});
    context.viewport = {box[2], box[3]};
}

Vec2 pairOf(const XmlElement& element, const char* x, const char* y, Vec2 whole, Vec2 fallback = {}) {
    return {lengthOf(element, x, whole.x, fallback.x), lengthOf(element, y, whole.y, fallback.y)};
}

/// Either radius stands in for the other.
Vec2 radiiOf(const XmlElement& element, Vec2 viewport) {
    const Vec2 given = pairOf(element, "rx", "ry", viewport);
    return pairOf(element, "rx", "ry", viewport, {given.y, given.x});
}

Contour roundedRect(const Rect& rect, Vec2 radii) {
    radii = {std::min(radii.x, rect.size().x / 2), std::min(radii.y, rect.size().y / 2)};
    const Ring corners = rect.corners();
    Contour contour;
    for (std::size_t i = 0; i < 4; ++i) {
        const auto toward = [&](std::size_t other) {
            const Vec2 way = normalized(corners[other % 4] - corners[i]);
            return corners[i] + Vec2{way.x * radii.x, way.y * radii.y};
        };
        if (contour.nodes.empty() || distance(contour.nodes.back().point, toward(i + 3)) > 1e-9)
            contour.nodes.push_back({toward(i + 3), {}, {}});
        appendArc(contour, radii, 0, false, true, toward(i + 1));
    }
    return contour;
}

/// A box or circle stays one, placed by the transform. Anything else is given as contours.
using Drawn = std::variant<std::pair<Geometry, Affine>, Contours>;

std::optional<Drawn> drawnOf(const XmlElement& element, Vec2 viewport) {
    const QString& name = element.name;
    if (name == "path")
        return pathOf(element);
    if (name == "line")
        return Contours{Contour::through(
            Ring{pairOf(element, "x1", "y1", viewport), pairOf(element, "x2", "y2", viewport)}, false)};
    if (name == "polygon" || name == "polyline") {
        const std::vector<double> numbers = numbersOf(element, "points");
        Ring points;
        for (std::size_t i = 1; i < numbers.size(); i += 2)
            points.push_back({numbers[i - 1], numbers[i]});
        return points.size() < 2 ? Contours() : Contours{Contour::through(points, name == "polygon")};
    }
    if (name == "circle" || name == "ellipse") {
        const Vec2 radii = name == "circle"
                               ? Vec2{1, 1} * lengthOf(element, "r", length(viewport) / std::numbers::sqrt2)
                               : radiiOf(element, viewport);
        if (radii.x <= 0 || radii.y <= 0)
            return Contours();
        return std::pair(Geometry(Circle{1, {}}),
                         Affine::shift(pairOf(element, "cx", "cy", viewport)) * Affine::scale(radii, {}));
    }
    if (name != "rect")
        return std::nullopt;
    const Vec2 corner = pairOf(element, "x", "y", viewport);
    const Vec2 size = pairOf(element, "width", "height", viewport);
    if (size.x <= 0 || size.y <= 0)
        return Contours();
    if (const Vec2 radii = radiiOf(element, viewport); radii.x > 0 && radii.y > 0)
        return Contours{roundedRect({corner, corner + size}, radii)};
    return std::pair(Geometry(Box{size, {}, 0}), Affine::shift(corner + size / 2));
}

/// An outline that ends where it began is closed, and has that point once.
Contour withEndsJoined(Contour contour) {
    std::vector<Node>& nodes = contour.nodes;
    if (nodes.size() > 2 && distance(nodes.front().point, nodes.back().point) < 1e-4) {
        nodes.front().in = nodes.back().in;
        nodes.pop_back();
        contour.closed = true;
    }
    return contour;
}

class DrawingReader {
public:
    explicit DrawingReader(Intake& intake) : m_intake(intake), m_root(parseXml(intake.bytes())) {}

    void read() {
        index(m_root);
        m_total = weightOf(m_root, 0);
        if (m_total > 10.0 * static_cast<double>(m_intake.bytes().size()) + maxCopiedBytes)
            refuse("Its \"use\" elements expand the drawing to more than 100,000 copies.");
        if (m_sheet.isIncomplete())
            m_intake.note("Style rules were skipped whose selector is more than a tag, a class or an id.");
        // Inkscape counted 90 pixels to the inch before version 0.92.
        const double perInch =
            m_root.find("inkscape:version") && m_root.text("inkscape:version") < "0.92" ? 90 : 96;
        const std::vector<double> box = numbersOf(m_root, "viewBox");
        const Vec2 natural =
            box.size() == 4 && box[2] > 0 && box[3] > 0 ? Vec2{box[2], box[3]} : Vec2{300, 150};
        const double height = lengthOf(m_root, "height", natural.y, 0, perInch);
        const double width = lengthOf(m_root, "width", natural.x,
                                      height > 0 ? height * natural.x / natural.y : natural.x, perInch);
        const double scale = 1 / m_intake.settings().pixelsPerMeter;
        Context context{
            Affine::scale({scale, -scale}, {}) * transformOf(m_root), {}, m_sheet.styleOf(m_root, {})};
        enterViewport(m_root, {width, height > 0 ? height : width * natural.y / natural.x}, context);
        for (const XmlElement& child : m_root.children)
            draw(child, context);
    }

private:
    void index(const XmlElement& element) {
        if (element.find("id"))
            m_byId.try_emplace('#' + element.text("id"), &element);
        if (element.name == "style")
            m_sheet.add(element.content);
        for (const XmlElement& child : element.children)
            index(child);
    }

    const XmlElement* targetOf(const XmlElement& use) const {
        const auto found = m_byId.find(use.text("href", use.text("xlink:href")));
        return use.name != "use" || found == m_byId.end() ? nullptr : found->second;
    }

    /// About the bytes that it would have with every "use" written out.
    double weightOf(const XmlElement& element, int depth) {
        if (const auto known = m_weights.find(&element); known != m_weights.end()) {
            if (known->second.second + depth > maxDepth)
                refuseDepth(element);
            m_deepest = std::max(m_deepest, known->second.second + depth);
            return known->second.first;
        }
        if (depth > maxDepth)
            refuseDepth(element);
        const int deepestBefore = std::exchange(m_deepest, depth);
        double weight = 40;
        for (const auto& attribute : element.attributes)
            weight += static_cast<double>(attribute.second.size());
        for (const XmlElement& child : element.children)
            weight += weightOf(child, depth + 1);
        if (const XmlElement* target = targetOf(element))
            weight += weightOf(*target, depth + 1);
        m_weights[&element] = {weight, m_deepest - depth};
        m_deepest = std::max(m_deepest, deepestBefore);
        return weight;
    }

    [[noreturn]] static void refuseDepth(const XmlElement& element) {
        element.refuse("", "A \"use\" leads back to itself, or more than " + std::to_string(maxDepth) +
                               " elements deep.");
    }

    /// Of what it draws, before its own transform.
    Rect boxOf(const XmlElement& element, Vec2 viewport) {
        if (const auto known = m_boxes.find(&element); known != m_boxes.end())
            return known->second;
        Rect box;
        const auto include = [&](const XmlElement& part, Vec2 shift) {
            const Style style = m_sheet.styleOf(part, {});
            if (const Rect inner = boxOf(part, viewport);
                !inner.isEmpty() && style.value("display") != "none")
                box.include(Rect::around(
                    transformed(inner.corners(), Affine::shift(shift) * placementOf(part, style, viewport))));
        };
        for (const XmlElement& child : element.children)
            if (element.name == "g" || element.name == "a")
                include(child, {});
        if (const XmlElement* target = targetOf(element))
            include(*target, pairOf(element, "x", "y", viewport));
        const Drawn drawn = drawnOf(element, viewport).value_or(Contours());
        if (const auto* primitive = std::get_if<0>(&drawn))
            box.include(boundsOf(primitive->first, primitive->second));
        else
            for (const Contour& contour : std::get<Contours>(drawn)) {
                const Geometry line = lineFrom(contour, SolidSide::Both);
                refuseOversized(line, {element.name.toStdString(), element.text("id").toStdString()});
                box.include(boundsOf(line, {}));
            }
        return m_boxes[&element] = box;
    }

    /// A transform in a style takes the place of the attribute.
    Affine placementOf(const XmlElement& element, const Style& style, Vec2 viewport) {
        const QString text = style.value("transform", element.text("transform"));
        const bool isOwnBox = !text.isEmpty() && style.value("transform-box", "view-box") != "view-box" &&
                              !boxOf(element, viewport).isEmpty();
        const Rect box = isOwnBox ? boxOf(element, viewport) : Rect{{}, viewport};
        const Vec2 origin =
            box.low + originOf(style.value("transform-origin", "0 0"), box.size(), element.line);
        return Affine::shift(origin) *
               transformOf({.attributes = {{"transform", text}}, .line = element.line}, box.size()) *
               Affine::shift(-origin);
    }

    void draw(const XmlElement& element, Context context, const XmlElement* user = nullptr) {
        m_intake.progress((m_done += 40) / m_total);
        const QString& tag = element.name;
        context.style = m_sheet.styleOf(element, context.style);
        if (context.style.value("display") == "none" || opacityOf(context.style, "opacity") == 0)
            return m_intake.note("What is hidden was left out.",
                                 {tag.toStdString(), element.text("id").toStdString()});
        if (element.find("id") && !(user && user->find("id")))
            context.id = element.text("id");
        // Inkscape makes up ids such as "rect846". Any other is its author's name for it.
        if (const QString id = element.text("id"); !(user && user->find("inkscape:label")))
            context.label =
                element.text("inkscape:label", id.isEmpty() || id.startsWith(tag) ? context.label : "");
        const Place::Item item{tag.toStdString(), context.id.toStdString()};
        context.toWorld = context.toWorld * placementOf(element, context.style, context.viewport);
        if (context.style.value("clip-path", "none") != "none" ||
            context.style.value("mask", "none") != "none")
            m_intake.note("Clipping and masks were ignored.", item);
        const bool isViewport = tag == "svg" || (tag == "symbol" && user);
        if (isViewport || tag == "use")
            context.toWorld = context.toWorld * Affine::shift(pairOf(element, "x", "y", context.viewport));
        if (isViewport) {
            const Vec2 size = pairOf(element, "width", "height", context.viewport, context.viewport);
            enterViewport(element, user ? pairOf(*user, "width", "height", context.viewport, size) : size,
                          context);
        }
        if (isViewport || tag == "g" || tag == "a" || tag == "switch") {
            for (const XmlElement& child : element.children)
                if (tag != "switch" || !child.find("requiredExtensions")) {
                    draw(child, context);
                    if (tag == "switch")
                        break;
                }
        } else if (const XmlElement* target = targetOf(element))
            draw(*target, context, &element);
        else if (tag == "use")
            m_intake.note("A \"use\" of something that is not in the file was left out.", item);
        else if (tag == "text" || tag == "flowRoot")
            m_intake.note("Text was left out.", item, "Convert it to paths first.");
        else if (tag == "image" || tag == "foreignObject")
            m_intake.note("A picture inside the drawing was left out.", item);
        else if (const std::optional<Drawn> drawn = drawnOf(element, context.viewport))
            addBody(element, *drawn, context);
    }

    void addBody(const XmlElement& element, const Drawn& drawn, const Context& context) {
        const Style& style = context.style;
        Body body;
        const QString id = context.id.isEmpty() ? element.name : context.id;
        body.id = {idFromName(id.toStdString())};
        body.name = (context.label.isEmpty() ? id : context.label).toStdString();
        body.terrain = true;
        const Place::Item item{element.name.toStdString(), context.id.toStdString()};
        const bool isStroked = paints(style, "stroke");
        const bool isFilled = paints(style, "fill") && element.name != "line";
        if ((!isFilled && !isStroked) || style.value("visibility", "visible") != "visible")
            return m_intake.note("What is hidden was left out.", item);

        const auto* primitive = std::get_if<0>(&drawn);
        const Affine toWorld = primitive ? context.toWorld * primitive->second : context.toWorld;
        Contours contours = primitive ? contoursOf(primitive->first) : std::get<Contours>(drawn);
        if (contours.empty() || toWorld.determinant() == 0)
            return m_intake.note("An element without size was left out.", item);
        Rect bounds;
        for (const Contour& contour : contours)
            for (const Node& node : contour.nodes)
                bounds.include(toWorld(node.point));
        body.position = tidy(bounds.center());
        const Affine toBody = Affine::shift(-body.position) * toWorld;
        for (Contour& contour : contours)
            contour = withEndsJoined(transformed(contour, toBody));
        refuseOversized(polygonFrom(contours), item);

        if (isFilled && primitive)
            body.shapes.emplace_back().geometry = stretched(primitive->first, toBody);
        else if (isFilled) {
            Contours closed = contours;
            for (Contour& contour : closed)
                contour.closed = true;
            for (const CurvedRegion& region : filledCurved(
                     closed, style.value("fill-rule") == "evenodd" ? FillRule::EvenOdd : FillRule::NonZero))
                body.shapes.emplace_back().geometry = polygonFrom(region);
        }
        const bool isLine = body.shapes.empty();
        if (isLine && !isStroked)
            return m_intake.note("An element without area was left out.", item);
        if (isLine)
            m_intake.note("What is only stroked became a line, without the stroke's width.", item);
        for (const Contour& contour : isLine ? contours : Contours())
            body.shapes.emplace_back().geometry = lineFrom(contour, SolidSide::Both);
        const std::string material =
            materialFor(colorOf(isLine ? style["stroke"] : style.value("fill", "black"), style), item);
        for (Shape& shape : body.shapes)
            shape.material = material;
        m_intake.add(std::move(body));
    }

    std::string materialFor(const QColor& color, const Place::Item& item) {
        Material material;
        material.name = color.name().toStdString();
        material.id = "color-" + material.name.substr(1);
        material.color = {static_cast<std::uint8_t>(color.red()), static_cast<std::uint8_t>(color.green()),
                          static_cast<std::uint8_t>(color.blue())};
        if (findMaterial(m_intake.document(), material.id) && color.isValid())
            return material.id;
        if (!color.isValid() || m_intake.document().materials.size() >= maxColors) {
            m_intake.note(color.isValid() ? "The palette has 100 colors, so a further one got no material."
                                          : "A fill that is no plain color got no material.",
                          item);
            return {};
        }
        return m_intake.document().materials.emplace_back(material).id;
    }

    static constexpr int maxDepth = 256;

    Intake& m_intake;
    const XmlElement m_root;
    StyleSheet m_sheet;
    std::map<QString, const XmlElement*> m_byId;
    std::unordered_map<const XmlElement*, std::pair<double, int>> m_weights; ///< With the depth below each.
    std::unordered_map<const XmlElement*, Rect> m_boxes;
    int m_deepest = 0;
    double m_total = 1;
    double m_done = 0;
};

} // namespace

void importSvg(Intake& intake) {
    DrawingReader(intake).read();
}

} // namespace boxwright
