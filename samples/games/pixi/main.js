// Plays the level that the page's address names in PixiJS: index.html?level=NAME.level.json
import { Clock, Controls, Level, World } from 'boxwright';
import { Application, Assets, Mesh, MeshGeometry, Texture } from 'pixi.js';

const level = await Level.fetch(new URLSearchParams(location.search).get('level') ?? 'game.level.json');
const [world, clock, controls, app] = [new World(level), new Clock(level.stepRate), new Controls(), new Application()];
world.load(level);
await app.init({ width: 960, height: 540 });
document.body.append(app.canvas);

const textures = new Map([['', Texture.WHITE]]);
for (const file of level.pictures) textures.set(file, await Assets.load(level.addressOf(file)));

/** @type {Mesh[]} */
const pool = [];
app.ticker.add(({ elapsedMS }) => {
  const share = clock.advance(elapsedMS / 1000, () => {
    world.steer(controls.read());
    world.step();
  });
  const parts = world.draw(world.view(app.screen.width, app.screen.height, share), share).meshes();
  while (pool.length < parts.length) pool.push(app.stage.addChild(new Mesh({ geometry: new MeshGeometry({}) })));
  pool.forEach((mesh, i) => { mesh.visible = i < parts.length; });
  parts.forEach(({ file, isSmooth, tint, alpha, positions, uvs, indices }, i) => {
    Object.assign(pool[i], { texture: textures.get(file), tint, alpha });
    Object.assign(pool[i].geometry, { positions, uvs, indices });
    pool[i].texture.source.scaleMode = isSmooth ? 'linear' : 'nearest';
  });
});
