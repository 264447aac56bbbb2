import { flag, getList, handle, int, text } from './layouts.js';
import { Level } from './level.js';
import { call, get, ifFound, lastMessages, Pointed } from './library.js';
import { BwMotor, BwPathState, BwPlacement } from './structs.js';

/** A level that is loaded into a world, or a prefab that is spawned there. */
export class Copy {
  /** Of loading it. @type {string[]} */
  warnings = [];
  #own;

  /** A world makes them. @param {import('./world.js').World} world @param {number} number */
  constructor(world, number) {
    this.world = world;
    this.number = number;
    this.#own = [world.handle, number];
  }

  /** Empty for a loaded level. */
  get prefab() { return get('bwGetCopyPrefab', this.#own, text); }
  get bodies() { return getList('bwGetBodies', this.#own, handle).map((body) => this.world.bodyOf(body)); }
  /** @param {string} id */
  body(id) { return ifFound(() => this.world.bodyOf(get('bwFindBody', [...this.#own, id], handle))); }
  /** A new level with its items where they were placed, such as a spawned prefab's markers. Release it. */
  toLevel() { return new Level(get('bwGetCopyLevel', this.#own, handle)); }
  unload() { call('bwUnload', this.#own); }

  /** Builds one of its level's prefabs. @param {string} prefab @param {import('./structs.js').Placement} [placement] */
  spawn(prefab, placement) {
    const number = get('bwSpawn', [...this.#own, prefab, new Pointed(BwPlacement, placement)], int);
    return Object.assign(new Copy(this.world, number), { warnings: lastMessages() });
  }

  /** @param {string} id */
  sequence(id) { return get('bwGetSequence', [...this.#own, id], BwPathState); }
  /** @param {string} id @param {boolean} isPlaying */
  setSequencePlaying(id, isPlaying) { call('bwSetSequencePlaying', [...this.#own, id, isPlaying]); }
  /** @param {string} id @param {number} speed 1 is as keyed, and negative is backward. */
  setSequenceSpeed(id, speed) { call('bwSetSequenceSpeed', [...this.#own, id, speed]); }
  /** @param {string} id @param {number} seconds */
  seekSequence(id, seconds) { call('bwSeekSequence', [...this.#own, id, seconds]); }

  /** False once it has broken. @param {string} id */
  hasJoint(id) { return get('bwHasJoint', [...this.#own, id], flag); }
  /** @param {string} joint */
  motor(joint) { return get('bwGetMotor', [...this.#own, joint], BwMotor); }
  /** @param {string} joint @param {{speed?: number, strength?: number, isOn?: boolean}} changes */
  setMotor(joint, changes) { call('bwSetMotor', [...this.#own, joint, new Pointed(BwMotor, { ...this.motor(joint), ...changes })]); }
}
