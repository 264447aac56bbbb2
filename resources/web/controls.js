/** @typedef {import('./structs.js').Button} Button */
/** @typedef {import('./structs.js').Buttons} Buttons */

/** In a browser's standard layout. @type {[number, Button][]} */
const padButtons = [[14, 'left'], [15, 'right'], [12, 'up'], [13, 'down'], [0, 'jump'], [2, 'action'], [1, 'dash'], [5, 'dash']];

/** @param {Gamepad} pad @param {Buttons} held */
function addHeldOnPad({ axes: [x = 0, y = 0], buttons }, held) {
  // A worn stick rests off its middle. The notches keep a trembling thumb out of a recorded run.
  const [deadZone, fullTilt, notches, upOrDown] = [0.2, 0.9, 16, 0.6];
  const share = Math.min((Math.abs(x) - deadZone) / (fullTilt - deadZone), 1);
  if (share > 0) held.axis = Math.sign(x) * Math.ceil(share * notches) / notches;
  if (Math.abs(y) > upOrDown) held[y < 0 ? 'up' : 'down'] = true;
  for (const [index, button] of padButtons) if (buttons[index]?.pressed) held[button] = true;
}

/** The keyboard and gamepads, as the editor's preview has them. */
export class Controls {
  /** By `KeyboardEvent.code`. @type {Record<string, Button>} */
  keys = {
    ArrowLeft: 'left', KeyA: 'left', ArrowRight: 'right', KeyD: 'right', ArrowUp: 'up', KeyW: 'up', ArrowDown: 'down',
    KeyS: 'down', Space: 'jump', KeyE: 'action', KeyQ: 'dash', KeyX: 'dash',
  };
  /** By the key or finger that holds them. @type {Map<string, Button[]>} */
  #held = new Map();
  /** @type {Set<Button>} */
  #tapped = new Set();
  #listening = new AbortController();

  constructor() {
    const { signal } = this.#listening;
    addEventListener('keydown', (event) => {
      const isForOthers = event.target instanceof Element && event.target.closest('input, textarea, select, button, dialog');
      if (!this.keys[event.code] || event.ctrlKey || event.metaKey || event.altKey || isForOthers) return;
      event.preventDefault();
      this.hold(event.code, [this.keys[event.code]]);
    }, { signal });
    addEventListener('keyup', (event) => this.hold(event.code, []), { signal });
    // A key that is let go in another window sends nothing.
    addEventListener('blur', () => this.releaseAll(), { signal });
  }

  /** For controls of your own. @param {string} holder Such as a finger. @param {Button[]} buttons None lets go. */
  hold(holder, buttons) {
    for (const button of buttons) if (!this.#held.get(holder)?.includes(button)) this.#tapped.add(button);
    if (buttons.length) this.#held.set(holder, buttons);
    else this.#held.delete(holder);
  }

  releaseAll() {
    this.#held.clear();
    this.#tapped.clear();
  }

  /** Call it once a step. A press that was over before the step still counts for it. @returns {Buttons} */
  read() {
    /** @type {Buttons} */
    const held = {};
    for (const button of [...this.#tapped, ...[...this.#held.values()].flat()]) held[button] = true;
    this.#tapped.clear();
    for (const pad of navigator.getGamepads?.() ?? []) if (pad) addHeldOnPad(pad, held);
    return held;
  }

  /** Stops listening. */
  destroy() { this.#listening.abort(); }
}
