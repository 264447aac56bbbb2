// Owning wrappers for GEOS's C API, private to this folder. A failed call gives null, and null stays null.
#pragma once
#include "core/geometry/planar.h"
#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#include <memory>

namespace boxwright::geos {

/// Each thread has its own.
GEOSContextHandle_t context();

struct Deleter {
    void operator()(GEOSGeometry* geometry) const { GEOSGeom_destroy_r(context(), geometry); }
};

using Geometry = std::unique_ptr<GEOSGeometry, Deleter>;

template <class Function, class... Arguments>
Geometry apply(Function function, const Geometry& input, Arguments... arguments) {
    return Geometry(input ? function(context(), input.get(), arguments...) : nullptr);
}

template <class Function>
Geometry apply(Function function, const Geometry& a, const Geometry& b) {
    return Geometry(a && b ? function(context(), a.get(), b.get()) : nullptr);
}

Geometry line(std::span<const Vec2> points);
/// Rings of fewer than three points are left out.
Geometry polygon(const Region& region);
Geometry polygons(const Regions& regions);
Geometry collection(int type, std::vector<Geometry> parts);
/// Corners are mitered.
Geometry buffered(const Geometry& geometry, double meters);
bool isValid(const Geometry& geometry);
/// Whether `inner` lies within `outer` without touching its outline. Fast for an `inner` of many parts.
bool containsProperly(const Geometry& outer, const Geometry& inner);

std::vector<Vec2> pointsOf(const GEOSGeometry* line);
/// The lines in a geometry or collection, in order.
std::vector<std::vector<Vec2>> linesOf(const Geometry& geometry);
/// The polygons in a geometry or collection, wound as Region asks.
Regions regionsOf(const Geometry& geometry);

} // namespace boxwright::geos
