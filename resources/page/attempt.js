import { buttonNames } from '../web/structs.js';
import { World } from '../web/world.js';

/** One go at one level, in a world of its own. It records what the editor needs to play it again. */
export class Attempt {
  /** @type {{seconds: number, next: string} | undefined} */
  finish;
  #record;
  #lastHeld = JSON.stringify({ held: [], axis: 0 });

  /**
   * @param {import('./archive.js').PageLevel} entry @param {import('../web/level.js').Level} level
   * @param {import('./archive.js').CounterValue[]} counters What the levels before have counted.
   */
  constructor(entry, level, counters) {
    this.entry = entry;
    this.level = level;
    this.counters = counters;
    this.world = new World(level);
    this.world.load(level);
    for (const { name, value } of counters) this.world.setCounter(name, value);
    this.player = this.world.player;
    this.#record = {
      level: entry.name, player: this.player?.id ?? '', stepRate: level.stepRate, steps: 0, finished: false, counters,
      input: /** @type {import('./archive.js').HeldButtons[]} */ ([]), poses: /** @type {number[][]} */ ([]),
    };
  }

  /** As a run's file has it. */
  get record() { return this.#record; }
  get seconds() { return this.#record.steps / this.level.stepRate; }

  /** @param {import('../web/structs.js').Buttons} buttons */
  step(buttons) {
    const record = this.#record;
    const now = { held: buttonNames.filter((name) => buttons[name]), axis: buttons.axis ?? 0 };
    if (JSON.stringify(now) !== this.#lastHeld) {
      this.#lastHeld = JSON.stringify(now);
      record.input.push({ step: record.steps, ...now });
      this.world.steer(buttons);
    }
    const events = this.world.step();
    record.steps++;
    if (this.player?.exists) {
      const { position, angle } = this.player.state;
      record.poses.push([position.x, position.y, angle].map((value) => Math.round(value * 1e4) / 1e4));
    }
    const finish = events.find(({ type }) => type === 'finish');
    if (finish) this.finish ??= { seconds: finish.value, next: finish.name };
    record.finished = Boolean(this.finish);
    return events;
  }
}
