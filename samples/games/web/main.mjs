// Plays and draws the level that the page's address names: index.html?level=NAME.level.json
import { World } from 'planck';
import { readLevel, Runtime } from '../../../resources/loaders/boxwright.mjs';
import { Painter } from './painter.mjs';

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const status = /** @type {HTMLElement} */ (document.querySelector('p'));
const address = new URL(new URLSearchParams(location.search).get('level') ?? 'game.level.json', location.href);

try {
  const level = readLevel(await (await fetch(address)).text());
  const runtime = new Runtime(new World(), level.world);
  const actors = [...runtime.load(level).actors.values()];
  const player = actors.find(({ data }) => data.controller)?.body;
  const painter = new Painter(canvas, address);
  const { height, offset } = level.world.camera;
  let [before, owed] = [performance.now(), 0];
  setInterval(() => {
    owed += Math.min((performance.now() - before) / 1000, 0.1) * level.world.stepRate;
    before = performance.now();
    for (; owed >= 1; owed--) runtime.step();
    const { x, y } = player?.getPosition() ?? { x: 0, y: 3 };
    painter.paint(runtime.draw({ center: [x + offset[0], y + offset[1]], height, pixels: [canvas.width, canvas.height] },
      (file) => painter.sizeOf(file)));
    status.textContent = `${actors.length} bodies, step ${runtime.stepCount}`;
  }, 1000 / 60);
} catch (error) {
  status.textContent = `${address.pathname}: ${error}`;
}
