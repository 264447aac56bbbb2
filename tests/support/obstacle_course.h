// Makes levels that can be won by construction, and twins of them that cannot.
#pragma once
#include "core/document/document.h"

namespace boxwright {

struct ObstacleCourse {
    Document document;
    std::string obstacles; ///< Their names, in order.
};

/// Six obstacles in a row, and then the sensor "goal". Jumps need 90 to 97% of what the hero can do. The twin
/// has one gap that is wider than all its moves together can cross.
ObstacleCourse obstacleCourse(std::uint64_t seed, bool isTwin = false);

} // namespace boxwright
