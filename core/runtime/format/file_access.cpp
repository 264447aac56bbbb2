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

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return file.parent_path();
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

std::filesystem::path folderOf(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file, error);
    // Links are followed, because ".." leads out of the real folder.
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return (error ? absolute : real).parent_path();
}
#endif

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8FromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

} // namespace boxwright
