// Box2D takes the sine and cosine of every body's angle in every step. The C libraries of WebAssembly and
// MinGW round about one in a hundred of them differently from glibc, and a world with turning bodies then
// soon parts from one on Linux. These use the polynomials that glibc uses, so they round as it does.
#include <array>
#include <cmath>
#include <span>

namespace {

struct SineAndCosine {
    float sine;
    float cosine;
};

/// From the highest power down.
double polynomialAt(std::span<const double> factors, double x) {
    double sum = 0;
    for (const double factor : factors)
        sum = sum * x + factor;
    return sum;
}

SineAndCosine sineAndCosineOf(float angle) {
    constexpr std::array sineFactors{-0x1.994eb3774cf24p-13, 0x1.1107605230bc4p-7, -0x1.555545995a603p-3,
                                     1.0};
    constexpr std::array cosineFactors{0x1.99343027bf8c3p-16, -0x1.6c087e89a359dp-10, 0x1.55553e1068f19p-5,
                                       -0x1.ffffffd0c621cp-2, 1.0};
    // A quarter turn in parts that multiply without rounding. glibc leaves out the last for small angles.
    constexpr std::array quarterTurn{0x1.921fb5p0, 0x1.110b46p-26, 0x1.1a62633145c07p-54};
    constexpr float firstLarge = 120;
    const double wide = angle;
    if (!(std::abs(angle) < 1e8F))
        return {static_cast<float>(std::sin(wide)), static_cast<float>(std::cos(wide))};
    const double quarters = std::rint(wide * 0x1.45f306dc9c883p-1);
    const double rest = quarters == 0 ? wide
                                      : wide - quarters * quarterTurn[0] - quarters * quarterTurn[1] -
                                            (std::abs(angle) < firstLarge ? 0 : quarters * quarterTurn[2]);
    const auto sine = static_cast<float>(rest * polynomialAt(sineFactors, rest * rest));
    const auto cosine = static_cast<float>(polynomialAt(cosineFactors, rest * rest));
    switch (static_cast<int>(quarters) & 3) {
    case 0: return {sine, cosine};
    case 1: return {cosine, -sine};
    case 2: return {-sine, -cosine};
    default: return {-cosine, sine};
    }
}

} // namespace

extern "C" float sinf(float angle) {
    return sineAndCosineOf(angle).sine;
}

extern "C" float cosf(float angle) {
    return sineAndCosineOf(angle).cosine;
}

/// GCC calls this where it finds both of one angle.
extern "C" void sincosf(float angle, float* sine, float* cosine) {
    const SineAndCosine both = sineAndCosineOf(angle);
    *sine = both.sine;
    *cosine = both.cosine;
}

#ifdef __MINGW32__
// MinGW has these two in one object with its sincosf, which must not be linked.
extern "C" void sincos(double angle, double* sine, double* cosine) {
    *sine = std::sin(angle);
    *cosine = std::cos(angle);
}

extern "C" void sincosl(long double angle, long double* sine, long double* cosine) {
    *sine = sinl(angle);
    *cosine = cosl(angle);
}
#endif
