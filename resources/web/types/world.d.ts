/** A Box2D world with the runtime in it. Units are meters, radians, seconds and kilograms, with y up. */
export class World {
    /** It is empty, with the level's gravity and step rate. @param {Level} settings */
    constructor(settings: Level);
    handle: bigint;
    /** Frees its memory, which the garbage collector cannot. */
    destroy(): void;
    get stepCount(): number;
    get stepSeconds(): number;
    get copies(): Copy[];
    /** @param {Level} level @param {Placement} [placement] */
    load(level: Level, placement?: Placement): Copy & {
        warnings: string[];
    };
    /** Unloads everything and loads this, with its own world settings. The counters stay. @param {Level} level */
    changeLevel(level: Level): Copy & {
        warnings: string[];
    };
    /** Advances by `stepSeconds`, and gives what happened. @returns {LevelEvent[]} */
    step(): LevelEvent[];
    /** Steers every controller, as the editor's preview does, until the next call. @param {import('./structs.js').Buttons} buttons */
    steer(buttons: import("./structs.js").Buttons): void;
    set player(body: Body | undefined);
    /** Whom the camera follows: the chosen body, or else the first with a controller, with the tag "player" first. */
    get player(): Body | undefined;
    /** @returns {Map<string, number>} */
    get counters(): Map<string, number>;
    /** @param {string} name @param {number} value */
    setCounter(name: string, value: number): void;
    /** Whether the world applies each by itself, as it does at first. @param {boolean} knockback @param {boolean} hitStop */
    setHitResponse(knockback: boolean, hitStop: boolean): void;
    /** All that has changed since loading, as JSON. */
    snapshot(): string;
    /** The same levels must be loaded, in the same order. @param {string} snapshot */
    restore(snapshot: string): void;
    /** The nearest shape on the way. @param {Vector} from @param {Vector} to @param {CastFilter} [filter] */
    castRay(from: Vector, to: Vector, filter?: CastFilter): CastHit | undefined;
    /** @param {CastShape} shape @param {Placement} from @param {Vector} to @param {CastFilter} [filter] */
    castShape(shape: CastShape, from: Placement, to: Vector, filter?: CastFilter): CastHit | undefined;
    /** One hit for each shape that it overlaps. @param {CastShape} shape @param {Placement} at @param {CastFilter} [filter] */
    overlapping(shape: CastShape, at: Placement, filter?: CastFilter): CastHit[];
    /**
     * What the level's camera shows on a screen of so many pixels.
     * @param {number} width @param {number} height
     * @param {number} share How far the frame lies from the step before the last, 0, to the last, 1.
     * @returns {import('./structs.js').View}
     */
    view(width: number, height: number, share?: number): import("./structs.js").View;
    /** From the first call on, steps make particles for it. @param {import('./structs.js').View} view */
    draw(view: import("./structs.js").View, share?: number): DrawList;
    /** In place of what the level says. Size 0 draws a placeholder. @param {string} file @param {number} width @param {number} height */
    setPictureSize(file: string, width: number, height: number): void;
    /** @param {bigint} own A body's handle. */
    bodyOf(own: bigint): Body;
    #private;
}
export type Level = import("./level.js").Level;
export type Placement = import("./structs.js").Placement;
export type Vector = import("./structs.js").Vector;
export type LevelEvent = Omit<ReturnType<typeof BwEvent.read>, "body" | "other"> & {
    body?: Body;
    other?: Body;
};
export type CastHit = Omit<ReturnType<typeof BwCastHit.read>, "body" | "native" | "isHit"> & {
    body: Body;
};
/**
 * Without one, a cast finds the solid shapes of every layer. `layers` come from `Level.layerBits`.
 */
export type CastFilter = {
    ignored?: Body;
    roles?: import("./structs.js").Role[];
    layers?: number;
    oneWay?: "fromAbove" | "solid" | "ignored";
};
/**
 * A radius is a circle. 3 to 8 points are a convex polygon.
 */
export type CastShape = {
    points?: Vector[];
    radius?: number;
};
import { Copy } from './copy.js';
import { Body } from './body.js';
import { DrawList } from './draw_list.js';
import { BwEvent } from './structs.js';
import { BwCastHit } from './structs.js';
