/** Draws a DrawList on a canvas with WebGL. */
export class Painter {
    /** @param {HTMLCanvasElement} canvas */
    constructor(canvas: HTMLCanvasElement);
    /**
     * Fetches the level's pictures, and tells the world their sizes. One that fails is drawn as a placeholder.
     * @param {import('./level.js').Level} level @param {import('./world.js').World} world
     * @param {(file: string) => Promise<BlobPart> | BlobPart} [read] In place of fetching.
     * @returns {Promise<string[]>} The files that failed.
     */
    load(level: import("./level.js").Level, world: import("./world.js").World, read?: (file: string) => Promise<BlobPart> | BlobPart): Promise<string[]>;
    /** The view fills the canvas. @param {import('./draw_list.js').DrawList} list */
    paint({ view, bytes, batches }: import("./draw_list.js").DrawList): void;
    #private;
}
