// One function for each kind of file. Each fills the intake, or throws a Problem.
#pragma once

#include "core/exchange/import/intake.h"

namespace boxwright {

void importPicture(Intake& intake);
void importSheet(Intake& intake);
void importRube(Intake& intake);
void importTiled(Intake& intake);
void importTiledWorld(Intake& intake);
void importLdtk(Intake& intake);
void importBodyEditor(Intake& intake);
void importPhysicsEditor(Intake& intake);
void importSvg(Intake& intake);

} // namespace boxwright
