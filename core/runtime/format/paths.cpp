// Paths as files have them and as they are in memory, alike on every system.
#include "core/runtime/format/record_file.h"

#include <algorithm>

#ifdef _WIN32
#include <io.h>
#endif

namespace boxwright {
namespace {

bool isOnDisk([[maybe_unused]] const std::filesystem::path& file) {
#ifdef __wasi__
    return false;
#else
    std::error_code error;
    return std::filesystem::exists(file, error);
#endif
}

/// MinGW's paths take //server/share for /server/share, so `result` gets back what `source` started with.
std::string keepingServer([[maybe_unused]] const std::filesystem::path& source, std::string result) {
#ifdef _WIN32
    if (source.native().size() > 2 && source.native().find_first_not_of(L"/\\") == 2 &&
        !result.starts_with("//"))
        result.insert(0, 1, '/');
#endif
    return result;
}

/// The name that the entry has in its folder, if one differs from it at most in letter case.
std::optional<std::filesystem::path> nameOnDisk([[maybe_unused]] const std::filesystem::path& file) {
#ifdef _WIN32
    _wfinddata64_t found{};
    const std::intptr_t search = _wfindfirst64(file.c_str(), &found);
    if (search == -1)
        return std::nullopt;
    _findclose(search);
    return found.name;
#elif !defined(__wasi__)
    if (isOnDisk(file))
        return file.filename();
    const auto folded = [](unsigned char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter | 0x20 : letter;
    };
    std::error_code error;
    for (std::filesystem::directory_iterator entry(file.parent_path(), error), end; entry != end;
         entry.increment(error))
        if (std::ranges::equal(entry->path().filename().native(), file.filename().native(), {}, folded,
                               folded))
            return entry->path().filename();
#endif
    return std::nullopt;
}

} // namespace

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8FromPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return keepingServer(path, {text.begin(), text.end()});
}

std::string spelledAsOnDisk(const std::string& file) {
    std::string spelled;
#ifndef _WIN32
    if (isOnDisk(pathFromUtf8(file)))
        return file;
#endif
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        end = file.find('/', start);
        std::string name = file.substr(start, end - start);
        if (start == 0 && name.size() == 2 && name[1] == ':')
            name[0] = static_cast<char>(name[0] & ~0x20);
        else if (const bool isPlain =
                     name.find_first_not_of('.') != name.npos && name.find_first_of("*?") == name.npos;
                 const auto found = isPlain ? nameOnDisk(pathFromUtf8(spelled + name)) : std::nullopt)
            name = utf8FromPath(*found);
        spelled += end == std::string::npos ? name : name + '/';
    }
    return spelled;
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
#ifdef __wasi__
    return file.parent_path();
#else
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(file, error);
#ifdef _WIN32
    // Windows takes ".." by the letters. Paths are compared by them too, so the folder needs its true
    // spelling.
    return pathFromUtf8(spelledAsOnDisk(utf8FromPath(absolute))).parent_path();
#else
    // Links are followed, because ".." leads out of the real folder.
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return (error ? absolute : real).parent_path();
#endif
#endif
}

std::string resolvedPath(std::string_view written, const std::filesystem::path& folder) {
    std::string text(written);
    // Outside Windows, a backslash may also be a part of a real file's name.
    if (text.find('\\') != std::string::npos && !isOnDisk(folder / pathFromUtf8(text)))
        std::ranges::replace(text, '\\', '/');
    const bool hasDrive = text.size() > 2 && text.compare(1, 2, ":/") == 0;
    // Outside Windows such a path names no file. It is kept for those who have that drive or server.
    if (text.starts_with("//") ||
        (hasDrive && !pathFromUtf8(text).is_absolute() && !isOnDisk(folder / pathFromUtf8(text))))
        return text;
    const std::filesystem::path joined = folder / pathFromUtf8(text);
    std::string resolved = keepingServer(joined, utf8FromPath(joined.lexically_normal()));
    if (hasDrive && joined.has_root_name())
        resolved[0] = static_cast<char>(resolved[0] & ~0x20);
    return resolved;
}

std::string writtenPath(std::string_view resolved, const std::filesystem::path& folder) {
    // No relative path leads from one share of a server to another.
    const std::string_view share = resolved.substr(0, resolved.find('/', resolved.find('/', 2) + 1));
    if (resolved.starts_with("//") && !(utf8FromPath(folder) + '/').starts_with(std::string(share) + '/'))
        return std::string(resolved);
    return utf8FromPath(pathFromUtf8(resolved).lexically_proximate(folder));
}

} // namespace boxwright
