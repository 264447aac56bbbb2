export { Body } from './body.js';
export { Clock } from './clock.js';
export { Controls } from './controls.js';
export { Copy } from './copy.js';
export { DrawList } from './draw_list.js';
export { Level } from './level.js';
export { BoxwrightError, init } from './library.js';
export { Painter } from './painter.js';
export { Speaker } from './speaker.js';
export { World } from './world.js';

/** @typedef {import('./structs.js').Buttons} Buttons */
/** @typedef {import('./structs.js').Placement} Placement */
/** @typedef {import('./structs.js').Vector} Vector */
/** @typedef {import('./structs.js').View} View */
/** @typedef {import('./world.js').CastHit} CastHit */
/** @typedef {import('./world.js').LevelEvent} LevelEvent */
