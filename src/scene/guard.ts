import { headlessPlatform } from '../platform/headless-platform.ts';
import type { Model } from '../properties/model.ts';
import { reasonOf } from './hooks.ts';
import { NODE, type SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';

/** An object, a component or a system. */
interface HookOwner extends Model {
  readonly [NODE]?: SceneNode;
  active?: boolean;
  enabled?: boolean;
  readonly game: { readonly [NODE]: SceneNode } | null;
}

const MOST_REMEMBERED = 32;
const reported = new WeakMap<object, Set<string>>();

/** Whether this is the first time that a source has this to say. */
export function isNews(source: object, message: string): boolean {
  const messages = reported.get(source) ?? new Set();
  if (messages.has(message)) return false;
  if (messages.size >= MOST_REMEMBERED) messages.clear();
  reported.set(source, messages.add(message));
  return true;
}

export function report(stage: Stage | undefined, source: object, message: string, error?: unknown): void {
  if (isNews(source, message)) (stage?.platform ?? headlessPlatform).report({ source, message, error });
}

/** Stopping an owner is itself a write, and its `onFieldChanged` may be the hook that throws. */
const stopping = new Set<HookOwner>();

/** Reports a hook that threw, and stops its owner so that it cannot throw on every frame. */
export function hookFailed(
  owner: HookOwner,
  hook: string,
  error: unknown,
  stage = owner.game?.[NODE].stage,
): void {
  if (stopping.has(owner)) return;
  const isObject = NODE in owner;
  const outcome = isObject ? 'It is now inactive.' : 'It is now disabled.';
  report(stage, owner, `${owner.toString()} ${hook} threw "${reasonOf(error)}". ${outcome}`, error);
  stopping.add(owner);
  if (isObject) owner.active = false;
  else owner.enabled = false;
  stopping.delete(owner);
}

type HookName<Owner> = { [Name in keyof Owner]: Name extends `on${string}` ? Name : never }[keyof Owner];

/** Reports an async hook that rejects, as if it had thrown. */
export function watchResult(owner: HookOwner, hook: string, result: unknown): void {
  if (!(result instanceof Promise)) return;
  const stage = owner.game?.[NODE].stage;
  result.catch((error: unknown) => hookFailed(owner, hook, error, stage));
}

/** Calls a user's hook. Whatever it throws, the queue and the frame go on. */
export function guard<Owner extends HookOwner>(
  owner: Owner,
  hook: (HookName<Owner> | 'onFieldChanged') & string,
  first?: unknown,
  second?: unknown,
): void {
  try {
    const result = (owner as unknown as Record<string, (a: unknown, b: unknown) => unknown>)[hook](
      first,
      second,
    );
    if (result !== undefined) watchResult(owner, hook, result);
  } catch (error) {
    hookFailed(owner, hook, error);
  }
}
