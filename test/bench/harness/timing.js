/** The mean time of `action`, over as many calls as fit in about `budget` milliseconds. */
export function timeRepeatedly(action, budget = 60) {
  let calls = 0;
  const start = performance.now();
  let elapsed = 0;
  for (let batch = 1; elapsed < budget; batch = Math.ceil(calls / 4)) {
    for (let call = 0; call < batch; call++) action(calls++);
    elapsed = performance.now() - start;
  }
  return elapsed / calls;
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** Resolves when the next frame has been handed to the browser. */
export async function settle() {
  await nextFrame();
  await new Promise((resolve) => setTimeout(resolve));
}

/** Empties the page, so that the next turn does not pay for this one's garbage. */
export async function clear() {
  document.body.replaceChildren();
  await new Promise((resolve) => setTimeout(resolve, 150));
  globalThis.gc();
}
