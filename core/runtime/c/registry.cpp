#include "core/runtime/c/registry.h"

#include "core/runtime/format/json.h"
#include "core/runtime/level/per_thread.h"
#include "core/runtime/world/runtime_state.h"

#include <atomic>

namespace boxwright::c {
namespace {

std::string& lastMessage() {
    return perThread<std::string>();
}

} // namespace

std::uint64_t newHandle() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Registry<LevelEntry>& levels() {
    static Registry<LevelEntry> registry;
    return registry;
}

Registry<WorldEntry>& worlds() {
    static Registry<WorldEntry> registry;
    return registry;
}

BwStatus fail(BwStatus status, std::string message) {
    lastMessage() = std::move(message);
    return status;
}

BwStatus tell(const Problems& problems, std::string_view source, BwStatus ifError) {
    for (const Problem& problem : problems)
        lastMessage() += (lastMessage().empty() ? "" : "\n") + describe(problem, source);
    return hasErrors(problems) ? ifError : BwOk;
}

BwStatus notFound(std::string_view what, std::string_view name) {
    return fail(BwNotFound, "There is no " + std::string(what) + ' ' + json::inQuotes(name) + '.');
}

bool isInCallback(const Runtime& runtime) {
    return engine::isLocked(*RuntimeState::of(runtime).world);
}

BwStatus turnedDown(const Runtime& runtime) {
    return isInCallback(runtime)
               ? fail(BwRefused, "This cannot be done from inside a Box2D callback. Do it after the step.")
               : fail(BwBadInput, "A number is not finite, or out of range.");
}

BwStatus checkPointers(Required pointers) {
    lastMessage().clear();
    return std::ranges::count(pointers, nullptr) > 0
               ? fail(BwNullArgument, "A pointer that the call needs is null.")
               : BwOk;
}

#if BOXWRIGHT_BOX2D == 3
bool hasWorld(const Runtime& runtime) {
    return engine::exists(runtime.world());
}

std::uint64_t nativeToC(b2BodyId body) {
    return b2StoreBodyId(body);
}

std::uint64_t nativeToC(b2ShapeId fixture) {
    return b2StoreShapeId(fixture);
}
#else
bool hasWorld(const Runtime&) {
    return true;
}

std::uint64_t nativeToC(b2Body* body) {
    return reinterpret_cast<std::uintptr_t>(body);
}

std::uint64_t nativeToC(b2Fixture* fixture) {
    return reinterpret_cast<std::uintptr_t>(fixture);
}
#endif

} // namespace boxwright::c

const char* bwMessage() {
    return boxwright::c::lastMessage().c_str();
}

int32_t bwBox2dVersion() {
    return BOXWRIGHT_BOX2D;
}
