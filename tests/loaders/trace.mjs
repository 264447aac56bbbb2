// Runs a level in planck for loaders_test.cpp, which describes the arguments and the output.
import { readFileSync } from 'node:fs';
import { World } from 'planck';
import { readLevel, Runtime } from '../../resources/loaders/boxwright.mjs';

const [file, steps, x, y, angle, mirrored] = process.argv.slice(2);
const level = readLevel(readFileSync(file, 'utf8'));
const world = new World();
const runtime = new Runtime(world, level.world);
const first = runtime.load(level, { position: [+x, +y], angle: +angle, mirrored: mirrored === '1' });
const all = [first, ...level.prefabs.map(({ id }) => runtime.spawn(first, id, { position: [0, 50], mirrored: true }))];
const lines = [];
for (let step = 1; step <= +steps; step++) {
  for (const { type, body, other, slip, material, otherMaterial } of runtime.step()) {
    lines.push(`event ${step} ${type}/${body}/${other ?? ''}`);
    if (slip) lines.push(`slip ${step} ${material}/${otherMaterial} ${slip.x} ${slip.y}`);
  }
  for (const loaded of all)
    for (const [id, { body, frame }] of loaded.actors) {
      const { x: atX, y: atY } = body.getPosition();
      lines.push(`body ${step} ${id} ${atX} ${atY} ${body.getAngle()} ${body.getMass()} ${frame}`);
    }
}
for (const loaded of all) {
  for (const id of loaded.joints.keys()) lines.push(`fact joint ${id}`);
  for (const item of loaded.content.bodies) lines.push(`fact data ${item.id} ${item.name} ${loaded.property(item, 'hp') ?? 0}`);
  for (const item of loaded.items)
    if ('prefab' in item)
      lines.push(`fact instance ${item.id} ${item.prefab} ${Math.round(item.position[0])} ${loaded.property(item, 'hp') ?? 0}`);
  runtime.unload(loaded);
}
runtime.step();
console.log(`${lines.join('\n')}\nfact left ${world.getBodyCount() + world.getJointCount()}`);
