// Sets the heap up for a command that loads a level, does its work and ends.
#pragma once

namespace boxwright {

/// Asks for huge pages where the system has them. Faulting in small ones is a third of a large export's time.
void prepareHeapForOneJob();
/// Gives the pages of freed blocks back to the system, which that heap never does by itself.
void releaseFreedPages();

} // namespace boxwright
