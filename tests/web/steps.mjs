// Steps a level in WebAssembly with right and up held: `steps.mjs WASM LEVEL STEPS`. It prints the seconds that the steps
// took, and then each body's id, x and y.
import { readFileSync } from 'node:fs';
import { init, Level, World } from '../../resources/web/index.js';

const [wasm, file, steps] = process.argv.slice(2);
await init(readFileSync(wasm));
const level = Level.read(readFileSync(file));
const world = new World(level);
const copy = world.load(level);
world.steer({ right: true, up: true });
const start = performance.now();
for (let step = 0; step < steps; step++) world.step();
console.log((performance.now() - start) / 1000);
for (const { id, position } of copy.bodies) console.log(id, position.x, position.y);
