// Seeded cosine hills. The random numbers are specified here, so any language can make the same ones.
#pragma once
#include <boxwright/vec2.h>

#include <cstdint>
#include <vector>

namespace boxwright {

struct HillSettings {
    int seed = 1;
    Vec2 wavelength{16, 26}; ///< Least and greatest, m from valley to valley.
    Vec2 height{1, 3};       ///< Least and greatest, m from a valley up to its crest.
    bool operator==(const HillSettings&) const = default;
};

/// One period of a cosine: it rises from y = 0 at `start` and is back there `wavelength` later.
struct Hill {
    double start = 0;
    double wavelength = 1;
    double height = 0;
    double heightAt(double x) const;
};

/// Each hill draws two numbers, wavelength then height, from the Park-Miller generator:
/// state = state * 48271 mod (2^31 - 1), as a share of 2^31 - 1. The state starts at
/// seed + 1, and the first three numbers are thrown away.
class HillSequence {
public:
    explicit HillSequence(const HillSettings& settings);
    Hill next();

private:
    double nextShare();
    HillSettings m_settings;
    std::uint64_t m_state;
    double m_start = 0;
};

/// The surface from x = 0 to `length`, left to right, within `tolerance` meters of the curve.
std::vector<Vec2> hillSurface(const HillSettings& settings, double length, double tolerance);

} // namespace boxwright
