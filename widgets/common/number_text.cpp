#include "widgets/common/number_text.h"

#include <charconv>
#include <numbers>

namespace boxwright {
namespace {

/// Recursive descent. A fault gives NaN, which carries through to the result.
class Expression {
public:
    explicit Expression(std::string_view text) : m_rest(text) {}

    double whole() {
        const double value = sum();
        return m_rest.empty() ? value : NAN;
    }

private:
    void skipSpaces() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(' '), m_rest.size())); }

    bool take(char symbol) {
        skipSpaces();
        if (!m_rest.starts_with(symbol))
            return false;
        m_rest.remove_prefix(1);
        return true;
    }

    double sum() {
        for (double value = product();;) {
            if (take('+'))
                value += product();
            else if (take('-'))
                value -= product();
            else
                return value;
        }
    }

    double product() {
        for (double value = factor();;) {
            if (take('*'))
                value *= factor();
            else if (take('/'))
                value /= factor();
            else
                return value;
        }
    }

    double factor() {
        if (take('-'))
            return -factor();
        if (take('+'))
            return factor();
        if (take('(')) {
            const double value = sum();
            return take(')') ? value : NAN;
        }
        double value = NAN;
        m_rest.remove_prefix(std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value).ptr -
                             m_rest.data());
        return value;
    }

    std::string_view m_rest;
};

} // namespace

std::optional<double> evaluate(const QString& expression) {
    constexpr int maxLength = 200;
    const std::string text = QString(expression).replace(',', '.').replace(u'−', '-').toStdString();
    const double value = text.size() <= maxLength ? Expression(text).whole() : NAN;
    return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QString DisplayUnit::format(double value) const {
    const double shown = value * factor;
    const double rounded =
        std::abs(shown) < 0.001 && std::abs(shown) > 1e-10 ? shown : std::round(shown * 1e4) / 1e4 + 0.0;
    return QString::number(rounded, 'g', std::abs(shown) < 0.001 ? 3 : 11) + suffix;
}

QString DisplayUnit::formatRoughly(double value) const {
    const double shown = value * factor;
    const double steps = std::abs(shown) >= 100 ? 1 : std::abs(shown) >= 1 ? 100 : 1e4; // For each unit.
    return std::abs(shown) < 0.001 ? format(value) : format(std::round(shown * steps) / steps / factor);
}

std::optional<double> DisplayUnit::parse(QString text) const {
    if (!suffix.isEmpty())
        text.remove(suffix.trimmed());
    const std::optional<double> shown = evaluate(text);
    return shown ? std::optional(*shown / factor) : std::nullopt;
}

DisplayUnit displayUnit(Unit unit, std::optional<double> pixelsPerMeter) {
    constexpr double degrees = 180 / std::numbers::pi;
    const auto lengthPer = [&](const QString& per) {
        return pixelsPerMeter ? DisplayUnit{*pixelsPerMeter, " px" + per, 1 / *pixelsPerMeter}
                              : DisplayUnit{1, " m" + per, 0.1};
    };
    switch (unit) {
    case Unit::None: return {};
    case Unit::Meters: return lengthPer("");
    case Unit::MetersPerSecond: return lengthPer("/s");
    case Unit::MetersPerSecondSquared: return lengthPer("/s²");
    case Unit::Radians: return {degrees, "°", 5 / degrees};
    case Unit::RadiansPerSecond: return {degrees, "°/s", 10 / degrees};
    case Unit::Seconds: return {1, " s", 0.1};
    case Unit::Kilograms: return {1, " kg", 0.5};
    case Unit::KilogramsPerSquareMeter: return {1, " kg/m²", 0.1};
    case Unit::KilogramSquareMeters: return {1, " kg·m²", 0.1};
    case Unit::Hertz: return {1, " Hz", 0.5};
    case Unit::Watts: return {1, " W", 1};
    case Unit::NewtonSeconds: return {1, " N·s", 0.5};
    case Unit::Newtons: return {1, " N", 5};
    case Unit::NewtonMeters: return {1, " N·m", 1};
    case Unit::Share: return {100, "%", 0.05};
    }
    return {};
}

} // namespace boxwright
