// What a new project begins with, so that there is something to play at once.
#pragma once
#include "core/document/document.h"

namespace boxwright {

enum class Starter { Empty, Platformer, Vehicle };

/// It names only built-in files, so it opens on any machine.
Document starterProject(Starter starter);
/// Copies of the kit's prefabs, with what they need. Definitions that the project has already stay.
void addKit(Document& document);

} // namespace boxwright
