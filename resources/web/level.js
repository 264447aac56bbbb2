import { arrayAt, getList, handle, int, text } from './layouts.js';
import { bytesAt, call, get, ifFound, init, lastMessages, sized } from './library.js';
import { BwItem, BwLevelInfo, BwProperty, BwVec2, valueOfProperty } from './structs.js';

/** A level file that has been read. Any number of worlds can load it. */
export class Level {
  /** Where its pictures, sounds and next levels are looked for. @type {URL | undefined} */
  address;
  /** @type {string[]} */
  warnings = [];

  /** Use `Level.fetch` or `Level.read`. @param {bigint} own */
  constructor(own) {
    this.handle = own;
    const info = get('bwGetLevelInfo', [own], BwLevelInfo);
    this.gravity = info.gravity;
    this.pixelsPerMeter = info.pixelsPerMeter;
    this.stepRate = info.stepRate;
  }

  /** Throws a BoxwrightError with the place and cause if it is no sound level. @param {string | ArrayBuffer | Uint8Array} json */
  static read(json) {
    const own = get('bwReadLevel', [...sized(json), undefined], handle);
    const warnings = lastMessages();
    return Object.assign(new Level(own), { warnings });
  }

  /** Starts the runtime if need be. In Node, the address may be a file's path. @param {string | URL} file */
  static async fetch(file) {
    const base = globalThis.document?.baseURI ?? globalThis.location?.href ?? `file://${globalThis.process.cwd()}/`;
    const address = new URL(file, base);
    const [bytes] = await Promise.all([bytesAt(address), init()]);
    return Object.assign(Level.read(bytes), { address });
  }

  /** The address of a picture, a sound or a next level that it names. @param {string} file */
  addressOf(file) {
    const path = file.split('/').map(encodeURIComponent).join('/');
    return this.address ? new URL(path, this.address).href : path;
  }

  get pictures() { return getList('bwGetPictures', [this.handle], text); }
  get sounds() { return getList('bwGetSounds', [this.handle], text); }
  /** The world, and then every body, shape, joint, marker and instance. */
  get items() {
    return Array.from({ length: get('bwGetLevelInfo', [this.handle], BwLevelInfo).itemCount }, (_, i) => this.#itemAt(i));
  }

  /** With `shape`, it finds that shape of the body. @param {string} id @param {string} [shape] */
  item(id, shape) { return ifFound(() => this.#itemAt(get('bwFindItem', [this.handle, id, shape], int))); }
  /** @param {string} name */
  named(name) { return getList('bwFindNamed', [this.handle, name], int).map((index) => this.#itemAt(index)); }
  /** @param {string} tag */
  tagged(tag) { return getList('bwFindTagged', [this.handle, tag], int).map((index) => this.#itemAt(index)); }
  /** The item's own value, or else its definition's default. @param {{index: number}} item @param {string} key */
  property(item, key) { return ifFound(() => valueOfProperty(get('bwGetProperty', [this.handle, item.index, key], BwProperty))); }
  /** For a cast's filter. @param {string} layer The id or name of a collision layer. */
  layerBits(layer) { return get('bwGetLayerBits', [this.handle, layer], int); }
  /** Frees its memory. Worlds that have loaded it keep it. */
  release() { call('bwReleaseLevel', [this.handle]); }

  /** @param {number} index */
  #itemAt(index) {
    const { outline, outlineCount, tagCount, propertyCount, ...item } = get('bwGetItem', [this.handle, index], BwItem);
    const properties = Array.from({ length: propertyCount }, (_, i) => get('bwGetPropertyAt', [this.handle, index, i], BwProperty));
    return {
      ...item, index, outline: arrayAt(BwVec2, outline, outlineCount),
      tags: Array.from({ length: tagCount }, (_, i) => get('bwGetTag', [this.handle, index, i], text)),
      properties: Object.fromEntries(properties.map((property) => [property.key, valueOfProperty(property)])),
    };
  }
}
