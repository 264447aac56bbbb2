// SVG's small languages inside attributes. All are in user units, y down, and refuse what is malformed.
#pragma once

#include "core/exchange/import/xml.h"
#include "core/geometry/curves.h"

namespace boxwright::svg {

/// `whole` is what 100% stands for.
double lengthOf(const XmlElement& element, const char* attribute, double whole, double fallback = 0,
                double pixelsPerInch = 96);
std::vector<double> numbersOf(const XmlElement& element, const char* attribute);
/// Of the attribute "transform", which may also have the units and functions of CSS.
Affine transformOf(const XmlElement& element, Vec2 whole = {});
/// The point that a value of "transform-origin" names, in a box of the size `whole`.
Vec2 originOf(const QString& text, Vec2 whole, int line);
/// One for each subpath of the attribute "d".
Contours pathOf(const XmlElement& element);
/// A part of an ellipse, from the contour's last node.
void appendArc(Contour& contour, Vec2 radii, double rotation, bool isLarge, bool sweeps, Vec2 to);

} // namespace boxwright::svg
