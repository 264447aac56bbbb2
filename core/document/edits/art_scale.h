// Keeps pictures at their size in meters when they go to a project with other pixels a meter.
#pragma once
#include "core/document/document.h"

namespace boxwright {

// `from` and `to` are the two projects' pixels a meter.
void keepArtSize(ProjectItem& item, double from, double to);
void keepArtSize(Prefab& prefab, double from, double to);
void keepArtSize(Material& material, double from, double to);
void keepArtSize(Library& library, double to);

} // namespace boxwright
