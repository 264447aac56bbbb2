// Turns a document into the level that a game loads, and finds its problems on the way.
#pragma once
#include "core/document/document.h"

#include <boxwright/problem.h>

#include <mutex>

namespace boxwright {

struct BakeCache;

struct Baked {
    /// Bodies are in id order. With errors it lacks some bodies, and must not be played or exported.
    std::shared_ptr<const Level> level;
    Problems problems;
    std::size_t bodiesBakedAnew = 0; ///< The others were taken from the bake before.

    bool isPlayable() const { return !hasErrors(problems); }

    const LevelBody* findBody(const ItemId& id) const;
    const LevelJoint* findJoint(const JointId& id) const;
};

struct PictureFacts {
    Vec2 size;         ///< In pixels.
    std::string fault; ///< Why it cannot be loaded, if so. It ends a sentence that begins with its name.
    /// Whether the material's part of it has pixels that are not opaque. It reads them all. May be empty.
    std::function<bool(const LevelMaterial&)> isTranslucentAs;
};

/// Whether a bake makes meshes.
enum class Look {
    AsExported, ///< If the level's version can carry them.
    None,
    Whole, ///< The level then has the newest version.
};

/// Remembers its last bake, so that the next one bakes only the bodies that have changed. If several threads
/// use it, they take turns.
class Baker {
public:
    /// Gets the share done, from 0 to 1, and returns false to cancel.
    using Progress = std::function<bool(double)>;

    /// It is asked about the pictures that are there. Without one, none is looked into.
    using PictureCheck = std::function<PictureFacts(const std::string& file)>;

    Baker();
    ~Baker();
    Baked bake(const Document& document, const PictureCheck& checkPicture = {});
    /// Gives nothing if it is canceled. With a prefab's id, the level has only that prefab's items.
    std::optional<Baked> bake(const Document& document, const Progress& progress,
                              const PictureCheck& checkPicture, const PrefabId& prefab = {},
                              Look look = Look::AsExported);

private:
    std::mutex m_mutex;
    std::unique_ptr<BakeCache> m_cache;
};

} // namespace boxwright
