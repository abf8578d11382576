const PREFIX = '#markup=';
/** A short link can unpack to far more than a page can hold. */
const MOST_BYTES = 1_000_000;
const TOO_LONG = 'A link holds no more than the limit of 1,000,000 bytes of markup.';

export const holdsMarkup = (hash) => hash.startsWith(PREFIX);

export async function hashFor(markup) {
  const text = new Blob([markup]);
  if (text.size > MOST_BYTES) throw new RangeError(`${TOO_LONG} Download this instead.`);
  const packed = await new Response(
    text.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined if there is too much. */
async function readWithinLimit(stream) {
  const reader = stream.getReader();
  const chunks = [];
  for (let size = 0; size <= MOST_BYTES; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
  }
  return undefined;
}

async function unpack(base64) {
  const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
  return readWithinLimit(packed.stream().pipeThrough(new DecompressionStream('deflate')));
}

export async function markupIn(hash) {
  const markup = await unpack(hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/')).catch(
    (cause) => {
      throw new Error('This link is damaged or cut short. Ask for it again.', { cause });
    },
  );
  if (markup === undefined) throw new RangeError(TOO_LONG);
  return markup;
}
