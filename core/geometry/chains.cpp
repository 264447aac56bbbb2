#include "core/geometry/chains.h"

namespace boxwright {

std::optional<ChainPiece> chainAlong(std::span<const Vec2> points, bool closed) {
    ChainPiece chain;
    std::vector<Vec2>& kept = chain.points;
    for (const Vec2 point : points)
        if (kept.empty() || distance(kept.back(), point) >= chainSpacing)
            kept.push_back(point);
    while (closed && kept.size() > 1 && distance(kept.back(), kept.front()) < chainSpacing)
        kept.pop_back();
    if (kept.size() < 2)
        return std::nullopt;
    chain.loop = closed && kept.size() > 2;
    if (!chain.loop) {
        // A ghost straight ahead acts as more floor. Turned away from the colliding face, it makes a corner.
        chain.previous = kept.front() + leftOf(normalized(kept[1] - kept.front()));
        chain.next = kept.back() + leftOf(normalized(kept.back() - kept[kept.size() - 2]));
    }
    return transformed(std::move(chain), {});
}

ChainPiece transformed(ChainPiece chain, const Affine& transform) {
    for (Vec2& point : chain.points)
        point = tidy(transform(point));
    if (!chain.loop) {
        chain.previous = tidy(transform(chain.previous));
        chain.next = tidy(transform(chain.next));
    }
    return chain;
}

} // namespace boxwright
