// Starts the page, and connects its words and buttons to the game.
import { ifFound, init } from '../web/library.js';
import { unpack } from './archive.js';
import { Game } from './game.js';
import { addTouchControls } from './touch.js';

const element = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const canvas = /** @type {HTMLCanvasElement} */ (element('canvas'));
const menu = /** @type {HTMLDialogElement} */ (element('dialog'));
const title = document.title;
const keysHelp = 'Arrows or WASD move · Space jumps · E acts · Q dashes\nA gamepad works too.';

/** @param {string} selector @param {string} words */
function show(selector, words) {
  if (element(selector).textContent !== words) element(selector).textContent = words;
}

/** @param {Game} game */
function outcomeOf({ verdict, attempt, next }) {
  if (verdict || !attempt?.finish) return verdict;
  return `Finished in ${attempt.finish.seconds.toFixed(2)} s\n${next ? `Next: ${next.name}` : 'The menu ☰ saves your run.'}`;
}

/** @param {Game} game @param {string[]} notices */
function showState(game, notices) {
  const { attempt, isWaiting } = game;
  if (!attempt) return;
  const setting = (/** @type {string} */ key) => ifFound(() => attempt.player?.exists && attempt.player.controllerSetting(key));
  const hint = element('#touch').hidden ? 'Arrow keys and Space' : 'Touch the pad';
  show('#counters', [...isWaiting ? [] : attempt.world.counters].map(([name, value]) => `${name} ${Number(value.toPrecision(10))}`).join('     '));
  show('#outcome', outcomeOf(game));
  show('#hint', isWaiting ? [hint, ...notices].join('\n') : '');
  element('#dash').hidden = !setting('dashSpeed');
}

/** @param {string} name @param {string} content */
function download(name, content) {
  const link = Object.assign(document.createElement('a'), { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {Game} game @param {import('./archive.js').Archive} archive */
function connectMenu(game, { levels, notices }) {
  const restart = () => game.attempt && game.start(game.attempt.entry, game.attempt.counters);
  const open = () => {
    game.controls.releaseAll();
    game.speaker.endLoops();
    menu.showModal();
  };
  const choices = {
    resume: () => {},
    restart,
    replay: () => game.start(levels[0]),
    save: () => download(`${title}.boxwright-run`, game.runText),
    sound: () => {
      game.speaker.isMuted = !game.speaker.isMuted;
      show('#sound', game.speaker.isMuted ? 'Turn Sound On' : 'Turn Sound Off');
    },
    fullscreen: () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()),
  };
  for (const [id, choose] of Object.entries(choices))
    element(`#${id}`).onclick = () => {
      menu.close();
      choose();
    };
  element('#open').onclick = open;
  element('#replay').hidden = levels.length < 2;
  element('#fullscreen').hidden = !document.fullscreenEnabled;
  // Otherwise the space bar would press the button that has the focus.
  menu.onclose = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  show('h1', title);
  show('small', [keysHelp, ...notices].join('\n'));
  addEventListener('keydown', (event) => {
    if (menu.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.code === 'KeyR') restart();
    if (event.code !== 'Escape') return;
    event.preventDefault();
    open();
  });
}

/** @param {Game} game @param {string[]} notices */
function runFrames(game, notices) {
  /** @type {number | undefined} */
  let before;
  addEventListener('visibilitychange', () => {
    before = undefined;
    game.controls.releaseAll();
  });
  requestAnimationFrame(function frame(now) {
    requestAnimationFrame(frame);
    try {
      if (!menu.open && !document.hidden) game.advance((now - (before ?? now)) / 1000);
    } catch (error) {
      game.verdict = /** @type {Error} */ (error).message;
    }
    before = now;
    const [width, height] = [innerWidth, innerHeight].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    game.paint(width, height);
    showState(game, notices);
  });
}

/** `#run=ID` plays that saved run, and tells in the title how it has come out. @param {Game} game @param {import('./archive.js').Archive} archive */
async function followAddress(game, archive) {
  const { hash } = location;
  const id = new URLSearchParams(hash.slice(1).replaceAll('+', '%2B')).get('run');
  document.title = title;
  if (id === null) return void await game.start(archive.levels[0]);
  const step = await game.playSaved(id).catch((error) => void (game.verdict = error.message));
  if (location.hash === hash) document.title = step === undefined ? 'lost' : `won at step ${step}`;
}

try {
  const archive = await unpack(element('#archive').textContent);
  await init(archive.read('boxwright.wasm'));
  const game = new Game(archive, canvas);
  // For the browser's console, and for tests.
  Object.assign(globalThis, { game });
  addTouchControls(element('#touch'), game.controls);
  connectMenu(game, archive);
  runFrames(game, archive.notices);
  addEventListener('hashchange', () => followAddress(game, archive));
  await followAddress(game, archive);
} catch (error) {
  show('#outcome', `This game cannot start. ${/** @type {Error} */ (error).message}`);
  throw error;
}
