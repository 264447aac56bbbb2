// Random numbers and hashes that are the same on every system.
#pragma once
#include <cstdint>

namespace boxwright {

/// SplitMix64's finalizer.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

template <class... Numbers>
constexpr std::uint64_t hashOfAll(Numbers... numbers) {
    std::uint64_t hash = 0;
    ((hash = scrambled(hash + 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(numbers))), ...);
    return hash;
}

class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) {}

    double between(double least, double greatest) {
        return least + (greatest - least) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    bool chance(double share) { return between(0, 1) < share; }

    std::size_t below(std::size_t count) { return next() % count; }

    int side() { return chance(0.5) ? -1 : 1; }

private:
    std::uint64_t next() { return scrambled(m_state += 0x9e3779b97f4a7c15); }

    std::uint64_t m_state;
};

} // namespace boxwright
