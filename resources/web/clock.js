/** Turns frames of any length into whole steps, so that a level runs alike on every screen. */
export class Clock {
  #owed = 0;
  #stepRate;

  /** @param {number} stepRate A level's. */
  constructor(stepRate) { this.#stepRate = stepRate; }

  /**
   * Calls `step` as often as fits. After a stall the level goes on where it was, and does not catch up.
   * @param {number} seconds Since the last frame. @param {() => void} step
   * @returns {number} The share for `World.view` and `World.draw`.
   */
  advance(seconds, step) {
    const longestFrame = 0.25;
    this.#owed += Math.min(Math.max(seconds, 0), longestFrame) * this.#stepRate;
    for (; this.#owed >= 1; this.#owed--) step();
    return this.#owed;
  }
}
