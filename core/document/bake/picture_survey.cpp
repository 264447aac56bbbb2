#include "core/document/bake/picture_survey.h"

#include "core/document/bake/reference_problems.h"

namespace boxwright {

std::optional<Problem> PictureSurvey::problemOf(const std::string& file) {
    const auto [entry, isNew] = m_findings.try_emplace(file);
    Finding& finding = entry->second;
    if (!isNew || (finding.problem = checkReference({}, Reference::File, file)) || file.empty() || !m_check)
        return finding.problem;
    const PictureFacts facts = m_check(file);
    if (facts.fault.empty())
        finding.facts = facts;
    else
        finding.problem = Problem{Severity::Warning,
                                  {},
                                  "The picture " + json::inQuotes(file) + ' ' + facts.fault + '.',
                                  "Save it again, or choose another."};
    return finding.problem;
}

Vec2 PictureSurvey::sizeOf(const std::string& file) const {
    const auto found = m_findings.find(file);
    return found == m_findings.end() ? Vec2() : found->second.facts.size;
}

const std::set<std::string>& PictureSurvey::translucentAmong(const std::vector<Material>& materials) {
    if (m_translucent)
        return *m_translucent;
    m_translucent.emplace();
    for (const Material& material : materials)
        if (const auto found = m_findings.find(material.texture); found != m_findings.end())
            if (const auto& test = found->second.facts.isTranslucentAs; test && test(material))
                m_translucent->insert(material.id);
    return *m_translucent;
}

std::vector<LevelTexture> PictureSurvey::textures() const {
    std::vector<LevelTexture> sound;
    for (const auto& [file, finding] : m_findings)
        if (finding.facts.size != Vec2())
            sound.push_back({file, finding.facts.size});
    // Otherwise the order would depend on whether paths start with a slash or a drive.
    std::ranges::stable_partition(sound,
                                  [](const LevelTexture& texture) { return !isBuiltIn(texture.file); });
    return sound;
}

} // namespace boxwright
