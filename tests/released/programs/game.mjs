// A game written against the first release's planck loader. It plays the level "arena" and prints what it finds.
import { readFileSync } from 'node:fs';
import { World } from 'planck';
import { readLevel, Runtime } from './boxwright.mjs';

const say = (...values) => console.log(values.map((value) => (typeof value === 'number' ? value.toFixed(2) : value)).join(' '));

const level = readLevel(readFileSync(process.argv[2], 'utf8'));
say('world', level.world.stepRate, level.world.gravity[1], level.effects[0].sound, level.materials[0].friction);
say('lists', level.bodies.length, level.joints.length, level.markers.length, level.prefabs.length);

const world = new World();
const runtime = new Runtime(world, level.world);
let [warnings, hooks] = [0, 0];
runtime.warn = () => warnings++;
runtime.beforeSolving = () => hooks++;
const loaded = runtime.load(level);
const hero = loaded.actors.get('hero');
say('hp', loaded.property(hero.data, 'hp'), loaded.property(loaded.actors.get('ball').data, 'hp'), hero.data.controller.speed);
say('found', loaded.tagged('enemy').length, loaded.named('Start')[0].position[0], warnings > 0);
const { animations } = loaded.actors.get('right/body').data;
const { steps, events, fixtures, images } = animations[1].frames[1];
say('frames', animations.length, animations[1].id, steps, events[0], fixtures[0].radius, images[0].size[0]);

const guard = loaded.actors.get('left/body');
say('play', guard.play('swing'), guard.play('none'));
const heard = new Set();
for (let step = 0; step < 60; step++)
  for (const event of runtime.step()) heard.add(`${event.type} ${event.effect ?? `${event.name ?? ''}/${event.body}`}`);
for (const event of [...heard].sort()) say('event', event);
say('stepped', runtime.stepCount, hooks, runtime.originOf(hero.body.getFixtureList()).data.shape);
guard.isMirrored = true;
say('guard', guard.animation.id, guard.frame, guard.isFinished, guard.currentFrame.steps, guard.point('hand').x);
guard.setShapeEnabled('blade', false);
say('axle', loaded.joints.get('axle').getJointSpeed());

const { path } = loaded.actors.get('lift');
say('path', path.seconds, loaded.body('lift').getPosition().y);
path.reverse();
path.pause();
path.seek(0.5);
loaded.teleport('ball', { x: 2, y: 9 });
runtime.step();
say('moved', path.speed, loaded.body('lift').getPosition().y, loaded.body('ball').getPosition().x, !guard.body.getFixtureList());
say('frame', guard.setFrame(0), guard.setFrame(9));

const spawned = runtime.spawn(loaded, 'guard', { position: [7, 8], mirrored: true });
say('spawned', spawned.body('body').getPosition().y, spawned.actors.get('body').isMirrored);
runtime.destroyBody(loaded, 'fan');
say('gone', !loaded.body('fan'), !loaded.joints.has('axle'));
runtime.unload(spawned);
runtime.unload(loaded);
say('left', world.getBodyCount(), world.getJointCount());
