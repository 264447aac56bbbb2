/** Turns frames of any length into whole steps, so that a level runs alike on every screen. */
export class Clock {
    /** @param {number} stepRate A level's. */
    constructor(stepRate: number);
    /**
     * Calls `step` as often as fits. After a stall the level goes on where it was, and does not catch up.
     * @param {number} seconds Since the last frame. @param {() => void} step
     * @returns {number} The share for `World.view` and `World.draw`.
     */
    advance(seconds: number, step: () => void): number;
    #private;
}
