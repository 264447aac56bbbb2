// Turns a document into the level that a game loads, and finds its problems on the way.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

namespace boxwright {

struct BakeCache;

struct Baked {
    /// Bodies are in id order. With errors it lacks some bodies, and must not be played or exported.
    std::shared_ptr<const Level> level;
    Problems problems;

    bool isPlayable() const { return !hasErrors(problems); }

    const LevelBody* findBody(const BodyId& id) const;
    const LevelJoint* findJoint(const JointId& id) const;
};

/// Remembers the pieces and terrain of its last bake, so that the next one cuts only what has changed.
/// One thread may use it at a time.
class Baker {
public:
    /// Gets the share done, from 0 to 1, and returns false to cancel.
    using Progress = std::function<bool(double)>;

    Baker();
    ~Baker();
    Baked bake(const Document& document);
    /// Nothing if canceled.
    std::optional<Baked> bake(const Document& document, const Progress& progress);

private:
    std::unique_ptr<BakeCache> m_cache;
};

} // namespace boxwright
