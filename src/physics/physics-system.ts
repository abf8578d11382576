import { World as PlanckWorld } from 'planck';
import { isRunning } from '../scene/component-system.ts';
import type { Component } from '../scene/component.ts';
import { stageOf } from '../scene/game.ts';
import { geometryVersion } from '../scene/placement.ts';
import { NODE } from '../scene/scene-node.ts';
import type { Stage } from '../scene/stage.ts';
import { System } from '../scene/system.ts';
import { Bodies } from './bodies.ts';
import { Collider, FIXTURES } from './collider.ts';
import { Contacts } from './contacts.ts';
import { Joint } from './joint.ts';
import { Joints } from './joints.ts';
import type { Contact } from './pair.ts';
import { PHYSICS, PhysicsComponent, PhysicsSettings } from './physics-component.ts';
import { BODY, RigidBody } from './rigid-body.ts';
import { toMetres } from './units.ts';

const DEFAULT_GRAVITY = new PhysicsSettings().getProperty('gravity');

/** A game's physics. It steps after the behaviours' `onFixedUpdate`. */
export class PhysicsSystem extends System {
  readonly world = new PlanckWorld({ gravity: toMetres(DEFAULT_GRAVITY) });
  private readonly contacts = new Contacts(this.world);
  private readonly bodies = new Bodies(this.world);
  private readonly joints = new Joints(this.world, (object) => this.bodies.links.get(object[NODE]));
  private readonly newBodies = new Set<RigidBody>();
  private readonly toRefresh = new Set<Collider>();
  private readonly settings = new Set<PhysicsSettings>();
  /** The versions of the tree that the bodies and the gravity agree with. */
  private geometry = -1;
  private outline = -1;

  constructor() {
    super({ priority: 50 });
  }

  override get isBusy(): boolean {
    return this.hasNews || this.bodies.all.some((link) => link.isMoving) || this.contacts.isBusy;
  }

  override onComponentAttached(component: Component): void {
    if (!(component instanceof PhysicsComponent)) {
      const colliders = [
        ...component.owner.components,
        ...(this.bodies.links.get(component.owner[NODE])?.colliders ?? []),
      ];
      for (const collider of colliders)
        if (collider instanceof Collider && collider[FIXTURES]) this.contacts.watch(collider);
      return;
    }
    component[PHYSICS] = this;
    if (component instanceof RigidBody) this.newBodies.add(component);
    else this.changed(component, '');
  }

  override onComponentDetached(component: Component): void {
    if (!(component instanceof PhysicsComponent)) return;
    component[PHYSICS] = undefined;
    if (component instanceof RigidBody && !this.newBodies.delete(component))
      this.bodies.removeBody(component);
    if (component instanceof Joint) this.joints.remove(component);
    if (component instanceof PhysicsSettings && this.settings.delete(component)) this.outline = -1;
    if (!(component instanceof Collider)) return;
    this.bodies.removeCollider(component);
    this.contacts.release(component);
  }

  /** For a component whose property has changed. */
  changed(component: PhysicsComponent, name: string): void {
    if (component instanceof Collider && (name === 'friction' || name === 'restitution'))
      component[FIXTURES]?.renewSurface();
    else if (component instanceof Collider) this.bodies.rebuildLater(component);
    if (component instanceof PhysicsSettings) {
      this.settings.add(component);
      this.outline = -1;
    }
    if (component instanceof RigidBody && name !== 'velocity' && name !== 'angularVelocity') {
      if (name === 'fixedRotation' && component.fixedRotation) component.angularVelocity = 0;
      component.drive(component[BODY]);
      this.outline = -1;
    }
    if (!(component instanceof Joint)) return;
    if (name === 'enabled') component.rest = {};
    this.joints.remove(component);
    this.joints.renew(component);
  }

  refreshLater(collider: Collider): void {
    this.toRefresh.add(collider);
  }

  /** Brings one body up to date, for a push. */
  prepare(rigidBody: RigidBody): void {
    this.stage.layOut();
    this.takeNews();
    const link = this.bodies.links.get(rigidBody.owner[NODE]);
    if (link) this.bodies.follow(link);
  }

  /** Brings every body to where its object is. */
  prepareAll(): void {
    const { stage } = this;
    stage.layOut();
    this.takeNews();
    if (this.geometry !== geometryVersion || this.outline !== stage.outlineVersion || stage.doomed.length > 0)
      this.bodies.followObjects();
    if (this.outline !== stage.outlineVersion) this.applySettings();
    this.geometry = geometryVersion;
    this.outline = stage.outlineVersion;
    this.joints.make(stage.isSettled);
  }

  contactsOf(rigidBody: RigidBody): Contact[] {
    return [...(this.bodies.links.get(rigidBody.owner[NODE])?.colliders ?? [])].flatMap((collider) =>
      this.contacts.of(collider),
    );
  }

  override onFixedUpdate(dt: number): void {
    this.prepareAll();
    this.world.step(dt);
    this.bodies.followBodies();
    // Only a body that is carried by another is now out of place.
    if (!this.bodies.hasRiders) this.geometry = geometryVersion;
    this.contacts.tell(this.stage.platform.isListenedFor('game-collision-stay'));
  }

  override onUpdate(): void {
    // With all at rest no step would come, to notice what has been moved.
    if (!this.bodies.all.some((link) => link.isMoving) || this.hasNews) this.prepareAll();
    const wasUpToDate = this.geometry === geometryVersion;
    const { trail } = this.stage.frames;
    for (const link of this.bodies.all) link.trail(trail);
    if (wasUpToDate) this.geometry = geometryVersion;
  }

  private get stage(): Stage {
    return stageOf(this.game!);
  }

  private get hasNews(): boolean {
    return this.newBodies.size + this.bodies.unbuilt.size + this.toRefresh.size > 0;
  }

  /** A body gets its velocity only when it has its colliders, which move its centre of mass. */
  private takeNews(): void {
    if (!this.hasNews) return;
    const bodies = [...this.newBodies];
    this.newBodies.clear();
    for (const body of bodies) this.bodies.addBody(body);
    this.bodies.buildColliders();
    for (const body of bodies) {
      body.drive(this.bodies.links.get(body.owner[NODE])!.body);
      body.catchUp();
    }
    for (const collider of this.toRefresh) if (collider[FIXTURES]) collider.refresh(collider[FIXTURES]);
    this.toRefresh.clear();
  }

  /** The latest settings that are running count. */
  private applySettings(): void {
    const gravity = toMetres(
      [...this.settings].findLast((each) => isRunning(each, false))?.getProperty('gravity') ??
        DEFAULT_GRAVITY,
    );
    const { x, y } = this.world.getGravity();
    if (x === gravity.x && y === gravity.y) return;
    this.world.setGravity(gravity);
    for (const { body } of this.bodies.all) body.setAwake(true);
  }
}
