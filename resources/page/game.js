import { Clock } from '../web/clock.js';
import { Controls } from '../web/controls.js';
import { Level } from '../web/level.js';
import { Painter } from '../web/painter.js';
import { Speaker } from '../web/speaker.js';
import { Attempt } from './attempt.js';
import { playSavedRun } from './saved_run.js';

/** @typedef {import('./archive.js').PageLevel} PageLevel */

/** Plays the page's levels one after the other, and keeps every attempt. */
export class Game {
  controls = new Controls();
  speaker = new Speaker();
  /** Nothing while a level loads. @type {Attempt | undefined} */
  attempt;
  /** A level with a player stands still until the first button. */
  isWaiting = true;
  /** How a saved run has come out, or why the level has stopped. */
  verdict = '';
  /** @type {Attempt['record'][]} */
  #records = [];
  /** @type {Map<PageLevel, Level>} */
  #levels = new Map();
  #clock = new Clock(60);
  #share = 1;
  #isReplaying = false;
  #starts = 0;
  #archive; #painter;

  /** @param {import('./archive.js').Archive} archive @param {HTMLCanvasElement} canvas */
  constructor(archive, canvas) {
    this.#archive = archive;
    this.#painter = new Painter(canvas);
  }

  /** The text of the file that the designer drops on the editor. */
  get runText() {
    return JSON.stringify({ format: 'boxwright-run', version: 1, attempts: this.#records.filter(({ steps }) => steps > 0) });
  }

  /** The level that the finished one leads to. */
  get next() { return this.#archive.levels.find(({ file }) => file === this.attempt?.finish?.next); }

  /** @param {PageLevel} entry @param {import('./archive.js').CounterValue[]} counters */
  async start(entry, counters = [], isReplay = false) {
    const number = ++this.#starts;
    this.attempt?.world.destroy();
    this.attempt = undefined;
    this.speaker.endLoops();
    const level = this.#levels.get(entry) ?? Level.read(this.#archive.read(entry.file));
    this.#levels.set(entry, level);
    const attempt = new Attempt(entry, level, counters);
    await Promise.all([this.#painter.load(level, attempt.world, this.#archive.read), this.speaker.load(level, this.#archive.read)]);
    if (number !== this.#starts) return void attempt.world.destroy();
    this.#records.push(attempt.record);
    this.#clock = new Clock(level.stepRate);
    [this.isWaiting, this.#isReplaying, this.verdict, this.#share] = [Boolean(attempt.player) && !isReplay, isReplay, '', 1];
    return this.attempt = attempt;
  }

  /** At full speed, with a breath for the screen now and then. @param {string} id @returns {Promise<number | undefined>} The step that won. */
  async playSaved(id) {
    const entry = this.#archive.levels.find(({ runs }) => runs.some((run) => run.id === id));
    const run = entry?.runs.find((saved) => saved.id === id);
    const attempt = await this.start(entry ?? this.#archive.levels[0], run?.counters, true);
    if (!attempt || !run) return void (this.verdict = `There is no run "${id}".`);
    const steps = playSavedRun(attempt, run);
    for (let breath = performance.now(); this.attempt === attempt;) {
      const { done, value: hasWon } = steps.next();
      if (done) {
        this.verdict = hasWon ? `Won in ${attempt.seconds.toFixed(2)} s` : 'Lost';
        return hasWon ? attempt.record.steps : undefined;
      }
      if (performance.now() - breath < 100) continue;
      await new Promise((resolve) => { setTimeout(resolve); });
      breath = performance.now();
    }
    return undefined;
  }

  /** @param {number} seconds Since the last frame. */
  advance(seconds) {
    const pauseAfterFinish = 1.5;
    const { attempt } = this;
    if (!attempt || this.#isReplaying || this.verdict) return;
    const share = this.#clock.advance(seconds, () => {
      const buttons = this.controls.read();
      this.isWaiting &&= !Object.values(buttons).some(Boolean);
      if (!this.isWaiting) this.speaker.play(attempt.step(buttons));
    });
    this.#share = this.isWaiting ? 1 : share;
    if (this.next && attempt.finish && attempt.seconds >= attempt.finish.seconds + pauseAfterFinish)
      this.start(this.next, [...attempt.world.counters].filter(([, value]) => value !== 0).map(([name, value]) => ({ name, value })));
  }

  /** @param {number} width @param {number} height In pixels. */
  paint(width, height) {
    const world = this.attempt?.world;
    if (world && width * height > 0) this.#painter.paint(world.draw(world.view(width, height, this.#share), this.#share));
  }
}
