// Uses all of the packed package for whole_runtime_test.cpp, which has the level: `interface.mjs LEVEL HEADER`
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { BoxwrightError, Level, World } from 'boxwright';

const near = (a, b) => assert.ok(Math.abs(a - b) < 0.03, `${a} is not near ${b}`);
const level = await Level.fetch(process.argv[2]);
assert.deepEqual(level.item('crate').properties, { hp: 7, glow: '#ff800040', aim: { x: 1, y: 2 }, big: true, say: 'é</script>' });
assert.deepEqual(level.tagged('loot').map(({ id, kind, tags }) => [id, kind, tags]), [['crate', 'body', ['loot']]]);
assert.equal(level.item('nothing'), undefined);
assert.throws(() => Level.read('{"format": "boxwright-level", "version": 2, "world": {"stepRate": 0}}'), /stepRate.*out of range/);

const world = new World(level);
const copy = world.load(level);
const [hero, crate] = [copy.body('hero'), copy.body('crate')];
assert.equal(world.player, hero);
const start = world.snapshot();
world.steer({ right: true });
const events = Array.from({ length: 60 }, () => world.step()).flat();
assert.deepEqual(events.filter(({ type }) => type === 'enter').map(({ body, other }) => [body.id, other]), [['coin', hero]]);
assert.deepEqual([...world.counters], [['coins', 1]]);
assert.equal(hero.move, 'run');
near(hero.state.velocity.x, 6);
hero.setControllerSetting('speed', 2);
hero.steer({ axis: 0.5 });
for (let i = 0; i < 30; i++) world.step();
near(hero.state.velocity.x, 1);
world.restore(start);
near(hero.position.x, 0);
assert.equal(world.stepCount, 0);

const hit = world.castRay({ x: -5, y: 5 }, { x: -5, y: -5 });
assert.equal(hit.body, crate);
near(hit.point.y, 1);
assert.equal(world.castRay({ x: -5, y: 5 }, { x: -5, y: -5 }, { ignored: crate }).body.id, 'ground');
near(world.castShape({ radius: 0.5 }, { position: { x: -5, y: 5 } }, { x: -5, y: -5 }).fraction, 0.35);
const triangle = { points: [{ x: 0, y: 0 }, { x: 1, y: 0 }, { x: 0, y: 1 }] };
assert.deepEqual(world.overlapping(triangle, { position: { x: 2.9, y: 0.5 } }, { roles: ['sensor'] }).map(({ body }) => body.id), ['coin']);
assert.deepEqual(crate.pieces.map(({ kind, points }) => [kind, points.length]), [['polygon', 4]]);
assert.equal(crate.property('hp'), 7);

const [ball] = copy.spawn('ball', { position: { x: 9, y: 4 } }).bodies;
ball.applyImpulse({ x: ball.info.mass, y: 0 });
near(ball.state.velocity.x, 1);
ball.destroy();
assert.equal(ball.exists, false);
assert.throws(() => ball.state, (error) => error instanceof BoxwrightError && error.status === 'staleHandle');
assert.throws(() => copy.spawn('nothing'), /no prefab "nothing"/);

const list = world.draw(world.view(640, 360));
assert.ok(list.vertices instanceof Float32Array && list.batches.some(({ file }) => level.pictures.includes(file)));
assert.equal(list.meshes().reduce((sum, { indices }) => sum + indices.length, 0), list.vertices.length / 5);
world.destroy();
assert.throws(() => world.step(), /no such world/);

// The package keeps up with the header: each struct has its members in their order, and each function is used.
const header = readFileSync(process.argv[3], 'utf8').replace(/\/\*.*?\*\//gs, '');
const folder = new URL('.', import.meta.resolve('boxwright'));
const structs = await import(new URL('structs.js', folder));
for (const [, name, members] of header.matchAll(/typedef struct (\w+) \{(.*?)\}/gs))
  if (!['BwVertex', 'BwBox2d3Callbacks'].includes(name)) assert.deepEqual(Object.keys(structs[name].offsets), members.match(/\w+(?=[,;])/g));
const code = readdirSync(folder).filter((name) => name.endsWith('.js')).map((name) => readFileSync(new URL(name, folder))).join();
assert.deepEqual(header.match(/bw\w+(?=\()/g).filter((name) => !code.includes(`'${name}'`)), ['bwMessage', 'bwBox2dVersion',
  'bwReadLevelFile', 'bwJoinWorld', 'bwSetBox2d3Callbacks', 'bwSetButtons', 'bwSetPlayerButtons', 'bwSetBodyButtons', 'bwFindNativeBody',
  'bwFindNativeShape']);
