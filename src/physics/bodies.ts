import type { World as PlanckWorld } from 'planck';
import { Matrix } from '../geometry/matrix.ts';
import { layOutAlone } from '../layout/space.ts';
import { reportProblem } from '../scene/component-system.ts';
import type { GameObject } from '../scene/game-object.ts';
import { NO_LAG } from '../scene/records.ts';
import { NODE, type SceneNode } from '../scene/scene-node.ts';
import { locateInSpace } from '../scene/views.ts';
import { BodyLink, wakeAround } from './body-link.ts';
import { Collider, FIXTURES, Fixtures } from './collider.ts';
import { ParentFrames } from './parent-frames.ts';
import { PHYSICS } from './physics-component.ts';
import type { RigidBody } from './rigid-body.ts';

/** One bit of Box2D's filter for each. */
const MOST_LAYERS = 31;
const scratch = new Matrix();

/** A hidden object still has its body, as an unseen wall does, but layout passes it by. */
function layOutIfHidden(node: SceneNode): void {
  if (!node.dirty) return;
  let hidden = node;
  while (hidden.isShown && hidden.parent !== undefined) hidden = hidden.parent;
  if (hidden.parent === undefined) return;
  layOutIfHidden(hidden.parent);
  layOutAlone(hidden, hidden.parent);
}

/** A game's bodies and their shapes, kept in line with its objects and components. */
export class Bodies {
  readonly links = new Map<SceneNode, BodyLink>();
  /** The colliders whose shapes are to be made afresh. */
  readonly unbuilt = new Set<Collider>();
  private readonly frames = new ParentFrames();
  /** The colliders that are in a descendant of their body's object, and so can move about in the body. */
  private readonly carried = new Set<Collider>();
  private readonly layers = new Map<string, number>();
  /** Parents first. Undefined after a change. */
  private ordered: BodyLink[] | undefined;

  constructor(private readonly world: PlanckWorld) {}

  get all(): readonly BodyLink[] {
    return (this.ordered ??= [...this.links.values()].sort((a, b) => a.node.depth - b.node.depth));
  }

  /** Whether the movement of one body can move another's object, or a collider. */
  get hasRiders(): boolean {
    return this.all.some(({ node }) => node.first !== undefined);
  }

  addBody(rigidBody: RigidBody): void {
    const link = this.linkFor(rigidBody.owner[NODE]);
    link.rigidBody = rigidBody;
    this.follow(link);
    this.rehome(link.node);
  }

  removeBody(rigidBody: RigidBody): void {
    const link = this.links.get(rigidBody.owner[NODE]);
    if (link?.rigidBody !== rigidBody) return;
    rigidBody.drive(undefined);
    link.rigidBody = undefined;
    for (const collider of [...link.colliders]) this.rebuild(collider);
    this.dropIfEmpty(link);
  }

  rebuild(collider: Collider): void {
    this.removeCollider(collider);
    this.unbuilt.add(collider);
  }

  /** Each is taken apart only just before it is built: planck's pool of freed parts is slow once it is long. */
  rebuildLater(collider: Collider): void {
    this.unbuilt.add(collider);
  }

  removeCollider(collider: Collider): void {
    const fixtures = collider[FIXTURES];
    this.unbuilt.delete(collider);
    this.carried.delete(collider);
    if (fixtures === undefined) return;
    const link = this.linkOf(fixtures);
    for (let edge = link.body.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true);
    fixtures.clear();
    collider[FIXTURES] = undefined;
    link.colliders.delete(collider);
    // A lone collider that is only being rebuilt keeps its body, and so its joints.
    if (collider[PHYSICS] === undefined) this.dropIfEmpty(link);
  }

  buildColliders(): void {
    for (const collider of this.unbuilt) {
      this.removeCollider(collider);
      if (!collider.enabled) continue;
      const node = collider.owner[NODE];
      const link = this.holderOf(node) ?? this.linkFor(node);
      this.follow(link);
      collider[FIXTURES] = new Fixtures(collider, link.body, this.filterOf(collider));
      link.colliders.add(collider);
      if (link.node !== node) this.carried.add(collider);
      this.fit(collider, link);
    }
  }

  follow(link: BodyLink): void {
    this.frames.beginPass();
    this.followInPass(link);
  }

  followObjects(): void {
    this.frames.beginPass();
    for (const link of this.all) this.followInPass(link);
    for (const collider of this.carried) this.fit(collider, this.linkOf(collider[FIXTURES]!));
  }

  followBodies(): void {
    this.frames.beginPass();
    for (const link of this.all) link.followBody(this.frames);
  }

  private followInPass(link: BodyLink): void {
    layOutIfHidden(link.node);
    if (link.followObject(this.frames)) for (const collider of link.colliders) this.fit(collider, link);
  }

  /** Makes a collider's shapes again if its owner's size, or its place in the body, has changed. */
  private fit(collider: Collider, link: BodyLink): void {
    const fixtures = collider[FIXTURES]!;
    const node = collider.owner[NODE];
    layOutIfHidden(node);
    const toBody = link.matrix.inverse().multiply(locateInSpace(scratch, node, NO_LAG));
    const width = node === link.node || node.isRunning ? node.sizeX : -1;
    if (toBody.isNear(fixtures.toBody, 1e-5) && width === fixtures.width && node.sizeY === fixtures.height)
      return;

    Object.assign(fixtures, { width, height: node.sizeY }).toBody.copy(toBody);
    fixtures.clear();
    if (width >= 0) collider.build(fixtures);
    wakeAround(link.body);
  }

  private linkOf({ body }: Fixtures): BodyLink {
    return this.links.get((body.getUserData() as GameObject)[NODE])!;
  }

  private linkFor(node: SceneNode): BodyLink {
    if (!this.links.has(node)) {
      this.links.set(node, new BodyLink(node, this.world));
      this.links.get(node)!.body.setUserData(node.owner);
      this.ordered = undefined;
    }
    return this.links.get(node)!;
  }

  private holderOf(start: SceneNode): BodyLink | undefined {
    for (
      let node: SceneNode | undefined = start;
      node !== undefined && node.extras.lens === undefined;
      node = node.parent
    ) {
      const link = this.links.get(node);
      if (link?.rigidBody) return link;
    }
    return undefined;
  }

  /** Gives a new body the colliders below it. */
  private rehome(root: SceneNode): void {
    for (const node of root.subtree()) {
      for (const component of node.components)
        if (component instanceof Collider && component[FIXTURES]) this.rebuild(component);
      const link = this.links.get(node);
      if (link) this.dropIfEmpty(link);
    }
  }

  private dropIfEmpty(link: BodyLink): void {
    if (link.rigidBody || link.colliders.size > 0 || !this.links.delete(link.node)) return;
    link.trail(0);
    this.world.destroyBody(link.body);
    this.ordered = undefined;
  }

  private filterOf(collider: Collider): { filterCategoryBits: number; filterMaskBits: number } {
    const bitOf = (layer: string): number => {
      if (!this.layers.has(layer) && this.layers.size < MOST_LAYERS)
        this.layers.set(layer, 1 << this.layers.size);
      if (!this.layers.has(layer))
        reportProblem(
          collider,
          `names the layer "${layer}", past the limit of ${MOST_LAYERS} layers in a game.`,
        );
      return this.layers.get(layer) ?? 1 << MOST_LAYERS;
    };
    return {
      filterCategoryBits: bitOf(collider.layer),
      filterMaskBits: ~collider.getProperty('ignores').reduce((bits, layer) => bits | bitOf(layer), 0),
    };
  }
}
