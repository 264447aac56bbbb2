// Numbers as a designer reads and types them.
#pragma once
#include "core/runtime/format/fields.h"

#include <QString>

namespace boxwright {

/// How a unit of the file is shown.
struct DisplayUnit {
    double factor = 1; ///< Shown value for 1 in the file.
    QString suffix;
    double step = 0.1; ///< In the file's unit: one press of an arrow key, or ten pixels of scrubbing.

    QString format(double value) const;
    /// With three or four digits, for a value that was worked out and not typed.
    QString formatRoughly(double value) const;
    /// Takes the suffix or leaves it out.
    std::optional<double> parse(QString text) const;
};

/// Lengths are in pixels if `pixelsPerMeter` is given.
DisplayUnit displayUnit(Unit unit, std::optional<double> pixelsPerMeter = {});

/// Numbers with a decimal point or comma, + - * /, and parentheses. Nothing unless the result is finite.
std::optional<double> evaluate(const QString& expression);

} // namespace boxwright
