// Loads the game, starts it, and works the buttons under it.
/** @import {FileSystem, Incoming} from './files.js' */
import { element } from './events.js';
import { download, filesIn, HOME, mountHome, store } from './files.js';
import { fragmentOf, levelIn } from './link.js';
import { Page } from './page.js';

/**
 * @typedef {object} Game Emscripten's module.
 * @property {FileSystem} FS
 * @property {(words: string[]) => number} callMain
 * @property {() => {error?: string, name: string, text: string, textWithSettings: string, needsSideFiles: boolean}} sharedLevel
 */

const CLEAR_LINE = '\r\x1B[K'; // The game takes the console for a terminal.

/** How many pixels this browser can draw smoothly; 0 if it has no WebGL 2. */
function mostPixels() {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return 0;
  const name = gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 960 * 540 : 2560 * 1440;
}

/** @param {string} name */
async function fetched(name) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name} could not be loaded (status ${response.status}).`);
  return response;
}

/** @param {string[]} names Of the files whose sizes are in sizes.json. */
async function fetchWithProgress(names) {
  /** @type {HTMLProgressElement} */
  const bar = element('progress');
  /** @type {number[]} */
  const sizes = await (await fetched('sizes.json')).json();
  Object.assign(bar, { max: sizes.reduce((sum, size) => sum + size), value: 0, hidden: false });
  return Promise.all(names.map(async (name) => {
    const counter = new TransformStream({
      transform(part, out) {
        bar.value += part.length;
        element('status').textContent = `Loading: ${Math.floor(100 * bar.position)}%`;
        out.enqueue(part);
      },
    });
    return new Response((await fetched(name)).body?.pipeThrough(counter)).arrayBuffer();
  }));
}

/**
 * @param {Page} page
 * @param {(line: string) => void} printErr
 * @returns {Promise<Game>}
 */
async function loadGame(page, printErr) {
  const program = './wallslide.js';
  const [{ default: create }, [wasmBinary, data]] = await Promise.all([import(program), fetchWithProgress(['wallslide.wasm', 'wallslide.data'])]);
  /** @param {{ENV: Record<string, string>}} module */
  const setHome = (module) => Object.assign(module.ENV, { HOME });
  return create({ page, wasmBinary, printErr, getPreloadedPackage: () => data, preRun: [setHome], onAbort: () => page.end('The game has stopped on a fault.') });
}

/**
 * @param {Game} game
 * @param {Page} page
 */
function connect(game, page) {
  /** @param {string} text */
  const tell = (text) => page.events.add({ kind: 'news', text });
  /** @param {() => Promise<unknown>} work */
  const attempt = (work) => {
    element('game').focus();
    work().catch((failure) => tell(failure.message));
  };
  /** @param {Incoming[]} files */
  const open = async (files) => {
    for (const path of await store(game.FS, files)) page.events.add({ kind: 'drop', path });
  };
  const sharedLevel = () => {
    const level = game.sharedLevel();
    if (level.error) throw new Error(level.error);
    return level;
  };
  const openLink = async () => {
    const bytes = await levelIn(location.hash);
    if (bytes) await open([{ name: 'shared.toml', blob: new Blob([bytes]) }]);
  };
  const copyLink = async () => {
    const level = sharedLevel();
    history.replaceState(null, '', await fragmentOf(level.textWithSettings));
    const isCopied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
    tell((isCopied ? 'The link is copied' : 'The link is in the address bar') + (level.needsSideFiles ? ". It leaves out the level's own textures and models" : ''));
  };

  /** @type {HTMLInputElement} */
  const picker = element('picker');
  element('open').onclick = () => attempt(async () => picker.click());
  picker.onchange = () => attempt(() => open([...(picker.files ?? [])].map((blob) => ({ name: blob.name, blob }))).finally(() => (picker.value = '')));
  element('download').onclick = () => attempt(async () => download(sharedLevel().name, sharedLevel().text));
  element('link').onclick = () => attempt(copyLink);
  element('fullscreen').onclick = () => attempt(async () => page.setFullscreen(!page.isFullscreen()));
  addEventListener('dragover', (event) => event.preventDefault());
  /**
   * @param {Event} event
   * @param {DataTransfer | null} transfer
   */
  const take = (event, transfer) => {
    event.preventDefault();
    if (transfer) attempt(async () => open(await filesIn(transfer)));
  };
  addEventListener('drop', (event) => take(event, event.dataTransfer));
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('hashchange', () => attempt(openLink));
  attempt(openLink);
}

async function main() {
  const page = new Page(mostPixels());
  element('again').onclick = () => location.reload();
  element('status').textContent = 'Loading';
  if (page.mostPixels === 0) {
    element('status').textContent = 'Wallslide needs WebGL 2, and this browser has none, or has it switched off. Turn on hardware acceleration, or try another browser.';
    return;
  }
  try {
    let lastLine = '';
    const game = await loadGame(page, (line) => console.info((lastLine = line.replaceAll(CLEAR_LINE, ''))));
    const isKept = await mountHome(game.FS);
    element('note').textContent = isKept ? 'Drop or paste a maze to walk it' : 'This browser keeps nothing, so download what you make';
    if (game.callMain(['play']) !== 0) throw new Error(lastLine);
    connect(game, page);
    Object.assign(globalThis, { wallslide: game }); // For the browser's console.
  } catch (failure) {
    page.end(`The game could not start. ${failure instanceof Error ? failure.message : ''}`);
  }
}

await main();
