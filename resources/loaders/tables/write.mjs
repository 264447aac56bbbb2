// Writes the level's keys, defaults and ranges into both loaders, from the schema that the field tables give.
// With --check it only fails if a loader is stale.
import { readFileSync, writeFileSync } from 'node:fs';

/** @typedef {{type: string, isRequired: boolean, fallback?: unknown, limits: (number | string)[], typeText: string}} Rule */

const fileAt = (/** @type {string} */ path) => new URL(path, import.meta.url);
const schema = JSON.parse(readFileSync(fileAt('../../schemas/level.schema.json'), 'utf8'));
/** Games were given these where the format has no default. @type {Record<string, unknown>} */
const ownDefaults = {
  'body.layer': 'main', 'fixture.radius': 0.5, 'joint.maxForce': 0, 'joint.maxTorque': 0, 'mesh.color': '#ffffff',
  'level.world': {}, 'world.camera': {},
};
const camelOf = (/** @type {string} */ name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const typeNameOf = (/** @type {string} */ name) => (name === 'level' ? 'Level' : camelOf(`Level-${name}`));

/** @param {any} value A value's schema. @returns {Pick<Rule, 'type' | 'limits' | 'typeText'>} */
function describe(value) {
  const record = value.$ref?.split('/').pop();
  if (record) return { type: camelOf(record), limits: [], typeText: typeNameOf(record) };
  if (value.enum) return { type: 'choice', limits: value.enum, typeText: 'string' };
  if (value.type === 'array') {
    const { type, limits, typeText } = describe(value.items);
    return { type: `${type}[${value.minItems ?? ''}]`, limits, typeText: value.minItems === 2 ? 'Point' : `${typeText}[]` };
  }
  if ('minimum' in value) return { type: value.type, limits: [value.minimum, value.maximum], typeText: 'number' };
  return { type: value.pattern ? 'color' : value.type ?? 'any', limits: [], typeText: value.type ?? 'any' };
}

/** @param {string} name @param {any} record @returns {[string, Rule][]} */
function rulesOf(name, { properties, required = [] }) {
  return Object.entries(properties).map(([key, value]) => {
    const rule = { ...describe(value), isRequired: required.includes(key), fallback: ownDefaults[`${name}.${key}`] ?? value.default };
    return [key, rule.type.endsWith('[]') ? { ...rule, fallback: [] } : rule];
  });
}

/** A kind has a table of its own, such as "fixture circle", for the keys that differ by kind. @type {Map<string, Map<string, Rule>>} */
const tables = new Map();
for (const [name, record] of [['level', schema], ...Object.entries(schema.$defs)]) {
  const rules = new Map(rulesOf(name, record));
  tables.set(name, rules);
  for (const { if: test, then } of record.allOf ?? []) {
    const own = rulesOf(name, then);
    tables.set(`${name} ${test.properties.kind.const}`, new Map(own));
    for (const [key, rule] of own)
      rules.set(key, key === 'value' ? { ...describe({}), isRequired: false } : { ...rule, isRequired: false });
  }
}

/** @param {string} start @param {string[]} words @param {string} indent */
function wrapped(start, words, indent) {
  const lines = [start];
  for (const word of words.flatMap((long) => (long.length > 100 ? long.split(/(?<=,) /) : [long])))
    if (`${lines.at(-1)} ${word}`.length > 120) lines.push(indent + word);
    else lines[lines.length - 1] += ` ${word}`;
  return lines.join('\n');
}

/** @param {{none: string, open: string, close: string, keyOf: (key: string) => string, quote: string}} syntax */
function tablesText({ none, open, close, keyOf, quote }) {
  /** @type {(value: unknown) => string} */
  const textOf = (value) => {
    if (Array.isArray(value)) return open + value.map(textOf).join(', ') + close;
    if (typeof value === 'number' && Math.abs(value) >= 1e5 && /^-?\d0+$/.test(`${value}`)) return value.toExponential().replace('+', '');
    return value === undefined ? none : JSON.stringify(value).replaceAll('"', quote);
  };
  return [...tables].map(([name, rules]) => wrapped(`  ${keyOf(camelOf(name))} {`, [...[...rules].map(([key, rule]) => {
    const parts = [(rule.isRequired ? '!' : '') + rule.type, rule.fallback, ...rule.limits];
    return `${keyOf(key)} ${textOf(parts.length === 2 && rule.fallback === undefined ? [parts[0]] : parts)},`;
  }), '},'], '    ')).join('\n');
}

const typedefs = [...tables].filter(([name]) => !name.includes(' ')).map(([name, rules]) => wrapped(' * @typedef {{', [
  ...[...rules].map(([key, { isRequired, fallback, typeText }]) => `${key}${isRequired || fallback !== undefined ? '' : '?'}: ${typeText},`),
  `}} ${typeNameOf(name)}`], ' *   '));
const generated = {
  'boxwright.mjs': `/**\n${typedefs.join('\n')}\n */\n/** @type {Record<string, Record<string, [string, ...any[]]>>} */\nconst tables = {\n${
    tablesText({ none: 'undefined', open: '[', close: ']', quote: "'", keyOf: (key) => (key.includes(' ') ? `'${key}':` : `${key}:`) })}\n};\n`,
  'boxwright.lua': `local tables = {\n${
    tablesText({ none: 'nil', open: '{', close: '}', quote: '"', keyOf: (key) => (/ |^repeat$/.test(key) ? `["${key}"] =` : `${key} =`) })}\n}\n`,
};
for (const [name, text] of Object.entries(generated)) {
  const old = readFileSync(fileAt(`../${name}`), 'utf8');
  const current = old.replace(/(?<=Generated tables begin\.\n)[^]*(?=^.. Generated tables end\.)/m, () => text);
  if (!process.argv.includes('--check')) writeFileSync(fileAt(`../${name}`), current);
  else if (current !== old) throw new Error(`${name} is stale. Run node resources/loaders/tables/write.mjs`);
}
