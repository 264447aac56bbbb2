// Opens a game that has a folder of its own, and leaves a picture before and after a walk: `sample.mjs URL PICTURE`
import assert from 'node:assert/strict';
import { withBrowser } from './browser.mjs';

const [url, picture] = process.argv.slice(2);
await withBrowser(async (open) => {
  const tab = await open(url);
  await tab.until('!!document.querySelector("canvas")');
  // A level that stands still looks the same from frame to frame, once its pictures are there.
  for (let tries = 0, before, now = ''; now !== before || tries < 3; await tab.frames(10)) {
    assert.deepEqual(tab.errors, []);
    assert.ok(++tries < 30, 'The picture keeps changing.');
    [before, now] = [now, `${tab.requests.length} ${(await tab.send('Page.captureScreenshot')).data}`];
  }
  await tab.shoot(`${picture}.png`);
  await tab.key('ArrowRight', true);
  await tab.frames(40);
  await tab.shoot(`${picture}-walked.png`);
  assert.deepEqual(tab.errors, []);
}, ['--allow-file-access-from-files']);
