// The entry points for libFuzzer. BOXWRIGHT_FUZZ names the target; `./dev fuzz` runs them all.
#include "tests/support/exercise.h"

#include <QLoggingCategory>

#include <algorithm>
#include <array>
#include <cstdint>
#include <random>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names them.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t maxSize);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QString target =
        (QLoggingCategory::setFilterRules("qt.*=false"), qEnvironmentVariable("BOXWRIGHT_FUZZ", "project"));
    boxwright::exercise(target, {reinterpret_cast<const char*>(data), size});
    return 0;
}

/// Changing bytes at random mostly breaks the syntax. So most changes swap numbers for extreme ones, which
/// get as far as Box2D.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize,
                                               unsigned seed) {
    constexpr std::array extremes{
        "0",   "1",    "-1",   "2",    "0.0001",     "0.001",      "0.01",  "0.000001", "1e-12", "1e-40",
        "0.5", "100",  "200",  "1000", "-1000",      "9999",       "10000", "-10000",   "99999", "1e6",
        "1e9", "1e12", "1e15", "1e21", "2147483647", "4294967295", "1e39",  "-1e300"};
    std::minstd_rand random(seed);
    if (size == 0 || random() % 3 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    std::string text(data, data + size);
    for (auto changes = 1 + random() % 3; changes > 0; --changes) {
        constexpr const char* letters = "-.0123456789";
        const std::size_t digit = text.find_first_of(letters + 2, random() % text.size());
        if (digit == std::string::npos)
            continue;
        const std::size_t start = text.find_last_not_of(letters, digit) + 1;
        text.replace(start, text.find_first_not_of(letters, digit) - start,
                     extremes[random() % extremes.size()]);
    }
    text.resize(std::min(text.size(), maxSize));
    std::ranges::copy(text, data);
    return text.size();
}

// NOLINTEND(readability-identifier-naming)
