// What all copies of one level or prefab share.
#pragma once
#include "core/runtime/contacts/sweeper.h"
#include "core/runtime/frames/prepared_pieces.h"

#include <boxwright/problem.h>

#include <unordered_map>

namespace boxwright {

class Blueprint {
public:
    /// The level has passed validate().
    explicit Blueprint(std::shared_ptr<const Level> level, std::string prefab = {});

    const Level& level() const { return *m_level; }

    /// Empty for a whole level.
    const std::string& prefab() const { return m_prefab; }

    std::optional<std::size_t> indexOf(std::string_view body) const;
    /// Of one of this level's prefabs, made on the first call. Null if there is none such.
    std::shared_ptr<Blueprint> ofPrefab(std::string_view id);
    /// The errors of a copy that is placed beyond a level's limits.
    Problems problemsAt(const Placement& placement);

    /// What any of a body's fixtures has, in any frame.
    struct Features {
        bool isOneWay = false;
        bool hasSurfaceSpeed = false;
        bool hasRootMotion = false;
        bool hasRollingResistance = false;
        BodyBuild build;
    };

    // Each of these is found on the first call for that body, or for one that shares its animations.
    Features featuresOf(const LevelBody& body);
    const PreparedPieces& ownPiecesOf(const LevelBody& body);
    const PreparedPieces& framePiecesOf(const LevelBody& body);

private:
    std::shared_ptr<const Level> m_level;
    std::string m_prefab;
    std::unordered_map<std::string_view, std::size_t> m_indexById;
    std::map<std::string, std::shared_ptr<Blueprint>, std::less<>> m_prefabs;
    std::optional<double> m_reach; ///< m from the origin to the farthest body or anchor.
    std::unordered_map<const LevelBody*, PreparedPieces> m_ownPieces;
    std::unordered_map<const void*, PreparedPieces>
        m_framePieces; ///< These two are by the animations' identity.
    std::unordered_map<const void*, Features> m_frameFeatures;
};

} // namespace boxwright
