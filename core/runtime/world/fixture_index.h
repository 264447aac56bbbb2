// Finds the level data behind a b2Fixture without using Box2D's user data, which belongs to the game.
#pragma once
#include <boxwright/level.h>

#include <box2d/box2d.h>

#include <algorithm>
#include <memory_resource>
#include <unordered_map>

namespace boxwright {

struct FixtureOrigin {
    const LevelBody* body = nullptr;
    const Fixture* fixture = nullptr;
    /// Serial numbers in the order of loading, so that nothing depends on addresses. All pieces of a
    /// drawn shape share one.
    std::uint32_t bodySerial = 0;
    std::uint32_t shapeSerial = 0;
    bool isOfFrame = false;
    std::size_t material = 0; ///< FixtureIndex numbers them; 0 is none.
};

/// It looks at the fixtures of every frame too.
template <class Test>
bool hasFixture(const LevelBody& body, Test test) {
    const auto isIn = [&](const auto& owner) { return std::ranges::any_of(owner.fixtures, test); };
    return isIn(body) || std::ranges::any_of(body.animations, [&](const LevelAnimation& animation) {
               return std::ranges::any_of(animation.frames, isIn);
           });
}

class FixtureIndex {
public:
    /// The entry stays where it is until it is removed.
    FixtureOrigin& add(const b2Fixture* fixture, FixtureOrigin origin) {
        origin.material = numberOf(origin.fixture->material);
        return m_origins[fixture] = origin;
    }

    std::size_t numberOf(const std::string& material) {
        return m_materials.try_emplace(material, m_materials.size()).first->second;
    }

    std::size_t materialCount() const { return m_materials.size(); }

    void remove(const b2Fixture* fixture) { m_origins.erase(fixture); }

    std::uint32_t newSerial() { return ++m_lastSerial; }

    /// Null for a fixture that the game made.
    const FixtureOrigin* find(const b2Fixture* fixture) const {
        const auto found = m_origins.find(fixture);
        return found == m_origins.end() ? nullptr : &found->second;
    }

private:
    std::pmr::unsynchronized_pool_resource m_pool; ///< So that fixtures come and go without allocating.
    std::pmr::unordered_map<const b2Fixture*, FixtureOrigin> m_origins{&m_pool};
    std::unordered_map<std::string, std::size_t> m_materials{{"", 0}};
    std::uint32_t m_lastSerial = 0;
};

} // namespace boxwright
