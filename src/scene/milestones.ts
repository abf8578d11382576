import { LoadState, type SceneNode } from './scene-node.ts';

export type Milestone = 'loaded' | 'mounted' | 'removed';

interface Waiting {
  promise: Promise<void>;
  resolve(): void;
  reject(error: unknown): void;
}

/** The promises that someone has asked an object for. Most objects never get any. */
export class Milestones {
  loadError: unknown;
  private readonly waiting: Partial<Record<Milestone, Waiting>> = {};

  promise(milestone: Milestone): Promise<void> {
    if (this.waiting[milestone] === undefined) {
      const waiting = {} as Waiting;
      waiting.promise = new Promise((resolve, reject) => Object.assign(waiting, { resolve, reject }));
      // A failure has been reported already, so it must not come again as an unhandled rejection.
      waiting.promise.catch(() => {});
      this.waiting[milestone] = waiting;
    }
    return this.waiting[milestone].promise;
  }

  reach(milestone: Milestone): void {
    this.waiting[milestone]?.resolve();
    this.waiting[milestone] = undefined;
  }

  fail(error: unknown): void {
    this.loadError = error;
    this.waiting.loaded?.reject(error);
    this.waiting.mounted?.reject(error);
  }
}

export function milestonesOf(node: SceneNode): Milestones {
  return (node.ownExtras.milestones ??= new Milestones());
}

export function awaitMilestone(node: SceneNode, milestone: Milestone, isReached: boolean): Promise<void> {
  if (isReached) return Promise.resolve();
  const milestones = milestonesOf(node);
  const promise = milestones.promise(milestone);
  if (node.loadState === LoadState.Failed) milestones.fail(milestones.loadError);
  return promise;
}
