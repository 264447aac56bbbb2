// Turns the bodies and fixtures of a validated level into Box2D's.
#pragma once
#include <boxwright/level.h>

#include <box2d/box2d.h>

namespace boxwright {

void applyWorldSettings(b2World& world, const WorldSettings& settings);
/// Without fixtures or mass.
b2Body* createBody(b2World& world, const LevelBody& body);
/// At density 0: Box2D's own mass computation aborts on small pieces far from the origin.
b2Fixture* createFixture(b2Body& body, const Fixture& fixture);
/// Keeps the velocity of the center of mass.
void applyMass(b2Body& target, const MassSettings& settings);
b2PolygonShape shapeOf(const PolygonPiece& polygon);
b2CircleShape shapeOf(const CirclePiece& circle);

} // namespace boxwright
