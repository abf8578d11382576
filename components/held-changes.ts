/** Work that elements put off, to do once for many changes: in a microtask, or sooner if layout needs it. */
const held = new Set<() => void>();
const sources: (() => void)[] = [];

export function hold(task: () => void): void {
  if (held.size === 0) queueMicrotask(flushHeldChanges);
  held.add(task);
}

/** Adds a function that finds changes which the browser has not told of yet. */
export function addChangeSource(collect: () => void): void {
  sources.push(collect);
}

export function flushHeldChanges(): void {
  for (const collect of sources) collect();
  if (held.size === 0) return;
  for (const task of held) {
    held.delete(task);
    task();
  }
}
