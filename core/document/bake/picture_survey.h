// Looks at each picture that a bake meets, once.
#pragma once
#include "core/document/bake/bake.h"

#include <map>

namespace boxwright {

class PictureSurvey {
public:
    explicit PictureSurvey(Baker::PictureCheck check) : m_check(std::move(check)) {}

    /// A warning without a place, if it is missing or cannot be loaded.
    std::optional<Problem> problemOf(const std::string& file);
    /// 0 unless problemOf() has found it sound. Several threads may call it at once.
    Vec2 sizeOf(const std::string& file) const;
    /// The ids of those whose textures are sound, and not opaque. The first call's answer is kept.
    const std::set<std::string>& translucentAmong(const std::vector<Material>& materials);
    /// The sound ones, by their names.
    std::vector<LevelTexture> textures() const;

private:
    struct Finding {
        std::optional<Problem> problem;
        PictureFacts facts;
    };

    Baker::PictureCheck m_check;
    std::map<std::string, Finding> m_findings;
    std::optional<std::set<std::string>> m_translucent;
};

} // namespace boxwright
