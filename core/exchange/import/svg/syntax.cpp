#include "core/exchange/import/svg/syntax.h"

#include <QByteArray>

#include <map>

namespace boxwright::svg {
namespace {

/// Numbers may run together, as in "1.5.5-2", and the e of "2em" starts no exponent.
std::string_view numberAtStartOf(std::string_view text) {
    const auto past = [text](std::size_t at, std::string_view letters) {
        return at < text.size() && letters.find(text[at]) != letters.npos ? at + 1 : at;
    };
    const auto pastDigits = [text](std::size_t at) {
        return std::min(text.find_first_not_of("0123456789", at), text.size());
    };
    const std::size_t end = pastDigits(past(pastDigits(past(0, "-")), "."));
    const std::size_t exponent = past(past(end, "eE"), "+-");
    const bool hasExponent = past(end, "eE") > end && pastDigits(exponent) > exponent;
    return text.substr(0, hasExponent ? pastDigits(exponent) : end);
}

constexpr double degree = std::numbers::pi / 180;

class Scanner {
public:
    Scanner(const XmlElement& element, const char* attribute)
        : m_element(element), m_attribute(attribute), m_text(element.text(attribute).toStdString()) {}

    /// The next character that is no separator, or 0 at the end.
    char peek() {
        m_at = std::min(m_text.find_first_not_of(" \t\r\n,", m_at), m_text.size());
        return m_text[m_at];
    }

    bool take(char wanted) { return peek() == wanted && ++m_at > 0; }

    bool isAtNumber() { return std::string_view("+-.0123456789").find(peek()) != std::string_view::npos; }

    double number() {
        if (!isAtNumber())
            fail("a number");
        take('+');
        const std::string_view digits = numberAtStartOf(std::string_view(m_text).substr(m_at));
        bool isNumber = false;
        const double value = QByteArray::fromRawData(digits.data(), std::ssize(digits)).toDouble(&isNumber);
        if (!isNumber || !(std::abs(value) <= 1e12))
            fail("a number of at most 1e12");
        m_at += digits.size();
        return value;
    }

    Vec2 point() { return {number(), number()}; }

    /// It may run together with what follows.
    bool flag() {
        if (peek() != '0' && peek() != '1')
            fail("0 or 1");
        return m_text[m_at++] == '1';
    }

    std::string word() {
        std::string letters;
        for (peek(); std::isalpha(static_cast<unsigned char>(m_text[m_at])) != 0 || m_text[m_at] == '%';)
            letters += m_text[m_at++];
        return letters;
    }

    /// In pixels, or for an angle in degrees.
    double measure(double whole, double pixelsPerInch = 96) {
        const double value = number();
        static const std::map<std::string_view, double> fixed{
            {"", 1},    {"px", 1},     {"em", 16},          {"ex", 8},
            {"deg", 1}, {"grad", 0.9}, {"rad", 1 / degree}, {"turn", 360}};
        static const std::map<std::string_view, double> perInch{
            {"in", 1}, {"cm", 2.54}, {"mm", 25.4}, {"pt", 72}, {"pc", 6}};
        const std::string unit = word();
        if (unit != "%" && !fixed.contains(unit) && !perInch.contains(unit))
            fail("a unit such as px or mm");
        return value * (unit == "%"            ? whole / 100
                        : fixed.contains(unit) ? fixed.at(unit)
                                               : pixelsPerInch / perInch.at(unit));
    }

    [[noreturn]] void fail(const std::string& expected) const {
        m_element.refuse(m_attribute,
                         "Expected " + expected + " at character " + std::to_string(m_at + 1) + '.');
    }

private:
    const XmlElement& m_element;
    const char* m_attribute;
    std::string m_text;
    std::size_t m_at = 0;
};

void appendCurve(Contour& contour, Vec2 leaving, Vec2 arriving, Vec2 to) {
    contour.nodes.back().out = leaving - contour.nodes.back().point;
    contour.nodes.push_back({to, arriving - to, {}});
}

void close(Contour& contour) {
    contour.closed = true;
    std::vector<Node>& nodes = contour.nodes;
    if (nodes.size() > 1 &&
        distance(nodes.front().point, nodes.back().point) < 1e-6 * (1 + length(nodes.front().point))) {
        nodes.front().in = nodes.back().in;
        nodes.pop_back();
    }
}

class PathReader {
public:
    explicit PathReader(const XmlElement& element) : m_scanner(element, "d") {}

    Contours read() {
        for (char command = 0; m_scanner.peek() != 0;) {
            if (!m_scanner.isAtNumber())
                m_scanner.take(command = m_scanner.peek());
            // Further pairs after a move are lines.
            else if (command == 'M' || command == 'm')
                command = command == 'M' ? 'L' : 'l';
            else if (command == 'Z' || command == 'z')
                m_scanner.fail("a command");
            const bool isRelative = command >= 'a';
            follow(static_cast<char>(isRelative ? command - 'a' + 'A' : command),
                   isRelative ? m_pen : Vec2());
        }
        std::erase_if(m_contours, [](const Contour& contour) {
            return contour.nodes.size() < 2 && !contour.nodes.front().isCurved();
        });
        return std::move(m_contours);
    }

private:
    void follow(char command, Vec2 origin) {
        if (command == 'M')
            m_pen = origin + m_scanner.point();
        else if (m_contours.empty())
            m_scanner.fail("a move");
        if (command == 'M' || m_contours.back().closed)
            m_contours.push_back({{{m_pen, {}, {}}}, false});
        Contour& contour = m_contours.back();
        const auto point = [&] { return origin + m_scanner.point(); };
        const auto mirrorAfter = [&](std::string_view commands) {
            return commands.find(m_last) != std::string_view::npos ? m_pen * 2 - m_control : m_pen;
        };
        if (command == 'L')
            contour.nodes.push_back({point(), {}, {}});
        else if (command == 'H')
            contour.nodes.push_back({{origin.x + m_scanner.number(), m_pen.y}, {}, {}});
        else if (command == 'V')
            contour.nodes.push_back({{m_pen.x, origin.y + m_scanner.number()}, {}, {}});
        else if (command == 'C' || command == 'S') {
            const Vec2 leaving = command == 'C' ? point() : mirrorAfter("CS");
            m_control = point();
            appendCurve(contour, leaving, m_control, point());
        } else if (command == 'Q' || command == 'T') {
            m_control = command == 'Q' ? point() : mirrorAfter("QT");
            const Vec2 to = point();
            appendCurve(contour, lerp(m_pen, m_control, 2.0 / 3), lerp(to, m_control, 2.0 / 3), to);
        } else if (command == 'A') {
            const Vec2 radii = m_scanner.point();
            const double rotation = m_scanner.number() * degree;
            const bool isLarge = m_scanner.flag();
            const bool sweeps = m_scanner.flag();
            appendArc(contour, radii, rotation, isLarge, sweeps, point());
        } else if (command == 'Z')
            close(contour);
        else if (command != 'M')
            m_scanner.fail("a command");
        m_pen = (contour.closed ? contour.nodes.front() : contour.nodes.back()).point;
        m_last = command;
    }

    Scanner m_scanner;
    Contours m_contours;
    Vec2 m_pen;
    Vec2 m_control; ///< The last curve's, which a smooth one mirrors.
    char m_last = 'M';
};

} // namespace

double lengthOf(const XmlElement& element, const char* attribute, double whole, double fallback,
                double pixelsPerInch) {
    Scanner scanner(element, attribute);
    if (scanner.peek() == 0 || element.text(attribute) == "auto")
        return fallback;
    const double length = scanner.measure(whole, pixelsPerInch);
    if (scanner.peek() != 0)
        scanner.fail("a unit such as px or mm");
    return length;
}

std::vector<double> numbersOf(const XmlElement& element, const char* attribute) {
    std::vector<double> numbers;
    for (Scanner scanner(element, attribute); scanner.peek() != 0;)
        numbers.push_back(scanner.number());
    return numbers;
}

Affine transformOf(const XmlElement& element, Vec2 whole) {
    Affine total;
    for (Scanner scanner(element, "transform"); scanner.peek() != 0;) {
        const std::string name = scanner.word();
        if (name == "none")
            continue;
        if (!scanner.take('('))
            scanner.fail("a transform such as rotate(90)");
        std::vector<double> n;
        while (!scanner.take(')'))
            n.push_back(scanner.measure(!name.starts_with("translate")      ? 1
                                        : n.empty() && name != "translateY" ? whole.x
                                                                            : whole.y));
        const auto is = [&](const char* wanted, std::size_t count, std::size_t orCount) {
            return name == wanted && (n.size() == count || n.size() == orCount);
        };
        if (is("matrix", 6, 6))
            total = total * Affine{{n[0], n[1]}, {n[2], n[3]}, {n[4], n[5]}};
        else if (is("translateY", 1, 1))
            total = total * Affine::shift({0, n[0]});
        else if (is("scaleX", 1, 1) || is("scaleY", 1, 1))
            total = total * Affine::scale(name == "scaleX" ? Vec2{n[0], 1} : Vec2{1, n[0]}, {});
        else if (is("skew", 1, 2))
            total = total *
                    Affine{{1, n.size() > 1 ? std::tan(n[1] * degree) : 0}, {std::tan(n[0] * degree), 1}, {}};
        else if (is("translate", 1, 2) || is("translateX", 1, 1))
            total = total * Affine::shift({n[0], n.size() > 1 ? n[1] : 0});
        else if (is("scale", 1, 2))
            total = total * Affine::scale({n.front(), n.back()}, {});
        else if (is("rotate", 1, 3) || is("rotateZ", 1, 1))
            total = total * Affine::turn(n[0] * degree, n.size() > 1 ? Vec2{n[1], n[2]} : Vec2());
        else if (is("skewX", 1, 1))
            total = total * Affine{{1, 0}, {std::tan(n[0] * degree), 1}, {}};
        else if (is("skewY", 1, 1))
            total = total * Affine{{1, std::tan(n[0] * degree)}, {0, 1}, {}};
        else
            scanner.fail("a known transform with the right count of numbers");
    }
    return total;
}

Vec2 originOf(const QString& text, Vec2 whole, int line) {
    QStringList words = (text.simplified().split(' ') << "center").first(2);
    if (words[0] == "top" || words[0] == "bottom" || words[1] == "left" || words[1] == "right")
        words.swapItemsAt(0, 1);
    const auto along = [&](const QString& word, double length) {
        return word == "center"                  ? length / 2
               : word == "left" || word == "top" ? 0
               : word == "right" || word == "bottom"
                   ? length
                   : lengthOf({.attributes = {{"transform-origin", word}}, .line = line}, "transform-origin",
                              length);
    };
    return {along(words[0], whole.x), along(words[1], whole.y)};
}

Contours pathOf(const XmlElement& element) {
    return PathReader(element).read();
}

void appendArc(Contour& contour, Vec2 radii, double rotation, bool isLarge, bool sweeps, Vec2 to) {
    const Vec2 from = contour.nodes.back().point;
    if (distance(from, to) < 1e-12)
        return;
    if (std::min(std::abs(radii.x), std::abs(radii.y)) < 1e-9)
        return contour.nodes.push_back({to, {}, {}});
    // It is worked out on a unit circle around the chord's middle. Radii that are too small grow.
    Affine ellipse = Affine::pose(lerp(from, to, 0.5), rotation) *
                     Affine::scale({std::abs(radii.x), std::abs(radii.y)}, {});
    const double growth = std::max(length(ellipse.inverse()(to)), 1.0);
    ellipse = ellipse * Affine::scale({growth, growth}, {});
    const Vec2 end = ellipse.inverse()(to);
    const Vec2 center =
        leftOf(normalized(end)) * std::sqrt(std::max(1 - dot(end, end), 0.0)) * (isLarge == sweeps ? -1 : 1);
    const double small = 2 * std::asin(std::min(length(end), 1.0));
    const double sweep = (isLarge ? 2 * std::numbers::pi - small : small) * (sweeps ? 1 : -1);
    if (!std::isfinite(sweep))
        return contour.nodes.push_back({to, {}, {}});
    const int slices =
        std::max(static_cast<int>(std::ceil(std::abs(sweep) / (std::numbers::pi / 2) - 1e-6)), 1);
    const double handle = arcHandle(sweep / slices);
    for (int i = 0; i < slices; ++i) {
        const Vec2 a = rotated(-end - center, sweep * i / slices);
        const Vec2 b = rotated(a, sweep / slices);
        appendCurve(contour, ellipse(center + a + leftOf(a) * handle),
                    ellipse(center + b - leftOf(b) * handle), i + 1 == slices ? to : ellipse(center + b));
    }
}

} // namespace boxwright::svg
