/* Boxwright's runtime for C99, and for any language that can call C.
 *
 * Units are meters, radians, seconds and kilograms, with y up. Text is UTF-8. A flag is 0 or 1.
 *
 * A function returns BwOk, or else an error and changes nothing. bwMessage() then says why. A null pointer or
 * a handle of something that is gone is such an error, unless a comment allows it.
 *
 * Text that comes from a level lives as long as that level is held or loaded. A list or a snapshot lives
 * until the next call of the function that gave it, for the same level or world. One thread may use a world
 * at a time.
 */
#ifndef BOXWRIGHT_H
#define BOXWRIGHT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* No handle is 0. */
typedef uint64_t BwLevel; /* A level file that has been read. */
typedef uint64_t BwWorld;
typedef uint64_t BwBody;
typedef int32_t BwCopy; /* A level that is loaded into a world, or a prefab that is spawned there. */

typedef int32_t BwStatus;

enum {
    BwOk,
    BwNullArgument,
    BwStaleHandle, /* Also for one that never was. */
    BwNotFound,
    BwBadInput, /* A file, a snapshot or a number. */
    BwRefused,  /* Inside a Box2D callback, or on this version of Box2D. */
    BwStopped   /* The simulation has blown up, or would stall. */
};

/* The errors and warnings of this thread's last call, one a line. Empty if there were none. */
const char* bwMessage(void);
/* 2 or 3. */
int32_t bwBox2dVersion(void);

typedef struct BwVec2 {
    double x, y;
} BwVec2;

/* Mirrors x, then turns, then moves. */
typedef struct BwPlacement {
    BwVec2 position;
    double angle;
    int32_t mirrored;
} BwPlacement;

/* ---- Levels and what is in them ---- */

typedef struct BwLevelInfo {
    BwVec2 gravity;
    double pixelsPerMeter;
    int32_t stepRate;
    int32_t itemCount; /* Items have the indices from 0, and the first is the world. */
} BwLevelInfo;

enum { BwItemWorld, BwItemBody, BwItemShape, BwItemJoint, BwItemMarker, BwItemInstance };

typedef struct BwItem {
    const char* id;     /* A shape's is its body's. */
    const char* name;   /* A shape's is its own id. */
    const char* prefab; /* Of an instance. Its parts have ids such as "instance/child". */
    BwVec2 position;    /* These two are of a body, marker or instance, at the start. */
    double angle;
    const BwVec2* outline; /* Of a marker that is an area. */
    int32_t outlineCount;
    int32_t kind;
    int32_t tagCount;
    int32_t propertyCount;
} BwItem;

enum {
    BwPropertyBool,
    BwPropertyInteger,
    BwPropertyNumber,
    BwPropertyText,
    BwPropertyColor,
    BwPropertyVector,
    BwPropertyChoice,
    BwPropertyReference
};

typedef struct BwProperty {
    const char* key;
    const char* text; /* Of a text, choice or reference. */
    double number;    /* Of a bool, integer or number. */
    BwVec2 vector;
    uint32_t color; /* 0xRRGGBBAA */
    int32_t kind;
} BwProperty;

BwStatus bwReadLevelFile(const char* path, BwLevel* level);
/* Pictures are looked for in `folder`, which may be null. */
BwStatus bwReadLevel(const char* json, uint64_t size, const char* folder, BwLevel* level);
/* Worlds that have loaded it keep it. */
BwStatus bwReleaseLevel(BwLevel level);
BwStatus bwGetLevelInfo(BwLevel level, BwLevelInfo* info);
/* Of a collision layer, by its id or name. */
BwStatus bwGetLayerBits(BwLevel level, const char* layer, int32_t* bits);

/* With `shape`, which may be null, it finds that shape of the body. */
BwStatus bwFindItem(BwLevel level, const char* id, const char* shape, int32_t* item);
BwStatus bwFindNamed(BwLevel level, const char* name, const int32_t** items, int32_t* count);
BwStatus bwFindTagged(BwLevel level, const char* tag, const int32_t** items, int32_t* count);
BwStatus bwGetItem(BwLevel level, int32_t item, BwItem* info);
BwStatus bwGetTag(BwLevel level, int32_t item, int32_t index, const char** tag);
/* The item's own, or else the default of the property's definition. */
BwStatus bwGetProperty(BwLevel level, int32_t item, const char* key, BwProperty* property);
BwStatus bwGetPropertyAt(BwLevel level, int32_t item, int32_t index, BwProperty* property);

/* ---- Worlds ---- */

typedef struct BwWorldInfo {
    BwVec2 gravity;
    double stepSeconds;
    int64_t stepCount;
    uint64_t native; /* For b2LoadWorldId(), or the address of the b2World. */
} BwWorldInfo;

typedef void (*BwFunction)(void);

/* Each may be null. Cast them to BwFunction from the type that its comment names. */
typedef struct BwBox2d3Callbacks {
    BwFunction preSolve;     /* b2PreSolveFcn */
    BwFunction customFilter; /* b2CustomFilterFcn */
    BwFunction friction;     /* b2FrictionCallback */
    BwFunction restitution;  /* b2RestitutionCallback */
    /* Around each b2World_Step. With a gear, a pulley or a breakable joint awake, one bwStep() has several.
     */
    void (*beforeWorldStep)(void* context);
    void (*afterWorldStep)(void* context);
    void* context;
} BwBox2d3Callbacks;

/* An empty world with the gravity and step rate of `settings`. */
BwStatus bwCreateWorld(BwLevel settings, BwWorld* world);
/* The same, as a guest in the game's world, which is given as b2StoreWorldId(id). Only on Box2D 3, and the
 * game and this library must use one copy of it. It takes that world's callbacks. */
BwStatus bwJoinWorld(uint32_t box2dWorld, BwLevel settings, BwWorld* world);
BwStatus bwSetBox2d3Callbacks(BwWorld world, const BwBox2d3Callbacks* callbacks);
/* With all that was loaded or spawned. The game's own world and bodies stay. */
BwStatus bwDestroyWorld(BwWorld world);
BwStatus bwGetWorldInfo(BwWorld world, BwWorldInfo* info);

/* For these two, `placement` may be null. */
BwStatus bwLoad(BwWorld world, BwLevel level, const BwPlacement* placement, BwCopy* copy);
BwStatus bwSpawn(BwWorld world, BwCopy from, const char* prefab, const BwPlacement* placement, BwCopy* copy);
/* Unloads everything, forgets the checkpoint, and loads the level with its own world settings. */
BwStatus bwChangeLevel(BwWorld world, BwLevel level, BwCopy* copy);
BwStatus bwUnload(BwWorld world, BwCopy copy);
BwStatus bwGetCopies(BwWorld world, const BwCopy** copies, int32_t* count);
/* Empty for a loaded level. */
BwStatus bwGetCopyPrefab(BwWorld world, BwCopy copy, const char** prefab);
/* A new level with the copy's items where they were placed, such as a spawned prefab's markers. Release it.
 */
BwStatus bwGetCopyLevel(BwWorld world, BwCopy copy, BwLevel* level);

/* All that has changed since loading, as JSON. */
BwStatus bwSnapshot(BwWorld world, const char** text, uint64_t* size);
/* The same levels must be loaded, in the same order. Handles of bodies that exist before and after stay good.
 */
BwStatus bwRestore(BwWorld world, const char* text, uint64_t size);

/* ---- Stepping and events ---- */

enum { BwLeft = 1, BwRight = 2, BwUp = 4, BwDown = 8, BwJump = 16, BwAction = 32, BwDash = 64 };

enum {
    BwEventEnter,   /* `other` began to overlap a sensor. */
    BwEventExit,    /* `other` no longer overlaps it. */
    BwEventHit,     /* A hit shape met a hurt shape of `other`. */
    BwEventFrame,   /* A frame with an event called `name` began. */
    BwEventEffect,  /* `body` slid on or struck `other`, and their materials have the effect `name`. */
    BwEventCrush,   /* The character `body` is squeezed by `other`. */
    BwEventRespawn, /* A trigger or a fall put `body` back. */
    BwEventBreak,   /* The joint `name` broke. */
    BwEventContact, /* `body`, which asks for this, began to press on `other`. */
    BwEventCue,     /* The cue `name` of `sequence` came, or that of a key of `body`'s path. */
    BwEventCounter, /* The counter `name` changed to `value`. */
    BwEventFinish,  /* The level ended after `value` seconds. `name` is the next one's file, or empty. */
    BwEventRemove,  /* A trigger or a fall destroyed `body`. */
    BwEventSpawn,   /* A trigger spawned the prefab `name` as `copy`. */
    BwEventSound,   /* A trigger plays `soundFile`. */
    BwEventRunaway  /* The actions of `shape` on `body` kept setting themselves off, and were stopped. */
};

enum { BwCauseSlide, BwCauseImpact, BwCauseFootstep, BwCauseLanding, BwCauseRoll };

/* A body that the game made has the handle 0 and empty ids. The text lives until the next step. */
typedef struct BwEvent {
    BwBody body;
    BwBody other;
    const char* bodyId;
    const char* shape;
    const char* otherId;
    const char* otherShape;
    const char* name;
    const char* sound; /* Of an effect. */
    BwVec2 point;      /* These three are of an effect or a contact, and the point of a hit too. */
    BwVec2 normal;     /* From `other` toward `body`. */
    double strength;   /* N·s. For an effect, watts of sliding, and m/s of footsteps or rolling. */
    int32_t isSlide;
    int32_t type;
    const char* sequence; /* Of a cue, with the copy that it is in. */
    BwCopy copy;
    double damage;    /* These three are of a hit. */
    BwVec2 knockback; /* m/s, in the world. */
    double hitStop;
    int32_t cause;         /* These two are of an effect. */
    BwVec2 secondPoint;    /* The other corner of a flat landing, or else `point` again. */
    const char* soundFile; /* Empty if there is nothing to play. */
    double volume;
    int32_t soundLoops; /* It goes on for as long as each step reports it. */
    double value;       /* Of a counter or a finish. */
    BwVec2 slip;        /* These three are of an effect. m/s of `body`'s surface over `other`'s. */
    const char* material;
    const char* otherMaterial;
} BwEvent;

typedef struct BwCounter {
    const char* name;
    double value;
} BwCounter;

/* In the order of their names. They last from one level to the next. */
BwStatus bwGetCounters(BwWorld world, const BwCounter** counters, int32_t* count);
/* It gives no event. */
BwStatus bwSetCounter(BwWorld world, const char* name, double value);

/* Whether the world applies each of them by itself, as it does at first. */
BwStatus bwSetHitResponse(BwWorld world, int32_t appliesKnockback, int32_t appliesHitStop);

/* Advances the world by 1 / stepRate seconds. */
BwStatus bwStep(BwWorld world);
/* Those of the last step. */
BwStatus bwGetEvents(BwWorld world, const BwEvent** events, int32_t* count);

/* Buttons stay held until the next call. These steer every controller, the player alone, and one body. */
BwStatus bwSetButtons(BwWorld world, uint32_t buttons);
BwStatus bwSetPlayerButtons(BwWorld world, uint32_t buttons);
BwStatus bwSetBodyButtons(BwWorld world, BwBody body, uint32_t buttons);
/* The chosen body, or else the first with a controller and the tag "player", or else the first with a
 * controller. */
BwStatus bwGetPlayer(BwWorld world, BwBody* body);
/* 0 undoes the choice. */
BwStatus bwSetPlayer(BwWorld world, BwBody body);
/* Off leaves the body to Box2D and the game. */
BwStatus bwSetControllerEnabled(BwWorld world, BwBody body, int32_t isEnabled);
/* As bwSetBodyButtons, with a stick from -1 at the left to 1. Unless it is 0, it counts in place of left and
 * right. */
BwStatus bwSteer(BwWorld world, BwBody body, uint32_t buttons, double axis);
/* The same for every controller, as the editor's preview and a saved run steer. */
BwStatus bwSteerAll(BwWorld world, uint32_t buttons, double axis);

enum {
    BwMoveStand,
    BwMoveRun,
    BwMoveCrouch,
    BwMoveCrawl,
    BwMoveJump,
    BwMoveAirJump,
    BwMoveWallJump,
    BwMoveFall,
    BwMoveWallSlide,
    BwMoveDash,
    BwMoveClimb,
    BwMoveSwim
};

/* What a character or a patrol did in the last step. */
BwStatus bwGetMove(BwWorld world, BwBody body, int32_t* move);
/* A setting of this body's controller, by its key in the level, such as "airJumps". A flag is 0 or 1, and NaN
 * stands for a setting that is left empty. */
BwStatus bwGetControllerSetting(BwWorld world, BwBody body, const char* key, double* value);
BwStatus bwSetControllerSetting(BwWorld world, BwBody body, const char* key, double value);

/* ---- Bodies ---- */

enum { BwStatic, BwKinematic, BwDynamic };

typedef struct BwBodyInfo {
    const char* id;
    const char* name;
    uint64_t slot;   /* The game's own. A snapshot keeps it. */
    uint64_t native; /* For b2LoadBodyId(), or the address of the b2Body. */
    double mass;
    double order; /* Higher is drawn in front. */
    BwCopy copy;
    int32_t type;
    int32_t hasPath;
    int32_t hasController;
} BwBodyInfo;

typedef struct BwBodyState {
    BwVec2 position;
    double angle;
    BwVec2 velocity;
    double angularVelocity;
    int32_t isAwake;
    int32_t isEnabled;
    int32_t isGrounded; /* Of a body with a controller. */
} BwBodyState;

enum { BwSolid, BwSensor, BwHit, BwHurt };

enum { BwPolygon, BwCircle, BwChain };

/* A fixture as it is now, in its body's coordinates. */
typedef struct BwPiece {
    const char* shape;
    const char* material;
    const BwVec2* points; /* A circle has its center. */
    double radius;
    int32_t pointCount;
    int32_t kind;
    int32_t role;
    int32_t isOneWay;
} BwPiece;

BwStatus bwFindBody(BwWorld world, BwCopy copy, const char* id, BwBody* body);
BwStatus bwGetBodies(BwWorld world, BwCopy copy, const BwBody** bodies, int32_t* count);
/* From b2StoreBodyId() and b2StoreShapeId(), or from the address of a b2Body and a b2Fixture. */
BwStatus bwFindNativeBody(BwWorld world, uint64_t native, BwBody* body);
BwStatus bwFindNativeShape(BwWorld world, uint64_t native, BwBody* body, const char** shape);
BwStatus bwDestroyBody(BwWorld world, BwBody body);

BwStatus bwGetBodyInfo(BwWorld world, BwBody body, BwBodyInfo* info);
BwStatus bwGetBodyState(BwWorld world, BwBody body, BwBodyState* state);
BwStatus bwGetPieces(BwWorld world, BwBody body, const BwPiece** pieces, int32_t* count);
/* With `shape`, which may be null, these two read that shape as the current frame has it. */
BwStatus bwGetBodyProperty(BwWorld world, BwBody body, const char* shape, const char* key,
                           BwProperty* property);
BwStatus bwHasTag(BwWorld world, BwBody body, const char* shape, const char* tag, int32_t* hasTag);

BwStatus bwSetSlot(BwWorld world, BwBody body, uint64_t slot);
BwStatus bwSetPose(BwWorld world, BwBody body, double x, double y, double angle);
/* Puts it there at rest, with what is joined to it, all posed as in the level. */
BwStatus bwTeleport(BwWorld world, BwBody body, double x, double y);
BwStatus bwSetVelocity(BwWorld world, BwBody body, double x, double y, double angularVelocity);
/* In N·s. `point` is in the world, or null for the center of mass. */
BwStatus bwApplyImpulse(BwWorld world, BwBody body, double x, double y, const BwVec2* point);
/* In newtons and N·m, through the next step. */
BwStatus bwApplyForce(BwWorld world, BwBody body, double x, double y, double torque);
BwStatus bwSetEnabled(BwWorld world, BwBody body, int32_t isEnabled);
BwStatus bwSetReportsContacts(BwWorld world, BwBody body, int32_t reports);

/* ---- Paths, sequences, frames and motors ---- */

typedef struct BwPathState {
    double seconds;
    double period;
    double speed;
    int32_t isPlaying;
} BwPathState;

typedef struct BwAnimationState {
    const char* animation; /* Empty if the body has none. */
    int32_t frame;
    int32_t isFinished;
    int32_t isMirrored;
} BwAnimationState;

typedef struct BwMotor {
    double speed;    /* rad/s, or m/s for a prismatic joint. */
    double strength; /* N·m, or newtons for a prismatic joint. */
    int32_t isOn;
} BwMotor;

BwStatus bwGetPath(BwWorld world, BwBody body, BwPathState* state);
BwStatus bwSetPathPlaying(BwWorld world, BwBody body, int32_t isPlaying);
/* 1 is as keyed, and negative is backward. */
BwStatus bwSetPathSpeed(BwWorld world, BwBody body, double speed);
BwStatus bwSeekPath(BwWorld world, BwBody body, double seconds);
/* It travels to that key of its path, counted from 0, and waits there. */
BwStatus bwSendToKey(BwWorld world, BwBody body, int32_t key);

/* To restart a sequence, seek it to 0 and play it. */
BwStatus bwGetSequence(BwWorld world, BwCopy copy, const char* sequence, BwPathState* state);
BwStatus bwSetSequencePlaying(BwWorld world, BwCopy copy, const char* sequence, int32_t isPlaying);
BwStatus bwSetSequenceSpeed(BwWorld world, BwCopy copy, const char* sequence, double speed);
BwStatus bwSeekSequence(BwWorld world, BwCopy copy, const char* sequence, double seconds);

BwStatus bwGetAnimation(BwWorld world, BwBody body, BwAnimationState* state);
BwStatus bwPlayAnimation(BwWorld world, BwBody body, const char* animation, int32_t restart);
/* Plays it through, once unless it has a count. A character shows no animation of its own meanwhile. */
BwStatus bwPerformAnimation(BwWorld world, BwBody body, const char* animation);
/* Performs what one of the buttons leads to from the current frame, if any does. A character does it itself.
 */
BwStatus bwFollowLink(BwWorld world, BwBody body, uint32_t buttons, int32_t* hasFollowed);
BwStatus bwSetFrame(BwWorld world, BwBody body, int32_t frame);
BwStatus bwSetAnimationPaused(BwWorld world, BwBody body, int32_t isPaused);
BwStatus bwSetMirrored(BwWorld world, BwBody body, int32_t isMirrored);
BwStatus bwSetShapeEnabled(BwWorld world, BwBody body, const char* shape, int32_t isEnabled);
BwStatus bwSetRoleEnabled(BwWorld world, BwBody body, int32_t role, int32_t isEnabled);
/* A named point of the current frame, in the body's coordinates. */
BwStatus bwGetFramePoint(BwWorld world, BwBody body, const char* point, BwVec2* position);

/* 0 once it has broken. */
BwStatus bwHasJoint(BwWorld world, BwCopy copy, const char* joint, int32_t* hasJoint);
BwStatus bwGetMotor(BwWorld world, BwCopy copy, const char* joint, BwMotor* motor);
BwStatus bwSetMotor(BwWorld world, BwCopy copy, const char* joint, const BwMotor* motor);

/* ---- Drawing ---- */

typedef struct BwView {
    BwVec2 center;
    double height; /* In meters. */
    BwVec2 pixels; /* The screen's width and height. */
} BwView;

/* In pixels from the screen's top left. The color multiplies the texture, and u and v are from 0 to 1. */
typedef struct BwVertex {
    float x, y;
    uint8_t red, green, blue, alpha;
    float u, v;
} BwVertex;

/* A stretch of the vertices that has one texture. Every three make a triangle. */
typedef struct BwBatch {
    const char* file; /* Empty for plain colors. */
    int32_t texture;  /* A small number that always stands for the same file in one world, or -1. */
    int32_t isSmooth;
    int32_t first;
    int32_t count;
} BwBatch;

typedef struct BwDrawList {
    const BwVertex* vertices;
    const BwBatch* batches; /* From back to front. */
    int32_t vertexCount;
    int32_t batchCount;
} BwDrawList;

/* Every picture that the level can draw. */
BwStatus bwGetPictures(BwLevel level, const char* const** files, int32_t* count);
/* Every sound file that its events can name. */
BwStatus bwGetSounds(BwLevel level, const char* const** files, int32_t* count);
/* In place of what the level says. One of size 0, or of no known size, is drawn as a placeholder. */
BwStatus bwSetPictureSize(BwWorld world, const char* file, int32_t width, int32_t height);
/* For these two, `share` is how far the frame lies from the step before the last, 0, to the last, 1. */
BwStatus bwGetView(BwWorld world, double width, double height, double share, BwView* view);
/* From the first call on, steps make particles for it. */
BwStatus bwDraw(BwWorld world, const BwView* view, double share, BwDrawList* list);

/* ---- Casts ---- */

enum { BwOneWayFromAbove, BwOneWaySolid, BwOneWayIgnored };

/* All zero, or a null pointer to one, finds the solid shapes of every layer. */
typedef struct BwCastFilter {
    BwBody ignored;
    int32_t roles;  /* A bit for each, such as 1 << BwHurt. */
    int32_t layers; /* From bwGetLayerBits(). */
    int32_t oneWay;
} BwCastFilter;

/* One point with a radius is a circle. Three to eight are a convex polygon. */
typedef struct BwCastShape {
    const BwVec2* points;
    double radius;
    int32_t pointCount;
} BwCastShape;

typedef struct BwCastHit {
    BwBody body; /* 0 for a shape that the game made. */
    uint64_t native;
    const char* shape;
    const char* material;
    BwVec2 point;
    BwVec2 normal;
    double fraction; /* Of the way, from 0 to 1. */
    int32_t role;
    int32_t isHit; /* If 0, nothing was in the way. */
} BwCastHit;

/* These two give the nearest shape on the way, and pass those that they start in. */
BwStatus bwCastRay(BwWorld world, const BwVec2* from, const BwVec2* to, const BwCastFilter* filter,
                   BwCastHit* hit);
BwStatus bwCastShape(BwWorld world, const BwCastShape* shape, const BwPlacement* from, const BwVec2* to,
                     const BwCastFilter* filter, BwCastHit* hit);
/* One hit for each drawn shape that it overlaps, without a point or normal. */
BwStatus bwFindOverlaps(BwWorld world, const BwCastShape* shape, const BwPlacement* at,
                        const BwCastFilter* filter, const BwCastHit** hits, int32_t* count);

#ifdef __cplusplus
}
#endif

#endif
