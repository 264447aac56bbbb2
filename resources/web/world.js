import { Body } from './body.js';
import { Copy } from './copy.js';
import { DrawList } from './draw_list.js';
import { getList, handle, int, long, pointer } from './layouts.js';
import { call, get, ifFound, lastMessages, Pointed, sized, textAt } from './library.js';
import { bitsOfButtons, bitsOfRoles, BwCastFilter, BwCastHit, BwCastShape, BwCounter, BwDrawList } from './structs.js';
import { BwEvent, BwPlacement, BwVec2, BwView, BwWorldInfo } from './structs.js';

/** @typedef {import('./level.js').Level} Level */
/** @typedef {import('./structs.js').Placement} Placement */
/** @typedef {import('./structs.js').Vector} Vector */
/** @typedef {Omit<ReturnType<typeof BwEvent.read>, 'body' | 'other'> & {body?: Body, other?: Body}} LevelEvent */
/** @typedef {Omit<ReturnType<typeof BwCastHit.read>, 'body' | 'native' | 'isHit'> & {body: Body}} CastHit */
/**
 * Without one, a cast finds the solid shapes of every layer. `layers` come from `Level.layerBits`.
 * @typedef {{ignored?: Body, roles?: import('./structs.js').Role[], layers?: number,
 *   oneWay?: 'fromAbove' | 'solid' | 'ignored'}} CastFilter
 */
/** @typedef {{points?: Vector[], radius?: number}} CastShape A radius is a circle. 3 to 8 points are a convex polygon. */

/** @param {CastFilter} [filter] */
const filterArgument = (filter) =>
  new Pointed(BwCastFilter, { ...filter, ignored: filter?.ignored?.handle, roles: bitsOfRoles(filter?.roles ?? []) });
/** @param {CastShape} shape */
const shapeArgument = ({ points = [{ x: 0, y: 0 }], radius }) => new Pointed(BwCastShape, { points, radius, pointCount: points.length });

/** A Box2D world with the runtime in it. Units are meters, radians, seconds and kilograms, with y up. */
export class World {
  /** @type {Map<bigint, Body>} */
  #bodies = new Map();
  #nextSweep = 64;

  /** It is empty, with the level's gravity and step rate. @param {Level} settings */
  constructor(settings) { this.handle = get('bwCreateWorld', [settings.handle], handle); }

  /** Frees its memory, which the garbage collector cannot. */
  destroy() { call('bwDestroyWorld', [this.handle]); }
  get stepCount() { return get('bwGetWorldInfo', [this.handle], BwWorldInfo).stepCount; }
  get stepSeconds() { return get('bwGetWorldInfo', [this.handle], BwWorldInfo).stepSeconds; }
  get copies() { return getList('bwGetCopies', [this.handle], int).map((number) => new Copy(this, number)); }

  /** @param {Level} level @param {Placement} [placement] */
  load(level, placement) { return this.#copyOf(get('bwLoad', [this.handle, level.handle, new Pointed(BwPlacement, placement)], int)); }
  /** Unloads everything and loads this, with its own world settings. The counters stay. @param {Level} level */
  changeLevel(level) { return this.#copyOf(get('bwChangeLevel', [this.handle, level.handle], int)); }

  /** Advances by `stepSeconds`, and gives what happened. @returns {LevelEvent[]} */
  step() {
    call('bwStep', [this.handle]);
    return getList('bwGetEvents', [this.handle], BwEvent).map(({ body, other, ...event }) =>
      ({ ...event, body: body ? this.bodyOf(body) : undefined, other: other ? this.bodyOf(other) : undefined }));
  }

  /** Steers every controller, as the editor's preview does, until the next call. @param {import('./structs.js').Buttons} buttons */
  steer(buttons) { call('bwSteerAll', [this.handle, bitsOfButtons(buttons), buttons.axis ?? 0]); }
  /** Whom the camera follows: the chosen body, or else the first with a controller, with the tag "player" first. */
  get player() { return ifFound(() => this.bodyOf(get('bwGetPlayer', [this.handle], handle))); }
  set player(body) { call('bwSetPlayer', [this.handle, body?.handle ?? 0n]); }
  /** @returns {Map<string, number>} */
  get counters() { return new Map(getList('bwGetCounters', [this.handle], BwCounter).map(({ name, value }) => [name, value])); }
  /** @param {string} name @param {number} value */
  setCounter(name, value) { call('bwSetCounter', [this.handle, name, value]); }
  /** Whether the world applies each by itself, as it does at first. @param {boolean} knockback @param {boolean} hitStop */
  setHitResponse(knockback, hitStop) { call('bwSetHitResponse', [this.handle, knockback, hitStop]); }

  /** All that has changed since loading, as JSON. */
  snapshot() {
    const [first, size] = call('bwSnapshot', [this.handle], pointer, long);
    return textAt(first, size);
  }

  /** The same levels must be loaded, in the same order. @param {string} snapshot */
  restore(snapshot) { call('bwRestore', [this.handle, ...sized(snapshot)]); }

  /** The nearest shape on the way. @param {Vector} from @param {Vector} to @param {CastFilter} [filter] */
  castRay(from, to, filter) {
    const hit = get('bwCastRay', [this.handle, new Pointed(BwVec2, from), new Pointed(BwVec2, to), filterArgument(filter)], BwCastHit);
    return hit.isHit ? this.#hitOf(hit) : undefined;
  }

  /** @param {CastShape} shape @param {Placement} from @param {Vector} to @param {CastFilter} [filter] */
  castShape(shape, from, to, filter) {
    const way = [new Pointed(BwPlacement, from), new Pointed(BwVec2, to)];
    const hit = get('bwCastShape', [this.handle, shapeArgument(shape), ...way, filterArgument(filter)], BwCastHit);
    return hit.isHit ? this.#hitOf(hit) : undefined;
  }

  /** One hit for each shape that it overlaps. @param {CastShape} shape @param {Placement} at @param {CastFilter} [filter] */
  overlapping(shape, at, filter) {
    return getList('bwFindOverlaps', [this.handle, shapeArgument(shape), new Pointed(BwPlacement, at), filterArgument(filter)], BwCastHit)
      .map((hit) => this.#hitOf(hit));
  }

  /**
   * What the level's camera shows on a screen of so many pixels.
   * @param {number} width @param {number} height
   * @param {number} share How far the frame lies from the step before the last, 0, to the last, 1.
   * @returns {import('./structs.js').View}
   */
  view(width, height, share = 1) { return get('bwGetView', [this.handle, width, height, share], BwView); }
  /** From the first call on, steps make particles for it. @param {import('./structs.js').View} view */
  draw(view, share = 1) { return new DrawList(get('bwDraw', [this.handle, new Pointed(BwView, view), share], BwDrawList), view); }
  /** In place of what the level says. Size 0 draws a placeholder. @param {string} file @param {number} width @param {number} height */
  setPictureSize(file, width, height) { call('bwSetPictureSize', [this.handle, file, width, height]); }

  /** @param {bigint} own A body's handle. */
  bodyOf(own) {
    const known = this.#bodies.get(own);
    if (known) return known;
    if (this.#bodies.size >= this.#nextSweep) {
      for (const [key, body] of this.#bodies) if (!body.exists) this.#bodies.delete(key);
      this.#nextSweep = 2 * this.#bodies.size + 64;
    }
    const body = new Body(this.handle, own);
    this.#bodies.set(own, body);
    return body;
  }

  /** @param {number} number */
  #copyOf(number) { return Object.assign(new Copy(this, number), { warnings: lastMessages() }); }

  /** @param {ReturnType<typeof BwCastHit.read>} hit @returns {CastHit} */
  #hitOf({ body, shape, material, point, normal, fraction, role }) {
    return { body: this.bodyOf(body), shape, material, point, normal, fraction, role };
  }
}
