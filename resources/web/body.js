import { arrayAt, double, flag, getList, indexIn } from './layouts.js';
import { BoxwrightError, call, get, ifFound, Pointed } from './library.js';
import { bitsOfButtons, BwAnimationState, BwBodyInfo, BwBodyState, BwPathState, BwPiece, BwProperty, BwVec2 } from './structs.js';
import { moveName, roles, valueOfProperty } from './structs.js';

/** @typedef {import('./structs.js').Vector} Vector */

/** A handle: once its body is gone, every use throws. A world gives the same object for the same body. */
export class Body {
  #own;

  /** A world makes them. @param {bigint} world @param {bigint} own */
  constructor(world, own) {
    this.handle = own;
    this.#own = [world, own];
  }

  get exists() {
    try {
      return Boolean(this.state);
    } catch (error) {
      if (error instanceof BoxwrightError) return false;
      throw error;
    }
  }

  get id() { return this.info.id; }
  get info() { return get('bwGetBodyInfo', this.#own, BwBodyInfo); }
  get state() { return get('bwGetBodyState', this.#own, BwBodyState); }
  get position() { return this.state.position; }
  /** Its fixtures as they are now, in its own coordinates. */
  get pieces() {
    return getList('bwGetPieces', this.#own, BwPiece)
      .map(({ points, pointCount, ...piece }) => ({ ...piece, points: arrayAt(BwVec2, points, pointCount) }));
  }

  /** With `shape`, it reads that shape as the current frame has it. @param {string} key @param {string} [shape] */
  property(key, shape) { return ifFound(() => valueOfProperty(get('bwGetBodyProperty', [...this.#own, shape, key], BwProperty))); }
  /** @param {string} tag @param {string} [shape] */
  hasTag(tag, shape) { return get('bwHasTag', [...this.#own, shape, tag], flag); }
  destroy() { this.#call('bwDestroyBody'); }
  /** A number of the game's own, which a snapshot keeps. @param {bigint} slot */
  setSlot(slot) { this.#call('bwSetSlot', slot); }
  /** @param {Vector} position @param {number} [angle] */
  setPose({ x, y }, angle = this.state.angle) { this.#call('bwSetPose', x, y, angle); }
  /** Puts it there at rest, with what is joined to it. @param {Vector} position */
  teleport({ x, y }) { this.#call('bwTeleport', x, y); }
  /** @param {Vector} velocity @param {number} [angularVelocity] */
  setVelocity({ x, y }, angularVelocity = this.state.angularVelocity) { this.#call('bwSetVelocity', x, y, angularVelocity); }
  /** @param {Vector} impulse In N·s. @param {Vector} [point] In the world. Without it, at the center of mass. */
  applyImpulse({ x, y }, point) { this.#call('bwApplyImpulse', x, y, point && new Pointed(BwVec2, point)); }
  /** Through the next step. @param {Vector} force In newtons. @param {number} [torque] */
  applyForce({ x, y }, torque = 0) { this.#call('bwApplyForce', x, y, torque); }
  /** @param {boolean} isEnabled */
  setEnabled(isEnabled) { this.#call('bwSetEnabled', isEnabled); }
  /** @param {boolean} reports */
  setReportsContacts(reports) { this.#call('bwSetReportsContacts', reports); }

  /** They stay held until the next call. @param {import('./structs.js').Buttons} buttons */
  steer(buttons) { this.#call('bwSteer', bitsOfButtons(buttons), buttons.axis ?? 0); }
  /** What a character or a patrol did in the last step. */
  get move() { return get('bwGetMove', this.#own, moveName); }
  /** Off leaves the body to Box2D and the game. @param {boolean} isEnabled */
  setControllerEnabled(isEnabled) { this.#call('bwSetControllerEnabled', isEnabled); }
  /** A flag is 0 or 1, and NaN stands for a setting that is left empty. @param {string} key Such as "airJumps". */
  controllerSetting(key) { return get('bwGetControllerSetting', [...this.#own, key], double); }
  /** @param {string} key @param {number | boolean} value */
  setControllerSetting(key, value) { this.#call('bwSetControllerSetting', key, Number(value)); }

  get path() { return get('bwGetPath', this.#own, BwPathState); }
  /** @param {boolean} isPlaying */
  setPathPlaying(isPlaying) { this.#call('bwSetPathPlaying', isPlaying); }
  /** @param {number} speed 1 is as keyed, and negative is backward. */
  setPathSpeed(speed) { this.#call('bwSetPathSpeed', speed); }
  /** @param {number} seconds */
  seekPath(seconds) { this.#call('bwSeekPath', seconds); }
  /** It travels to that key of its path, and waits there. @param {number} key From 0. */
  sendToKey(key) { this.#call('bwSendToKey', key); }

  get animation() { return get('bwGetAnimation', this.#own, BwAnimationState); }
  /** @param {string} animation */
  play(animation, restart = false) { this.#call('bwPlayAnimation', animation, restart); }
  /** Plays it through. A character shows no animation of its own meanwhile. @param {string} animation */
  perform(animation) { this.#call('bwPerformAnimation', animation); }
  /** Performs what one of them leads to from the current frame, if any does. @param {import('./structs.js').Buttons} buttons */
  followLink(buttons) { return get('bwFollowLink', [...this.#own, bitsOfButtons(buttons)], flag); }
  /** @param {number} frame From 0. */
  setFrame(frame) { this.#call('bwSetFrame', frame); }
  /** @param {boolean} isPaused */
  setAnimationPaused(isPaused) { this.#call('bwSetAnimationPaused', isPaused); }
  /** @param {boolean} isMirrored */
  setMirrored(isMirrored) { this.#call('bwSetMirrored', isMirrored); }
  /** @param {string} shape @param {boolean} isEnabled */
  setShapeEnabled(shape, isEnabled) { this.#call('bwSetShapeEnabled', shape, isEnabled); }
  /** @param {import('./structs.js').Role} role @param {boolean} isEnabled */
  setRoleEnabled(role, isEnabled) { this.#call('bwSetRoleEnabled', indexIn(roles, role), isEnabled); }
  /** A named point of the current frame, in the body's coordinates. @param {string} id */
  framePoint(id) { return ifFound(() => get('bwGetFramePoint', [...this.#own, id], BwVec2)); }

  /** @param {string} name @param {import('./library.js').Argument[]} given */
  #call(name, ...given) { call(name, [...this.#own, ...given]); }
}
