// The rule for every two materials, found at loading so that a contact costs one look-up.
#pragma once

#include <boxwright/level.h>

#include <unordered_map>

namespace boxwright {

class PairTable {
public:
    struct Rule {
        const LevelPair* pair;
        std::array<const LevelEffect*, effectCauseCount> effects{};

        /// Null if it has none.
        const LevelEffect* effectOf(EffectCause cause) const {
            return effects[static_cast<std::size_t>(cause)];
        }

        double thresholdOf(EffectCause cause) const {
            return (pair->*effectRuleMembers[static_cast<std::size_t>(cause)])->threshold;
        }
    };

    /// Materials of one id are the same in all levels, and a later level's rules come later. The level must
    /// outlive the table.
    void add(const Level& level);
    /// The materials keep their numbers.
    void forgetRules();

    std::size_t numberOf(const std::string& material) {
        return m_numbers.try_emplace(material, m_numbers.size()).first->second;
    }

    bool empty() const { return m_rules.empty(); }

    bool hasEffects() const { return m_hasEffects; }

    /// Of two materials' numbers. Null if no rule applies.
    const Rule* find(std::size_t a, std::size_t b) const {
        const int rule = std::max(a, b) < m_size ? m_cells[a * m_size + b] : -1;
        return rule < 0 ? nullptr : &m_rules[rule];
    }

private:
    std::vector<Rule> m_rules;
    std::vector<int> m_cells;
    std::size_t m_size = 0;
    bool m_hasEffects = false;
    std::unordered_map<std::string, std::size_t> m_numbers{{"", 0}};
};

} // namespace boxwright
