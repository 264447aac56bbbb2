// Loads a Boxwright level into a planck world and runs it. MIT License.
// Units are meters, radians and seconds, with y up. docs/web.md is the guide.
import * as planck from 'planck';

/** @typedef {[number, number]} Point */
/** @typedef {planck.Vec2Value} Vector */
/** @typedef {LevelProperty} Property */
/** @typedef {{position?: Point, angle?: number, mirrored?: boolean}} Placement Mirrors x, turns, then moves. */
/** @typedef {LevelMaterialPair} Pair */
/** @typedef {LevelMesh} Mesh */
/** @typedef {Omit<LevelPrefab, 'id' | 'name'>} Content */
/**
 * @typedef {{type: 'enter' | 'exit' | 'hit' | 'frame' | 'effect' | 'respawn' | 'break', step: number,
 *   body: string, shape?: string, other?: string, otherShape?: string, name?: string, joint?: string,
 *   effect?: string, cause?: 'slide' | 'impact', point?: Vector, normal?: Vector, intensity?: number,
 *   slip?: Vector, material?: string, otherMaterial?: string}} LevelEvent
 */
/** @typedef {{actor: Actor, data: LevelFixture, key: string, isOfFrame: boolean}} Origin */

// ---- Reading: a level leaves out what is at its default.

// Each key has its type, its default, and its range or choices. A type with "!" is required.
// Generated tables begin.
/**
 * @typedef {{ bodies: LevelBody[], collisionLayers: LevelCollisionLayer[], effects: LevelEffect[], format: any,
 *   instances: LevelInstance[], joints: LevelJoint[], layers: LevelLayer[], markers: LevelMarker[],
 *   materialPairs: LevelMaterialPair[], materials: LevelMaterial[], prefabs: LevelPrefab[],
 *   propertyDefinitions: LevelPropertyDefinition[], sequences: LevelSequence[], shared: LevelSharedParts[],
 *   textures: LevelTexture[], version: number, world: LevelWorld, }} Level
 * @typedef {{ amount: number, delay: number, effect: string, height: number, ifCounter: string, ifIs: string,
 *   ifValue: number, key: number, kind: string, level: string, name: string, offset: Point, onVisitor: boolean,
 *   prefab: string, soundFile: string, target: string, time: number, to: string, }} LevelAction
 * @typedef {{ frames: LevelFrame[], id: string, mode: string, next: string, plays: number, }} LevelAnimation
 * @typedef {{ allowSleep: boolean, angle: number, angularDamping: number, angularVelocity: number, animation: string,
 *   animations: LevelAnimation[], awake: boolean, bullet: boolean, center: Point, controller?: LevelController,
 *   enabled: boolean, endless: LevelEndlessHills[], fixedRotation: boolean, fixtures: LevelFixture[],
 *   gravityScale: number, id: string, images: LevelImage[], inertia: number, layer: string, linearDamping: number,
 *   mass: number, meshes: LevelMesh[], mirrored: boolean, name: string, opacity: number, order: number, parent: string,
 *   path?: LevelPath, position: Point, properties: LevelProperty[], reportsContacts: boolean, resetsOnRespawn: boolean,
 *   shapes: LevelShape[], shares: string, sharesMeshes: string, tags: string[], tiles?: LevelTiles, tint: string,
 *   type: string, upright: boolean, velocity: Point, }} LevelBody
 * @typedef {{ height: number, lookAhead: number, offset: Point, smoothing: number, }} LevelCamera
 * @typedef {{ bit: number, id: string, name: string, }} LevelCollisionLayer
 * @typedef {{ acceleration: number, action: string, actionBuffer: number, actionSpeed: number, airControl: number,
 *   airJump: string, airJumpHeight?: number, airJumps: number, capAirSpeed: boolean, climb: string, climbSpeed: number,
 *   cornerReach: number, coyoteTime: number, crawl: string, crouch: string, crouchSpeed: number, dash: string,
 *   dashRest: number, dashSpeed: number, dashTime: number, fall: string, fallGravity: number, idle: string,
 *   jump: string, jumpBuffer: number, jumpCut: number, jumpHeight: number, jumpTime?: number, kind: string,
 *   lean: number, maxFallSpeed?: number, maxSlope: number, power: number, run: string, snapsOverEdges: boolean,
 *   speed: number, stepHeight: number, swim: string, swimSpeed: number, topSpeed: number, turnsAtLedges: boolean,
 *   wallJump: boolean, wallJumpHeight?: number, wallJumpSpeed?: number, wallKick: string, wallSlide: string,
 *   wallSlideSpeed: number, }} LevelController
 * @typedef {{ name: string, soundFile: string, time: number, }} LevelCue
 * @typedef {{ control1: Point, control2: Point, ease: string, }} LevelEasing
 * @typedef {{ bounces: boolean, burst: number, color: string, drag: number, endColor: string, gravityScale: number,
 *   id: string, inherit: number, life: Point, look: string, loudestAt?: number, maxRate: number, name: string,
 *   picture: string, rate: number, size: Point, sizeVariation: number, sound: string, soundFile: string, speed: Point,
 *   spin: Point, spread: number, variants: number, volume: number, }} LevelEffect
 * @typedef {{ follows: string, height: Point, look?: LevelLook, ready: number, seed: number, shape: string,
 *   start: Point, wavelength: Point, }} LevelEndlessHills
 * @typedef {{ bouncesCharacter: boolean, category: number, friction: number, group: number, kind: string, mask: number,
 *   material: string, oneWay: boolean, restitution: number, restitutionThreshold: number, role: string,
 *   rollingResistance: number, shape: string, speedFactor: number, surfaceSpeed: number, traction: number,
 *   tween: boolean, points: Point[], center: Point, radius: number, loop: boolean, next: Point, previous: Point,
 *   }} LevelFixture
 * @typedef {{ center: Point, events: string[], fixtures: LevelFixture[], images: LevelImage[],
 *   inBetweens: LevelInBetween[], inBetweensBack: LevelInBetween[], inertia: number, links: LevelLink[], mass: number,
 *   meshes: LevelMesh[], move: Point, points: LevelPoint[], shapes: LevelShape[], soundFile: string, steps: number,
 *   }} LevelFrame
 * @typedef {{ angle: number, center: Point, corner: Point, file: string, id: string, opacity: number, repeat: number,
 *   rotated: boolean, scale: Point, size?: Point, smooth: boolean, }} LevelImage
 * @typedef {{ fixtures: LevelFixture[], meshes: LevelMesh[], points: LevelPoint[], }} LevelInBetween
 * @typedef {{ angle: number, id: string, mirrored: boolean, name: string, position: Point, prefab: string,
 *   properties: LevelProperty[], scale: number, tags: string[], }} LevelInstance
 * @typedef {{ anchorA: Point, anchorB: Point, axis: Point, bodyA: string, bodyB: string, breakForce?: number,
 *   breakTorque?: number, collideConnected: boolean, correction: number, dampingRatio: number, frequency: number,
 *   groundA: Point, groundB: Point, id: string, jointA: string, jointB: string, kind: string, length?: number,
 *   limited: boolean, link: string, lowerAngle: number, lowerTravel: number, maxForce: number, maxLength?: number,
 *   maxTorque: number, minLength?: number, motor: boolean, motorSpeed: number, motorSpin: number, name: string,
 *   properties: LevelProperty[], ratio: number, referenceAngle: number, soft: boolean, tags: string[],
 *   upperAngle: number, upperTravel: number, }} LevelJoint
 * @typedef {{ id: string, name: string, opacity: number, parallax: Point, repeat: Point, tint: string, }} LevelLayer
 * @typedef {{ animation: string, button: string, }} LevelLink
 * @typedef {{ colorShowsThrough: boolean, depth: number, material: string, strips: boolean, tint: string, }} LevelLook
 * @typedef {{ angle: number, id: string, limitsCamera: boolean, name: string, outline: Point[], position: Point,
 *   properties: LevelProperty[], tags: string[], }} LevelMarker
 * @typedef {{ bouncesCharacter: boolean, color: string, density: number, edges: LevelStrip[], friction: number,
 *   id: string, name: string, pixelsPerMeter?: number, properties: LevelProperty[], restitution: number,
 *   rollingResistance: number, smooth: boolean, speedFactor: number, surfaceSpeed: number, texture: string,
 *   textureCorner: Point, textureOffset: Point, textureScale: Point, textureSize?: Point, textureTint: string,
 *   traction: number, }} LevelMaterial
 * @typedef {{ a: string, b: string, footstep?: LevelRule, friction?: number, impact?: LevelRule, landing?: LevelRule,
 *   restitution?: number, roll?: LevelRule, slide?: LevelRule, }} LevelMaterialPair
 * @typedef {{ color: string, points: Point[], shape: string, smooth: boolean, texture: string, tint: string,
 *   triangles: number[][], uvs: Point[], }} LevelMesh
 * @typedef {{ keys: LevelPathKey[], mirrors: boolean, mode: string, phase: number, sequence: string,
 *   soft?: LevelSpring, start: string, }} LevelPath
 * @typedef {{ angle: number, control1: Point, control2: Point, cue: string, ease: string, offset: Point,
 *   soundFile: string, time: number, turning?: LevelEasing, via: Point[], viaAngles: number[], }} LevelPathKey
 * @typedef {{ id: string, position: Point, }} LevelPoint
 * @typedef {{ bodies: LevelBody[], id: string, instances: LevelInstance[], joints: LevelJoint[],
 *   markers: LevelMarker[], name: string, sequences: LevelSequence[], }} LevelPrefab
 * @typedef {{ id: string, kind: string, value?: any, }} LevelProperty
 * @typedef {{ id: string, kind: string, options: string[], value?: any, }} LevelPropertyDefinition
 * @typedef {{ effect: string, threshold: number, }} LevelRule
 * @typedef {{ cues: LevelCue[], duration: number, id: string, mode: string, name: string, phase: number, speed: number,
 *   start: string, tracks: LevelTrack[], }} LevelSequence
 * @typedef {{ damage: number, enabled: boolean, filterTag: string, hitStop: number, id: string, knockback: Point,
 *   onEnter: LevelAction[], onExit: LevelAction[], onHit: LevelAction[], properties: LevelProperty[], tags: string[],
 *   zone?: LevelZone, }} LevelShape
 * @typedef {{ animations: LevelAnimation[], id: string, meshes: LevelMesh[], }} LevelSharedParts
 * @typedef {{ dampingRatio: number, frequency: number, travel: number, }} LevelSpring
 * @typedef {{ angles: Point, cap: number, corner: Point, file: string, inset: number, mirrored: boolean,
 *   overhang: number, size?: Point, tint: string, variants: number, width?: number, }} LevelStrip
 * @typedef {{ file: string, size: Point, }} LevelTexture
 * @typedef {{ durations: number[], images: LevelImage[], }} LevelTile
 * @typedef {{ cells: number[], x: number, y: number, }} LevelTileRun
 * @typedef {{ across: Point, corner: Point, down: Point, leftward: boolean, palette: LevelTile[], runs: LevelTileRun[],
 *   }} LevelTiles
 * @typedef {{ body: string, joint: string, key: string, keys: LevelTrackKey[], shape: string, }} LevelTrack
 * @typedef {{ control1: Point, control2: Point, ease: string, time: number, value: any, }} LevelTrackKey
 * @typedef {{ allowSleep: boolean, background: string, camera: LevelCamera, continuous: boolean, engine: string,
 *   gravity: Point, killY?: number, pixelsPerMeter: number, positionIterations: number, properties: LevelProperty[],
 *   stepRate: number, subStepping: boolean, subSteps: number, tags: string[], velocityIterations: number,
 *   warmStarting: boolean, }} LevelWorld
 * @typedef {{ acceleration: Point, density: number, drag: number, kind: string, }} LevelZone
 */
/** @type {Record<string, Record<string, [string, ...any[]]>>} */
const tables = {
  level: { bodies: ['body[]', []], collisionLayers: ['collisionLayer[]', []], effects: ['effect[]', []],
    format: ['!any'], instances: ['instance[]', []], joints: ['joint[]', []], layers: ['layer[]', []],
    markers: ['marker[]', []], materialPairs: ['materialPair[]', []], materials: ['material[]', []],
    prefabs: ['prefab[]', []], propertyDefinitions: ['propertyDefinition[]', []], sequences: ['sequence[]', []],
    shared: ['sharedParts[]', []], textures: ['texture[]', []], version: ['!integer', undefined, 1, 2],
    world: ['world', {}], },
  action: { amount: ['number', 1, -1e9, 1e9], delay: ['number', 0, 0, 1e6], effect: ['string', ''],
    height: ['number', 4, 0, 1000], ifCounter: ['string', ''],
    ifIs: ['choice', 'atLeast', 'atLeast', 'below', 'exactly'], ifValue: ['number', 1, -1e9, 1e9],
    key: ['integer', 0, 0, 1e6], kind: ['!choice', undefined, 'playPath', 'pausePath', 'reversePath', 'playAnimation',
    'switchMotor', 'switchBody', 'switchShape', 'setCheckpoint', 'respawn', 'restartPath', 'sendPath', 'playSequence',
    'pauseSequence', 'restartSequence', 'seekSequence', 'playEffect', 'playSound', 'launch', 'spawn', 'removeBody',
    'setCounter', 'addCounter', 'finish'], level: ['string', ''], name: ['string', ''],
    offset: ['number[2]', [0, 0], -10000, 10000], onVisitor: ['boolean', false], prefab: ['string', ''],
    soundFile: ['string', ''], target: ['string', ''], time: ['number', 0, 0, 1e6],
    to: ['choice', 'off', 'off', 'on', 'toggle'], },
  animation: { frames: ['frame[]', []], id: ['!string'], mode: ['choice', 'loop', 'loop', 'pingPong', 'once'],
    next: ['string', ''], plays: ['integer', 0, 0, 1e6], },
  body: { allowSleep: ['boolean', true], angle: ['number', 0, -1e5, 1e5], angularDamping: ['number', 0, 0, 10000],
    angularVelocity: ['number', 0, -10000, 10000], animation: ['string', ''], animations: ['animation[]', []],
    awake: ['boolean', true], bullet: ['boolean', false], center: ['number[2]', [0, 0], -30000, 30000],
    controller: ['controller'], enabled: ['boolean', true], endless: ['endlessHills[]', []],
    fixedRotation: ['boolean', false], fixtures: ['fixture[]', []], gravityScale: ['number', 1, -1000, 1000],
    id: ['!string'], images: ['image[]', []], inertia: ['number', 0, 0, 1e+21], layer: ['string', 'main'],
    linearDamping: ['number', 0, 0, 10000], mass: ['number', 0, 0, 1e12], meshes: ['mesh[]', []],
    mirrored: ['boolean', false], name: ['string', ''], opacity: ['number', 1, 0, 1], order: ['number', 0, -1e12, 1e12],
    parent: ['string', ''], path: ['path'], position: ['number[2]', [0, 0], -1e5, 1e5], properties: ['property[]', []],
    reportsContacts: ['boolean', false], resetsOnRespawn: ['boolean', false], shapes: ['shape[]', []],
    shares: ['string', ''], sharesMeshes: ['string', ''], tags: ['string[]', []], tiles: ['tiles'],
    tint: ['color', '#ffffff'], type: ['choice', 'static', 'static', 'kinematic', 'dynamic'],
    upright: ['boolean', false], velocity: ['number[2]', [0, 0], -10000, 10000], },
  camera: { height: ['number', 12, 0.01, 1e5], lookAhead: ['number', 0.6, 0, 10],
    offset: ['number[2]', [0, 1.5], -1000, 1000], smoothing: ['number', 0.3, 0, 10], },
  collisionLayer: { bit: ['!integer', undefined, 1, 15], id: ['!string'], name: ['string', ''], },
  controller: { acceleration: ['number', 60, 0, 10000], action: ['string', 'action'], actionBuffer: ['number', 0, 0, 1],
    actionSpeed: ['number', 1, 0, 1], airControl: ['number', 0.6, 0, 1], airJump: ['string', 'airJump'],
    airJumpHeight: ['number', undefined, 0, 100], airJumps: ['integer', 0, 0, 1000], capAirSpeed: ['boolean', false],
    climb: ['string', 'climb'], climbSpeed: ['number', 3, 0, 100], cornerReach: ['number', 0.1, 0, 1],
    coyoteTime: ['number', 0.1, 0, 1], crawl: ['string', 'crawl'], crouch: ['string', 'crouch'],
    crouchSpeed: ['number', 0, 0, 100], dash: ['string', 'dash'], dashRest: ['number', 0.3, 0, 100],
    dashSpeed: ['number', 0, 0, 100], dashTime: ['number', 0.15, 0, 10], fall: ['string', 'fall'],
    fallGravity: ['number', 1, 0.05, 10], idle: ['string', 'idle'], jump: ['string', 'jump'],
    jumpBuffer: ['number', 0.1, 0, 1], jumpCut: ['number', 0.5, 0, 1], jumpHeight: ['number', 2.2, 0, 100],
    jumpTime: ['number', undefined, 0.05, 10], kind: ['!choice', undefined, 'character', 'vehicle', 'patrol'],
    lean: ['number', 0.4, 0, 100], maxFallSpeed: ['number', undefined, 0, 100],
    maxSlope: ['number', 0.8726646259971648, 0, 1.5], power: ['number', 0.8, 0, 100], run: ['string', 'run'],
    snapsOverEdges: ['boolean', true], speed: ['number', 6, 0, 100], stepHeight: ['number', 0.1, 0, 2],
    swim: ['string', 'swim'], swimSpeed: ['number', 3, 0, 100], topSpeed: ['number', 8, 0, 100],
    turnsAtLedges: ['boolean', true], wallJump: ['boolean', false], wallJumpHeight: ['number', undefined, 0, 100],
    wallJumpSpeed: ['number', undefined, 0, 100], wallKick: ['string', 'wallKick'], wallSlide: ['string', 'wallSlide'],
    wallSlideSpeed: ['number', 2.5, 0, 100], },
  cue: { name: ['!string'], soundFile: ['string', ''], time: ['!number', undefined, 0, 1e6], },
  easing: { control1: ['number[2]', [0.4, 0], -1, 2], control2: ['number[2]', [0.6, 1], -1, 2], ease: ['choice', 'sine',
    'sine', 'linear', 'hold', 'sineIn', 'sineOut', 'quadIn', 'quadOut', 'quadInOut', 'cubicIn', 'cubicOut',
    'cubicInOut', 'backIn', 'backOut', 'bezier', 'bounceIn', 'bounceOut', 'elasticIn', 'elasticOut'], },
  effect: { bounces: ['boolean', false], burst: ['number', 1, 0, 1e6], color: ['color', '#ffe9a8'],
    drag: ['number', 0.5, 0, 1000], endColor: ['color', '#ff7a1a00'], gravityScale: ['number', 1, -100, 100],
    id: ['!string'], inherit: ['number', 0.3, -2, 2], life: ['number[2]', [0.3, 0.6], 0.01, 60],
    look: ['choice', 'dot', 'dot', 'streak', 'puff', 'sprite'], loudestAt: ['number', undefined, 0.000001, 1e12],
    maxRate: ['number', 300, 0, 1e5], name: ['string', ''], picture: ['string', ''], rate: ['number', 1, 0, 1e6],
    size: ['number[2]', [0.06, 0.02], 0, 100], sizeVariation: ['number', 0.35, 0, 1], sound: ['string', ''],
    soundFile: ['string', ''], speed: ['number[2]', [1, 3], 0, 1000], spin: ['number[2]', [0, 0], -1000, 1000],
    spread: ['number', 0.8, 0, 3.1416], variants: ['integer', 1, 1, 256], volume: ['number', 1, 0, 1], },
  endlessHills: { follows: ['string', ''], height: ['number[2]', [1, 3], 0, 100], look: ['look'],
    ready: ['integer', 1, 1, 1e5], seed: ['integer', 1, 0, 1e9], shape: ['!string'],
    start: ['number[2]', [0, 0], -10000, 10000], wavelength: ['number[2]', [16, 26], 1, 1000], },
  fixture: { bouncesCharacter: ['boolean', false], category: ['integer', 1, 0, 65535],
    friction: ['number', 0.6, 0, 100], group: ['integer', 0, -32767, 32767],
    kind: ['!choice', undefined, 'polygon', 'circle', 'chain'], mask: ['integer', 65535, 0, 65535],
    material: ['string', ''], oneWay: ['boolean', false], restitution: ['number', 0, 0, 2],
    restitutionThreshold: ['number', 1, 0, 1000], role: ['choice', 'solid', 'solid', 'sensor', 'hit', 'hurt'],
    rollingResistance: ['number', 0, 0, 10], shape: ['string', ''], speedFactor: ['number', 1, 0, 10],
    surfaceSpeed: ['number', 0, -100, 100], traction: ['number', 1, 0, 10], tween: ['boolean', false],
    points: ['number[2][]', [], -30000, 30000], center: ['number[2]', [0, 0], -30000, 30000],
    radius: ['number', 0.5, 0.001, 10000], loop: ['boolean', false], next: ['number[2]', [0, 0], -30000, 30000],
    previous: ['number[2]', [0, 0], -30000, 30000], },
  'fixture polygon': { points: ['!number[2][]', [], -30000, 30000], },
  'fixture circle': { center: ['number[2]', [0, 0], -30000, 30000], radius: ['!number', 0.5, 0.001, 10000], },
  'fixture chain': { loop: ['boolean', false], next: ['number[2]', [0, 0], -30000, 30000],
    points: ['!number[2][]', [], -30000, 30000], previous: ['number[2]', [0, 0], -30000, 30000], },
  frame: { center: ['number[2]', [0, 0], -30000, 30000], events: ['string[]', []], fixtures: ['fixture[]', []],
    images: ['image[]', []], inBetweens: ['inBetween[]', []], inBetweensBack: ['inBetween[]', []],
    inertia: ['number', 0, 0, 1e+21], links: ['link[]', []], mass: ['number', 0, 0, 1e12], meshes: ['mesh[]', []],
    move: ['number[2]', [0, 0], -100, 100], points: ['point[]', []], shapes: ['shape[]', []], soundFile: ['string', ''],
    steps: ['!integer', undefined, 1, 2e9], },
  image: { angle: ['number', 0, -1e5, 1e5], center: ['number[2]', [0, 0], -1e5, 1e5],
    corner: ['number[2]', [0, 0], 0, 1e6], file: ['!string'], id: ['!string'], opacity: ['number', 1, 0, 1],
    repeat: ['number', 1, 0.01, 10000], rotated: ['boolean', false], scale: ['number[2]', [1, 1], -10000, 10000],
    size: ['number[2]', undefined, 1, 16384], smooth: ['boolean', false], },
  inBetween: { fixtures: ['fixture[]', []], meshes: ['mesh[]', []], points: ['point[]', []], },
  instance: { angle: ['number', 0, -1e12, 1e12], id: ['!string'], mirrored: ['boolean', false], name: ['string', ''],
    position: ['number[2]', [0, 0], -1e12, 1e12], prefab: ['!string'], properties: ['property[]', []],
    scale: ['number', 1, -1e12, 1e12], tags: ['string[]', []], },
  joint: { anchorA: ['number[2]', [0, 0], -1e5, 1e5], anchorB: ['number[2]', [0, 0], -1e5, 1e5],
    axis: ['number[2]', [1, 0], -10000, 10000], bodyA: ['string', ''], bodyB: ['string', ''],
    breakForce: ['number', undefined, 0, 1e15], breakTorque: ['number', undefined, 0, 1e15],
    collideConnected: ['boolean', false], correction: ['number', 0.3, 0, 1], dampingRatio: ['number', 0.7, 0, 100],
    frequency: ['number', 4, 0, 1000], groundA: ['number[2]', [0, 0], -1e5, 1e5],
    groundB: ['number[2]', [0, 0], -1e5, 1e5], id: ['!string'], jointA: ['string', ''], jointB: ['string', ''],
    kind: ['!choice', undefined, 'revolute', 'prismatic', 'distance', 'wheel', 'weld', 'motor', 'friction', 'pulley',
    'gear'], length: ['number', undefined, 0.01, 10000], limited: ['boolean', false],
    link: ['choice', 'rod', 'rod', 'spring', 'rope'], lowerAngle: ['number', -0.7853981633974483, -1e5, 1e5],
    lowerTravel: ['number', -1, -10000, 10000], maxForce: ['number', 0, 0, 1e15],
    maxLength: ['number', undefined, 0.01, 10000], maxTorque: ['number', 0, 0, 1e15],
    minLength: ['number', undefined, 0, 10000], motor: ['boolean', false], motorSpeed: ['number', 1, -10000, 10000],
    motorSpin: ['number', 2, -10000, 10000], name: ['string', ''], properties: ['property[]', []],
    ratio: ['number', 1, -10000, 10000], referenceAngle: ['number', 0, -2e5, 2e5], soft: ['boolean', false],
    tags: ['string[]', []], upperAngle: ['number', 0.7853981633974483, -1e5, 1e5],
    upperTravel: ['number', 1, -10000, 10000], },
  layer: { id: ['!string'], name: ['string', ''], opacity: ['number', 1, 0, 1],
    parallax: ['number[2]', [1, 1], -10, 10], repeat: ['number[2]', [0, 0], 0, 1e5], tint: ['color', '#ffffff'], },
  link: { animation: ['!string'], button: ['choice', 'action', 'left', 'right', 'up', 'down', 'jump', 'action', 'dash'],
    },
  look: { colorShowsThrough: ['boolean', false], depth: ['number', 4, 0.05, 1000], material: ['string', ''],
    strips: ['boolean', true], tint: ['color', '#ffffff'], },
  marker: { angle: ['number', 0, -1e12, 1e12], id: ['!string'], limitsCamera: ['boolean', false], name: ['string', ''],
    outline: ['number[2][]', [], -1e12, 1e12], position: ['number[2]', [0, 0], -1e12, 1e12],
    properties: ['property[]', []], tags: ['string[]', []], },
  material: { bouncesCharacter: ['boolean', false], color: ['color', '#8a93a3'], density: ['number', 1, 0, 1e6],
    edges: ['strip[]', []], friction: ['number', 0.6, 0, 100], id: ['!string'], name: ['string', ''],
    pixelsPerMeter: ['number', undefined, 0.01, 10000], properties: ['property[]', []],
    restitution: ['number', 0, 0, 2], rollingResistance: ['number', 0, 0, 10], smooth: ['boolean', false],
    speedFactor: ['number', 1, 0, 10], surfaceSpeed: ['number', 0, -100, 100], texture: ['string', ''],
    textureCorner: ['number[2]', [0, 0], 0, 1e6], textureOffset: ['number[2]', [0, 0], -1e5, 1e5],
    textureScale: ['number[2]', [1, 1], 0.01, 1000], textureSize: ['number[2]', undefined, 1, 16384],
    textureTint: ['color', '#ffffff'], traction: ['number', 1, 0, 10], },
  materialPair: { a: ['!string'], b: ['!string'], footstep: ['rule'], friction: ['number', undefined, 0, 100],
    impact: ['rule'], landing: ['rule'], restitution: ['number', undefined, 0, 2], roll: ['rule'], slide: ['rule'], },
  mesh: { color: ['color', '#ffffff'], points: ['!number[2][]', [], -1e7, 1e7], shape: ['string', ''],
    smooth: ['boolean', false], texture: ['string', ''], tint: ['color', '#ffffff'],
    triangles: ['!integer[3][]', [], 0, 1e8], uvs: ['number[2][]', [], -1e9, 1e9], },
  path: { keys: ['pathKey[]', []], mirrors: ['boolean', false], mode: ['choice', 'loop', 'loop', 'pingPong', 'once'],
    phase: ['number', 0, -1e6, 1e6], sequence: ['string', ''], soft: ['spring'],
    start: ['choice', 'auto', 'auto', 'rider', 'manual'], },
  pathKey: { angle: ['number', 0, -1e5, 1e5], control1: ['number[2]', [0.4, 0], -1, 2],
    control2: ['number[2]', [0.6, 1], -1, 2], cue: ['string', ''], ease: ['choice', 'sine', 'sine', 'linear', 'hold',
    'sineIn', 'sineOut', 'quadIn', 'quadOut', 'quadInOut', 'cubicIn', 'cubicOut', 'cubicInOut', 'backIn', 'backOut',
    'bezier', 'bounceIn', 'bounceOut', 'elasticIn', 'elasticOut'], offset: ['number[2]', [0, 0], -10000, 10000],
    soundFile: ['string', ''], time: ['!number', undefined, 0, 1e6], turning: ['easing'],
    via: ['number[2][]', [], -20000, 20000], viaAngles: ['number[]', [], -1e5, 1e5], },
  point: { id: ['!string'], position: ['number[2]', [0, 0], -1e5, 1e5], },
  prefab: { bodies: ['body[]', []], id: ['!string'], instances: ['instance[]', []], joints: ['joint[]', []],
    markers: ['marker[]', []], name: ['string', ''], sequences: ['sequence[]', []], },
  property: { id: ['!string'], kind: ['!choice', undefined, 'bool', 'integer', 'number', 'text', 'color', 'vector',
    'choice', 'reference'], value: ['any'], },
  'property bool': { value: ['boolean', false], },
  'property integer': { value: ['integer', 0, -2147483647, 2147483647], },
  'property number': { value: ['number', 0, -1e+300, 1e+300], },
  'property text': { value: ['string', ''], },
  'property color': { value: ['color', '#8a93a3'], },
  'property vector': { value: ['number[2]', [0, 0], -1e+300, 1e+300], },
  'property choice': { value: ['string', ''], },
  'property reference': { value: ['string', ''], },
  propertyDefinition: { id: ['!string'], kind: ['!choice', undefined, 'bool', 'integer', 'number', 'text', 'color',
    'vector', 'choice', 'reference'], options: ['string[]', []], value: ['any'], },
  'propertyDefinition bool': { value: ['boolean', false], },
  'propertyDefinition integer': { value: ['integer', 0, -2147483647, 2147483647], },
  'propertyDefinition number': { value: ['number', 0, -1e+300, 1e+300], },
  'propertyDefinition text': { value: ['string', ''], },
  'propertyDefinition color': { value: ['color', '#8a93a3'], },
  'propertyDefinition vector': { value: ['number[2]', [0, 0], -1e+300, 1e+300], },
  'propertyDefinition choice': { value: ['string', ''], },
  'propertyDefinition reference': { value: ['string', ''], },
  rule: { effect: ['!string'], threshold: ['number', 0, 0, 1e12], },
  sequence: { cues: ['cue[]', []], duration: ['number', 2, 0.001, 1e6], id: ['!string'],
    mode: ['choice', 'loop', 'loop', 'pingPong', 'once'], name: ['string', ''], phase: ['number', 0, -1e6, 1e6],
    speed: ['number', 1, 0.01, 100], start: ['choice', 'auto', 'auto', 'rider', 'manual'], tracks: ['track[]', []], },
  shape: { damage: ['number', 0, -1e9, 1e9], enabled: ['boolean', true], filterTag: ['string', ''],
    hitStop: ['number', 0, 0, 10], id: ['!string'], knockback: ['number[2]', [0, 0], -1000, 1000],
    onEnter: ['action[]', []], onExit: ['action[]', []], onHit: ['action[]', []], properties: ['property[]', []],
    tags: ['string[]', []], zone: ['zone'], },
  sharedParts: { animations: ['animation[]', []], id: ['!string'], meshes: ['mesh[]', []], },
  spring: { dampingRatio: ['number', 0.7, 0, 10], frequency: ['number', 2, 0.05, 100], travel: ['number', 1, 0.02, 100],
    },
  strip: { angles: ['number[2]', [0.5235987755982988, 2.6179938779914944], -13, 13], cap: ['integer', 0, 0, 16384],
    corner: ['number[2]', [0, 0], 0, 1e6], file: ['!string'], inset: ['number', 0, -100, 100],
    mirrored: ['boolean', false], overhang: ['number', 0, 0, 100], size: ['number[2]', undefined, 1, 16384],
    tint: ['color', '#ffffff'], variants: ['integer', 1, 1, 256], width: ['number', undefined, 0.01, 100], },
  texture: { file: ['!string'], size: ['!number[2]', undefined, 1, 16384], },
  tile: { durations: ['number[]', [], 0, 1e6], images: ['!image[]', []], },
  tileRun: { cells: ['!integer[]', [], 0, 1e6], x: ['integer', 0, -1e7, 1e7], y: ['integer', 0, -1e7, 1e7], },
  tiles: { across: ['number[2]', [1, 0], -1e7, 1e7], corner: ['number[2]', [0, 0], -1e7, 1e7],
    down: ['number[2]', [0, -1], -1e7, 1e7], leftward: ['boolean', false], palette: ['tile[]', []],
    runs: ['tileRun[]', []], },
  track: { body: ['string', ''], joint: ['string', ''], key: ['!string'], keys: ['trackKey[]', []],
    shape: ['string', ''], },
  trackKey: { control1: ['number[2]', [0.4, 0], -1, 2], control2: ['number[2]', [0.6, 1], -1, 2], ease: ['choice',
    'hold', 'sine', 'linear', 'hold', 'sineIn', 'sineOut', 'quadIn', 'quadOut', 'quadInOut', 'cubicIn', 'cubicOut',
    'cubicInOut', 'backIn', 'backOut', 'bezier', 'bounceIn', 'bounceOut', 'elasticIn', 'elasticOut'],
    time: ['!number', undefined, 0, 1e6], value: ['!any'], },
  world: { allowSleep: ['boolean', true], background: ['color', '#00000000'], camera: ['camera', {}],
    continuous: ['boolean', true], engine: ['choice', 'box2d2', 'box2d2', 'box2d3'],
    gravity: ['number[2]', [0, -10], -10000, 10000], killY: ['number', undefined, -1e5, 1e5],
    pixelsPerMeter: ['number', 32, 0.01, 10000], positionIterations: ['integer', 3, 1, 200],
    properties: ['property[]', []], stepRate: ['integer', 60, 1, 1000], subStepping: ['boolean', false],
    subSteps: ['integer', 4, 1, 64], tags: ['string[]', []], velocityIterations: ['integer', 8, 1, 200],
    warmStarting: ['boolean', true], },
  zone: { acceleration: ['number[2]', [10, 0], -1000, 1000], density: ['number', 1, 0, 10000],
    drag: ['number', 3, 0, 100], kind: ['!choice', undefined, 'ladder', 'water', 'wind'], },
};
// Generated tables end.

/** Actions that come as data, and that this loader does not carry out. */
const laterActions = ['restartPath', 'sendPath', 'playSequence', 'pauseSequence', 'restartSequence', 'seekSequence',
  'playEffect', 'playSound', 'launch', 'spawn', 'removeBody', 'setCounter', 'addCounter', 'finish'];

/** @type {(action: {delay: number, ifCounter: string, onVisitor: boolean}) => boolean} */
const needsRules = (action) => action.delay > 0 || action.ifCounter !== '' || action.onVisitor;

/** @type {(x?: number, y?: number) => Point} */
const point = (x = 0, y = 0) => [x, y];

/** @type {(place: string, cause: string) => never} */
function refuse(place, cause) { throw new Error(`${place || 'The level'}: ${cause}`); }

/** @type {(type: string, value: any, rule: any[], place: string, key: string) => any} */
function readValue(type, value, rule, place, key) {
  const fail = (/** @type {string} */ cause) => refuse(place ? `${place}, ${key}` : key, cause);
  if (type.endsWith(']')) {
    const [inner, count] = [type.slice(0, type.lastIndexOf('[')), parseInt(type.slice(type.lastIndexOf('[') + 1))];
    if (!Array.isArray(value) || (count && value.length !== count)) fail(`It must be a list${count ? ` of ${count}` : ''}.`);
    return value.map((/** @type {any} */ element) => readValue(inner, element, rule, place, key));
  }
  if (type === 'number' || type === 'integer') {
    if (typeof value !== 'number') fail('It must be a number.');
    if (!(value >= rule[2] && value <= rule[3])) fail(`${value} is out of range. Use a value from ${rule[2]} to ${rule[3]}.`);
    if (type === 'integer' && value % 1) fail('It must be a whole number.');
  } else if (type in tables) {
    if (typeof value !== 'object' || !value || Array.isArray(value)) fail('It must be an object.');
    const id = value.id ?? value.shape;
    return readRecord(type, value, [place, id ? `${type} "${id}"` : type].filter(Boolean).join(', '));
  } else if (type === 'choice') {
    if (!rule.includes(value, 2)) throw new Error(`${place} has the unknown ${key} "${value}".`);
  } else if (type === 'color') {
    if (!/^#([0-9a-f]{2}){3,4}$/i.test(value)) fail('It must be a color such as "#ff8000".');
  } else if (type !== 'any' && typeof value !== type) fail(type === 'string' ? 'It must be text.' : 'It must be true or false.');
  return value;
}

/** A copy with the defaults filled in. @type {(name: string, json: any, place?: string) => any} */
function readRecord(name, json, place = '') {
  const record = { ...json };
  for (const [key, rule] of Object.entries({ ...tables[name], ...tables[`${name} ${json.kind}`] })) {
    const [type, fallback] = rule;
    if (type[0] === '!' && (json[key] ?? undefined) === undefined) refuse(place, `It lacks the key "${key}".`);
    const value = json[key] ?? fallback;
    if (value === undefined) delete record[key];
    else record[key] = readValue(type.replace('!', ''), value, rule, place, key);
  }
  return record;
}

/** @type {(json: Partial<Mesh>) => Mesh} */
const readMesh = (json) => readRecord('mesh', { points: [], triangles: [], ...json });
/** @type {LevelLayer} */
const plainLayer = readRecord('layer', { id: '' });

/** Why Box2D cannot take it. The bounds leave room for the rounding of a file's numbers. @param {LevelFixture} fixture */
function faultOfPiece({ kind, points, loop }) {
  const at = (/** @type {number} */ i) => vec(points[i % points.length]);
  const side = (/** @type {number} */ i, j = i + 1) => sub(at(j), at(i));
  if (kind === 'chain' && points.length < (loop ? 3 : 2)) return 'An open chain needs 2 points, and a loop 3.';
  if (kind === 'chain' && points.some((_, i) => (loop || i + 1 < points.length) && length(side(i)) <= 0.005))
    return 'Two neighboring points of the chain are 0.005 m apart or less.';
  if (kind !== 'polygon') return '';
  if (points.length < 3 || points.length > 8) return 'A polygon needs 3 to 8 points.';
  if (points.some((_, i) => length(side(i)) < 0.024)) return 'Two points of the polygon are less than 0.025 m apart.';
  if (points.some((_, i) => cross(side(i), side(i + 1)) < 0.0115 * length(side(i, i + 2))))
    return 'A corner of the polygon is concave, clockwise, or less than 0.0125 m off straight.';
  return points.some((_, i) => i > 1 && cross(side(0), side(0, i)) <= 0) ? 'The polygon crosses itself.' : '';
}

/** @param {{fixtures: LevelFixture[], meshes: Mesh[], tiles?: LevelTiles}} owner @param {string} place */
function checkParts({ fixtures, meshes, tiles }, place) {
  if (tiles?.palette.some(({ images, durations }) => images.length !== 1 && images.length !== Math.max(durations.length, 1)))
    refuse(place, 'A tile needs one image, or several with a duration for each.');
  if (tiles?.runs.some(({ cells }) => cells.some((cell) => cell > tiles.palette.length)))
    refuse(place, 'A cell names a tile that the palette does not have.');
  for (const fixture of fixtures) if (faultOfPiece(fixture)) refuse(`${place}, shape "${fixture.shape}"`, faultOfPiece(fixture));
  for (const { points, uvs, texture, triangles } of meshes) {
    if (texture && uvs.length !== points.length) refuse(place, 'A mesh with a texture needs as many uvs as points.');
    if (triangles.some((corners) => Math.max(...corners) >= points.length))
      refuse(place, 'A triangle names a point that its mesh does not have.');
  }
}

/** @param {LevelAnimation[]} animations @param {string} place */
function checkAnimations(animations, place) {
  for (const { id, frames } of animations) {
    if (!frames.length) refuse(place, `The animation "${id}" has no frames.`);
    for (const frame of frames) checkParts(frame, place);
  }
}

/** @param {LevelBody} body */
function checkBody(body) {
  const [place, keys] = [`body "${body.id}"`, body.path?.keys];
  checkParts(body, place);
  checkAnimations(body.animations, place);
  if ((body.type === 'dynamic' || body.path?.soft) && body.mass < 1e-6)
    refuse(place, 'A dynamic body or soft platform needs a mass of at least 0.000001 kg.');
  if (body.type === 'dynamic' && !body.fixedRotation && body.inertia < body.mass * (length(vec(body.center)) ** 2 * 0.99e-5 + 0.99e-9))
    refuse(place, 'The inertia is too small for Box2D, given the mass and its distance from the origin.');
  if (keys && body.type !== 'kinematic') refuse(place, 'Only a kinematic body can follow a path.');
  if (keys && (keys[0]?.time !== 0 || keys.some((key, i) => i > 0 && key.time - keys[i - 1].time < 1e-4)))
    refuse(place, 'The first key of a path must be at 0 s, and each at least 0.0001 s after the one before.');
}

/** @param {Content} content */
function checkJoints({ bodies, joints }) {
  const ids = new Set(['', ...bodies.map(({ id }) => id)]);
  for (const joint of joints) {
    const [place, slides] = [`joint "${joint.id}"`, joint.kind === 'prismatic' || joint.kind === 'wheel'];
    if (joint.kind === 'gear') {
      if (![joint.jointA, joint.jointB].every((id) => joints.some((part) => part.id === id && ['revolute', 'prismatic'].includes(part.kind))))
        refuse(place, 'A gear needs two revolute or prismatic joints.');
      continue;
    }
    if (!joint.bodyB || joint.bodyA === joint.bodyB) refuse(place, 'A joint needs a body B that is not its body A.');
    for (const id of [joint.bodyA, joint.bodyB]) if (!ids.has(id)) refuse(place, `There is no body "${id}".`);
    if (joint.limited && (slides ? joint.lowerTravel > joint.upperTravel : joint.kind === 'revolute' && joint.lowerAngle > joint.upperAngle))
      refuse(place, 'The lower limit cannot be above the upper one.');
    if (slides && length(vec(joint.axis)) < 1e-6) refuse(place, 'The axis needs a direction.');
    if (joint.kind === 'pulley' && joint.ratio < 1e-4) refuse(place, "A pulley's ratio must be above 0.");
  }
}

/**
 * Fills in the defaults. Throws with the place and cause if it is no sound level, or a newer one.
 * @param {string | object} source The text of NAME.level.json, or that text parsed.
 */
export function readLevel(source) {
  const json = typeof source === 'string' ? JSON.parse(source.replace(/^\uFEFF/, '')) : source;
  if (json?.format !== 'boxwright-level')
    throw new Error('This is no Boxwright level: "format" is not "boxwright-level". Export the project first.');
  if (json.version !== 1 && json.version !== 2)
    throw new Error(`The level has version ${json.version}, and this loader reads versions 1 and 2. Use a newer loader.`);
  /** @type {Level} */
  const level = readRecord('level', json);
  const shared = new Map(level.shared.map((parts) => [parts.id, parts]));
  for (const { id, animations, meshes } of level.shared) {
    checkAnimations(animations, `shared "${id}"`);
    checkParts({ fixtures: [], meshes }, `shared "${id}"`);
  }
  for (const content of [level, ...level.prefabs]) {
    for (const body of content.bodies) {
      checkBody(body);
      for (const id of [body.shares, body.sharesMeshes])
        if (id && !shared.has(id)) throw new Error(`"${body.id}" shares "${id}", which the level lacks.`);
      body.animations = shared.get(body.shares)?.animations ?? body.animations;
      body.meshes = shared.get(body.sharesMeshes)?.meshes ?? body.meshes;
    }
    checkJoints(content);
  }
  return level;
}

// ---- Geometry

/** @type {(p: Point) => Vector} */
const vec = ([x, y]) => ({ x, y });
/** @type {(a: Vector, b: Vector, factor?: number) => Vector} */
const add = (a, b, factor = 1) => ({ x: a.x + b.x * factor, y: a.y + b.y * factor });
/** @type {(a: Vector, b: Vector) => Vector} */
const sub = (a, b) => add(a, b, -1);
/** @type {(a: Vector, factor: number) => Vector} */
const times = (a, factor) => ({ x: a.x * factor, y: a.y * factor });
/** @type {(a: Vector, b: Vector) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y;
/** @type {(a: Vector, b: Vector) => number} */
const cross = (a, b) => a.x * b.y - a.y * b.x;
/** @type {(a: Vector) => number} */
const length = (a) => Math.hypot(a.x, a.y);
/** @type {(a: Vector) => Vector} */
const unit = (a) => times(a, 1 / (length(a) || 1));
/** @type {(p: Point, angle: number) => Point} */
const rotated = ([x, y], angle) =>
  [x * Math.cos(angle) - y * Math.sin(angle), x * Math.sin(angle) + y * Math.cos(angle)];
/** @type {(angle: number) => number} */
const wrapped = (angle) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
/** @type {(value: number, least: number, greatest: number) => number} */
const clamp = (value, least, greatest) => Math.min(Math.max(value, least), greatest);

/** @type {(source: Content, placement: Placement) => Content} */
function placed(source, { position = point(), angle = 0, mirrored = false }) {
  // Placing leaves the frames and meshes as they are, so every copy shares them.
  const bodies = source.bodies.map(({ animations, meshes, ...body }) => ({ ...structuredClone(body), animations, meshes }));
  const { joints, markers, instances, sequences } = source;
  const content = { bodies, sequences, ...structuredClone({ joints, markers, instances }) };
  const sign = mirrored ? -1 : 1;
  const linear = (/** @type {Point} */ [x, y]) => rotated([x * sign, y], angle);
  const moved = (/** @type {Point} */ p) => point(linear(p)[0] + position[0], linear(p)[1] + position[1]);
  for (const item of [...content.bodies, ...content.markers, ...content.instances]) {
    item.position = moved(item.position);
    item.angle = angle + sign * item.angle;
  }
  for (const instance of content.instances) instance.mirrored = instance.mirrored !== mirrored;
  for (const marker of content.markers) marker.outline = marker.outline.map(moved);
  for (const body of content.bodies) {
    body.velocity = linear(body.velocity);
    body.angularVelocity *= sign;
    body.mirrored = body.mirrored !== mirrored;
    for (const key of body.path?.keys ?? []) {
      key.offset = linear(key.offset);
      key.angle *= sign;
      key.via = key.via.map(linear);
      key.viaAngles = key.viaAngles.map((turn) => turn * sign);
    }
  }
  const kindOf = (/** @type {string} */ id) => content.joints.find((joint) => joint.id === id)?.kind;
  for (const joint of content.joints) {
    joint.referenceAngle = joint.referenceAngle * sign + (joint.bodyA ? 0 : angle);
    joint.anchorA = joint.bodyA ? point(joint.anchorA[0] * sign, joint.anchorA[1]) : moved(joint.anchorA);
    joint.axis = joint.bodyA ? point(joint.axis[0] * sign, joint.axis[1]) : linear(joint.axis);
    joint.anchorB[0] *= sign;
    [joint.groundA, joint.groundB] = [moved(joint.groundA), moved(joint.groundB)];
    joint.motorSpin *= sign;
    if (mirrored) [joint.lowerAngle, joint.upperAngle] = [-joint.upperAngle, -joint.lowerAngle];
    if (joint.kind === 'gear' && kindOf(joint.jointA) !== kindOf(joint.jointB)) joint.ratio *= sign;
  }
  return content;
}

/**
 * Reversing the points keeps a polygon counter-clockwise, and a chain's solid side outside.
 * @type {(data: LevelFixture) => LevelFixture}
 */
function mirroredFixture(data) {
  const flip = (/** @type {Point} */ [x, y]) => point(-x, y);
  return {
    ...data, points: data.points.map(flip).reverse(), center: flip(data.center),
    previous: flip(data.next), next: flip(data.previous),
  };
}

/** @type {(data: LevelFixture) => planck.Shape} */
function shapeOf(data) {
  if (data.kind === 'circle') return new planck.Circle(vec(data.center), data.radius);
  if (data.kind === 'polygon') return new planck.Polygon(data.points.map(vec));
  const chain = new planck.Chain(data.points.map(vec), data.loop);
  if (!data.loop) {
    chain.setPrevVertex(new planck.Vec2(...data.previous));
    chain.setNextVertex(new planck.Vec2(...data.next));
  }
  return chain;
}

/** @type {(body: planck.Body) => planck.Contact[]} */
function contactsOf(body) {
  const contacts = [];
  for (let edge = body.getContactList(); edge; edge = edge.next ?? null) contacts.push(edge.contact);
  return contacts;
}

/** @type {(body: planck.Body) => planck.Body[]} */
function joinedTo(body) {
  const others = [];
  for (let edge = body.getJointList(); edge; edge = edge.next) if (edge.other) others.push(edge.other);
  return others;
}

/** @type {(body: planck.Body) => planck.Body[]} The body and the dynamic ones joined to it, directly or not. */
function assemblyOf(body) {
  const parts = new Set([body]);
  for (const part of parts) for (const other of joinedTo(part)) if (other.isDynamic()) parts.add(other);
  return [...parts];
}

/** @type {(body: planck.Body) => void} */
function wakeNeighbors(body) {
  for (const contact of contactsOf(body))
    for (const fixture of [contact.getFixtureA(), contact.getFixtureB()]) fixture.getBody().setAwake(true);
}

// ---- Paths

/** Seconds. A key meant for a whole step is written rounded, and must not be reached a step late. */
const timeSlack = 1e-6;
const backIn = (/** @type {number} */ u) => u * u * (2.70158 * u - 1.70158);
const elasticOut = (/** @type {number} */ u) => 1 - 2 ** (-9 * u) * Math.cos(6.5 * Math.PI * u);

/** A fall that takes 1, and bounces that take 1, 0.5 and 0.25. @param {number} u */
function bounceOut(u) {
  let [time, half] = [u * 2.75 - 1, 0.5];
  if (time < 0) return (time + 1) ** 2;
  for (; time > 2 * half && half > 0.125; half /= 2) time -= 2 * half;
  return 1 + time * (time - 2 * half);
}

/** @type {Record<string, (u: number, easing: LevelEasing) => number>} */
const eases = {
  sine: (u) => (1 - Math.cos(Math.PI * u)) / 2,
  linear: (u) => u,
  hold: () => 0,
  sineIn: (u) => 1 - Math.cos(Math.PI * u / 2),
  sineOut: (u) => Math.sin(Math.PI * u / 2),
  quadIn: (u) => u ** 2,
  quadOut: (u) => 1 - (1 - u) ** 2,
  quadInOut: (u) => (u < 0.5 ? 2 * u ** 2 : 1 - 2 * (1 - u) ** 2),
  cubicIn: (u) => u ** 3,
  cubicOut: (u) => 1 - (1 - u) ** 3,
  cubicInOut: (u) => (u < 0.5 ? 4 * u ** 3 : 1 - 4 * (1 - u) ** 3),
  backIn,
  backOut: (u) => 1 - backIn(1 - u),
  bounceIn: (u) => 1 - bounceOut(1 - u),
  bounceOut,
  elasticIn: (u) => 1 - elasticOut(1 - u),
  elasticOut,
  bezier(u, { control1, control2 }) {
    const at = (/** @type {number} */ axis, /** @type {number} */ t) =>
      3 * (1 - t) * t * ((1 - t) * control1[axis] + t * control2[axis]) + t ** 3;
    let t = 0.5;
    for (let span = 0.25; span > 1e-12; span /= 2) t += at(0, t) < u ? span : -span;
    return at(1, t);
  },
};

/** @typedef {Vector & {angle: number}} Pose */
/** @type {(a: Pose, b: Pose, factor?: number) => Pose} */
const addPose = (a, b, factor = 1) => ({ ...add(a, b, factor), angle: a.angle + b.angle * factor });

/** Moves a body along its path by velocity, so that contacts carry its riders. */
export class PathPlayer {
  #body; #follower; #data; #path; #rate; #period; #awaitsRider;
  // Whole steps since the last change: a sum of step lengths would drift.
  #steps = 0; #base = 0; #speed = 1; #wasMoved = false;
  /** @type {Pose[]} For each key, and then for a whole loop: all that has been jumped on reaching it. */
  #jumps = [{ x: 0, y: 0, angle: 0 }];

  /** @param {planck.Body} body @param {LevelBody} data @param {LevelPath} path @param {number} rate */
  constructor(body, data, path, rate) {
    this.#body = body;
    this.#follower = body;
    this.#data = data;
    this.#path = path;
    this.#rate = rate;
    this.#period = path.keys[path.keys.length - 1].time;
    this.isPlaying = path.start === 'auto';
    this.#awaitsRider = path.start === 'rider';
    path.keys.forEach((key, i) => {
      const next = path.keys[i + 1] ?? path.keys[0];
      const jumps = (/** @type {{ease: string}} */ { ease }) => ease === 'hold' || !path.keys[i + 1];
      const gap = {
        ...sub(vec(jumps(key) ? next.offset : key.offset), vec(key.offset)),
        angle: jumps(key.turning ?? key) ? wrapped(next.angle - key.angle) : 0,
      };
      this.#jumps.push(addPose(this.#jumps[i], gap, 1));
    });
    body.setLinearVelocity(vec([0, 0]));
    body.setAngularVelocity(0);
    this.#place(this.#poseAt(0));
    if (!path.soft) return;
    const [world, anchor] = [body.getWorld(), body.getPosition()];
    this.#follower = world.createBody({ type: 'kinematic', position: anchor });
    const spring = { frequencyHz: path.soft.frequency, dampingRatio: path.soft.dampingRatio };
    const stops = { enableLimit: true, lowerTranslation: -path.soft.travel, upperTranslation: path.soft.travel };
    world.createJoint(new planck.WheelJoint(spring, this.#follower, body, anchor, this.#up()));
    world.createJoint(new planck.PrismaticJoint(stops, this.#follower, body, anchor, this.#up()));
  }

  /** What a soft platform hangs from. */
  get carrier() { return this.#follower === this.#body ? undefined : this.#follower; }
  get speed() { return this.#speed; }
  /** 1 is as keyed, and negative is backward. */
  set speed(speed) {
    if (Number.isFinite(speed)) [this.#base, this.#steps, this.#speed] = [this.seconds, 0, speed];
  }

  get seconds() {
    const seconds = this.#base + this.#speed * this.#steps / this.#rate;
    const { mode, phase } = this.#path;
    return mode === 'once' ? clamp(seconds, Math.min(phase, 0), Math.max(phase + this.#period, 0)) : seconds;
  }

  play() { [this.isPlaying, this.#awaitsRider] = [true, false]; }
  pause() { this.isPlaying = this.#awaitsRider = false; }
  reverse() { this.speed = -this.speed; }
  /** Puts the body there without flinging its riders. @param {number} seconds */
  seek(seconds) {
    if (Number.isFinite(seconds)) [this.#base, this.#steps, this.#wasMoved] = [seconds, 0, true];
  }

  /** The runtime calls it before the world's step. */
  drive() {
    if (this.#awaitsRider && contactsOf(this.#body).some((contact) => this.#isRider(contact))) this.play();
    const before = this.seconds;
    if (this.isPlaying) this.#steps++;
    const [from, to] = [this.#locate(before), this.#locate(this.seconds)];
    const jump = addPose(addPose(this.#jumps[to.key], this.#jumps[from.key], -1),
      this.#jumps[this.#jumps.length - 1], to.cycle - from.cycle);
    jump.angle = this.#path.soft ? 0 : wrapped(jump.angle);
    if (this.#wasMoved || length(jump) + Math.abs(jump.angle) > 1e-5) this.#place(addPose(this.#poseAt(before), jump));
    this.#wasMoved = false;
    const pose = this.#poseAt(this.seconds);
    const velocity = times(sub(add(vec(this.#data.position), pose), this.#follower.getPosition()), this.#rate);
    // A soft platform shares its carrier's acceleration, so that only riders stretch the spring.
    const change = sub(velocity, this.#follower.getLinearVelocity());
    if (!this.carrier)
      this.#body.setAngularVelocity(this.#rate * wrapped(this.#data.angle + pose.angle - this.#body.getAngle()));
    else if (length(change) > 0) this.#body.setLinearVelocity(add(this.#body.getLinearVelocity(), change));
    this.#follower.setLinearVelocity(velocity);
  }

  #up() {
    const gravity = this.#body.getWorld().getGravity();
    return length(gravity) > 1e-6 ? times(unit(gravity), -1) : vec([0, 1]);
  }

  /** @param {planck.Contact} contact */
  #isRider(contact) {
    const manifold = contact.isTouching() && contact.isEnabled() ? contact.getWorldManifold(null) : undefined;
    const side = contact.getFixtureA().getBody() === this.#body ? 1 : -1;
    return !!manifold?.pointCount && dot(manifold.normal, this.#up()) * side > 0.5;
  }

  /** @param {number} seconds */
  #locate(seconds) {
    const { mode, phase, keys } = this.#path;
    const cycle = mode === 'once' || this.#period === 0 ? 0 : Math.floor((seconds - phase + timeSlack) / this.#period);
    const within = clamp(seconds - phase - cycle * this.#period, 0, this.#period);
    const time = mode === 'pingPong' && cycle % 2 !== 0 ? this.#period - within : within;
    let key = 0;
    while (keys[key + 1]?.time <= time + timeSlack) key++;
    return { cycle: mode === 'loop' ? cycle : 0, time, key };
  }

  /** @param {number} seconds @returns {Pose} */
  #poseAt(seconds) {
    const { time, key: index } = this.#locate(seconds);
    const [key, next] = this.#path.keys.slice(index, index + 2);
    const turns = this.#path.soft ? 0 : 1;
    if (!next) return { ...vec(key.offset), angle: key.angle * turns };
    const u = (time - key.time) / (next.time - key.time);
    const share = u <= 0 ? 0 : eases[key.ease](u, key);
    const route = [key.offset, ...key.via, next.offset].map(vec);
    const spans = route.slice(1).map((end, i) => length(sub(end, route[i])));
    // An ease that overshoots goes on along the first or last stretch.
    let [rest, i] = [share * spans.reduce((sum, span) => sum + span), 0];
    while (i + 1 < spans.length && rest > spans[i]) rest -= spans[i++];
    const along = spans[i] > 0 ? rest / spans[i] : 0;
    const [first, second] = [key.viaAngles[i - 1] ?? 0, key.viaAngles[i] ?? 0];
    const turned = key.turning && u > 0 ? eases[key.turning.ease](u, key.turning) : share;
    const angle = key.angle + (next.angle - key.angle) * turned + first + (second - first) * clamp(along, 0, 1);
    return { ...add(route[i], sub(route[i + 1], route[i]), along), angle: angle * turns };
  }

  /** Takes along what hangs on the body alone. @param {Pose} pose */
  #place(pose) {
    const body = this.#body;
    wakeNeighbors(body);
    const loads = new Set(joinedTo(body).filter((other) => other.isDynamic()).map(assemblyOf)
      .filter((group) => group.flatMap(joinedTo).every((other) =>
        other.isDynamic() || other === body || other === this.#follower)).flat());
    loads.delete(body);
    const offsets = [...loads].map((load) => body.getLocalPoint(load.getPosition()));
    const position = add(vec(this.#data.position), pose);
    const turn = wrapped(this.#data.angle + pose.angle - body.getAngle());
    body.setTransform(add(position, sub(body.getPosition(), this.#follower.getPosition())), body.getAngle() + turn);
    [...loads].forEach((load, i) => load.setTransform(body.getWorldPoint(offsets[i]), load.getAngle() + turn));
    for (const moved of [body, ...loads]) moved.setAwake(true);
    this.carrier?.setTransform(position, 0);
  }
}

// ---- Bodies and their frames

/** One body of a level: its frame, facing and shapes. The fixtures follow a change in the next step. */
export class Actor {
  /** @type {LevelBody['animations'][0] | undefined} */
  animation;
  frame = 0;
  isPaused = false;
  /** @type {PathPlayer | undefined} */
  path;
  /** @type {Map<string, {fixture: planck.Fixture, origin: Origin, text: string}>} The nth piece of each shape. */
  slots = new Map();
  /** @type {Map<string, Set<planck.Body>>} What each hit shape of the frame has hit. */
  spentHits = new Map();
  /** @type {Set<string>} */
  #shapesOff = new Set();
  #origins; #isMirrored; #steps = 0; #isGoingBack = false; #hasChanged = true; #hasEntered = false;

  /** @param {planck.World} world @param {LevelBody} data @param {WeakMap<planck.Fixture, Origin>} origins */
  constructor(world, data, origins) {
    const [isSoft, moves] = [!!data.path?.soft, data.type !== 'static'];
    this.data = data;
    /** Whether it meets sensors and hit shapes even where Box2D makes no contact. */
    this.isPolled = data.type === 'kinematic' || data.animations.length > 0;
    this.body = world.createBody({
      type: isSoft ? 'dynamic' : /** @type {planck.BodyType} */ (data.type),
      position: vec(data.position), angle: data.angle, linearVelocity: vec(moves ? data.velocity : [0, 0]),
      angularVelocity: moves ? data.angularVelocity : 0, linearDamping: isSoft ? 0 : data.linearDamping,
      angularDamping: data.angularDamping, gravityScale: isSoft ? 0 : data.gravityScale, bullet: data.bullet,
      fixedRotation: data.fixedRotation || isSoft || (!!data.controller && data.controller.kind !== 'vehicle'),
      allowSleep: data.allowSleep && !data.controller, awake: data.awake, active: data.enabled,
    });
    this.#origins = origins;
    this.#isMirrored = data.mirrored;
    for (const { id, enabled } of data.shapes) if (!enabled) this.#shapesOff.add(id);
    if (!this.play(data.animation)) this.play(data.animations[0]?.id);
    this.applyFixtures();
    if (!data.awake && !data.controller) this.body.setAwake(false);
  }

  get currentFrame() { return this.animation?.frames[this.frame]; }
  /** Whether an animation that plays once has had all of its last frame. */
  get isFinished() { return this.#steps >= (this.currentFrame?.steps ?? Infinity); }
  get isMirrored() { return this.#isMirrored; }
  set isMirrored(isMirrored) {
    this.#hasChanged ||= isMirrored !== this.#isMirrored;
    this.#isMirrored = isMirrored;
  }

  /** Starts it, unless it is playing and `restart` is off. False if there is none such. @param {string} id */
  play(id, restart = false) {
    const found = this.data.animations.find((animation) => animation.id === id);
    if (!found) return false;
    this.isPaused = false;
    if (found === this.animation && !restart && !this.isFinished) return true;
    this.animation = found;
    this.spentHits.clear();
    return this.setFrame(0);
  }

  /** False if there is no such frame. @param {number} frame */
  setFrame(frame) {
    if (!this.animation?.frames[frame]) return false;
    [this.frame, this.#steps, this.#isGoingBack, this.#hasChanged, this.#hasEntered] = [frame, 0, false, true, true];
    return true;
  }

  /** A named point of the frame, in the body's coordinates. @param {string} id */
  point(id) {
    const found = this.currentFrame?.points.find((named) => named.id === id)?.position;
    return found && vec([found[0] * (this.#isMirrored ? -1 : 1), found[1]]);
  }

  /** @param {string} id */
  isShapeEnabled(id) { return !this.#shapesOff.has(id); }
  /** @param {string} id @param {boolean} isEnabled */
  setShapeEnabled(id, isEnabled) {
    this.#shapesOff[isEnabled ? 'delete' : 'add'](id);
    this.#hasChanged = true;
  }

  /** The runtime calls this and the next three. */
  get needsSwap() { return this.#hasChanged || this.animation !== undefined; }

  advance() {
    const { animation, frame } = this;
    if (!animation || this.isPaused || this.isFinished || ++this.#steps < animation.frames[frame].steps) return;
    const last = animation.frames.length - 1;
    const goesBack = animation.mode === 'pingPong' && frame > 0 && (frame === last || this.#isGoingBack);
    if (frame < last || animation.mode !== 'once') this.setFrame(goesBack ? frame - 1 : (frame + 1) % (last + 1));
    this.#isGoingBack = goesBack;
  }

  takeFrameEvents() {
    const names = this.#hasEntered ? this.currentFrame?.events : undefined;
    this.#hasEntered = false;
    return names ?? [];
  }

  applyFixtures() {
    if (!this.#hasChanged) return;
    this.#hasChanged = false;
    const { body, currentFrame } = this;
    const velocity = body.getLinearVelocity().clone();
    const wanted = this.#wantedPieces();
    for (const [id, slot] of this.slots) {
      if (wanted.get(id)?.text === slot.text) continue;
      if (!slot.fixture.isSensor()) wakeNeighbors(body);
      body.destroyFixture(slot.fixture);
      this.slots.delete(id);
    }
    for (const key of this.spentHits.keys()) if (!wanted.has(`${key}/0`)) this.spentHits.delete(key);
    for (const [id, { origin, text }] of wanted) {
      if (this.slots.has(id)) continue;
      const { data } = origin;
      const fixture = body.createFixture(shapeOf(data), {
        friction: data.friction, restitution: data.restitution, isSensor: data.role !== 'solid',
        filterCategoryBits: data.category, filterMaskBits: data.mask, filterGroupIndex: data.group,
      });
      this.#origins.set(fixture, origin);
      this.slots.set(id, { fixture, origin, text });
      if (data.role === 'solid') body.setAwake(true);
    }
    if (!body.isDynamic()) return;
    // Destroying a fixture wipes the mass, and shifts the velocity with its center.
    const { mass, center: [x, y], inertia } = currentFrame?.mass ? currentFrame : this.data;
    body.setMassData({
      mass, center: vec([this.#isMirrored ? -x : x, y]),
      I: body.isFixedRotation() ? 0 : inertia + mass * (x * x + y * y),
    });
    body.setLinearVelocity(velocity);
  }

  #wantedPieces() {
    /** @type {Map<string, {origin: Origin, text: string}>} */
    const wanted = new Map();
    [this.data.fixtures, this.currentFrame?.fixtures ?? []].forEach((fixtures, isOfFrame) => {
      /** @type {Map<string, number>} */
      const counts = new Map();
      for (const drawn of fixtures.filter(({ shape }) => this.isShapeEnabled(shape))) {
        const data = this.#isMirrored ? mirroredFixture(drawn) : drawn;
        const [key, count] = [`${isOfFrame}/${data.shape}`, counts.get(data.shape) ?? 0];
        counts.set(data.shape, count + 1);
        wanted.set(`${key}/${count}`,
          { origin: { actor: this, data, key, isOfFrame: !!isOfFrame }, text: JSON.stringify(data) });
      }
    });
    return wanted;
  }
}

// ---- Joints

/**
 * A level's spring is tuned to its bodies' masses alone, and planck's also to their levers.
 * @type {(data: LevelJoint, a: planck.Body, b: planck.Body) => {frequencyHz: number, dampingRatio: number}}
 */
function springOf(data, a, b) {
  const inverse = (/** @type {number} */ value) => (value > 1e-12 ? 1 / value : 0);
  const turnability = (/** @type {planck.Body} */ body) => (body.isFixedRotation() ? 0
    : inverse(body.getInertia() - body.getMass() * dot(body.getLocalCenter(), body.getLocalCenter())));
  const [onA, onB] = [a.getWorldPoint(vec(data.anchorA)), b.getWorldPoint(vec(data.anchorB))];
  const along = unit(data.kind === 'wheel' ? a.getWorldVector(vec(data.axis)) : sub(onB, onA));
  const levered = (/** @type {planck.Body} */ body) =>
    turnability(body) * cross(sub(onB, body.getWorldCenter()), along) ** 2;
  const factor = Math.sqrt(data.kind === 'weld'
    ? (turnability(a) + turnability(b)) * inverse(inverse(a.getInertia()) + inverse(b.getInertia()))
    : 1 + (levered(a) + levered(b)) * inverse(inverse(a.getMass()) + inverse(b.getMass())));
  // At 0 Hz a level's wheel or spring is free. planck's spring would be a rod, and its wheel would compute NaN.
  return { frequencyHz: Math.max(data.frequency * factor, data.kind === 'weld' ? 0 : 1e-6), dampingRatio: data.dampingRatio * factor };
}

/** @type {(data: LevelJoint, bodyA: planck.Body, bodyB: planck.Body) => planck.Joint} */
function jointOf(data, bodyA, bodyB) {
  const [localAnchorA, localAnchorB] = [vec(data.anchorA), vec(data.anchorB)];
  const [onA, onB] = [bodyA.getWorldPoint(localAnchorA), bodyB.getWorldPoint(localAnchorB)];
  const isSprung = data.kind === 'wheel' || (data.kind === 'weld' ? data.soft : data.link === 'spring');
  const span = data.length ?? length(sub(onB, onA));
  const definition = {
    bodyA, bodyB, localAnchorA, localAnchorB, collideConnected: data.collideConnected,
    referenceAngle: data.referenceAngle, localAxisA: unit(vec(data.axis)), enableLimit: data.limited,
    lowerAngle: data.lowerAngle, upperAngle: data.upperAngle, lowerTranslation: data.lowerTravel,
    upperTranslation: data.upperTravel, enableMotor: data.motor,
    motorSpeed: data.kind === 'prismatic' ? data.motorSpeed : data.motorSpin, maxMotorTorque: data.maxTorque,
    maxMotorForce: data.maxForce, maxTorque: data.maxTorque, maxForce: data.maxForce, length: span, maxLength: span,
    ...(isSprung ? springOf(data, bodyA, bodyB) : {}),
  };
  switch (data.kind) {
    case 'revolute': return new planck.RevoluteJoint(definition);
    case 'prismatic': return new planck.PrismaticJoint(definition);
    case 'wheel': return new planck.WheelJoint(definition);
    case 'weld': return new planck.WeldJoint(definition);
    // The friction joint of planck 1.4 applies no linear impulse. A motor joint that corrects nothing brakes alike.
    case 'friction': return new planck.MotorJoint({
      ...definition, linearOffset: bodyA.getLocalPoint(bodyB.getPosition()), correctionFactor: 0,
    });
    case 'distance':
      return data.link === 'rope' ? new planck.RopeJoint(definition) : new planck.DistanceJoint(definition);
    case 'motor': return new planck.MotorJoint({
      ...definition, linearOffset: sub(localAnchorA, vec(rotated(data.anchorB, data.referenceAngle))),
      angularOffset: data.referenceAngle, correctionFactor: data.correction,
    });
    case 'pulley': return new planck.PulleyJoint({
      ...definition, groundAnchorA: vec(data.groundA), groundAnchorB: vec(data.groundB), ratio: data.ratio,
      lengthA: length(sub(onA, vec(data.groundA))), lengthB: length(sub(onB, vec(data.groundB))),
    });
    default: throw new Error(`Joint "${data.id}" has the unknown kind "${data.kind}".`);
  }
}

/** @type {(content: Content, level: Level) => string[]} */
function limitsOf(content, level) {
  const warnings = level.effects.length && level.materialPairs.some((pair) => pair.slide ?? pair.impact)
    ? ['Effects come as events. Their particles are for the game to make, from level.effects.'] : [];
  if (level.materialPairs.some((pair) => ['footstep', 'landing', 'roll'].some((cause) => cause in pair)))
    warnings.push('Footsteps, landings and rolling give no events.');
  if (level.materials.some((material) => material.rollingResistance > 0))
    warnings.push('Rolling resistance comes as data, and slows nothing.');
  if ('killY' in level.world) warnings.push('The kill line comes as data. Nothing happens below it.');
  for (const { id } of content.sequences)
    warnings.push(`sequence "${id}": It comes as data. Its tracks and cues are not played.`);
  for (const { id, controller, endless, fixtures, animations, reportsContacts, path, shapes, parent, resetsOnRespawn }
    of content.bodies) {
    if (parent) warnings.push(`body "${id}": Its parent does not carry it.`);
    if (path?.sequence) warnings.push(`body "${id}": Its path runs by itself, and not with its sequence.`);
    if (path?.keys.some((key) => key.cue)) warnings.push(`body "${id}": The cues of its path give no events.`);
    for (const action of shapes.flatMap((shape) => [...shape.onEnter, ...shape.onExit]))
      if (laterActions.includes(action.kind) || needsRules(action))
        warnings.push(`body "${id}": Its action ${action.kind} is not carried out.`);
    if (resetsOnRespawn) warnings.push(`body "${id}": A respawn does not reset it.`);
    if (path?.mirrors) warnings.push(`body "${id}": Its path does not mirror it.`);
    if (shapes.some((shape) => shape.zone))
      warnings.push(`body "${id}": Its ladder, water or wind comes as data, on a plain sensor.`);
    if (reportsContacts) warnings.push(`body "${id}": It gets no contact events. Listen to the world's own.`);
    if (controller) warnings.push(`body "${id}": Its controller comes as data. The game must steer it.`);
    if (endless.length) warnings.push(`body "${id}": Only the first stretch of its endless hills is built.`);
    const frames = animations.flatMap((animation) => animation.frames);
    if ([shapes, ...frames.map((frame) => frame.shapes)].flat().some(
      (shape) => shape.hitStop > 0 || shape.onHit.length > 0 || length(vec(shape.knockback)) > 0))
      warnings.push(`body "${id}": Its knockback, hit-stop and actions for being hit come as data.`);
    if (frames.some((frame) => frame.links.length > 0 || frame.inBetweens.length > 0 || length(vec(frame.move)) > 0))
      warnings.push(`body "${id}": The tweens, moves and links of its frames come as data.`);
    if (frames.some((frame) => frame.soundFile)) warnings.push(`body "${id}": The sounds of its frames come as data.`);
    if (animations.some((animation) => animation.plays > 0 || animation.next))
      warnings.push(`body "${id}": Its animations keep to their mode, whatever their count or follower.`);
    const all = [...fixtures, ...frames.flatMap((frame) => frame.fixtures)];
    if (all.some((fixture) => fixture.restitutionThreshold !== 1))
      warnings.push(`body "${id}": In planck, every bounce threshold is 1 m/s.`);
  }
  for (const { id, kind, limited, link, minLength, maxLength, anchorB } of content.joints) {
    if (kind === 'friction' && length(vec(anchorB)) > 1e-3)
      warnings.push(`joint "${id}": In planck, a friction joint acts at its second body's origin.`);
    if (kind === 'wheel' && limited) warnings.push(`joint "${id}": In planck, a wheel joint has no limit.`);
    if (kind === 'distance' && link === 'spring' && (minLength ?? maxLength) !== undefined)
      warnings.push(`joint "${id}": In planck, a spring has no least or greatest length.`);
  }
  return warnings;
}

/** One copy of a level or prefab in a world. */
export class LoadedLevel {
  /** @type {Map<string, Actor>} By id. */
  actors = new Map();
  /** @type {Map<string, planck.Joint>} By id; without those that have broken. */
  joints = new Map();
  /** @type {Set<string>} */
  #broken = new Set();
  #world;

  /** @param {planck.World} world @param {Level} level @param {Content} content */
  constructor(world, level, content) {
    this.#world = world;
    this.level = level;
    /** The bodies, joints, markers and instances as data, where they were placed. */
    this.content = content;
    /** Whether it is a prefab's. */
    this.isSpawned = false;
    /** What this loader cannot do of it. */
    this.warnings = limitsOf(content, level);
  }

  /** @param {string} id */
  body(id) { return this.actors.get(id)?.body; }
  /** The bodies, joints, markers and instances as data. */
  get items() {
    const { bodies, joints, markers, instances } = this.content;
    return [...bodies, ...joints, ...markers, ...instances];
  }
  /** @param {string} tag */
  tagged(tag) { return this.items.filter((item) => item.tags.includes(tag)); }
  /** @param {string} name */
  named(name) { return this.items.filter((item) => item.name === name); }
  /** Its own value, or its definition's default. @param {{properties: Property[]}} item @param {string} id */
  property(item, id) {
    const found = [...item.properties, ...this.level.propertyDefinitions].find((entry) => entry.id === id);
    return found?.value;
  }

  /** Puts the body there at rest, with what is joined to it. @param {string} id @param {Vector} position */
  teleport(id, position) {
    const root = this.actors.get(id);
    const parts = root ? assemblyOf(root.body) : [];
    for (const { body, data } of this.actors.values()) {
      if (!root || !parts.includes(body)) continue;
      wakeNeighbors(body);
      body.setTransform(add(vec(data.position), sub(position, vec(root.data.position))), data.angle);
      body.setLinearVelocity(vec([0, 0]));
      body.setAngularVelocity(0);
      body.setAwake(true);
    }
  }

  /** Also the gears that use it. @param {string} id */
  destroyJoint(id) {
    for (const { id: gear, kind, jointA, jointB } of this.content.joints)
      if (kind === 'gear' && (jointA === id || jointB === id)) this.destroyJoint(gear);
    const joint = this.joints.get(id);
    if (joint) this.#world.destroyJoint(joint);
    this.joints.delete(id);
  }

  /** The runtime calls this and the next. A gear exists only while all four of its bodies take part. */
  updateGears() {
    for (const { id, kind, jointA, jointB, ratio, collideConnected } of this.content.joints) {
      if (kind !== 'gear') continue;
      const [a, b] = [jointA, jointB].map((part) => /** @type {planck.RevoluteJoint} */ (this.joints.get(part)));
      if (this.#broken.has(id) || !a?.isActive() || !b?.isActive()) this.destroyJoint(id);
      else if (!this.joints.has(id)) {
        const gear = new planck.GearJoint({ collideConnected }, a.getBodyB(), b.getBodyB(), a, b, ratio);
        this.#world.createJoint(gear);
        this.joints.set(id, gear);
      }
    }
  }

  /** @param {number} rate */
  breakJoints(rate) {
    return this.content.joints.filter(({ id, breakForce, breakTorque }) => {
      const joint = (breakForce ?? breakTorque) === undefined ? undefined : this.joints.get(id);
      if (!joint?.isActive() || !(length(joint.getReactionForce(rate)) > (breakForce ?? Infinity)
        || Math.abs(joint.getReactionTorque(rate)) > (breakTorque ?? Infinity))) return false;
      this.#broken.add(id);
      this.destroyJoint(id);
      return true;
    });
  }
}

// ---- Contacts

/** @typedef {{normal: Vector, points: Vector[], centers: Vector[], approach: number, pair: Pair, slip: Vector}} Sample */
/** @typedef {{event: LevelEvent, mover: planck.Body, ground: planck.Body, strongest: number, least: number}} Source */

/** One-way shapes, one-sided lines, material pairs and effects. */
class ContactRules {
  /** @type {Pair[]} */
  #pairs = [];
  /** @type {Map<string, Pair | undefined>} */
  #pairCache = new Map();
  /** @type {{origin: Origin, visitor: planck.Body, isSolid: boolean, step: number}[]} */
  #visits = [];
  /** @type {Map<planck.Contact, Sample>} */
  #samples = new Map();
  /** @type {Source[]} */
  #sources = [];
  #runtime;

  /** @param {Runtime} runtime */
  constructor(runtime) { this.#runtime = runtime; }

  /** @param {Pair[]} pairs */
  setPairs(pairs) {
    this.#pairs = pairs;
    this.#pairCache.clear();
  }

  /** @param {planck.Contact} contact */
  preSolve(contact) {
    const fixtures = [contact.getFixtureA(), contact.getFixtureB()];
    const bodies = fixtures.map((fixture) => fixture.getBody());
    const [a, b] = fixtures.map((fixture) => this.#runtime.originOf(fixture));
    const manifold = contact.getWorldManifold(null);
    if ((!a && !b) || !manifold) return;
    // A soft platform is dynamic only to its riders.
    const hasRider = [a, b].some((origin, i) => bodies[i].isDynamic() && !origin?.actor.data.path?.soft);
    if (!hasRider || (a?.data.kind === 'chain' && isBehindChain(contact))
      || ![a, b].every((origin, i) => !origin?.data.oneWay || this.#stops(origin, bodies[1 - i], manifold, i ? -1 : 1))) {
      contact.setEnabled(false);
      return;
    }
    const speed = (a?.data.surfaceSpeed ?? 0) + (b?.data.surfaceSpeed ?? 0);
    if (speed !== 0) {
      contact.setTangentSpeed(speed);
      for (const body of bodies) body.setAwake(true);
    }
    const pair = this.#pairOf(a?.data.material ?? '', b?.data.material ?? '');
    if (pair?.friction !== undefined) contact.setFriction(pair.friction);
    if (pair?.restitution !== undefined) contact.setRestitution(pair.restitution);
    if (!pair?.slide && !pair?.impact) return;
    const points = manifold.points.slice(0, manifold.pointCount).map((p) => times(p, 1));
    const closing = points.map((p) => dot(manifold.normal,
      sub(bodies[0].getLinearVelocityFromWorldPoint(p), bodies[1].getLinearVelocityFromWorldPoint(p))));
    this.#samples.set(contact, {
      normal: times(manifold.normal, 1), points, pair, approach: Math.max(...closing), slip: vec([0, 0]),
      centers: bodies.map((body) => times(body.getWorldCenter(), 1)),
    });
  }

  /** @param {planck.Contact} contact @param {planck.ContactImpulse} impulse */
  postSolve(contact, { normalImpulses, tangentImpulses }) {
    const sample = this.#samples.get(contact);
    if (!sample) return;
    const tangent = { x: sample.normal.y, y: -sample.normal.x };
    let [work, push] = [0, 0];
    normalImpulses.forEach((/** @type {number} */ normalImpulse, /** @type {number} */ i) => {
      const [a, b] = [contact.getFixtureA().getBody(), contact.getFixtureB().getBody()].map((body, side) =>
        dot(body.getLinearVelocity(), tangent)
        + body.getAngularVelocity() * cross(sub(sample.points[i] ?? sample.points[0], sample.centers[side]), tangent));
      const slip = Math.abs(b - a - contact.getTangentSpeed());
      if (i === 0) sample.slip = times(tangent, b - a - contact.getTangentSpeed());
      work += slip < 0.1 ? 0 : slip * Math.abs(tangentImpulses[i]); // Less is the solver's noise.
      push += normalImpulse;
    });
    if (work > 0) this.#note(contact, sample, 'slide', work * this.#runtime.settings.stepRate);
    if (sample.approach >= 1 && push > 0) this.#note(contact, sample, 'impact', push);
  }

  /** After the world's step. Gives one event for each two bodies, effect and cause. */
  takeEvents() {
    const step = this.#runtime.stepCount;
    // A sleeping rider has no callbacks, and keeps its decision.
    this.#visits = this.#visits.filter((visit) => visit.step === step || !visit.visitor.isAwake());
    this.#samples.clear();
    return this.#sources.splice(0).filter(({ event, least }) => (event.intensity ?? 0) >= least)
      .flatMap(({ event }) => {
        const point = event.point && event.normal && freePointNear(this.#runtime.world, event.point, event.normal);
        return point ? [{ ...event, point }] : [];
      });
  }

  /** @param {planck.Body} body */
  forget(body) {
    this.#visits = this.#visits.filter(({ origin, visitor }) => visitor !== body && origin.actor.body !== body);
  }

  /** The most exact rule holds; of equals, the later. @param {string} a @param {string} b */
  #pairOf(a, b) {
    const key = `${a}/${b}`;
    const fits = (/** @type {string} */ side, /** @type {string} */ id) => side === id || side === '*';
    const exactness = (/** @type {Pair} */ pair) => Number(pair.a !== '*') + Number(pair.b !== '*');
    if (!this.#pairCache.has(key))
      this.#pairCache.set(key, this.#pairs
        .filter((pair) => (fits(pair.a, a) && fits(pair.b, b)) || (fits(pair.a, b) && fits(pair.b, a)))
        .sort((first, second) => exactness(first) - exactness(second)).pop());
    return this.#pairCache.get(key);
  }

  /**
   * Decides once for each one-way shape and visitor, at their first touch.
   * @param {Origin} origin @param {planck.Body} visitor @param {planck.WorldManifold} manifold @param {number} side
   */
  #stops(origin, visitor, manifold, side) {
    let visit = this.#visits.find((known) =>
      known.visitor === visitor && known.origin.actor === origin.actor && known.origin.key === origin.key);
    if (!visit) {
      const [platform, normal] = [origin.actor.body, times(manifold.normal, side)];
      const isShallow = (/** @type {Vector} */ p, /** @type {number} */ i) => -manifold.separations[i] < 0.03
        + Math.max(0, dot(normal, sub(platform.getLinearVelocityFromWorldPoint(p),
          visitor.getLinearVelocityFromWorldPoint(p)))) / this.#runtime.settings.stepRate;
      const isSolid = dot(normal, platform.getWorldVector(vec([0, 1]))) > 0.6
        && manifold.points.slice(0, manifold.pointCount).every(isShallow);
      this.#visits.push(visit = { origin, visitor, isSolid, step: 0 });
    }
    visit.step = this.#runtime.stepCount;
    return visit.isSolid;
  }

  /** @param {planck.Contact} contact @param {Sample} sample @param {'slide' | 'impact'} cause @param {number} intensity */
  #note(contact, sample, cause, intensity) {
    const rule = sample.pair[cause];
    if (!rule) return;
    // The effect belongs to what moves: not a chain, dynamic if one is, and else the faster.
    const rank = (/** @type {planck.Fixture} */ fixture) => Number(fixture.getType() !== 'chain') * 2e6
      + Number(fixture.getBody().isDynamic()) * 1e6 + length(fixture.getBody().getLinearVelocity());
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    const sides = rank(a) > rank(b) ? [a, b] : [b, a];
    const [mover, ground] = sides.map((fixture) => fixture.getBody());
    let source = this.#sources.find((known) => known.mover === mover && known.ground === ground
      && known.event.cause === cause && known.event.effect === rule.effect);
    if (!source) {
      const event = { type: /** @type {const} */ ('effect'), step: this.#runtime.stepCount, body: '', effect: rule.effect, cause };
      this.#sources.push(source = { event, mover, ground, strongest: 0, least: rule.threshold ?? 0 });
    }
    source.event.intensity = (source.event.intensity ?? 0) + intensity;
    if (intensity <= source.strongest) return;
    source.strongest = intensity;
    const [own, other] = sides.map((fixture) => this.#runtime.originOf(fixture));
    const sign = sides[0] === a ? -1 : 1;
    Object.assign(source.event, namesOf(own, other), {
      point: sample.points[0], normal: times(sample.normal, sign), slip: times(sample.slip, sign),
      material: own?.data.material ?? '', otherMaterial: other?.data.material ?? '',
    });
  }
}

/** @type {(own?: Origin, other?: Origin) => {body: string, shape: string, other: string, otherShape: string}} */
const namesOf = (own, other) => ({
  body: own?.actor.data.id ?? '', shape: own?.data.shape ?? '',
  other: other?.actor.data.id ?? '', otherShape: other?.data.shape ?? '',
});

/** A level's chains stop only what is on their right; planck's have two sides. @param {planck.Contact} contact */
function isBehindChain(contact) {
  const [line, visitor] = [contact.getFixtureA(), contact.getFixtureB()];
  const [from, to] = [0, 1].map((end) => line.getBody().getWorldPoint(
    /** @type {planck.Chain} */ (line.getShape()).getVertex(contact.getChildIndexA() + end)));
  const measured = { mass: 0, center: vec([0, 0]), I: 0 };
  visitor.getShape().computeMass(measured, 1);
  return cross(sub(to, from), sub(visitor.getBody().getWorldPoint(measured.center), from)) > 0;
}

/** @type {(world: planck.World, contact: Vector, normal: Vector) => Vector | undefined} */
function freePointNear(world, contact, normal) {
  for (let shift = 0.05; shift < 7; shift *= 2) {
    for (const side of [shift, -shift]) {
      const at = add(add(contact, normal, 0.04), { x: normal.y, y: -normal.x }, side);
      let isFree = true;
      world.queryAABB({ lowerBound: at, upperBound: at },
        (fixture) => (isFree = isFree && (fixture.isSensor() || !fixture.testPoint(at))));
      if (isFree) return at;
    }
  }
  return undefined;
}

// ---- The runtime

/** @typedef {{detector: Origin, other: Origin | undefined, body: planck.Body}} Overlap */

// ---- Drawing

/** @typedef {{center: Point, height: number, pixels: Point}} View `height` is in meters. */
/**
 * @typedef {{file: string, smooth: boolean, vertices: number[]}} Batch Triangles with one texture, which must
 *   repeat, or with none. A vertex is x and y in pixels from the top left, u, v, and red, green, blue and alpha.
 */

const placeholderColor = '#ff2dc8b0';
/** @type {WeakMap<object, Mesh>} Of images and fixtures. */
const madeMeshes = new WeakMap();
/** @type {WeakMap<Mesh, {center: Point, radius: number}>} */
const meshExtents = new WeakMap();

/** @type {(color: string) => number[]} */
const channelsOf = (color) => [1, 3, 5, 7].map((at) => parseInt(color.slice(at, at + 2) || 'ff', 16) / 255);
/** @type {(count: number, first?: number) => number[][]} */
const fanOf = (count, first = 0) => Array.from({ length: count - 2 }, (_, i) => [first, first + i + 1, first + i + 2]);

/** In front of the main layer, and behind the next. @param {Level} level */
function orderOfSpawned(level) {
  const main = level.layers.findIndex(({ id }) => id === 'main');
  return main < 0 ? 1e12 : 1e7 * (main + 0.4);
}

/** @param {LevelImage} image @param {Point | undefined} whole @param {number} pixelsPerMeter */
function meshOfImage(image, whole, pixelsPerMeter) {
  const [width, height] = image.size ?? whole ?? [64, 64];
  const alpha = Math.round(255 * image.opacity).toString(16).padStart(2, '0');
  const mesh = readMesh(whole ? { texture: image.file, smooth: image.smooth, tint: `#ffffff${alpha}` } : { color: placeholderColor });
  const margin = !image.size ? 0 : image.smooth ? 0.5 : 0.01; // Pixels, to keep clear of the rest of a sheet.
  const [left, top] = image.size ? image.corner : [0, 0];
  for (let i = 0; i < image.repeat; i++) {
    const right = width * Math.min(image.repeat - i, 1);
    mesh.triangles.push(...fanOf(4, mesh.points.length));
    for (const [x, y] of [[0, 0], [right, 0], [right, height], [0, height]]) {
      const offset = rotated([(x + (i - image.repeat / 2) * width) * image.scale[0] / pixelsPerMeter,
        (height / 2 - y) * image.scale[1] / pixelsPerMeter], image.angle);
      mesh.points.push([image.center[0] + offset[0], image.center[1] + offset[1]]);
      const [u, v] = [clamp(x, margin, width - margin), clamp(y, margin, height - margin)];
      const inPart = image.size && image.rotated ? [height - v, u] : [u, v];
      if (whole) mesh.uvs.push([(left + inPart[0]) / whole[0], (top + inPart[1]) / whole[1]]);
    }
  }
  return mesh;
}

/** For a level of version 1, which has no meshes. @param {LevelFixture} fixture @param {Level} level */
function meshOfFixture({ shape, kind, points, loop, center, radius, material }, level) {
  const mesh = readMesh({ shape, color: level.materials.find(({ id }) => id === material)?.color ?? '#8a93a3' });
  const addCell = (/** @type {Vector[]} */ corners) => {
    mesh.triangles.push(...fanOf(corners.length, mesh.points.length));
    mesh.points.push(...corners.map(({ x, y }) => point(x, y)));
  };
  if (kind === 'circle') addCell(Array.from({ length: 24 }, (_, i) => add(vec(center), vec(rotated([radius, 0], i * Math.PI / 12)))));
  else if (kind === 'polygon') addCell(points.map(vec));
  else for (let i = loop ? 0 : 1; i < points.length; i++) {
    const [from, to] = [vec(points[(i || points.length) - 1]), vec(points[i])];
    const side = times(unit({ x: from.y - to.y, y: to.x - from.x }), 0.04);
    addCell([add(from, side), add(to, side), sub(to, side), sub(from, side)]);
  }
  return mesh;
}

/** @param {LevelTile} tile @param {number} seconds */
function shownImageOf({ images, durations }, seconds) {
  let rest = (seconds + 1e-9) % durations.reduce((sum, duration) => sum + duration, 0);
  return images.find((_, i) => (rest -= durations[i]) < 0) ?? images[0];
}

/**
 * The tiles that may be in view. Neighbors that look alike share a mesh.
 * @param {LevelTiles} grid @param {Moment} moment @param {(image: LevelImage) => Mesh} meshOf
 */
function meshesOfTiles({ corner, across, down, leftward, palette, runs }, { seconds, isInView }, meshOf) {
  const shown = palette.map((tile) => meshOf(shownImageOf(tile, seconds)));
  const reach = shown.map(extentOf).reduce((most, { center, radius }) => Math.max(most, length(vec(center)) + radius), 0);
  const cornerOf = (/** @type {number} */ x, /** @type {number} */ y) =>
    point(corner[0] + x * across[0] + y * down[0], corner[1] + x * across[1] + y * down[1]);
  /** @type {Mesh[]} */
  const meshes = [];
  for (const { x, y, cells } of runs) {
    if (!isInView(cornerOf(x + cells.length / 2, y), reach + length(vec(across)) * cells.length / 2)) continue;
    for (let step = 0; step < cells.length; step++) {
      const i = leftward ? cells.length - 1 - step : step;
      const [tile, at] = [shown[cells[i] - 1], cornerOf(x + i, y)];
      if (!tile || !isInView(at, reach)) continue;
      const last = meshes.at(-1);
      const isAlike = last?.texture === tile.texture && last.tint === tile.tint && last.smooth === tile.smooth;
      const mesh = isAlike ? last : meshes[meshes.push({ ...tile, points: [], uvs: [], triangles: [] }) - 1];
      mesh.triangles.push(...tile.triangles.map((triangle) => triangle.map((index) => index + mesh.points.length)));
      mesh.points.push(...tile.points.map(([dx, dy]) => point(at[0] + dx, at[1] + dy)));
      mesh.uvs.push(...tile.uvs);
    }
  }
  return meshes;
}

/** @typedef {{seconds: number, isInView: (center: Point, radius: number) => boolean}} Moment */

/**
 * From back to front.
 * @param {Actor} actor @param {Level} level @param {Moment} moment @param {(file: string) => Point | undefined} [sizeOf]
 */
function meshesOf({ data, currentFrame }, level, moment, sizeOf) {
  const showsFixtures = level.version < 2 && !data.images.length
    && !data.animations.some(({ frames }) => frames.some(({ images }) => images.length));
  /** @type {(source: object, make: () => Mesh) => Mesh} */
  const made = (source, make) => {
    const mesh = madeMeshes.get(source) ?? make();
    // A picture may still be loading.
    if (mesh.color !== placeholderColor) madeMeshes.set(source, mesh);
    return mesh;
  };
  const wholeOf = (/** @type {string} */ name) => level.textures.find(({ file }) => file === name)?.size ?? sizeOf?.(name);
  const meshOf = (/** @type {LevelImage} */ image) =>
    made(image, () => meshOfImage(image, wholeOf(image.file), level.world.pixelsPerMeter));
  return (currentFrame ? [data, currentFrame] : [data]).flatMap(({ fixtures, meshes, images }, index) => [
    ...fixtures.filter(({ role }) => showsFixtures && role === 'solid').map((one) => made(one, () => meshOfFixture(one, level))),
    ...meshes,
    ...index === 0 && data.tiles ? meshesOfTiles(data.tiles, moment, meshOf) : [],
    ...images.map(meshOf),
  ]);
}

/** A circle that holds it. @param {Mesh} mesh */
function extentOf(mesh) {
  const known = meshExtents.get(mesh);
  if (known) return known;
  const [low, high] = [Math.min, Math.max].map((pick) =>
    mesh.points.reduce((a, b) => [pick(a[0], b[0]), pick(a[1], b[1])], mesh.points[0] ?? point()));
  const extent = { center: point((low[0] + high[0]) / 2, (low[1] + high[1]) / 2), radius: length(sub(vec(high), vec(low))) / 2 };
  meshExtents.set(mesh, extent);
  return extent;
}

/** The batches of one frame. */
class Sketch {
  /** @type {Batch[]} */
  batches = [];
  #view; #scale; #seconds;

  /** @param {View} view @param {number} seconds */
  constructor(view, seconds) {
    this.#view = view;
    this.#seconds = seconds;
    this.#scale = view.pixels[1] / view.height;
  }

  /** @param {string} color */
  addBackground(color) {
    const [width, height] = this.#view.pixels;
    if (channelsOf(color)[3] > 0)
      this.#add(readMesh({ triangles: fanOf(4) }), [[0, 0], [width, 0], [width, height], [0, height]], channelsOf(color));
  }

  /** @param {Actor} actor @param {Level} level @param {(file: string) => Point | undefined} [sizeOf] */
  addActor(actor, level, sizeOf) {
    const { center, pixels } = this.#view;
    const layer = level.layers.find(({ id }) => id === actor.data.layer) ?? plainLayer;
    const origin = actor.body.getPosition();
    const [cos, sin] = rotated([this.#scale, 0], actor.body.getAngle());
    const side = actor.isMirrored ? -1 : 1;
    const left = pixels[0] / 2 + (origin.x - center[0] * layer.parallax[0]) * this.#scale;
    const top = pixels[1] / 2 - (origin.y - center[1] * layer.parallax[1]) * this.#scale;
    const toPixels = (/** @type {Point} */ [x, y]) => point(left + x * side * cos - y * sin, top - x * side * sin - y * cos);
    const shiftsOf = (/** @type {Point} */ middle, /** @type {number} */ radius) => toPixels(middle).map((at, axis) =>
      this.#shiftsInView(at, radius * this.#scale, layer.repeat[axis] * this.#scale, pixels[axis]));
    /** @type {Moment} */
    const moment = { seconds: this.#seconds, isInView: (...circle) => shiftsOf(...circle).every((shifts) => shifts.length) };
    for (const mesh of meshesOf(actor, level, moment, sizeOf)) {
      if (!actor.isShapeEnabled(mesh.shape)) continue;
      const extent = extentOf(mesh);
      const [across, down] = shiftsOf(extent.center, extent.radius);
      if (!across.length || !down.length) continue;
      const color = [mesh.color, mesh.tint, layer.tint, actor.data.tint].map(channelsOf)
        .reduce((a, b) => a.map((channel, i) => channel * b[i]), [1, 1, 1, layer.opacity * actor.data.opacity]);
      const points = mesh.points.map(toPixels);
      for (const dy of down) for (const dx of across) this.#add(mesh, points.map(([x, y]) => [x + dx, y + dy]), color);
    }
  }

  /** Of a layer's repetitions along one axis, in pixels. @type {(at: number, reach: number, period: number, size: number) => number[]} */
  #shiftsInView(at, reach, period, size) {
    if (!period) return at + reach < 0 || at - reach > size ? [] : [0];
    const first = Math.ceil((-reach - at) / period);
    const count = clamp(Math.floor((size + reach - at) / period) - first + 1, 0, 100);
    return Array.from({ length: count }, (_, i) => (first + i) * period);
  }

  /** @param {Mesh} mesh @param {number[][]} points @param {number[]} color */
  #add({ texture, smooth, uvs, triangles }, points, color) {
    const last = this.batches.at(-1);
    if (last?.file !== texture || last.smooth !== smooth) this.batches.push({ file: texture, smooth, vertices: [] });
    const { vertices } = this.batches[this.batches.length - 1];
    for (const triangle of triangles) for (const i of triangle) vertices.push(...points[i], ...uvs[i] ?? [0, 0], ...color);
  }
}

/** A guest in the game's world. It leaves user data and the game's own listeners alone. */
export class Runtime {
  stepCount = 0;
  /** @type {LevelEvent[]} What happened in the last step. */
  events = [];
  /** @type {LoadedLevel[]} */
  levels = [];
  /** @type {(() => void) | undefined} Called once the platforms have their velocities: for a game's controllers. */
  beforeSolving;
  /** @type {(text: string) => void} Gets each of a level's warnings as it is loaded. */
  warn = (text) => console.warn(`Boxwright: ${text}`);
  /** @type {WeakMap<planck.Fixture, Origin>} */
  #origins = new WeakMap();
  /** @type {Overlap[]} */
  #overlaps = [];
  /** @type {WeakMap<object, number>} For each sensor with actions. */
  #visitorCounts = new WeakMap();
  /** @type {Vector | undefined} */
  #checkpoint;
  /** @type {planck.Body | undefined} */
  #ground;
  /** @type {Actor[] | undefined} */
  #knownActors;
  #rules = new ContactRules(this);

  /** Gives the world the level's gravity and solver settings. @param {planck.World} world @param {Level['world']} settings */
  constructor(world, settings) {
    this.world = world;
    this.settings = settings;
    world.setGravity(vec(settings.gravity));
    world.setAllowSleeping(settings.allowSleep);
    world.setWarmStarting(settings.warmStarting);
    world.setContinuousPhysics(settings.continuous);
    world.setSubStepping(settings.subStepping);
    world.on('pre-solve', (contact) => this.#rules.preSolve(contact));
    world.on('post-solve', (contact, impulse) => this.#rules.postSolve(contact, impulse));
  }

  /** @param {Level} level @param {Placement} placement */
  load(level, placement = {}) { return this.#build(level, level, placement); }

  /** Builds one of the level's prefabs. @param {LoadedLevel} from @param {string} id @param {Placement} placement */
  spawn(from, id, placement = {}) {
    const prefab = from.level.prefabs.find((candidate) => candidate.id === id);
    if (!prefab) throw new Error(`The level has no prefab "${id}".`);
    return this.#build({ ...from.level, materialPairs: [] }, prefab, placement);
  }

  /** With its joints and its path. @param {LoadedLevel} loaded @param {string} id */
  destroyBody(loaded, id) {
    this.#requireUnlocked();
    const actor = loaded.actors.get(id);
    if (!actor) return;
    for (const joint of loaded.content.joints)
      if (joint.kind !== 'gear' && (joint.bodyA === id || joint.bodyB === id)) loaded.destroyJoint(joint.id);
    wakeNeighbors(actor.body);
    this.#rules.forget(actor.body);
    for (const body of [actor.body, actor.path?.carrier]) if (body) this.world.destroyBody(body);
    loaded.actors.delete(id);
    this.#knownActors = undefined;
  }

  /** @param {LoadedLevel} loaded */
  unload(loaded) {
    for (const id of [...loaded.actors.keys()]) this.destroyBody(loaded, id);
    this.levels = this.levels.filter((other) => other !== loaded);
    this.#rules.setPairs(this.levels.flatMap(({ level }) => level.materialPairs));
    if (this.levels.length) return;
    if (this.#ground) this.world.destroyBody(this.#ground);
    this.#ground = this.#checkpoint = undefined;
  }

  /** What the level says of it; undefined for one that the game made. @param {planck.Fixture} fixture */
  originOf(fixture) { return this.#origins.get(fixture); }

  /** Advances the world by 1 / stepRate seconds, and gives the events. */
  step() {
    const { stepRate, velocityIterations, positionIterations } = this.settings;
    const step = ++this.stepCount;
    this.events = [];
    this.#swapFixtures(false);
    for (const actor of this.#actors()) actor.path?.drive();
    this.beforeSolving?.();
    for (const loaded of this.levels) loaded.updateGears();
    this.world.step(1 / stepRate, velocityIterations, positionIterations);
    for (const joint of this.levels.flatMap((loaded) => loaded.breakJoints(stepRate)))
      this.events.push({ type: 'break', step, body: joint.bodyB, other: joint.bodyA, joint: joint.id });
    this.#swapFixtures(true);
    const crossings = this.#updateOverlaps();
    this.events.push(...this.#rules.takeEvents());
    for (const [overlap, isEntering] of crossings) this.#trigger(overlap, isEntering);
    return this.events;
  }

  /**
   * The triangles that are in view, from back to front.
   * @param {View} view
   * @param {(file: string) => Point | undefined} [sizeOf] In pixels, for a picture whose size the level lacks.
   */
  draw(view, sizeOf) {
    const sketch = new Sketch(view, this.stepCount / this.settings.stepRate);
    sketch.addBackground(this.settings.background);
    const inOrder = this.levels.flatMap((loaded) => {
      const front = loaded.isSpawned ? orderOfSpawned(loaded.level) : 0;
      return [...loaded.actors.values()].map((actor) => ({ actor, level: loaded.level, order: actor.data.order + front }));
    }).sort((a, b) => a.order - b.order);
    for (const { actor, level } of inOrder) if (actor.body.isActive()) sketch.addActor(actor, level, sizeOf);
    return sketch.batches;
  }

  #actors() { return this.#knownActors ??= this.levels.flatMap((loaded) => [...loaded.actors.values()]); }

  #requireUnlocked() {
    if (this.world.isLocked()) throw new Error('Bodies cannot come or go inside a planck callback. Wait for the step to end.');
  }

  /** @param {Level} level @param {Content} source @param {Placement} placement */
  #build(level, source, placement) {
    this.#requireUnlocked();
    const loaded = new LoadedLevel(this.world, level, placed(source, placement));
    loaded.isSpawned = source !== level;
    for (const data of loaded.content.bodies) loaded.actors.set(data.id, new Actor(this.world, data, this.#origins));
    const bodyOf = (/** @type {string} */ id) => loaded.body(id) ?? (this.#ground ??= this.world.createBody());
    for (const data of loaded.content.joints.filter(({ kind }) => kind !== 'gear')) {
      const joint = jointOf(data, bodyOf(data.bodyA), bodyOf(data.bodyB));
      this.world.createJoint(joint);
      loaded.joints.set(data.id, joint);
    }
    loaded.updateGears();
    for (const actor of loaded.actors.values())
      actor.path = actor.data.path && new PathPlayer(actor.body, actor.data, actor.data.path, this.settings.stepRate);
    this.levels.push(loaded);
    this.#knownActors = undefined;
    this.#rules.setPairs(this.levels.flatMap((other) => other.level.materialPairs));
    for (const warning of loaded.warnings) this.warn(warning);
    return loaded;
  }

  /** @param {boolean} advances */
  #swapFixtures(advances) {
    for (const actor of this.#actors()) {
      if (!actor.needsSwap) continue;
      if (advances) actor.advance();
      actor.applyFixtures();
      for (const name of actor.takeFrameEvents())
        this.events.push({ type: 'frame', step: this.stepCount, body: actor.data.id, name });
    }
  }

  /** @param {planck.Fixture} fixture @param {Origin} detector @param {planck.Fixture} other */
  #detects(fixture, detector, other) {
    const [body, target] = [detector.actor.body, this.originOf(other)];
    return other.getBody() !== body && fixture.shouldCollide(other)
      && (detector.data.role === 'sensor' ? !other.isSensor() : target?.data.role === 'hurt')
      && (detector.actor.isPolled || target?.actor.isPolled || body.shouldCollide(other.getBody())) && overlap(fixture, other);
  }

  /** A body that is not polled can overlap only what it has a contact with, or a polled body. Most sensors have neither. */
  #possibleDetectors() {
    const visited = new Set();
    const visit = (/** @type {planck.Fixture} */ fixture) => Boolean(visited.add(fixture.getBody()));
    for (const actor of this.#actors())
      if (actor.isPolled && actor.body.isActive())
        for (const { fixture, origin } of actor.slots.values())
          if (origin.data.role === 'solid' || origin.data.role === 'hurt')
            for (let child = 0; child < fixture.getShape().getChildCount(); child++) this.world.queryAABB(fixture.getAABB(child), visit);
    return this.#actors().filter(({ body, isPolled }) =>
      (isPolled || body.getContactList() || visited.has(body)) && body.isActive());
  }

  /** Asks the shapes, not the contacts, so a fixture that a frame makes anew causes no event. */
  #updateOverlaps() {
    /** @type {(overlaps: Overlap[], wanted: Overlap) => boolean} */
    const isIn = (overlaps, { detector, body }) => overlaps.some((known) =>
      known.body === body && known.detector.actor === detector.actor && known.detector.key === detector.key);
    const before = this.#overlaps;
    this.#overlaps = [];
    for (const actor of this.#possibleDetectors()) {
      for (const { fixture, origin: detector } of actor.slots.values()) {
        if (detector.data.role !== 'sensor' && detector.data.role !== 'hit') continue;
        for (let child = 0; child < fixture.getShape().getChildCount(); child++)
          this.world.queryAABB(fixture.getAABB(child), (other) => {
            const found = { detector, other: this.originOf(other), body: other.getBody() };
            if (!isIn(this.#overlaps, found) && this.#detects(fixture, detector, other)) this.#overlaps.push(found);
            return true;
          });
      }
    }
    /** @type {[Overlap, boolean][]} */
    const crossings = [];
    /** @type {(type: LevelEvent['type'], found: Overlap) => void} */
    const report = (type, found) => {
      this.events.push({ type, step: this.stepCount, ...namesOf(found.detector, found.other) });
      if (type !== 'hit') crossings.push([found, type === 'enter']);
    };
    for (const old of before) if (old.detector.data.role === 'sensor' && !isIn(this.#overlaps, old)) report('exit', old);
    for (const found of this.#overlaps) {
      const { actor, data, key, isOfFrame } = found.detector;
      if (data.role === 'sensor' || !isOfFrame) {
        if (!isIn(before, found)) report(data.role === 'sensor' ? 'enter' : 'hit', found);
      } else if (!actor.spentHits.get(key)?.has(found.body)) {
        actor.spentHits.set(key, (actor.spentHits.get(key) ?? new Set()).add(found.body));
        report('hit', found);
      }
    }
    return crossings;
  }

  /** @param {Actor} actor */
  #levelOf(actor) { return this.levels.find((loaded) => loaded.actors.get(actor.data.id) === actor); }

  /** Entering acts for each visitor, and leaving when the last has left. @param {Overlap} crossing @param {boolean} isEntering */
  #trigger({ detector, other }, isEntering) {
    const ofBody = detector.actor.data.shapes.find(({ id }) => id === detector.data.shape);
    const shape = detector.actor.currentFrame?.shapes.find(({ id, onEnter, onExit }) =>
      id === detector.data.shape && onEnter.length + onExit.length > 0) ?? ofBody;
    const loaded = this.#levelOf(detector.actor);
    if (!ofBody || !shape || !loaded || (shape.filterTag && !other?.actor.data.tags.includes(shape.filterTag))) return;
    const count = (this.#visitorCounts.get(ofBody) ?? 0) + (isEntering ? 1 : -1);
    this.#visitorCounts.set(ofBody, count);
    for (const action of isEntering ? shape.onEnter : count > 0 ? [] : shape.onExit) {
      if (needsRules(action)) continue;
      if (action.kind === 'respawn') this.#respawn(other?.actor);
      else if (action.kind === 'setCheckpoint') {
        const marker = loaded.content.markers.find(({ id }) => id === action.target);
        this.#checkpoint = loaded.body(action.target)?.getPosition().clone() ?? (marker && vec(marker.position))
          ?? this.#checkpoint;
      } else act(loaded, action);
    }
  }

  /** A wheel that touches spikes brings back the whole cart. @param {Actor} [visitor] */
  #respawn(visitor) {
    const loaded = visitor && this.#levelOf(visitor);
    if (!visitor || !loaded || visitor.data.type !== 'dynamic') return;
    const parts = assemblyOf(visitor.body);
    const { data } = [...loaded.actors.values()].find((actor) => actor.data.controller && parts.includes(actor.body))
      ?? visitor;
    if (this.events.some(({ type, body }) => type === 'respawn' && body === data.id)) return;
    loaded.teleport(data.id, (data.controller && data.controller.kind !== 'patrol' ? this.#checkpoint : undefined) ?? vec(data.position));
    this.events.push({ type: 'respawn', step: this.stepCount, body: data.id });
  }
}

/** @type {(a: planck.Fixture, b: planck.Fixture) => boolean} */
function overlap(a, b) {
  for (let i = 0; i < a.getShape().getChildCount(); i++)
    for (let j = 0; j < b.getShape().getChildCount(); j++)
      if (planck.AABB.testOverlap(a.getAABB(i), b.getAABB(j))
        && planck.testOverlap(a.getShape(), i, b.getShape(), j, a.getBody().getTransform(), b.getBody().getTransform()))
        return true;
  return false;
}

/** @type {(loaded: LoadedLevel, action: LevelBody['shapes'][0]['onEnter'][0]) => void} */
function act(loaded, { kind, target, name, to }) {
  const switched = (/** @type {boolean} */ isOn) => (to === 'toggle' ? !isOn : to === 'on');
  const actor = loaded.actors.get(target);
  const joint = /** @type {planck.RevoluteJoint | undefined} */ (loaded.joints.get(target));
  if (kind === 'switchMotor') joint?.enableMotor?.(switched(joint.isMotorEnabled()));
  if (kind === 'playAnimation') actor?.play(name);
  if (kind === 'switchShape') actor?.setShapeEnabled(name, switched(actor.isShapeEnabled(name)));
  if (kind === 'pausePath') actor?.path?.pause();
  if (actor?.path && (kind === 'playPath' || kind === 'reversePath')) {
    actor.path.speed = Math.abs(actor.path.speed) * (kind === 'playPath' ? 1 : -1);
    actor.path.play();
  }
  if (actor && kind === 'switchBody') {
    wakeNeighbors(actor.body);
    actor.body.setActive(switched(actor.body.isActive()));
    actor.body.setAwake(true);
  }
}
