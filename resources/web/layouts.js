// C's types, as they lie in the memory of WebAssembly.
import { call, memory, textAt } from './library.js';

/** @template T @typedef {import('./library.js').Layout<T>} Layout */

/** @type {Layout<number>} */
export const int = {
  size: 4, align: 4, read: (at) => memory().getInt32(at, true), write: (at, value) => memory().setInt32(at, value ?? 0, true),
};
/** @type {Layout<number>} */
export const pointer = { ...int, read: (at) => memory().getUint32(at, true) };
/** @type {Layout<boolean>} */
export const flag = { ...int, read: (at) => int.read(at) !== 0 };
/** @type {Layout<number>} */
export const double = {
  size: 8, align: 8, read: (at) => memory().getFloat64(at, true), write: (at, value) => memory().setFloat64(at, value ?? 0, true),
};
/** @type {Layout<bigint>} */
export const handle = {
  size: 8, align: 8, read: (at) => memory().getBigUint64(at, true), write: (at, value) => memory().setBigUint64(at, value ?? 0n, true),
};
/** @type {Layout<number>} */
export const long = { size: 8, align: 8, read: (at) => Number(handle.read(at)) };
/** @type {Layout<string>} */
export const text = { size: 4, align: 4, read: (at) => textAt(pointer.read(at)) };

/** An enum. @template {string} const Name @param {readonly Name[]} names @returns {Layout<Name>} */
export function choice(names) {
  return { ...int, read: (at) => names[int.read(at)], write: (at, name) => memory().setInt32(at, indexIn(names, name ?? names[0]), true) };
}

/** @param {readonly string[]} names @param {string} name */
export function indexIn(names, name) {
  if (!names.includes(name)) throw new RangeError(`"${name}" is none of ${names.join(', ')}.`);
  return names.indexOf(name);
}

/**
 * A member that is left out is written as zero.
 * @template {Record<string, Layout<unknown>>} Members
 * @param {Members} members In their order.
 * @returns {Layout<{[Key in keyof Members]: ReturnType<Members[Key]['read']>}> & {offsets: Record<string, number>}}
 */
export function struct(members) {
  const entries = Object.entries(members);
  const align = Math.max(...entries.map(([, member]) => member.align));
  /** @type {Record<string, number>} */
  const offsets = {};
  let end = 0;
  for (const [key, member] of entries) {
    offsets[key] = Math.ceil(end / member.align) * member.align;
    end = offsets[key] + member.size;
  }
  return {
    size: Math.ceil(end / align) * align, align, offsets,
    read(at) {
      /** @type {any} */
      const value = {};
      for (const [key, member] of entries) value[key] = member.read(at + offsets[key]);
      return value;
    },
    write(at, value, reserve) {
      for (const [key, member] of entries) member.write?.(at + offsets[key], value?.[key], reserve);
    },
  };
}

/** A pointer to the elements of an array, for writing. @param {Layout<unknown>} element @returns {Layout<number>} */
export function pointerTo(element) {
  return {
    ...pointer,
    write(at, values, reserve) {
      const first = reserve(element.size * values.length);
      for (const [i, value] of values.entries()) element.write?.(first + i * element.size, value, reserve);
      memory().setUint32(at, first, true);
    },
  };
}

/** @template T @param {Layout<T>} element @param {number} first @param {number} count @returns {T[]} */
export function arrayAt(element, first, count) {
  return Array.from({ length: count }, (_, i) => element.read(first + i * element.size));
}

/**
 * Calls a function whose last parameters are a list and its count.
 * @template T @param {string} name @param {import('./library.js').Argument[]} given @param {Layout<T>} element
 */
export function getList(name, given, element) {
  const [first, count] = call(name, given, pointer, int);
  return arrayAt(element, first, count);
}
