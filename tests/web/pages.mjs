// Plays published pages for page_test.cpp and publishing_test.cpp: `pages.mjs SCENE FILE...`
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { withBrowser } from './browser.mjs';

const [scene, ...files] = process.argv.slice(2);
const heroX = 'game.attempt.player.position.x';
const steps = 'game.attempt.record.steps';

await withBrowser(async (open, send) => {
  const start = async (file, ...size) => {
    const tab = await open(pathToFileURL(file).href, ...size);
    await tab.until('!!game.attempt');
    return tab;
  };
  const finish = async (tab) => {
    assert.deepEqual(tab.errors, []);
    assert.deepEqual(tab.requests.filter((url) => !url.startsWith('blob:')).slice(1), []);
    await send('Target.closeTarget', { targetId: tab.targetId });
  };
  const play = async (tab, id) => {
    await tab.value(`document.title = ''; location.hash = 'run=' + encodeURIComponent(${JSON.stringify(id)})`);
    return tab.until('document.title.match(/^(won at step \\d+|lost)$/)?.[0]');
  };

  await ({
    /** Leaves FILE.png of its start, and prints how its run "win" comes out. */
    async samples() {
      for (const file of files) {
        const tab = await start(file, 1280, 720);
        await tab.frames(2);
        await tab.shoot(`${file}.png`);
        await tab.resize(320, 180);
        console.log(`${basename(file, '.html')}: ${await play(tab, 'win')}`);
        await finish(tab);
      }
    },

    async controls() {
      const tab = await start(files[0], 480, 270);
      await tab.frames(5);
      assert.equal(await tab.value(steps), 0);
      const x = await tab.value(heroX);
      await tab.key('ArrowRight', true);
      await tab.until(`${heroX} > ${x + 1}`);
      await tab.key('ArrowRight', false);
      await tab.key('Space', true);
      await tab.key('Space', false);
      await tab.until('game.attempt.record.input.some(({held}) => held.includes("jump"))');

      await tab.key('KeyR', true);
      await tab.until(`${steps} === 0`);
      await tab.value('navigator.getGamepads = () => [null, {axes: [0.55, 0], buttons: []}]');
      await tab.until(`${heroX} > ${x + 0.5}`);
      assert.deepEqual(await tab.value('game.attempt.record.input'), [{ step: 0, held: [], axis: 9 / 16 }]);
      await tab.value('navigator.getGamepads = () => []');

      await tab.send('Emulation.setTouchEmulationEnabled', { enabled: true });
      const touch = (type, ...touchPoints) => tab.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x: 240, y: 100 });
      await touch('touchEnd');
      await tab.until('!document.querySelector("#touch").hidden');
      const pad = await tab.middleOf('#pad');
      await touch('touchStart', { x: pad.x - 50, y: pad.y, id: 1 }, { ...await tab.middleOf('#jump'), id: 2 });
      await tab.until('game.attempt.record.input.at(-1).held.join() === "left,jump"');
      await touch('touchEnd');
      await tab.until('game.attempt.record.input.at(-1).held.length === 0');

      await tab.resize(200, 500, 2);
      await tab.until('(({width, height}) => width === 400 && height === 1000)(document.querySelector("canvas"))');
      const cover = await open('about:blank');
      await tab.until('document.hidden');
      const before = await tab.value(steps);
      await sleep(300);
      assert.equal(await tab.value(steps), before);
      await finish(cover);
      await tab.send('Page.bringToFront');
      await tab.until(`${steps} > ${before}`);

      for (const hertz of [30, 144]) {
        const taken = await tab.value(`{ const first = ${steps}; for (let i = 0; i < ${hertz}; i++) game.advance(1 / ${hertz}); ${steps} - first }`);
        assert.ok(Math.abs(taken - 60) <= 1, `${taken} steps at ${hertz} Hz`);
      }
      await finish(tab);
    },

    /** Its first level leads on when the player walks right. It prints what the page shows, and saves the run beside it. */
    async playtest() {
      const tab = await start(files[0], 480, 360);
      const title = await tab.value('document.title');
      await tab.value('{ const { start } = AudioBufferSourceNode.prototype; AudioBufferSourceNode.prototype.start = function () { globalThis.heard = this.buffer.duration; start.call(this); } }');
      await send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: dirname(files[0]) });
      await tab.click('canvas');
      await tab.key('KeyD', true);
      const outcome = await tab.until('document.querySelector("#outcome").textContent');
      await tab.until(`game.attempt.entry.name !== ${JSON.stringify(title)} && ${steps} > 10`);
      const counters = await tab.value('document.querySelector("#counters").textContent');
      await tab.click('#open');
      const paused = await tab.value(steps);
      await tab.frames(5);
      assert.equal(await tab.value(steps), paused);
      await tab.click('#save');
      for (let i = 0; i < 1000 && !existsSync(`${dirname(files[0])}/${title}.boxwright-run`); i++) await sleep(20);
      console.log(JSON.stringify({ title, outcome, counters, heard: await tab.value('globalThis.heard > 0') }));
      await finish(tab);
    },

    /** Prints its title and words, and how the runs that follow the file come out. */
    async words() {
      const tab = await start(files[0], 320, 180);
      await tab.frames(2);
      console.log(await tab.value('[document.title, document.body.innerText, document.scripts.length].join("\\n")'));
      for (const id of files.slice(1)) console.log(await play(tab, id), await tab.frames(2).then(() => tab.value('document.body.innerText')));
      await finish(tab);
    },
  })[scene]();
});
