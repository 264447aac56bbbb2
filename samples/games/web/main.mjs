// Plays and draws the level that the page's address names: index.html?level=NAME.level.json
import { World } from 'planck';
import { readLevel, Runtime } from '../../../resources/loaders/boxwright.mjs';

/** @typedef {import('../../../resources/loaders/boxwright.mjs').Actor} Actor */
/** @typedef {import('../../../resources/loaders/boxwright.mjs').Level} Level */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const status = /** @type {HTMLElement} */ (document.querySelector('p'));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
const address = new URL(new URLSearchParams(location.search).get('level') ?? 'game.level.json', location.href);
const pixelsPerMeter = 24;
/** @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/** @param {Actor} actor @param {Level} level */
function drawShapes(actor, level) {
  for (const { origin: { data } } of actor.slots.values()) {
    context.fillStyle = context.strokeStyle = data.role !== 'solid' ? '#ffdc5a30'
      : level.materials.find(({ id }) => id === data.material)?.color ?? 'gray';
    context.beginPath();
    if (data.kind === 'circle') context.arc(...data.center, data.radius, 0, 2 * Math.PI);
    for (const point of data.points) context.lineTo(...point);
    if (data.loop) context.closePath();
    context.lineWidth = 0.1;
    context[data.kind === 'chain' ? 'stroke' : 'fill']();
  }
}

/** @param {Actor['data']['images'][0]} image @param {Level} level */
function drawImage(image, level) {
  const picture = pictures.get(image.file) ?? Object.assign(new Image(), { src: new URL(image.file, address).href });
  pictures.set(image.file, picture);
  if (!picture.naturalWidth) return;
  const size = image.size ?? [picture.naturalWidth, picture.naturalHeight];
  const [width, height] = image.rotated ? [size[1], size[0]] : size;
  context.save();
  context.translate(...image.center);
  context.rotate(image.angle);
  context.scale(image.scale[0] / level.world.pixelsPerMeter, -image.scale[1] / level.world.pixelsPerMeter);
  context.rotate(image.rotated ? -Math.PI / 2 : 0);
  [context.globalAlpha, context.imageSmoothingEnabled] = [image.opacity, image.smooth];
  context.drawImage(picture, ...image.corner, width, height, -width / 2, -height / 2, width, height);
  context.restore();
}

/** @param {Actor} actor @param {Level} level */
function draw(actor, level) {
  const images = [...actor.data.images, ...actor.currentFrame?.images ?? []];
  context.setTransform(pixelsPerMeter, 0, 0, -pixelsPerMeter, canvas.width / 2, canvas.height * 0.7);
  context.translate(actor.body.getPosition().x, actor.body.getPosition().y);
  context.rotate(actor.body.getAngle());
  if (!images.length) drawShapes(actor, level);
  context.scale(actor.isMirrored ? -1 : 1, 1);
  for (const image of images) drawImage(image, level);
}

try {
  const level = readLevel(await (await fetch(address)).text());
  const runtime = new Runtime(new World(), level.world);
  const actors = [...runtime.load(level).actors.values()].sort((a, b) => a.data.order - b.data.order);
  let [before, owed] = [performance.now(), 0];
  setInterval(() => {
    owed += Math.min((performance.now() - before) / 1000, 0.1) * level.world.stepRate;
    before = performance.now();
    for (; owed >= 1; owed--) runtime.step();
    context.reset();
    for (const actor of actors) if (actor.body.isActive()) draw(actor, level);
    status.textContent = `${actors.length} bodies, step ${runtime.stepCount}`;
  }, 1000 / 60);
} catch (error) {
  status.textContent = `${address.pathname}: ${error}`;
}
