#include <boxwright/hills.h>

#include <algorithm>
#include <numbers>

namespace boxwright {
namespace {
constexpr std::uint64_t modulus = 2147483647;
constexpr double cosinePeriod = 2 * std::numbers::pi;
} // namespace

double Hill::heightAt(double x) const {
    return height * (1 - std::cos(cosinePeriod * (x - start) / wavelength)) / 2;
}

HillSequence::HillSequence(const HillSettings& settings)
    : m_settings(settings), m_state(static_cast<std::uint64_t>(settings.seed) % (modulus - 1) + 1) {
    // Neighboring small seeds start out alike.
    for (int i = 0; i < 3; ++i)
        nextShare();
}

double HillSequence::nextShare() {
    m_state = m_state * 48271 % modulus;
    return static_cast<double>(m_state) / static_cast<double>(modulus);
}

Hill HillSequence::next() {
    const auto draw = [this](Vec2 range) { return range.x + (range.y - range.x) * nextShare(); };
    Hill hill;
    hill.start = m_start;
    hill.wavelength = draw(m_settings.wavelength);
    hill.height = draw(m_settings.height);
    m_start += hill.wavelength;
    return hill;
}

std::vector<Vec2> hillSurface(const HillSettings& settings, double length, double tolerance) {
    std::vector<Vec2> surface;
    for (HillSequence hills(settings);;) {
        const Hill hill = hills.next();
        // A chord across 1/n of the period strays by at most height * pi² / (4 n²). An even n hits the crest.
        const int slices = 2 * std::max(1, static_cast<int>(std::ceil(std::numbers::pi / 4 *
                                                                      std::sqrt(hill.height / tolerance))));
        for (int i = 0; i < slices; ++i) {
            const double x = std::min(hill.start + hill.wavelength * i / slices, length);
            surface.push_back({x, hill.heightAt(x)});
            if (x == length)
                return surface;
        }
        if (hill.start + hill.wavelength >= length) {
            surface.push_back({length, hill.heightAt(length)});
            return surface;
        }
    }
}

} // namespace boxwright
