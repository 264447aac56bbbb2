// Puts a body back, and with the player all that is marked for it.
#pragma once

namespace boxwright {

struct BodyRecord;

/// The body itself, or the one with a controller that it is joined to.
BodyRecord& steeredPartOf(BodyRecord& body);
/// A wheel that touches spikes brings back the whole cart. Only what the player steers goes to the
/// checkpoint.
void respawn(BodyRecord& body);

} // namespace boxwright
