// A level in the address's fragment: its native text, deflated, in base64url. A fragment is never sent to the host.

const PREFIX = '#level1='; // The digit is the format's version.
const MOST_CHARACTERS = 8000; // Longer addresses are cut by mail and chat programs.
const MOST_TEXT_BYTES = 262144;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
async function through(bytes, stream) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const parts = [];
  for (let size = 0, part; (part = (await reader.read()).value);) {
    size += part.length;
    if (size > MOST_TEXT_BYTES) throw new RangeError(`A link may hold a level of ${MOST_TEXT_BYTES} bytes at most.`);
    parts.push(part);
  }
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

/** @param {string} text */
export async function fragmentOf(text) {
  const bytes = new TextEncoder().encode(text);
  const packed = bytes.length <= MOST_TEXT_BYTES ? await through(bytes, new CompressionStream('deflate')) : bytes;
  if (packed.length * 4 / 3 > MOST_CHARACTERS) {
    throw new RangeError(`This level is too large for a link, which may have ${MOST_CHARACTERS} characters. Download it instead.`);
  }
  return PREFIX + btoa(String.fromCharCode(...packed)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/**
 * @param {string} fragment
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} Nothing if it holds no level.
 */
export async function levelIn(fragment) {
  if (!fragment.startsWith('#level')) return undefined;
  if (!fragment.startsWith(PREFIX)) throw new Error('This link was made by a newer Wallslide.');
  const code = fragment.slice(PREFIX.length);
  if (code.length > MOST_CHARACTERS + 1) throw new RangeError(`A link may have ${MOST_CHARACTERS} characters at most.`);
  try {
    const packed = Uint8Array.from(atob(code.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
    return await through(packed, new DecompressionStream('deflate'));
  } catch (failure) {
    throw failure instanceof RangeError ? failure : new Error('This link has been cut short or changed on its way.');
  }
}
