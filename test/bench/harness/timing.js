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
