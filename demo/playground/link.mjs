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

export async function markupIn(hash) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, stream) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError(TOO_LONG);
      stream.enqueue(chunk);
    },
  });
  try {
    const base64 = hash.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/');
    const packed = new Blob([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
    return await new Response(
      packed.stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
    ).text();
  } catch (cause) {
    throw new Error(size > MOST_BYTES ? TOO_LONG : 'This link is damaged or cut short. Ask for it again.', {
      cause,
    });
  }
}
