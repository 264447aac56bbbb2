// Prints the seconds of a step in the planck port, and of one in its world alone.
import { readFileSync } from 'node:fs';
import { World } from 'planck';
import { readLevel, Runtime } from '../../resources/loaders/boxwright.mjs';

const level = readLevel(readFileSync(process.argv[2], 'utf8'));
const runtime = new Runtime(new World(), level.world);
runtime.load(level);
for (const step of [() => runtime.step(), () => runtime.world.step(1 / 60)]) {
  const start = performance.now();
  for (let i = 0; i < 2000; i++) step();
  console.log((performance.now() - start) / 1000 / 2000);
}
