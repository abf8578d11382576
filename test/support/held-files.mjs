/** Holds back the answer to any address with `?held=<key>` until `/release?held=<key>` is fetched. */
export function heldFiles() {
  const gates = new Map();
  const gateOf = (key) => {
    if (!gates.has(key)) {
      const gate = {};
      gate.opened = new Promise((resolve) => (gate.open = resolve));
      gates.set(key, gate);
    }
    return gates.get(key);
  };
  return async (context, next) => {
    const key = context.query.held;
    if (key === undefined) return next();
    if (context.path === '/release') {
      gateOf(key).open();
      context.status = 204;
      return undefined;
    }
    await gateOf(key).opened;
    return next();
  };
}
