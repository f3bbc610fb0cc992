// The site in Chromium, served from a folder that is not the host's top, as a plain host would.
/** @import {BrowserContextOptions, Page} from 'playwright-core' */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { after } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
export const DATA = '/wallslide/.local/share/wallslide';

/** @type {Record<string, string>} */
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

const server = createServer((request, response) => {
  const name = /^\/some\/folder\/([\w.-]*)$/.exec(request.url ?? '')?.[1];
  const file = name === '' ? 'index.html' : name ?? '?';
  readFile(`${ROOT}build-web/site/${file}`).then(
    (bytes) => response.writeHead(200, { 'Content-Type': TYPES[extname(file)] ?? 'application/octet-stream' }).end(bytes),
    () => response.writeHead(404).end());
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
const site = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}/some/folder/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim(),
  args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader', '--disable-background-networking', '--disable-component-update'],
});
after(async () => {
  await browser.close();
  server.close();
});

/** One visitor, with storage of their own. */
export class Visit {
  /** @type {string[]} */
  faults = [];
  /** @type {string[]} */
  said = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(60000);
    page.on('pageerror', (fault) => this.faults.push(fault.message));
    page.on('request', (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(site) || this.faults.push(request.url()));
    page.on('console', (line) => (/GL_INVALID|WebGL: INVALID/.test(line.text()) ? this.faults : this.said).push(line.text()));
  }

  /**
   * @param {import('node:test').TestContext} test It fails if the page has a fault, or asks anything of another host.
   * @param {{fragment?: string, before?: () => void, context?: BrowserContextOptions}} [options]
   */
  static async begin(test, { fragment = '', before, context } = {}) {
    const own = await browser.newContext({ viewport: { width: 800, height: 486 }, permissions: ['clipboard-read', 'clipboard-write'], ...context });
    const visit = new Visit(await own.newPage());
    test.after(async () => {
      await own.close();
      assert.deepEqual(visit.faults, []);
    });
    if (before) await visit.page.addInitScript(before);
    await visit.page.goto(site + fragment);
    return visit;
  }

  /** @param {string} end Of the page's title. */
  async shows(end) {
    await this.page.waitForFunction((words) => 'wallslide' in globalThis && document.title.endsWith(words), end, { polling: 100 });
    await this.frames(3);
  }

  /** @param {string} words That the game has shown the user. */
  async tells(words) {
    for (let tries = 0; tries < 600 && !this.said.some((line) => line.includes(words)); ++tries) await this.page.waitForTimeout(100);
    assert.ok(this.said.some((line) => line.includes(words)), `${words} is not in ${this.said}`);
  }

  /** @param {(player: {x: number, z: number, yaw: number}) => boolean} isThere */
  async comesTo(isThere) {
    const player = () => this.page.evaluate(() => Reflect.get(globalThis, 'wallslide').player());
    for (let tries = 0; tries < 100 && !isThere(await player()); ++tries) await this.frames(1);
    assert.ok(isThere(await player()), JSON.stringify(await player()));
  }

  /** @param {number} count */
  async frames(count) {
    for (let frame = 0; frame < count; ++frame) {
      await this.page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 35)));
    }
  }

  /** @param {...string} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  async click(x, y) {
    await this.page.mouse.click(x, y);
    await this.frames(5);
  }

  /** @param {...(string | {name: string, mimeType: string, buffer: Buffer})} files */
  async pick(...files) {
    await this.page.setInputFiles('#picker', /** @type {string[]} */ (files));
  }

  /**
   * Runs one of the game's commands in the page.
   * @param {string[]} words
   */
  async run(words) {
    const from = this.said.length;
    const status = await this.page.evaluate((line) => Reflect.get(globalThis, 'wallslide').callMain(line), words);
    await this.frames(1);
    return { status, lines: this.said.slice(from) };
  }

  /** @param {string} path */
  read(path) {
    return this.page.evaluate((file) => Reflect.get(globalThis, 'wallslide').FS.readFile(file, { encoding: 'utf8' }), path);
  }

  /**
   * @param {string} path
   * @param {Buffer} bytes
   */
  write(path, bytes) {
    return this.page.evaluate(([file, list]) => {
      const { FS } = Reflect.get(globalThis, 'wallslide');
      FS.mkdirTree(file.slice(0, file.lastIndexOf('/')));
      FS.writeFile(file, new Uint8Array(list));
    }, /** @type {const} */ ([path, [...bytes]]));
  }

  /** @param {string} name */
  async shoot(name) {
    await this.page.screenshot({ path: `${ROOT}build-web/screenshots/${name}.png` });
  }
}
