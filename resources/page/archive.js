// Unpacks the files that the page carries. core/exchange/page.cpp packs them.

/** @typedef {{step: number, held: import('../web/structs.js').Button[], axis?: number}} HeldButtons */
/** @typedef {{name: string, value: number}} CounterValue */
/**
 * @typedef {{id: string, body: string, sensor: string, seconds: number, input: HeldButtons[], finishes?: boolean,
 *   counter?: string, value?: number, counters?: CounterValue[]}} SavedRun
 */
/** @typedef {{name: string, file: string, runs: SavedRun[]}} PageLevel */
/** @typedef {{levels: PageLevel[], notices: string[], read: (file: string) => ArrayBuffer}} Archive */

/** Its first line is an index in JSON, and the files follow in that order. @param {string} base64 @returns {Promise<Archive>} */
export async function unpack(base64) {
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const bytes = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('deflate'))).arrayBuffer();
  let end = new Uint8Array(bytes).indexOf('\n'.charCodeAt(0)) + 1;
  const { levels, notices, files } = JSON.parse(new TextDecoder().decode(bytes.slice(0, end)));
  /** @type {Map<string, number[]>} */
  const spans = new Map();
  for (const { name, size } of files) spans.set(name, [end, end += size]);
  return { levels, notices, read: (file) => bytes.slice(...spans.get(file) ?? [0, 0]) };
}
