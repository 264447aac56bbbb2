// Takes care of what has fallen below the world's `killY`.
#pragma once
#include <boxwright/body_handle.h>

#include <map>
#include <vector>

namespace boxwright {

struct BodyRecord;
struct RuntimeState;

class KillLine {
public:
    explicit KillLine(RuntimeState& runtime) : m_runtime(runtime) {}

    /// It leaves alone a body that is static, or that a path or a parent takes down there.
    void watch(BodyRecord& body);
    void forget(const BodyRecord& body);
    /// The player respawns, and other bodies are removed.
    void apply();

private:
    RuntimeState& m_runtime;
    std::map<std::uint64_t, BodyRecord*> m_bodies; ///< By serial number.
    std::vector<BodyHandle> m_fallen;
};

} // namespace boxwright
