import { bytesAt } from './library.js';

/** @typedef {{source: AudioBufferSourceNode, gain: GainNode, lastHeard: number}} Voice */

/** Plays the sounds that events name. A browser keeps it silent until the first key, click or touch. */
export class Speaker {
  isMuted = false;
  /** @type {Map<string, AudioBuffer>} */
  #sounds = new Map();
  /** @type {Map<string, Voice>} */
  #loops = new Map();
  /** @type {AudioContext | undefined} */
  #context;

  constructor() {
    const wake = () => {
      if (navigator.userActivation?.hasBeenActive !== false) (this.#context ??= new AudioContext()).resume();
    };
    for (const type of ['keydown', 'pointerup']) addEventListener(type, wake, true);
    addEventListener('visibilitychange', () => this.endLoops());
  }

  /**
   * Fetches the level's sounds. One that fails stays silent.
   * @param {import('./level.js').Level} level
   * @param {(file: string) => Promise<ArrayBuffer> | ArrayBuffer} [read] In place of fetching.
   * @returns {Promise<string[]>} The files that failed.
   */
  async load(level, read = (file) => bytesAt(level.addressOf(file))) {
    const [files, decoding] = [level.sounds, new OfflineAudioContext(2, 1, 48000)];
    const results = await Promise.allSettled(files.map(async (file) =>
      this.#sounds.set(file, await decoding.decodeAudioData(await read(file)))));
    return files.filter((_, i) => results[i].status === 'rejected');
  }

  /** Call it after every step, since a loop ends once no step names it. @param {import('./world.js').LevelEvent[]} events */
  play(events) {
    // A skidding body hops, and that must not start its sound anew.
    const longestSilence = 0.1;
    const context = this.#context;
    if (context?.state !== 'running') return;
    // Many of one sound at once would only clip.
    const loudestFirst = events.filter(({ soundFile }) => !this.isMuted && this.#sounds.has(soundFile)).sort((a, b) => b.volume - a.volume);
    const started = new Set();
    for (const { soundFile, volume, soundLoops } of loudestFirst) {
      if (started.has(`${soundLoops} ${soundFile}`)) continue;
      started.add(`${soundLoops} ${soundFile}`);
      const voice = (soundLoops && this.#loops.get(soundFile)) || this.#start(context, soundFile, soundLoops);
      voice.gain.gain.value = Math.min(volume, 1);
      voice.lastHeard = context.currentTime;
    }
    for (const [file, { lastHeard }] of this.#loops) if (context.currentTime - lastHeard > longestSilence) this.#end(file);
  }

  /** For a pause. */
  endLoops() {
    for (const file of this.#loops.keys()) this.#end(file);
  }

  /** @param {AudioContext} context @param {string} file @param {boolean} loop @returns {Voice} */
  #start(context, file, loop) {
    const source = new AudioBufferSourceNode(context, { buffer: this.#sounds.get(file), loop });
    const voice = { source, gain: new GainNode(context), lastHeard: 0 };
    source.connect(voice.gain).connect(context.destination);
    source.start();
    if (loop) this.#loops.set(file, voice);
    return voice;
  }

  /** @param {string} file */
  #end(file) {
    const fadeSeconds = 0.06;
    const { source, gain } = /** @type {Voice} */ (this.#loops.get(file));
    gain.gain.setTargetAtTime(0, gain.context.currentTime, fadeSeconds / 4);
    source.stop(gain.context.currentTime + fadeSeconds);
    this.#loops.delete(file);
  }
}
