// R.U.B.E.'s ways of writing numbers, vectors and custom properties. What is missing is zero.
#pragma once

#include "core/exchange/import/intake.h"
#include "core/exchange/import/json_value.h"

namespace boxwright::rube {

/// Decimal, or the eight hex digits of a float's bits. Gives the shortest decimal that is the same float.
double numberOf(const JsonValue& value, double fallback = 0);
Vec2 vectorOf(const JsonValue& value);
/// From parallel lists of x and y.
Ring pointsOf(const JsonValue& value);
/// Returns the id that Boxwright's own export has left among the properties, if any.
std::string readProperties(const JsonValue& owner, GameData& data);

void addFixtures(Intake& intake, const JsonValue& fixtures, const std::vector<std::string>& layerNames,
                 Body& body);
/// `bodies` is by position in an export, and by id in a project.
void addJoints(Intake& intake, const JsonValue& joints, const std::map<int, ItemId>& bodies, bool isProject);
/// Call it once the joints are there.
void wakeTouchingSleepers(Intake& intake);

} // namespace boxwright::rube
