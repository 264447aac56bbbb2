// Lets a bake copy from the last one the bodies that would come out the same.
#pragma once

#include "core/document/bake/bake.h"
#include "core/document/bake/bake_cache.h"

namespace boxwright {

class UnchangedBodies {
public:
    /// `document` is flattened. Without a cache, none is found.
    UnchangedBodies(const BakeCache* cache, const Document& document);
    /// Ask in id order. Null if it has to be baked.
    const LevelBody* find(const Body& body);

private:
    const LastBake* m_last = nullptr;
    std::optional<Table<Body>::Iterator> m_old;
    std::size_t m_baked = 0;
};

void remember(BakeCache& cache, const Document& document, const Baked& baked);
/// What is left to validate. `indices` rise; those of them that a joint holds stay.
Level withoutBodies(const Level& level, const std::vector<std::size_t>& indices);

} // namespace boxwright
