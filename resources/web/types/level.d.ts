/** A level file that has been read. Any number of worlds can load it. */
export class Level {
    /** Throws a BoxwrightError with the place and cause if it is no sound level. @param {string | ArrayBuffer | Uint8Array} json */
    static read(json: string | ArrayBuffer | Uint8Array): Level & {
        warnings: string[];
    };
    /** Starts the runtime if need be. In Node, the address may be a file's path. @param {string | URL} file */
    static fetch(file: string | URL): Promise<Level & {
        warnings: string[];
    } & {
        address: URL;
    }>;
    /** Use `Level.fetch` or `Level.read`. @param {bigint} own */
    constructor(own: bigint);
    /** Where its pictures, sounds and next levels are looked for. @type {URL | undefined} */
    address: URL | undefined;
    /** @type {string[]} */
    warnings: string[];
    handle: bigint;
    gravity: {
        x: number;
        y: number;
    };
    pixelsPerMeter: number;
    stepRate: number;
    /** The address of a picture, a sound or a next level that it names. @param {string} file */
    addressOf(file: string): string;
    get pictures(): string[];
    get sounds(): string[];
    /** The world, and then every body, shape, joint, marker and instance. */
    get items(): {
        index: number;
        outline: {
            x: number;
            y: number;
        }[];
        tags: string[];
        properties: {
            [k: string]: import("./structs.js").PropertyValue;
        };
        id: string;
        name: string;
        prefab: string;
        position: {
            x: number;
            y: number;
        };
        angle: number;
        kind: "world" | "body" | "shape" | "joint" | "marker" | "instance";
    }[];
    /** With `shape`, it finds that shape of the body. @param {string} id @param {string} [shape] */
    item(id: string, shape?: string): {
        index: number;
        outline: {
            x: number;
            y: number;
        }[];
        tags: string[];
        properties: {
            [k: string]: import("./structs.js").PropertyValue;
        };
        id: string;
        name: string;
        prefab: string;
        position: {
            x: number;
            y: number;
        };
        angle: number;
        kind: "world" | "body" | "shape" | "joint" | "marker" | "instance";
    } | undefined;
    /** @param {string} name */
    named(name: string): {
        index: number;
        outline: {
            x: number;
            y: number;
        }[];
        tags: string[];
        properties: {
            [k: string]: import("./structs.js").PropertyValue;
        };
        id: string;
        name: string;
        prefab: string;
        position: {
            x: number;
            y: number;
        };
        angle: number;
        kind: "world" | "body" | "shape" | "joint" | "marker" | "instance";
    }[];
    /** @param {string} tag */
    tagged(tag: string): {
        index: number;
        outline: {
            x: number;
            y: number;
        }[];
        tags: string[];
        properties: {
            [k: string]: import("./structs.js").PropertyValue;
        };
        id: string;
        name: string;
        prefab: string;
        position: {
            x: number;
            y: number;
        };
        angle: number;
        kind: "world" | "body" | "shape" | "joint" | "marker" | "instance";
    }[];
    /** The item's own value, or else its definition's default. @param {{index: number}} item @param {string} key */
    property(item: {
        index: number;
    }, key: string): import("./structs.js").PropertyValue | undefined;
    /** For a cast's filter. @param {string} layer The id or name of a collision layer. */
    layerBits(layer: string): number;
    /** Frees its memory. Worlds that have loaded it keep it. */
    release(): void;
    #private;
}
