import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { DATA, ROOT, Visit } from './browser.js';

// The start is at (3, 3), facing east, and the north wall's face is at z = 2.
const CORRIDOR = { name: 'corridor.txt', mimeType: 'text/plain', buffer: Buffer.from('############\n#S........E#\n############\n') };
const MENU = 'Wallslide (menu)';

test('the campaign starts, with the pointer locked and sound on, and pauses when the page is hidden', async (t) => {
  const visit = await Visit.begin(t, { before: () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (/** @type {Parameters<typeof start>} */ ...when) {
      document.body.dataset.sound = this.context.state;
      start.apply(this, when);
    };
  } });
  await visit.shows(MENU);
  await visit.shoot('1-title');
  await visit.press('Enter');
  await visit.shows(' - Wallslide');
  await visit.click(400, 200);
  await visit.page.waitForFunction(() => document.pointerLockElement);
  await visit.page.keyboard.down('w');
  await visit.page.waitForFunction(() => document.body.dataset.sound === 'running');
  await visit.shoot('2-campaign');
  await visit.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await visit.shows('(paused)');
  await visit.page.click('#fullscreen');
  await visit.page.waitForFunction(() => document.fullscreenElement);
});

test('an endless maze is drawn in the preset that a graphics card gets', async (t) => {
  const visit = await Visit.begin(t, { context: { viewport: { width: 560, height: 350 } } });
  await visit.shows(MENU);
  await visit.press('ArrowDown', 'ArrowDown', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'Enter');
  await visit.shows('Maze 1 - Wallslide');
  await visit.write('/wallslide/.config/wallslide/config.toml', Buffer.from('[video]\npreset = "high"\n'));
  await visit.frames(12);
  await visit.shoot('2-high');
  assert.match((await visit.run(['config', '--explain'])).lines.join(), /preset = "high"/);
  assert.doesNotMatch(visit.said.join(), /warning|error/i);
});

test('a wall pushes the player off by the factor, which is tuned live and survives a reload', async (t) => {
  const visit = await Visit.begin(t);
  await visit.shows(MENU);
  await visit.pick(CORRIDOR);
  await visit.shows('corridor - Wallslide');
  await visit.page.keyboard.down('a');
  await visit.comesTo(({ z }) => Math.abs(z - 2.4) < 1e-6);
  await visit.press(']', ']');
  await visit.comesTo(({ z }) => Math.abs(z - 2.5) < 1e-6);
  await visit.page.keyboard.up('a');
  await visit.press('F1');
  await visit.shoot('3-tuning');
  await visit.click(582, 14); // Save.
  await visit.page.waitForTimeout(1000);
  await visit.page.reload();
  await visit.shows(MENU);
  assert.match((await visit.run(['config', '--explain'])).lines.join(), /push_factor = 0.2/);
  assert.match(await visit.read(`${DATA}/progress.toml`), /corridor.txt/);
});

test('a level is edited, saved, downloaded, kept over a reload, and walked by a friend from its link', async (t) => {
  const visit = await Visit.begin(t);
  await visit.shows(MENU);
  await visit.press('ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
  await visit.shows('(editor)');
  await visit.click(40, 242); // The red key.
  await visit.click(300, 290);
  await visit.press('Escape', 'Escape');
  await visit.click(720, 143); // The push factor's slider.
  await visit.shoot('4-editor');
  await visit.press('Tab', '3');
  await visit.click(300, 120); // Floor, from above.
  await visit.press('Control+s');
  const [download] = await Promise.all([visit.page.waitForEvent('download'), visit.page.click('#download')]);
  const text = readFileSync(await download.path(), 'utf8');
  assert.match(text, /red"|#\.*r\.*#/);
  assert.match(text, /#\.#/);
  assert.match(text, /push_factor = 0\.[3-6]/);
  await visit.page.click('#link');
  await visit.tells('The link is copied');
  const link = await visit.page.evaluate(() => navigator.clipboard.readText());
  await visit.page.reload();
  await visit.shows('My level - Wallslide');
  assert.equal(await visit.read(`${DATA}/levels/my-level.toml`), text);
  await visit.page.goto('about:blank');

  const friend = await Visit.begin(t, { fragment: new URL(link).hash });
  await friend.shows('My level - Wallslide');
  await friend.shoot('5-link');
  assert.equal(await friend.page.evaluate(() => Reflect.get(globalThis, 'wallslide').sharedLevel().text), text);
});

test('the pinned recordings give the same hashes, and every kind of file opens', async (t) => {
  const visit = await Visit.begin(t);
  await visit.shows(MENU);
  const pins = [...readFileSync(`${ROOT}tests/game/replay/pinned_test.cpp`, 'utf8').matchAll(/\{"(\w+)", \d+, Outcome[^}]*\}, 0x(\w{16})/g)];
  assert.equal(pins.length, readdirSync(`${ROOT}tests/game/replay/recordings`).length);
  for (const [, name, hash] of pins) {
    await visit.write('/pinned.rec', readFileSync(`${ROOT}tests/game/replay/recordings/${name}.rec`));
    assert.match((await visit.run(['sim', '--replay', '/pinned.rec', '--json'])).lines.join(), new RegExp(`"hash":"${hash}"`), name);
  }
  const samples = ['image/maze.png', 'image/maze.jpg', 'image/maze.gif', 'image/maze.xpm', 'model/room.glb', 'model/room.fbx', 'model/room.dae',
    'model/floor.obj', 'model/floor.stl', 'tiled/zstd.tmx', 'tiled/gzip.tmj', 'cub3d/doors.cub', 'text/lines.txt', 'text/table.csv',
    'text/binary.maz', 'json/cells.json', 'svg/lines.svg', 'ldtk/intgrid.ldtk', 'quake/machines.map'];
  for (const sample of samples) {
    await visit.write(`/${sample.split('/')[1]}`, readFileSync(`${ROOT}tests/fuzz/seeds/${sample}`));
    assert.match((await visit.run(['check', `/${sample.split('/')[1]}`, '--json'])).lines.join(), /"boxes":[1-9]/, sample);
  }
});

test('mazes are pasted and dropped with their side files, and bad input is refused as text', async (t) => {
  const visit = await Visit.begin(t, { fragment: '#level1=AAAA' });
  await visit.tells('cut short');
  await visit.page.evaluate(() => navigator.clipboard.writeText('#######\n#S...E#\n#######\n'));
  await visit.press('Control+v');
  await visit.shows('pasted - Wallslide');
  const level = 'format = 1\nname = "<img src=x onerror=alert(1)>"\ngrid = """\n#####\n#S.E#\n#####\n"""\n[textures]\nwall = "moss.png"\n';
  await visit.page.evaluate(([text, picture]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(picture)], 'moss.png'));
    dataTransfer.items.add(new File([text], 'mossy.toml'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, /** @type {const} */ ([level, [...readFileSync(`${ROOT}tests/fuzz/seeds/image/maze.png`)]]));
  await visit.shows('<img src=x onerror=alert(1)> - Wallslide');
  await visit.shoot('6-dropped');
  assert.doesNotMatch(visit.said.join(), /placeholder/);
  await visit.pick({ ...CORRIDOR, buffer: Buffer.from(`${'#'.repeat(1101)}\n#S${'.'.repeat(1097)}E#\n${'#'.repeat(1101)}\n`) });
  await visit.tells('1025');
  await visit.page.evaluate((code) => (location.hash = `#level1=${code}`), deflateSync(Buffer.alloc(1 << 21)).toString('base64url'));
  await visit.tells('262144 bytes at most');
});

test('two thumbs walk and look on a phone, with storage refused', async (t) => {
  const visit = await Visit.begin(t, {
    context: { viewport: { width: 740, height: 360 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true },
    before: () => Object.defineProperty(globalThis, 'indexedDB', { get() { throw new Error('refused'); } }),
  });
  await visit.shows(MENU);
  assert.match(await visit.page.innerText('#note'), /keeps nothing/);
  await visit.pick(CORRIDOR);
  await visit.shows('corridor - Wallslide');
  const screen = await visit.page.context().newCDPSession(visit.page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 120, y: 240, id: 0 }, { x: 500, y: 200, id: 1 }] });
  await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 120, y: 190, id: 0 }, { x: 530, y: 200, id: 1 }] });
  await visit.comesTo(({ x, yaw }) => x > 4 && yaw > 92);
  await visit.shoot('7-phone');
});

test('a gamepad works the menus and walks', async (t) => {
  const visit = await Visit.begin(t, { before: () => {
    const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [{ pressed: false }] };
    Object.assign(globalThis, { pad });
    navigator.getGamepads = () => /** @type {Gamepad[]} */ (/** @type {unknown} */ ([pad]));
  } });
  await visit.shows(MENU);
  await visit.page.evaluate(() => (Reflect.get(globalThis, 'pad').buttons[0].pressed = true));
  await visit.shows(' - Wallslide');
  await visit.pick(CORRIDOR);
  await visit.shows('corridor - Wallslide');
  await visit.page.evaluate(() => (Reflect.get(globalThis, 'pad').axes[1] = -1));
  await visit.comesTo(({ x }) => x > 4);
});

test('a browser with no WebGL 2 is told so', async (t) => {
  const visit = await Visit.begin(t, { before: () => void (HTMLCanvasElement.prototype.getContext = () => null) });
  await visit.page.getByText('needs WebGL 2').waitFor();
  await visit.shoot('8-no-webgl');
});
