// What a new project can begin with, so that there is something to play at once.
#pragma once

#include "core/document/document.h"

namespace boxwright {

enum class Starter { Empty, Platformer, Vehicle };

/// `document` has the standard materials.
Document withStarter(Document document, Starter starter);

} // namespace boxwright
