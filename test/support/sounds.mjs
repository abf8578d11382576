const HEADER = Buffer.from('UklGRiQBAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQABAAA=', 'base64');

/** A WAV file of 256 silent samples. */
export const SILENCE = Buffer.concat([HEADER, Buffer.alloc(256, 128)]);
