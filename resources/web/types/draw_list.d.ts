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
    constructor({ vertices, batches, vertexCount, batchCount }: {
        vertices: number;
        batches: number;
        vertexCount: number;
        batchCount: number;
    }, view: import("./structs.js").View);
    view: import("./structs.js").View;
    /** Five for each vertex: x, y, the four bytes of its color, u and v. Every three vertices make a triangle. */
    vertices: Float32Array<ArrayBuffer>;
    /** The same memory. A vertex has its red, green, blue and alpha at 8 to 11 of its 20 bytes. */
    bytes: Uint8Array<ArrayBuffer>;
    /** Stretches of the vertices that have one picture, from back to front. */
    batches: {
        file: string;
        texture: number;
        isSmooth: boolean;
        first: number;
        count: number;
    }[];
    /** The same as copies, for an engine whose meshes have one tint each. @returns {Mesh[]} */
    meshes(): Mesh[];
}
/**
 * Triangles with one picture and one tint. `file` is empty for a plain color, and `tint` is 0xRRGGBB.
 */
export type Mesh = {
    file: string;
    isSmooth: boolean;
    tint: number;
    alpha: number;
    positions: Float32Array;
    uvs: Float32Array;
    indices: Uint32Array;
};
