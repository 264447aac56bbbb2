/** A level that is loaded into a world, or a prefab that is spawned there. */
export class Copy {
    /** A world makes them. @param {import('./world.js').World} world @param {number} number */
    constructor(world: import("./world.js").World, number: number);
    /** Of loading it. @type {string[]} */
    warnings: string[];
    world: import("./world.js").World;
    number: number;
    /** Empty for a loaded level. */
    get prefab(): string;
    get bodies(): import("./body.js").Body[];
    /** @param {string} id */
    body(id: string): import("./body.js").Body | undefined;
    /** A new level with its items where they were placed, such as a spawned prefab's markers. Release it. */
    toLevel(): Level;
    unload(): void;
    /** Builds one of its level's prefabs. @param {string} prefab @param {import('./structs.js').Placement} [placement] */
    spawn(prefab: string, placement?: import("./structs.js").Placement): Copy & {
        warnings: string[];
    };
    /** @param {string} id */
    sequence(id: string): {
        seconds: number;
        period: number;
        speed: number;
        isPlaying: boolean;
    };
    /** @param {string} id @param {boolean} isPlaying */
    setSequencePlaying(id: string, isPlaying: boolean): void;
    /** @param {string} id @param {number} speed 1 is as keyed, and negative is backward. */
    setSequenceSpeed(id: string, speed: number): void;
    /** @param {string} id @param {number} seconds */
    seekSequence(id: string, seconds: number): void;
    /** False once it has broken. @param {string} id */
    hasJoint(id: string): boolean;
    /** @param {string} joint */
    motor(joint: string): {
        speed: number;
        strength: number;
        isOn: boolean;
    };
    /** @param {string} joint @param {{speed?: number, strength?: number, isOn?: boolean}} changes */
    setMotor(joint: string, changes: {
        speed?: number;
        strength?: number;
        isOn?: boolean;
    }): void;
    #private;
}
import { Level } from './level.js';
