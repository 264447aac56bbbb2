#include "core/document/id.h"

#include <random>

namespace boxwright {

namespace {

std::mt19937_64& idSource() {
    thread_local std::mt19937_64 random = [] {
        std::random_device device;
        std::seed_seq seeds{device(), device(), device(), device()};
        return std::mt19937_64(seeds);
    }();
    return random;
}

} // namespace

void seedRandomIds(unsigned seed) {
    idSource().seed(seed);
}

std::string randomId() {
    constexpr std::string_view letters = "0123456789abcdefghjkmnpqrstvwxyz";
    std::mt19937_64& random = idSource();
    std::string id(8, ' ');
    for (char& letter : id)
        letter = letters[random() % letters.size()];
    return id;
}

std::string freeName(const std::string& stem, std::string_view separator,
                     const std::function<bool(const std::string&)>& isTaken) {
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + std::string(separator) + std::to_string(number);
    return name;
}

std::string idFromName(std::string name) {
    for (char& letter : name)
        letter = letter == ' ' || letter == '/' || letter == '*' ? '-'
                 : letter >= 'A' && letter <= 'Z'                ? static_cast<char>(letter - 'A' + 'a')
                                                                 : letter;
    return name;
}

} // namespace boxwright
