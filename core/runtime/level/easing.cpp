#include <boxwright/path.h>

#include <numbers>

namespace boxwright {
namespace {

double bezier(double first, double second, double t) {
    return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t;
}

double bezierAt(Vec2 first, Vec2 second, double u) {
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 40; ++halving)
        (bezier(first.x, second.x, (low + high) / 2) < u ? low : high) = (low + high) / 2;
    return bezier(first.y, second.y, (low + high) / 2);
}

/// Pulls back by a tenth before it sets off.
double backIn(double u) {
    return u * u * (2.70158 * u - 1.70158);
}

/// A fall and three bounces under one gravity, each a quarter as high as the one before.
double bounceOut(double u) {
    double time = u * 2.75; // The fall takes 1, and the bounces 1, 0.5 and 0.25.
    if (time < 1)
        return time * time;
    double half = 0.5;
    for (time -= 1; time > 2 * half && half > 0.125; half /= 2)
        time -= 2 * half;
    return 1 + time * (time - 2 * half);
}

/// Three and a quarter swings, so that it ends at exactly 1.
double elasticOut(double u) {
    return 1 - std::exp2(-9 * u) * std::cos(6.5 * std::numbers::pi * u);
}

} // namespace

double Easing::at(double u) const {
    constexpr double pi = std::numbers::pi;
    if (u <= 0 || u >= 1)
        return u <= 0 ? 0 : 1;
    const double rest = 1 - u;
    switch (ease) {
    case Ease::Sine: return (1 - std::cos(pi * u)) / 2;
    case Ease::Linear: return u;
    case Ease::Hold: return 0;
    case Ease::SineIn: return 1 - std::cos(pi * u / 2);
    case Ease::SineOut: return std::sin(pi * u / 2);
    case Ease::QuadIn: return u * u;
    case Ease::QuadOut: return 1 - rest * rest;
    case Ease::QuadInOut: return u < 0.5 ? 2 * u * u : 1 - 2 * rest * rest;
    case Ease::CubicIn: return u * u * u;
    case Ease::CubicOut: return 1 - rest * rest * rest;
    case Ease::CubicInOut: return u < 0.5 ? 4 * u * u * u : 1 - 4 * rest * rest * rest;
    case Ease::BackIn: return backIn(u);
    case Ease::BackOut: return 1 - backIn(rest);
    case Ease::Bezier: return bezierAt(control1, control2, u);
    case Ease::BounceIn: return 1 - bounceOut(rest);
    case Ease::BounceOut: return bounceOut(u);
    case Ease::ElasticIn: return 1 - elasticOut(rest);
    case Ease::ElasticOut: return elasticOut(u);
    }
    return u;
}

} // namespace boxwright
