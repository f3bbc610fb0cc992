// The user's files. The game's home folder is kept in IndexedDB, and mazes that come in are put there.

/**
 * @typedef {object} FileSystem Emscripten's.
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(type: unknown, options: object, path: string) => void} mount
 * @property {(path: string) => void} unmount
 * @property {(populate: boolean, done: (failure: unknown) => void) => void} syncfs
 * @property {{IDBFS: unknown}} filesystems
 *
 * @typedef {{name: string, blob: Blob}} Incoming `name` may have folders before it.
 */

export const HOME = '/wallslide';
const MOST_BYTES = 64 << 20; // Of the files that come together. The game has a limit for each.
const MOST_FILES = 500;
const STORAGE_PATIENCE = 5000; // Milliseconds.

/**
 * @param {FileSystem} fs
 * @returns {Promise<boolean>} Whether it is kept. If not, it lasts as long as the page.
 */
export async function mountHome(fs) {
  fs.mkdirTree(HOME);
  fs.mount(fs.filesystems.IDBFS, { autoPersist: true }, HOME);
  try {
    await new Promise((resolve, reject) => {
      if (!indexedDB) reject(new Error('no storage'));
      else fs.syncfs(true, (failure) => (failure ? reject(failure) : resolve(undefined)));
      setTimeout(reject, STORAGE_PATIENCE);
    });
    return true;
  } catch {
    fs.unmount(HOME);
    return false;
  }
}

/**
 * FNV-1a, so that the same files go to the same folder, and take no more room.
 * @param {Uint8Array[]} parts
 */
function hashOf(parts) {
  let hash = 0x811c9dc5;
  for (const part of parts) for (const byte of part) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * Puts files that came together into a folder of their own.
 * @param {FileSystem} fs
 * @param {Incoming[]} files
 * @returns {Promise<string[]>} Their paths.
 */
export async function store(fs, files) {
  const size = files.reduce((sum, { blob }) => sum + blob.size, 0);
  if (size > MOST_BYTES || files.length > MOST_FILES) {
    throw new RangeError(`That is too large for a browser; the limit is ${MOST_BYTES >> 20} MB in ${MOST_FILES} files.`);
  }
  const contents = await Promise.all(files.map(async ({ blob }) => new Uint8Array(await blob.arrayBuffer())));
  const folder = `${HOME}/opened/${hashOf(contents)}`;
  return files.map(({ name }, index) => {
    const path = [folder, ...name.split('/').filter((part) => part && part !== '..')].join('/');
    fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
    fs.writeFile(path, contents[index]);
    return path;
  });
}

/**
 * @param {FileSystemEntry} entry
 * @param {Incoming[]} found
 */
async function gather(entry, found) {
  if (entry.isFile) {
    const blob = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    found.push({ name: entry.fullPath, blob });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const next = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; found.length <= MOST_FILES && (batch = await next()).length > 0;) {
    for (const child of batch) await gather(child, found);
  }
}

/**
 * What was dropped or pasted: files, folders, or a maze as text.
 * @param {DataTransfer} transfer
 * @returns {Promise<Incoming[]>}
 */
export async function filesIn(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry()).filter((entry) => entry !== null);
  const files = [...transfer.files].map((blob) => ({ name: blob.name, blob }));
  const text = transfer.getData('text/plain');
  if (entries.some((entry) => entry.isDirectory)) {
    /** @type {Incoming[]} */
    const found = [];
    for (const entry of entries) await gather(entry, found);
    return found;
  }
  return files.length === 0 && text ? [{ name: 'pasted.txt', blob: new Blob([text]) }] : files;
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/toml' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
