// Prints how many polygons the given levels have, and how many of them lose a point in Box2D 3's hull function.
import { readFileSync } from 'node:fs';
import loadBox2d from 'box2d3-wasm';

const { b2ComputeHull, b2Vec2 } = await loadBox2d();
let [count, lost] = [0, 0];
for (const file of process.argv.slice(2))
  JSON.parse(readFileSync(file, 'utf8'), (key, value) => {
    if (value?.kind === 'polygon') {
      count++;
      if (b2ComputeHull(value.points.map(([x, y]) => new b2Vec2(x, y))).count !== value.points.length) lost++;
    }
    return value;
  });
console.log(count, lost);
