#include "core/runtime/format/limits.h"
#include "core/runtime/format/record_file.h"

#include <cerrno>
#include <fstream>

namespace boxwright {

#ifdef __wasi__
Outcome<std::string> readWholeFile(const std::filesystem::path&) {
    return {std::nullopt,
            {{Severity::Error, {}, "WebAssembly has no files.", "Hand over the level's text."}}};
}
#else
Outcome<std::string> readWholeFile(const std::filesystem::path& file) {
    const auto failure = [](const std::string& reason) {
        return Outcome<std::string>{std::nullopt,
                                    {{Severity::Error, {}, "The file cannot be read: " + reason + '.', {}}}};
    };
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error)
        return failure(error.message());
    if (size > maxFileBytes)
        return failure("it is larger than 200 MB");
    std::ifstream stream(file, std::ios::binary);
    std::string bytes(size, '\0');
    if (!stream.read(bytes.data(), static_cast<std::streamsize>(size)))
        return failure(std::generic_category().message(errno));
    return {std::move(bytes), {}};
}
#endif

} // namespace boxwright
