/** An enum. @template {string} const Name @param {readonly Name[]} names @returns {Layout<Name>} */
export function choice<const Name extends string>(names: readonly Name[]): Layout<Name>;
/** @param {readonly string[]} names @param {string} name */
export function indexIn(names: readonly string[], name: string): number;
/**
 * A member that is left out is written as zero.
 * @template {Record<string, Layout<unknown>>} Members
 * @param {Members} members In their order.
 * @returns {Layout<{[Key in keyof Members]: ReturnType<Members[Key]['read']>}> & {offsets: Record<string, number>}}
 */
export function struct<Members extends Record<string, Layout<unknown>>>(members: Members): Layout<{ [Key in keyof Members]: ReturnType<Members[Key]["read"]>; }> & {
    offsets: Record<string, number>;
};
/** A pointer to the elements of an array, for writing. @param {Layout<unknown>} element @returns {Layout<number>} */
export function pointerTo(element: Layout<unknown>): Layout<number>;
/** @template T @param {Layout<T>} element @param {number} first @param {number} count @returns {T[]} */
export function arrayAt<T>(element: Layout<T>, first: number, count: number): T[];
/**
 * Calls a function whose last parameters are a list and its count.
 * @template T @param {string} name @param {import('./library.js').Argument[]} given @param {Layout<T>} element
 */
export function getList<T>(name: string, given: import("./library.js").Argument[], element: Layout<T>): T[];
/** @template T @typedef {import('./library.js').Layout<T>} Layout */
/** @type {Layout<number>} */
export const int: Layout<number>;
/** @type {Layout<number>} */
export const pointer: Layout<number>;
/** @type {Layout<boolean>} */
export const flag: Layout<boolean>;
/** @type {Layout<number>} */
export const double: Layout<number>;
/** @type {Layout<bigint>} */
export const handle: Layout<bigint>;
/** @type {Layout<number>} */
export const long: Layout<number>;
/** @type {Layout<string>} */
export const text: Layout<string>;
export type Layout<T> = import("./library.js").Layout<T>;
