/** @typedef {{source: AudioBufferSourceNode, gain: GainNode, lastHeard: number}} Voice */
/** Plays the sounds that events name. A browser keeps it silent until the first key, click or touch. */
export class Speaker {
    isMuted: boolean;
    /**
     * Fetches the level's sounds. One that fails stays silent.
     * @param {import('./level.js').Level} level
     * @param {(file: string) => Promise<ArrayBuffer> | ArrayBuffer} [read] In place of fetching.
     * @returns {Promise<string[]>} The files that failed.
     */
    load(level: import("./level.js").Level, read?: (file: string) => Promise<ArrayBuffer> | ArrayBuffer): Promise<string[]>;
    /** Call it after every step, since a loop ends once no step names it. @param {import('./world.js').LevelEvent[]} events */
    play(events: import("./world.js").LevelEvent[]): void;
    /** For a pause. */
    endLoops(): void;
    #private;
}
export type Voice = {
    source: AudioBufferSourceNode;
    gain: GainNode;
    lastHeard: number;
};
