/** The method that tells the kit's own classes of mounting and unmounting, whatever a subclass does with the hooks. */
export const MOUNTED = Symbol('mounted');

/** What every hook is until it is overridden, so that the engine can tell who needs no call. */
export function noHook(): void {}

/**
 * Gives a class empty hooks that the engine looks for once, at mounting. Assigning one on an instance
 * later still takes effect, through `assigned`.
 */
export function declareWatchedHooks<Instance extends object>(
  prototype: Instance,
  names: readonly (keyof Instance & string)[],
  assigned: (instance: Instance) => void,
): void {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get: () => noHook,
      set(this: Instance, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true, configurable: true });
        if (!Object.hasOwn(this, 'constructor')) assigned(this);
      },
    });
  }
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
