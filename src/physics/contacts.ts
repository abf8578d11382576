import type { Contact as PlanckContact, World as PlanckWorld } from 'planck';
import { VIEW } from '../properties/model.ts';
import { broadcast, hasHook } from '../scene/component-system.ts';
import type { GameObject } from '../scene/game-object.ts';
import { NODE } from '../scene/scene-node.ts';
import { FIXTURES, type Collider } from './collider.ts';
import { hearersOf, Pair, type Contact } from './pair.ts';

const HOOKS = { enter: 'onCollisionEnter', stay: 'onCollisionStay', exit: 'onCollisionExit' } as const;
type Phase = keyof typeof HOOKS;

function isHeard(object: GameObject): boolean {
  return (
    object[VIEW] !== undefined ||
    hasHook(object, HOOKS.enter) ||
    hasHook(object, HOOKS.stay) ||
    hasHook(object, HOOKS.exit)
  );
}

/** Follows what touches what, and tells behaviours and elements after each step, when they may change anything. */
export class Contacts {
  /** Only those that someone hears of: a pile has thousands of contacts that no one asks about. */
  private readonly pairs = new Set<Pair>();
  private readonly pairsOf = new Map<Collider, Map<Collider, Pair>>();
  /** Those that have begun or ended since the last telling, and those with an `onCollisionStay`. */
  private readonly changed = new Set<Pair>();
  private readonly staying = new Set<Pair>();

  constructor(world: PlanckWorld) {
    world.on('begin-contact', (contact) => this.begin(contact));
    world.on('end-contact', (contact) => {
      const pair = this.pairsOf.get(colliderOf(contact, 0))?.get(colliderOf(contact, 1));
      if (pair?.touching.delete(contact)) this.changed.add(pair);
    });
  }

  /** Whether another step would have something to tell. */
  get isBusy(): boolean {
    return this.changed.size + this.staying.size > 0;
  }

  /** For a collider whose objects have got another behaviour. */
  watch(collider: Collider): void {
    for (const contact of touchingContacts(collider)) this.begin(contact);
  }

  /** For a collider that is leaving the game, while its object can still hear of that. */
  release(collider: Collider): void {
    for (const pair of [...(this.pairsOf.get(collider)?.values() ?? [])]) this.end(pair);
  }

  of(collider: Collider): Contact[] {
    return touchingContacts(collider).map((contact) => {
      const pair = new Pair(colliderOf(contact, 0), colliderOf(contact, 1));
      pair.measure(contact);
      return pair.seenBy(collider);
    });
  }

  /** `firesStay` says whether any element has a listener for that. */
  tell(firesStay: boolean): void {
    const due = new Set([...this.changed, ...(firesStay ? this.pairs : this.staying)]);
    this.changed.clear();
    for (const pair of due) {
      if (!this.pairs.has(pair)) continue;
      const isTouching = pair.touching.size > 0;
      // A coin that one collider has taken must not be taken again by the next.
      const isGone = pair.first.isDestroyed || pair.second.isDestroyed;
      const isNew = pair.hasBegun && !pair.isEntered && !isGone;
      pair.hasBegun = false;
      pair.isEntered ||= isNew;
      if (isNew) announce(pair, 'enter', true);
      else if (isTouching && pair.isEntered && !isGone) announce(pair, 'stay', firesStay && pair.isAwake);
      if (!isTouching) this.end(pair);
    }
  }

  private begin(contact: PlanckContact): void {
    const [first, second] = [colliderOf(contact, 0), colliderOf(contact, 1)];
    const hearers = [...hearersOf(first), ...hearersOf(second)];
    if (!hearers.some(isHeard)) return;
    const pair = this.pairsOf.get(first)?.get(second) ?? new Pair(first, second);
    this.pairs.add(pair);
    this.changed.add(pair);
    if (hearers.some((object) => hasHook(object, HOOKS.stay))) this.staying.add(pair);
    for (const [own, other] of [
      [first, second],
      [second, first],
    ])
      this.pairsOf.set(own, (this.pairsOf.get(own) ?? new Map<Collider, Pair>()).set(other, pair));
    pair.touching.add(contact);
    pair.hasBegun = true;
    pair.measure(contact);
  }

  private end(pair: Pair): void {
    if (!this.pairs.delete(pair)) return;
    this.staying.delete(pair);
    this.changed.delete(pair);
    for (const [own, other] of [
      [pair.first, pair.second],
      [pair.second, pair.first],
    ]) {
      const pairs = this.pairsOf.get(own)!;
      if (pairs.delete(other) && pairs.size === 0) this.pairsOf.delete(own);
    }
    if (pair.isEntered) announce(pair, 'exit', true);
  }
}

function colliderOf(contact: PlanckContact, side: 0 | 1): Collider {
  return (side === 0 ? contact.getFixtureA() : contact.getFixtureB()).getUserData() as Collider;
}

function touchingContacts(collider: Collider): PlanckContact[] {
  const contacts: PlanckContact[] = [];
  for (let edge = collider[FIXTURES]?.body.getContactList(); edge; edge = edge.next) {
    const { contact } = edge;
    if (contact.isTouching() && (colliderOf(contact, 0) === collider || colliderOf(contact, 1) === collider))
      contacts.push(contact);
  }
  return contacts;
}

function announce(pair: Pair, phase: Phase, firesEvent: boolean): void {
  if (phase === 'stay') pair.measure();
  // All are chosen first, so that one side's hook cannot keep the news from the other.
  const sides = pair.hearers.map((hearers) => hearers.filter((object) => !object.isDestroyed));
  for (const [side, hearers] of sides.entries()) {
    const contact = pair.seenBy(side === 0 ? pair.first : pair.second);
    for (const object of hearers) broadcast(object, HOOKS[phase], contact.other, contact);
    const shown = hearers.find((object) => object[VIEW] !== undefined);
    if (shown && firesEvent) shown[NODE].stage?.platform.emit(shown, `game-collision-${phase}`, contact);
  }
}

interface CollisionHooks {
  /** Runs after the step in which a collider of its object began to touch another's. */
  onCollisionEnter?(other: GameObject, contact: Contact): void;
  /** Runs after each later step, while they touch. */
  onCollisionStay?(other: GameObject, contact: Contact): void;
  onCollisionExit?(other: GameObject, contact: Contact): void;
}

declare module '../scene/behavior.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- adds to the class
  interface Behavior extends CollisionHooks {}
}
