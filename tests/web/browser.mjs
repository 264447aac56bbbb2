// Works Chromium through its debugging pipe. It can reach no host.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';

class Tab {
  /** Errors and warnings of the console, and what was thrown. */
  errors = [];
  requests = [];

  constructor(send, targetId) { Object.assign(this, { send, targetId }); }

  hear({ method, params }) {
    if (method === 'Runtime.exceptionThrown') this.errors.push(params.exceptionDetails.exception?.description ?? params.exceptionDetails.text);
    if (method === 'Runtime.consoleAPICalled' && params.type === 'error') this.errors.push(params.args[0].value);
    if (method === 'Log.entryAdded' && params.entry.level === 'error') this.errors.push(`${params.entry.text} ${params.entry.url ?? ''}`);
    if (method === 'Network.requestWillBeSent' && !params.request.url.startsWith('data:')) this.requests.push(params.request.url);
  }

  async value(expression) {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true });
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  async until(expression) {
    for (const end = Date.now() + 120000; Date.now() < end && !this.errors.length; await sleep(20)) {
      const value = await this.value(expression).catch(() => undefined);
      if (value) return value;
    }
    throw new Error(`It never came true: ${expression}\n${this.errors.join('\n')}`);
  }

  frames(count) {
    return this.value(`(async () => { for (let i = 0; i < ${count}; i++) await new Promise(requestAnimationFrame); })()`);
  }

  key(code, isDown) { return this.send('Input.dispatchKeyEvent', { type: isDown ? 'keyDown' : 'keyUp', code, key: code }); }
  resize(width, height, deviceScaleFactor = 1) {
    return this.send('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor, mobile: false });
  }

  async middleOf(selector) {
    return this.value(`(({x, y, width, height}) => ({x: x + width / 2, y: y + height / 2}))(document.querySelector('${selector}').getBoundingClientRect())`);
  }

  async click(selector) {
    const point = await this.middleOf(selector);
    for (const type of ['mousePressed', 'mouseReleased']) await this.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1 });
  }

  async shoot(file) { writeFileSync(file, (await this.send('Page.captureScreenshot')).data, 'base64'); }
}

/** Calls `use` with a function that opens a tab, and with one that sends a command to the browser itself. */
export async function withBrowser(use, options = []) {
  const profile = mkdtempSync(`${tmpdir()}/boxwright-browser-`);
  // Chromium's sandbox does not start for root.
  const browser = spawn('chromium', ['--headless', '--remote-debugging-pipe', `--user-data-dir=${profile}`, '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader', '--disable-background-networking', '--host-resolver-rules=MAP * ~NOTFOUND', '--no-proxy-server',
    '--hide-scrollbars', ...process.getuid() === 0 ? ['--no-sandbox'] : [], ...options], { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
  const ended = new Promise((resolve) => { browser.on('close', resolve); });
  const [waiting, tabs] = [[], new Map()];
  let unread = '';
  browser.stdio[4].setEncoding('utf8').on('data', (chunk) => {
    const messages = (unread + chunk).split('\0');
    unread = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text)))
      if ('id' in message) waiting[message.id](message);
      else tabs.get(message.sessionId)?.hear(message);
  });
  const send = (method, params = {}, sessionId = undefined) => new Promise((resolve, reject) => {
    const id = waiting.push(({ result, error }) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result))) - 1;
    browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
  });
  const open = async (url, width = 960, height = 540) => {
    const { targetId } = await send('Target.createTarget', { url: 'about:blank' });
    const { sessionId } = await send('Target.attachToTarget', { targetId, flatten: true });
    const tab = new Tab((method, params) => send(method, params, sessionId), targetId);
    tabs.set(sessionId, tab);
    await Promise.all([...['Runtime', 'Log', 'Network'].map((domain) => tab.send(`${domain}.enable`)), tab.resize(width, height)]);
    await tab.send('Page.navigate', { url });
    return tab;
  };
  try {
    await use(open, send);
  } finally {
    send('Browser.close').catch(() => browser.kill());
    await ended;
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
