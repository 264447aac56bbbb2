// The structs of boxwright.h, whose comments say what each member means.
import { choice, double, flag, handle, indexIn, int, long, pointer, pointerTo, struct, text } from './layouts.js';

/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{position?: Vector, angle?: number, mirrored?: boolean}} Placement Mirrors x, then turns, then moves. */
/** @typedef {{center: Vector, height: number, pixels: Vector}} View `height` is in meters. */
/** @typedef {typeof roles[number]} Role */
/** @typedef {typeof buttonNames[number]} Button */
/** @typedef {{[Name in Button]?: boolean} & {axis?: number}} Buttons Unless `axis` is 0, it counts in place of left and right. */
/** @typedef {boolean | number | string | Vector} PropertyValue A color is text such as "#ff8000ff". */

export const roles = /** @type {const} */ (['solid', 'sensor', 'hit', 'hurt']);
export const buttonNames = /** @type {const} */ (['left', 'right', 'up', 'down', 'jump', 'action', 'dash']);
export const moveName = choice(['stand', 'run', 'crouch', 'crawl', 'jump', 'airJump', 'wallJump', 'fall', 'wallSlide', 'dash',
  'climb', 'swim']);

export const BwVec2 = struct({ x: double, y: double });
export const BwPlacement = struct({ position: BwVec2, angle: double, mirrored: flag });
export const BwLevelInfo = struct({ gravity: BwVec2, pixelsPerMeter: double, stepRate: int, itemCount: int });
export const BwItem = struct({
  id: text, name: text, prefab: text, position: BwVec2, angle: double, outline: pointer, outlineCount: int,
  kind: choice(['world', 'body', 'shape', 'joint', 'marker', 'instance']), tagCount: int, propertyCount: int,
});
export const BwProperty = struct({
  key: text, text, number: double, vector: BwVec2, color: pointer,
  kind: choice(['bool', 'integer', 'number', 'text', 'color', 'vector', 'choice', 'reference']),
});
export const BwWorldInfo = struct({ gravity: BwVec2, stepSeconds: double, stepCount: long, native: handle });
export const BwEvent = struct({
  body: handle, other: handle, bodyId: text, shape: text, otherId: text, otherShape: text, name: text, sound: text,
  point: BwVec2, normal: BwVec2, strength: double, isSlide: flag,
  type: choice(['enter', 'exit', 'hit', 'frame', 'effect', 'crush', 'respawn', 'break', 'contact', 'cue', 'counter', 'finish',
    'remove', 'spawn', 'sound', 'runaway']),
  sequence: text, copy: int, damage: double, knockback: BwVec2, hitStop: double,
  cause: choice(['slide', 'impact', 'footstep', 'landing', 'roll']), secondPoint: BwVec2, soundFile: text, volume: double,
  soundLoops: flag, value: double, slip: BwVec2, material: text, otherMaterial: text,
});
export const BwCounter = struct({ name: text, value: double });
export const BwBodyInfo = struct({
  id: text, name: text, slot: handle, native: handle, mass: double, order: double, copy: int,
  type: choice(['static', 'kinematic', 'dynamic']), hasPath: flag, hasController: flag,
});
export const BwBodyState = struct({
  position: BwVec2, angle: double, velocity: BwVec2, angularVelocity: double, isAwake: flag, isEnabled: flag, isGrounded: flag,
});
export const BwPiece = struct({
  shape: text, material: text, points: pointer, radius: double, pointCount: int, kind: choice(['polygon', 'circle', 'chain']),
  role: choice(roles), isOneWay: flag,
});
export const BwPathState = struct({ seconds: double, period: double, speed: double, isPlaying: flag });
export const BwAnimationState = struct({ animation: text, frame: int, isFinished: flag, isMirrored: flag });
export const BwMotor = struct({ speed: double, strength: double, isOn: flag });
export const BwView = struct({ center: BwVec2, height: double, pixels: BwVec2 });
export const BwBatch = struct({ file: text, texture: int, isSmooth: flag, first: int, count: int });
export const BwDrawList = struct({ vertices: pointer, batches: pointer, vertexCount: int, batchCount: int });
export const BwCastFilter = struct({ ignored: handle, roles: int, layers: int, oneWay: choice(['fromAbove', 'solid', 'ignored']) });
export const BwCastShape = struct({ points: pointerTo(BwVec2), radius: double, pointCount: int });
export const BwCastHit = struct({
  body: handle, native: handle, shape: text, material: text, point: BwVec2, normal: BwVec2, fraction: double,
  role: choice(roles), isHit: flag,
});

/** @param {Buttons} buttons */
export const bitsOfButtons = (buttons) => buttonNames.reduce((bits, name, i) => bits | (buttons[name] ? 1 << i : 0), 0);
/** @param {Role[]} names */
export const bitsOfRoles = (names) => names.reduce((bits, name) => bits | 1 << indexIn(roles, name), 0);

/** @param {ReturnType<typeof BwProperty.read>} property @returns {PropertyValue} */
export function valueOfProperty({ kind, number, vector, color, text: words }) {
  if (kind === 'bool') return number !== 0;
  if (kind === 'integer' || kind === 'number') return number;
  if (kind === 'color') return `#${color.toString(16).padStart(8, '0')}`;
  return kind === 'vector' ? vector : words;
}
