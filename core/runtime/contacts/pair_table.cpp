#include "core/runtime/contacts/pair_table.h"

#include <algorithm>
#include <map>
#include <set>

namespace boxwright {

void PairTable::forgetRules() {
    m_rules.clear();
    m_size = 0;
    m_hasEffects = false;
}

void PairTable::add(const Level& level) {
    for (const LevelMaterial& material : level.materials)
        numberOf(material.id);
    if (level.materialPairs.empty() && m_numbers.size() == m_size)
        return;
    const auto effectOf = [&](const std::optional<EffectRule>& rule) {
        const auto found =
            rule ? std::ranges::find(level.effects, rule->effect, &LevelEffect::id) : level.effects.end();
        return found == level.effects.end() ? nullptr : &*found;
    };
    for (const LevelPair& pair : level.materialPairs) {
        std::ranges::transform(effectRuleMembers, m_rules.emplace_back(Rule{&pair}).effects.begin(),
                               [&](auto member) { return effectOf(pair.*member); });
        m_hasEffects = m_hasEffects || pair.slide || pair.impact || pair.roll;
    }
    m_size = empty() ? 0 : m_numbers.size();
    m_cells.assign(m_size * m_size, -1);
    const auto numbersOf = [&](const std::string& id) {
        return id == anyMaterial ? std::pair(std::size_t{0}, m_size)
                                 : std::pair(numberOf(id), numberOf(id) + 1);
    };
    // Of the rules for the same two, only the last can hold. What holds is written last.
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> lastRules;
    for (std::size_t rule = 0; rule < m_rules.size(); ++rule)
        lastRules[std::minmax<std::string_view>({m_rules[rule].pair->a, m_rules[rule].pair->b})] = rule;
    std::set<std::pair<int, std::size_t>> ranked;
    for (const auto& [sides, rule] : lastRules)
        ranked.emplace(m_rules[rule].pair->specificity(sides.first, sides.second), rule);
    for (const auto& [specificity, rule] : ranked)
        for (auto [a, aEnd] = numbersOf(m_rules[rule].pair->a); a < aEnd; ++a)
            for (auto [b, bEnd] = numbersOf(m_rules[rule].pair->b); b < bEnd; ++b)
                m_cells[a * m_size + b] = m_cells[b * m_size + a] = static_cast<int>(rule);
}

} // namespace boxwright
