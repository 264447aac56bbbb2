// Throws a body up to a height.
#pragma once

namespace boxwright {

struct BodyRecord;

/// With all that is joined to it. Its speed across gravity stays.
void launch(BodyRecord& body, double height);
/// m/s upward with which the body rises by `height`, if it falls at `gravity`.
double speedToRise(const BodyRecord& body, double height, double gravity);

} // namespace boxwright
