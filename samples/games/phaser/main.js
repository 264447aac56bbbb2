// Plays the level that the page's address names in Phaser 4: index.html?level=NAME.level.json
import { Clock, Controls, Level, World } from 'boxwright';
import * as Phaser from 'phaser';

const level = await Level.fetch(new URLSearchParams(location.search).get('level') ?? 'game.level.json');
const [world, clock, controls] = [new World(level), new Clock(level.stepRate), new Controls()];
world.load(level);

class Play extends Phaser.Scene {
  /** @type {Phaser.GameObjects.Mesh2D[]} */
  pool = [];

  preload() {
    for (const file of level.pictures) this.load.image(file, level.addressOf(file));
  }

  /** @param {number} _time @param {number} milliseconds */
  update(_time, milliseconds) {
    const share = clock.advance(milliseconds / 1000, () => {
      world.steer(controls.read());
      world.step();
    });
    const parts = world.draw(world.view(this.scale.width, this.scale.height, share), share).meshes();
    while (this.pool.length < parts.length) this.pool.push(this.add.mesh2d(0, 0, '__WHITE', [], [], true));
    this.pool.forEach((mesh, i) => mesh.setVisible(i < parts.length));
    parts.forEach(({ file, isSmooth, tint, alpha, positions, uvs, indices }, i) => {
      const vertices = [...indices].flatMap((n) => [positions[2 * n], positions[2 * n + 1], uvs[2 * n], uvs[2 * n + 1]]);
      const triangles = [...indices].flatMap((n) => (n % 3 === 2 ? [n, 0] : [n]));
      Object.assign(this.pool[i].setTexture(file || '__WHITE'), { vertices, indices: triangles, tint, alpha, renderAsTriangles: true });
      this.pool[i].texture.setFilter(isSmooth ? Phaser.Textures.FilterMode.LINEAR : Phaser.Textures.FilterMode.NEAREST);
    });
  }
}

new Phaser.Game({ type: Phaser.WEBGL, width: 960, height: 540, antialiasGL: false, audio: { noAudio: true }, scene: Play });
