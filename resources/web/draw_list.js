import { arrayAt } from './layouts.js';
import { memory } from './library.js';
import { BwBatch } from './structs.js';

/**
 * Triangles with one picture and one tint. `file` is empty for a plain color, and `tint` is 0xRRGGBB.
 * @typedef {{file: string, isSmooth: boolean, tint: number, alpha: number, positions: Float32Array,
 *   uvs: Float32Array, indices: Uint32Array}} Mesh
 */

/** What to draw for one frame: triangles in pixels from the top left. Use it before the runtime's next call. */
export class DrawList {
  /**
   * A world makes them.
   * @param {{vertices: number, batches: number, vertexCount: number, batchCount: number}} list
   * @param {import('./structs.js').View} view
   */
  constructor({ vertices, batches, vertexCount, batchCount }, view) {
    this.view = view;
    /** Five for each vertex: x, y, the four bytes of its color, u and v. Every three vertices make a triangle. */
    this.vertices = new Float32Array(memory().buffer, vertices, 5 * vertexCount);
    /** The same memory. A vertex has its red, green, blue and alpha at 8 to 11 of its 20 bytes. */
    this.bytes = new Uint8Array(memory().buffer, vertices, 20 * vertexCount);
    /** Stretches of the vertices that have one picture, from back to front. */
    this.batches = arrayAt(BwBatch, batches, batchCount);
  }

  /** The same as copies, for an engine whose meshes have one tint each. @returns {Mesh[]} */
  meshes() {
    const bytes = new DataView(this.bytes.buffer, this.bytes.byteOffset);
    const colorOf = (/** @type {number} */ vertex) => bytes.getUint32(20 * vertex + 8);
    const meshes = [];
    for (const { file, isSmooth, first, count } of this.batches)
      for (let from = first, to = first; from < first + count; from = to) {
        while (to < first + count && colorOf(to) === colorOf(from)) to += 3;
        const pairsAt = (/** @type {number} */ offset) =>
          new Float32Array(2 * (to - from)).map((_, i) => this.vertices[5 * (from + (i >> 1)) + offset + (i & 1)]);
        meshes.push({
          file, isSmooth, tint: colorOf(from) >>> 8, alpha: (colorOf(from) & 255) / 255, positions: pairsAt(0), uvs: pairsAt(3),
          indices: new Uint32Array(to - from).map((_, i) => i),
        });
      }
    return meshes;
  }
}
