/** @param {URL | string} address @returns {Promise<ArrayBuffer>} */
export function bytesAt(address: URL | string): Promise<ArrayBuffer>;
/**
 * Starts the runtime, once. `Level.fetch` does it too.
 * @param {BufferSource | URL | string} [source] boxwright.wasm, if it does not lie beside this file.
 * @returns {Promise<void>}
 */
export function init(source?: BufferSource | URL | string): Promise<void>;
/** It holds until the next call, which may grow the memory. */
export function memory(): DataView<ArrayBuffer>;
/** @param {number} at @param {number} [size] Without it, the text ends at a zero. */
export function textAt(at: number, size?: number): string;
/** @typedef {number | bigint | boolean | string | Uint8Array | Pointed | undefined} Argument */
/**
 * Calls a function of boxwright.h, and throws if it fails. `results` are its last parameters.
 * @param {string} name @param {Argument[]} given @param {Layout<unknown>[]} results @returns {any[]}
 */
export function call(name: string, given: Argument[], ...results: Layout<unknown>[]): any[];
/** @template T @param {string} name @param {Argument[]} given @param {Layout<T>} result @returns {T} */
export function get<T>(name: string, given: Argument[], result: Layout<T>): T;
/** Gives undefined where the call finds nothing. @template T @param {() => T} search @returns {T | undefined} */
export function ifFound<T>(search: () => T): T | undefined;
/** Text that goes as a pointer and a size. @param {string | ArrayBuffer | Uint8Array} content @returns {Argument[]} */
export function sized(content: string | ArrayBuffer | Uint8Array): Argument[];
/** A call has failed, and has changed nothing. */
export class BoxwrightError extends Error {
    /** @param {typeof statuses[number]} status @param {string} message */
    constructor(status: (typeof statuses)[number], message: string);
    status: "ok" | "nullArgument" | "staleHandle" | "notFound" | "badInput" | "refused" | "stopped";
}
export function lastMessages(): string[];
/**
 * How a value lies in memory. `write` gets memory for what the value points to from `reserve`.
 * @template T
 * @typedef {{size: number, align: number, read: (at: number) => T,
 *   write?: (at: number, value: any, reserve: (size: number) => number) => void}} Layout
 */
/** An argument that goes by pointer. */
export class Pointed {
    /** @param {Layout<unknown>} layout @param {unknown} value */
    constructor(layout: Layout<unknown>, value: unknown);
    layout: Layout<unknown>;
    value: unknown;
}
export type Argument = number | bigint | boolean | string | Uint8Array | Pointed | undefined;
/**
 * How a value lies in memory. `write` gets memory for what the value points to from `reserve`.
 */
export type Layout<T> = {
    size: number;
    align: number;
    read: (at: number) => T;
    write?: (at: number, value: any, reserve: (size: number) => number) => void;
};
declare const statuses: readonly ["ok", "nullArgument", "staleHandle", "notFound", "badInput", "refused", "stopped"];
export {};
