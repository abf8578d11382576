import type { Model } from '../properties/model.ts';

declare const crypto: { getRandomValues(array: Uint8Array): Uint8Array };

const uuids = new WeakMap<Model, string>();
/** A scene that is loaded twice has each of its uuids twice. */
const holders = new Map<string, WeakRef<Model>[]>();
const cleaner = new FinalizationRegistry<string>((uuid) => {
  const alive = holders.get(uuid)?.filter((holder) => holder.deref() !== undefined) ?? [];
  if (alive.length > 0) holders.set(uuid, alive);
  else holders.delete(uuid);
});

const HEX_BYTES = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, '0'));
const randomBytes = new Uint8Array(4096);
let bytesUsed = randomBytes.length;

/** Version 4. `crypto.randomUUID` is missing on plain http. */
export function newUuid(): string {
  if (bytesUsed === randomBytes.length) {
    crypto.getRandomValues(randomBytes);
    bytesUsed = 0;
  }
  const bytes = randomBytes.subarray(bytesUsed, (bytesUsed += 16));
  bytes[6] = (bytes[6] & 0x0f) | 0x40;
  bytes[8] = (bytes[8] & 0x3f) | 0x80;
  const digits = Array.from(
    bytes,
    (byte, index) => (index >= 4 && index <= 10 && index % 2 === 0 ? '-' : '') + HEX_BYTES[byte],
  );
  return digits.join('');
}

export function assignUuid(model: Model, uuid: string): string {
  if (uuids.get(model) === uuid) return uuid;
  uuids.set(model, uuid);
  holders.set(uuid, [...(holders.get(uuid) ?? []), new WeakRef(model)]);
  cleaner.register(model, uuid);
  return uuid;
}

export function renewUuid(model: Model): string {
  return assignUuid(model, newUuid());
}

/** Made when it is first asked for, so that objects which are never saved pay nothing. */
export function uuidOf(model: Model): string {
  return uuids.get(model) ?? renewUuid(model);
}

export function existingUuidOf(model: Model): string | undefined {
  return uuids.get(model);
}

/** The latest model with that uuid that passes a test. */
export function findByUuid(uuid: string, test: (model: Model) => boolean): Model | undefined {
  return holders
    .get(uuid)
    ?.map((holder) => holder.deref())
    .findLast((model) => model !== undefined && uuids.get(model) === uuid && test(model));
}
