/** @typedef {import('./structs.js').Vector} Vector */
/** A handle: once its body is gone, every use throws. A world gives the same object for the same body. */
export class Body {
    /** A world makes them. @param {bigint} world @param {bigint} own */
    constructor(world: bigint, own: bigint);
    handle: bigint;
    get exists(): boolean;
    get id(): string;
    get info(): {
        id: string;
        name: string;
        slot: bigint;
        native: bigint;
        mass: number;
        order: number;
        copy: number;
        type: "static" | "kinematic" | "dynamic";
        hasPath: boolean;
        hasController: boolean;
    };
    get state(): {
        position: {
            x: number;
            y: number;
        };
        angle: number;
        velocity: {
            x: number;
            y: number;
        };
        angularVelocity: number;
        isAwake: boolean;
        isEnabled: boolean;
        isGrounded: boolean;
    };
    get position(): {
        x: number;
        y: number;
    };
    /** Its fixtures as they are now, in its own coordinates. */
    get pieces(): {
        points: {
            x: number;
            y: number;
        }[];
        shape: string;
        material: string;
        radius: number;
        kind: "polygon" | "circle" | "chain";
        role: "solid" | "sensor" | "hit" | "hurt";
        isOneWay: boolean;
    }[];
    /** With `shape`, it reads that shape as the current frame has it. @param {string} key @param {string} [shape] */
    property(key: string, shape?: string): import("./structs.js").PropertyValue | undefined;
    /** @param {string} tag @param {string} [shape] */
    hasTag(tag: string, shape?: string): boolean;
    destroy(): void;
    /** A number of the game's own, which a snapshot keeps. @param {bigint} slot */
    setSlot(slot: bigint): void;
    /** @param {Vector} position @param {number} [angle] */
    setPose({ x, y }: Vector, angle?: number): void;
    /** Puts it there at rest, with what is joined to it. @param {Vector} position */
    teleport({ x, y }: Vector): void;
    /** @param {Vector} velocity @param {number} [angularVelocity] */
    setVelocity({ x, y }: Vector, angularVelocity?: number): void;
    /** @param {Vector} impulse In N·s. @param {Vector} [point] In the world. Without it, at the center of mass. */
    applyImpulse({ x, y }: Vector, point?: Vector): void;
    /** Through the next step. @param {Vector} force In newtons. @param {number} [torque] */
    applyForce({ x, y }: Vector, torque?: number): void;
    /** @param {boolean} isEnabled */
    setEnabled(isEnabled: boolean): void;
    /** @param {boolean} reports */
    setReportsContacts(reports: boolean): void;
    /** They stay held until the next call. @param {import('./structs.js').Buttons} buttons */
    steer(buttons: import("./structs.js").Buttons): void;
    /** What a character or a patrol did in the last step. */
    get move(): "jump" | "dash" | "stand" | "run" | "crouch" | "crawl" | "airJump" | "wallJump" | "fall" | "wallSlide" | "climb" | "swim";
    /** Off leaves the body to Box2D and the game. @param {boolean} isEnabled */
    setControllerEnabled(isEnabled: boolean): void;
    /** A flag is 0 or 1, and NaN stands for a setting that is left empty. @param {string} key Such as "airJumps". */
    controllerSetting(key: string): number;
    /** @param {string} key @param {number | boolean} value */
    setControllerSetting(key: string, value: number | boolean): void;
    get path(): {
        seconds: number;
        period: number;
        speed: number;
        isPlaying: boolean;
    };
    /** @param {boolean} isPlaying */
    setPathPlaying(isPlaying: boolean): void;
    /** @param {number} speed 1 is as keyed, and negative is backward. */
    setPathSpeed(speed: number): void;
    /** @param {number} seconds */
    seekPath(seconds: number): void;
    /** It travels to that key of its path, and waits there. @param {number} key From 0. */
    sendToKey(key: number): void;
    get animation(): {
        animation: string;
        frame: number;
        isFinished: boolean;
        isMirrored: boolean;
    };
    /** @param {string} animation */
    play(animation: string, restart?: boolean): void;
    /** Plays it through. A character shows no animation of its own meanwhile. @param {string} animation */
    perform(animation: string): void;
    /** Performs what one of them leads to from the current frame, if any does. @param {import('./structs.js').Buttons} buttons */
    followLink(buttons: import("./structs.js").Buttons): boolean;
    /** @param {number} frame From 0. */
    setFrame(frame: number): void;
    /** @param {boolean} isPaused */
    setAnimationPaused(isPaused: boolean): void;
    /** @param {boolean} isMirrored */
    setMirrored(isMirrored: boolean): void;
    /** @param {string} shape @param {boolean} isEnabled */
    setShapeEnabled(shape: string, isEnabled: boolean): void;
    /** @param {import('./structs.js').Role} role @param {boolean} isEnabled */
    setRoleEnabled(role: import("./structs.js").Role, isEnabled: boolean): void;
    /** A named point of the current frame, in the body's coordinates. @param {string} id */
    framePoint(id: string): {
        x: number;
        y: number;
    } | undefined;
    #private;
}
export type Vector = import("./structs.js").Vector;
