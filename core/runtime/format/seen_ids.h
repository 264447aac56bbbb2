// Tells whether an id has come before in a list.
#pragma once
#include <algorithm>
#include <string_view>
#include <unordered_set>
#include <vector>

namespace boxwright {

/// Saved lists are in the order of their ids, and so are spared the hashing.
class SeenIds {
public:
    /// False if it has been seen. Its text must outlive this.
    bool add(std::string_view id) {
        if (m_unordered.empty() && (m_rising.empty() || m_rising.back() < id)) {
            m_rising.push_back(id);
            return true;
        }
        return !std::ranges::binary_search(m_rising, id) && m_unordered.insert(id).second;
    }

private:
    std::vector<std::string_view> m_rising;
    std::unordered_set<std::string_view> m_unordered; ///< All from the first that was out of order.
};

} // namespace boxwright
