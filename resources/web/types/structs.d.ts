/** @param {ReturnType<typeof BwProperty.read>} property @returns {PropertyValue} */
export function valueOfProperty({ kind, number, vector, color, text: words }: ReturnType<typeof BwProperty.read>): PropertyValue;
/** @typedef {{x: number, y: number}} Vector */
/** @typedef {{position?: Vector, angle?: number, mirrored?: boolean}} Placement Mirrors x, then turns, then moves. */
/** @typedef {{center: Vector, height: number, pixels: Vector}} View `height` is in meters. */
/** @typedef {typeof roles[number]} Role */
/** @typedef {typeof buttonNames[number]} Button */
/** @typedef {{[Name in Button]?: boolean} & {axis?: number}} Buttons Unless `axis` is 0, it counts in place of left and right. */
/** @typedef {boolean | number | string | Vector} PropertyValue A color is text such as "#ff8000ff". */
export const roles: readonly ["solid", "sensor", "hit", "hurt"];
export const buttonNames: readonly ["left", "right", "up", "down", "jump", "action", "dash"];
export const moveName: import("./layouts.js").Layout<"jump" | "dash" | "stand" | "run" | "crouch" | "crawl" | "airJump" | "wallJump" | "fall" | "wallSlide" | "climb" | "swim">;
export const BwVec2: import("./layouts.js").Layout<{
    x: number;
    y: number;
}> & {
    offsets: Record<string, number>;
};
export const BwPlacement: import("./layouts.js").Layout<{
    position: {
        x: number;
        y: number;
    };
    angle: number;
    mirrored: boolean;
}> & {
    offsets: Record<string, number>;
};
export const BwLevelInfo: import("./layouts.js").Layout<{
    gravity: {
        x: number;
        y: number;
    };
    pixelsPerMeter: number;
    stepRate: number;
    itemCount: number;
}> & {
    offsets: Record<string, number>;
};
export const BwItem: import("./layouts.js").Layout<{
    id: string;
    name: string;
    prefab: string;
    position: {
        x: number;
        y: number;
    };
    angle: number;
    outline: number;
    outlineCount: number;
    kind: "world" | "body" | "shape" | "joint" | "marker" | "instance";
    tagCount: number;
    propertyCount: number;
}> & {
    offsets: Record<string, number>;
};
export const BwProperty: import("./layouts.js").Layout<{
    key: string;
    text: string;
    number: number;
    vector: {
        x: number;
        y: number;
    };
    color: number;
    kind: "number" | "text" | "vector" | "color" | "bool" | "integer" | "choice" | "reference";
}> & {
    offsets: Record<string, number>;
};
export const BwWorldInfo: import("./layouts.js").Layout<{
    gravity: {
        x: number;
        y: number;
    };
    stepSeconds: number;
    stepCount: number;
    native: bigint;
}> & {
    offsets: Record<string, number>;
};
export const BwEvent: import("./layouts.js").Layout<{
    body: bigint;
    other: bigint;
    bodyId: string;
    shape: string;
    otherId: string;
    otherShape: string;
    name: string;
    sound: string;
    point: {
        x: number;
        y: number;
    };
    normal: {
        x: number;
        y: number;
    };
    strength: number;
    isSlide: boolean;
    type: "hit" | "sound" | "enter" | "exit" | "frame" | "effect" | "crush" | "respawn" | "break" | "contact" | "cue" | "counter" | "finish" | "remove" | "spawn" | "runaway";
    sequence: string;
    copy: number;
    damage: number;
    knockback: {
        x: number;
        y: number;
    };
    hitStop: number;
    cause: "slide" | "impact" | "footstep" | "landing" | "roll";
    secondPoint: {
        x: number;
        y: number;
    };
    soundFile: string;
    volume: number;
    soundLoops: boolean;
    value: number;
    slip: {
        x: number;
        y: number;
    };
    material: string;
    otherMaterial: string;
}> & {
    offsets: Record<string, number>;
};
export const BwCounter: import("./layouts.js").Layout<{
    name: string;
    value: number;
}> & {
    offsets: Record<string, number>;
};
export const BwBodyInfo: import("./layouts.js").Layout<{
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
}> & {
    offsets: Record<string, number>;
};
export const BwBodyState: import("./layouts.js").Layout<{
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
}> & {
    offsets: Record<string, number>;
};
export const BwPiece: import("./layouts.js").Layout<{
    shape: string;
    material: string;
    points: number;
    radius: number;
    pointCount: number;
    kind: "polygon" | "circle" | "chain";
    role: "solid" | "sensor" | "hit" | "hurt";
    isOneWay: boolean;
}> & {
    offsets: Record<string, number>;
};
export const BwPathState: import("./layouts.js").Layout<{
    seconds: number;
    period: number;
    speed: number;
    isPlaying: boolean;
}> & {
    offsets: Record<string, number>;
};
export const BwAnimationState: import("./layouts.js").Layout<{
    animation: string;
    frame: number;
    isFinished: boolean;
    isMirrored: boolean;
}> & {
    offsets: Record<string, number>;
};
export const BwMotor: import("./layouts.js").Layout<{
    speed: number;
    strength: number;
    isOn: boolean;
}> & {
    offsets: Record<string, number>;
};
export const BwView: import("./layouts.js").Layout<{
    center: {
        x: number;
        y: number;
    };
    height: number;
    pixels: {
        x: number;
        y: number;
    };
}> & {
    offsets: Record<string, number>;
};
export const BwBatch: import("./layouts.js").Layout<{
    file: string;
    texture: number;
    isSmooth: boolean;
    first: number;
    count: number;
}> & {
    offsets: Record<string, number>;
};
export const BwDrawList: import("./layouts.js").Layout<{
    vertices: number;
    batches: number;
    vertexCount: number;
    batchCount: number;
}> & {
    offsets: Record<string, number>;
};
export const BwCastFilter: import("./layouts.js").Layout<{
    ignored: bigint;
    roles: number;
    layers: number;
    oneWay: "solid" | "ignored" | "fromAbove";
}> & {
    offsets: Record<string, number>;
};
export const BwCastShape: import("./layouts.js").Layout<{
    points: number;
    radius: number;
    pointCount: number;
}> & {
    offsets: Record<string, number>;
};
export const BwCastHit: import("./layouts.js").Layout<{
    body: bigint;
    native: bigint;
    shape: string;
    material: string;
    point: {
        x: number;
        y: number;
    };
    normal: {
        x: number;
        y: number;
    };
    fraction: number;
    role: "solid" | "sensor" | "hit" | "hurt";
    isHit: boolean;
}> & {
    offsets: Record<string, number>;
};
export function bitsOfButtons(buttons: Buttons): number;
export function bitsOfRoles(names: Role[]): number;
export type Vector = {
    x: number;
    y: number;
};
/**
 * Mirrors x, then turns, then moves.
 */
export type Placement = {
    position?: Vector;
    angle?: number;
    mirrored?: boolean;
};
/**
 * `height` is in meters.
 */
export type View = {
    center: Vector;
    height: number;
    pixels: Vector;
};
export type Role = (typeof roles)[number];
export type Button = (typeof buttonNames)[number];
/**
 * Unless `axis` is 0, it counts in place of left and right.
 */
export type Buttons = { [Name in Button]?: boolean; } & {
    axis?: number;
};
/**
 * A color is text such as "#ff8000ff".
 */
export type PropertyValue = boolean | number | string | Vector;
