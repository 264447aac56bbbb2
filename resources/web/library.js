// Starts the WebAssembly module, and carries values into and out of its memory.

/** @type {any} */
let wasm;
/** @type {Promise<void> | undefined} */
let starting;
let cachedView = new DataView(new ArrayBuffer(0));
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
const statuses = /** @type {const} */ (['ok', 'nullArgument', 'staleHandle', 'notFound', 'badInput', 'refused', 'stopped']);

/** A call has failed, and has changed nothing. */
export class BoxwrightError extends Error {
  /** @param {typeof statuses[number]} status @param {string} message */
  constructor(status, message) {
    super(message);
    this.name = 'BoxwrightError';
    this.status = status;
  }
}

/** @param {URL | string} address @returns {Promise<ArrayBuffer>} */
export async function bytesAt(address) {
  if (globalThis.process?.versions?.node && String(address).startsWith('file:')) {
    // A bundler must not look for this module.
    const files = 'node:fs/promises';
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
    return new Uint8Array(await readFile(new URL(address))).buffer;
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} cannot be loaded: ${response.status} ${response.statusText}`);
  return response.arrayBuffer();
}

/**
 * Starts the runtime, once. `Level.fetch` does it too.
 * @param {BufferSource | URL | string} [source] boxwright.wasm, if it does not lie beside this file.
 * @returns {Promise<void>}
 */
export function init(source) {
  const start = async () => {
    const found = source ?? new URL('./boxwright.wasm', import.meta.url);
    const module = await WebAssembly.compile(found instanceof URL || typeof found === 'string' ? await bytesAt(found) : found);
    // The C library asks for files and a clock, which the runtime never uses. 8 says that there is no such file.
    const system = Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, () => 8]));
    wasm = (await WebAssembly.instantiate(module, { wasi_snapshot_preview1: system })).exports;
    wasm._initialize();
  };
  return starting ??= start().catch((error) => {
    starting = undefined;
    throw error;
  });
}

/** It holds until the next call, which may grow the memory. */
export function memory() {
  if (cachedView.buffer !== wasm.memory.buffer) cachedView = new DataView(wasm.memory.buffer);
  return cachedView;
}

/** @param {number} at @param {number} [size] Without it, the text ends at a zero. */
export function textAt(at, size) {
  const bytes = new Uint8Array(memory().buffer, at);
  return bytes[0] === 0 ? '' : decoder.decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
}

/** The warnings of the last call. @returns {string[]} */
export const lastMessages = () => textAt(wasm.bwMessage() >>> 0).split('\n').filter(Boolean);

/**
 * How a value lies in memory. `write` gets memory for what the value points to from `reserve`.
 * @template T
 * @typedef {{size: number, align: number, read: (at: number) => T,
 *   write?: (at: number, value: any, reserve: (size: number) => number) => void}} Layout
 */

/** An argument that goes by pointer. */
export class Pointed {
  /** @param {Layout<unknown>} layout @param {unknown} value */
  constructor(layout, value) {
    this.layout = layout;
    this.value = value;
  }
}

/** @typedef {number | bigint | boolean | string | Uint8Array | Pointed | undefined} Argument */

/**
 * Calls a function of boxwright.h, and throws if it fails. `results` are its last parameters.
 * @param {string} name @param {Argument[]} given @param {Layout<unknown>[]} results @returns {any[]}
 */
export function call(name, given, ...results) {
  if (!wasm) throw new Error('The runtime has not started. Await init() first.');
  /** @type {number[]} */
  const reserved = [];
  const reserve = (/** @type {number} */ size) => {
    const at = wasm.malloc(size || 1) >>> 0;
    if (!at) throw new RangeError('The runtime is out of memory.');
    reserved.push(at);
    return at;
  };
  const pass = (/** @type {Argument} */ value) => {
    if (value instanceof Pointed) {
      const at = reserve(value.layout.size);
      value.layout.write?.(at, value.value, reserve);
      return at;
    }
    if (typeof value !== 'string' && !(value instanceof Uint8Array)) return value;
    const bytes = typeof value === 'string' ? encoder.encode(`${value}\0`) : value;
    const at = reserve(bytes.length);
    new Uint8Array(memory().buffer).set(bytes, at);
    return at;
  };
  try {
    const places = results.map(({ size }) => reserve(size));
    const status = wasm[name](...given.map(pass), ...places);
    if (status !== 0) throw new BoxwrightError(statuses[status], lastMessages().join('\n'));
    return results.map((layout, i) => layout.read(places[i]));
  } finally {
    for (const at of reserved) wasm.free(at);
  }
}

/** @template T @param {string} name @param {Argument[]} given @param {Layout<T>} result @returns {T} */
export function get(name, given, result) {
  return call(name, given, result)[0];
}

/** Gives undefined where the call finds nothing. @template T @param {() => T} search @returns {T | undefined} */
export function ifFound(search) {
  try {
    return search();
  } catch (error) {
    if (error instanceof BoxwrightError && error.status === 'notFound') return undefined;
    throw error;
  }
}

/** Text that goes as a pointer and a size. @param {string | ArrayBuffer | Uint8Array} content @returns {Argument[]} */
export function sized(content) {
  const bytes = typeof content === 'string' ? encoder.encode(content) : new Uint8Array(content);
  return [bytes, BigInt(bytes.length)];
}
