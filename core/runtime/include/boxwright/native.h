// Box2D's own types, under names that hold for both of its versions.
#pragma once
#include <boxwright/level.h>

#ifndef BOXWRIGHT_BOX2D
/// 2 or 3. The CMake target Boxwright::runtime defines it.
#define BOXWRIGHT_BOX2D 2
#endif

#if BOXWRIGHT_BOX2D == 3
#include <box2d/id.h>

struct b2Manifold;
#else
class b2Body;
class b2Contact;
class b2ContactListener;
class b2Fixture;
class b2Joint;
class b2World;
#endif

namespace boxwright {

#if BOXWRIGHT_BOX2D == 3
constexpr Box2dVersion nativeBox2d = Box2dVersion::Box2d3;

using NativeWorld = b2WorldId;
using NativeWorldRef = b2WorldId;
/// Where a function says "null", these are Box2D's null id.
using NativeBody = b2BodyId;
using NativeBodyRef = b2BodyId;
using ConstNativeBodyRef = b2BodyId;
using NativeFixture = b2ShapeId;
using ConstNativeFixture = b2ShapeId;
using NativeJoint = b2JointId;

/// A world has one of each, and the runtime takes them. It calls these in turn; any may be null.
struct Box2dCallbacks {
    /// Asked about each contact that the runtime lets stand, of the level's shapes and of those that enable
    /// it.
    bool (*preSolve)(b2ShapeId a, b2ShapeId b, b2Manifold* manifold, void* context) = nullptr;
    bool (*customFilter)(b2ShapeId a, b2ShapeId b, void* context) = nullptr;
    /// These two mix the shapes' values where no material pair or character sets them.
    float (*friction)(float a, int materialA, float b, int materialB) = nullptr;
    float (*restitution)(float a, int materialA, float b, int materialB) = nullptr;
    /// Around each b2World_Step. With a gear, a pulley or a breakable joint awake there are several in one
    /// step. Box2D forgets forces and events in each, so apply yours and read its own here.
    void (*beforeWorldStep)(void* context) = nullptr;
    void (*afterWorldStep)(void* context) = nullptr;
    void* context = nullptr;
};
#else
constexpr Box2dVersion nativeBox2d = Box2dVersion::Box2d2;

using NativeWorld = b2World;
using NativeWorldRef = b2World&;
using NativeBody = b2Body*;
using NativeBodyRef = b2Body&;
using ConstNativeBodyRef = const b2Body&;
using NativeFixture = b2Fixture*;
using ConstNativeFixture = const b2Fixture*;
using NativeJoint = b2Joint*;
#endif

} // namespace boxwright
