import { Matrix } from '../geometry/matrix.ts';
import type { Rect, Size } from '../geometry/rect.ts';
import type { Vector } from '../geometry/vector.ts';
import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import { StackLayout } from '../layout/stack-layout.ts';
import type { Painter, Surface } from '../paint/painter.ts';
import { classOf, Model, VIEW, type PropertiesOf } from '../properties/model.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { ChildList } from './child-list.ts';
import { addComponent, removeComponent } from './component-lifecycle.ts';
import type { Component, ComponentClass } from './component.ts';
import { destroyLater } from './destruction.ts';
import type { Game } from './game.ts';
import { guard } from './guard.ts';
import { declareWatchedHooks, MOUNTED, noHook } from './hooks.ts';
import { uuidOf } from './identity.ts';
import { awaitMilestone } from './milestones.ts';
import { objectRows } from './object-rows.ts';
import { geometryChanged, locate, rectOf } from './placement.ts';
import { LoadState, NODE, SceneNode } from './scene-node.ts';
import type { Stage } from './stage.ts';
import { insertChild, removeChild } from './tree.ts';
import { locateThrough } from './views.ts';

const plainStack = new StackLayout();

/**
 * A member of a game's tree. Its children lie on top of one another.
 * @fires game-error A bad value, a failed asset, a hook that threw, or markup that does nothing.
 * @fires game-destroy Its object has been destroyed.
 */
export class GameObject extends Model.with(objectRows) {
  static override readonly typeName: string = 'game-object';

  declare readonly [NODE]: SceneNode;

  constructor(properties?: PropertiesOf<GameObject>, children?: Iterable<GameObject>) {
    super();
    this[NODE] = new SceneNode(this, this.createLayout());
    classOf(this).table.initialize(this, properties);
    if (children !== undefined) for (const child of children) this.add(child);
  }

  /** Kept across saving and loading. */
  get uuid(): string {
    return uuidOf(this);
  }

  get parent(): GameObject | null {
    return this[NODE].parent?.owner ?? null;
  }

  /** Live and read-only. A loop with `for…of` or an array method is not disturbed by changes. */
  get children(): readonly GameObject[] {
    return (this[NODE].ownExtras.childList ??= new ChildList(this[NODE])).view;
  }

  /** The game that it is in, or that it has left while its hooks are still to finish. */
  get game(): Game | null {
    const node = this[NODE];
    const stage =
      node.loadState === LoadState.Loading ? (node.stage ?? node.hookStage) : (node.hookStage ?? node.stage);
    return stage?.game ?? null;
  }

  get activeInHierarchy(): boolean {
    let node: SceneNode | undefined = this[NODE];
    while (node?.active) node = node.parent;
    return node === undefined;
  }

  /** The upright box around it as drawn, in the game's logical pixels. Zeros when hidden or outside a game. */
  get rect(): Rect {
    return rectOf(this[NODE]);
  }

  /** Its laid-out size, before any rotation or scale. */
  get layoutSize(): Size {
    const node = this[NODE];
    node.stage?.layOut();
    const isShown = node.stage !== undefined && locate(new Matrix(), node);
    return { width: isShown ? node.sizeX : 0, height: isShown ? node.sizeY : 0 };
  }

  /** Where a point of the game is in this object's own box, through the camera that shows that point. */
  toLocal(x: number, y: number): Vector {
    this[NODE].stage?.layOut();
    return locateThrough(new Matrix(), this[NODE], { x, y }).unproject(x, y);
  }

  get isLoaded(): boolean {
    return this[NODE].loadState === LoadState.Loaded;
  }

  get isMounted(): boolean {
    return this[NODE].isMounted;
  }

  get isDestroyed(): boolean {
    let node: SceneNode | undefined = this[NODE];
    while (node !== undefined && !node.isDestroyed) node = node.parent;
    return node !== undefined;
  }

  /** Rejects if `onLoad` throws. */
  get loaded(): Promise<void> {
    return awaitMilestone(this[NODE], 'loaded', this.isLoaded);
  }

  get mounted(): Promise<void> {
    const node = this[NODE];
    return awaitMilestone(node, 'mounted', node.isMounted && node.mountedUnder === node.parent);
  }

  get removed(): Promise<void> {
    const node = this[NODE];
    const hasLeft = node.stage === undefined && !node.isMounted;
    return awaitMilestone(node, 'removed', hasLeft && (node.isDestroyed || node.wasInGame));
  }

  /** Adds a child at the end or before a sibling, taking it from wherever it was. */
  add<Child extends GameObject>(child: Child, before?: GameObject | null): Child {
    const node = this[NODE];
    const childNode = (child as Child | undefined)?.[NODE];
    if (childNode === undefined) throw new TypeError(`${this.toString()} can hold only game objects.`);
    if (before && before[NODE].parent !== node) {
      throw new TypeError(
        `${before.toString()} is not a child of ${this.toString()}, so nothing can go before it.`,
      );
    }
    insertChild(node, childNode, before?.[NODE]);
    return child;
  }

  /** Does nothing if it is not a child. */
  remove(child: GameObject): void {
    if (child[NODE].parent === this[NODE]) removeChild(child[NODE]);
  }

  removeAll(): void {
    for (const child of this[NODE].children) removeChild(child);
  }

  removeFromParent(): void {
    removeChild(this[NODE]);
  }

  /** Marks it. At the end of the frame it is removed for good, and its components are destroyed. */
  destroy(): void {
    destroyLater(this[NODE]);
  }

  get components(): readonly Component[] {
    return this[NODE].components;
  }

  /** Returns the one that it already has, unless the type may repeat. */
  addComponent<Type extends Component>(type: ComponentClass<Type>, properties?: PropertiesOf<Type>): Type {
    return addComponent(this[NODE], type, properties);
  }

  getComponent<Type extends Component>(type: ComponentClass<Type>): Type | null {
    for (const component of this[NODE].components) if (component instanceof type) return component;
    return null;
  }

  hasComponent(type: ComponentClass): boolean {
    return this.getComponent(type) !== null;
  }

  removeComponent(typeOrComponent: ComponentClass | Component): void {
    const component =
      typeof typeOrComponent === 'function' ? this.getComponent(typeOrComponent) : typeOrComponent;
    if (component?.owner === this) removeComponent(component);
  }

  /** Asks for a repaint, after a change to something that `onRender` draws. */
  invalidate(): void {
    this[NODE].stage?.invalidateNode(this[NODE]);
  }

  onMount(): void {}
  onRemove(): void {}
  /** Runs after a child has mounted or been removed. */
  onChildrenChanged(_child: GameObject, _change: 'added' | 'removed'): void {}
  onAfterDeserialize(): void {}

  /** The algorithm that lays out its children. Called before any field of a subclass exists. */
  createLayout(): LayoutAlgorithm {
    return plainStack;
  }

  /** Loads what the class itself needs, ahead of `onLoad`. Runs again when the game gets another host. */
  loadAssets(): void | Promise<void> {}

  /** Whether it exists only to place its children, so that the pointer passes through where it paints nothing. */
  get onlyArranges(): boolean {
    return this[NODE].algorithm !== plainStack && !this[NODE].hasContent;
  }

  /** Whether it takes a hit, at a point of its box, that would go to an object inside it. */
  claimsHit(_x: number, _y: number, _inner: GameObject): boolean {
    return false;
  }

  /** Paints over its children. Only an object that scrolls them is asked to. */
  paintAbove(_surface: Surface): void {}

  /** What a screen reader says for it. */
  get accessibleText(): string {
    return '';
  }

  [MOUNTED](_stage: Stage, _isMounted: boolean): void {}

  override [CHANGED](property: Property): void {
    const node = this[NODE];
    const { dirties } = property;
    if (dirties === 'layout') node.styleChanged();
    else if (dirties === 'transform') geometryChanged();
    if (dirties !== 'nothing') node.stage?.invalidateNode(node);
    if (property.isSpoken) node.stage?.speechChanged(node);
    this[VIEW]?.modelChanged(property);
    if (this.onFieldChanged !== noHook) guard(this, 'onFieldChanged', property.name);
  }
}

export interface GameObject {
  /** Runs once in its life. It mounts when the returned promise, if any, resolves. */
  onLoad(): void | Promise<void>;
  /** Runs before `onMount`, and whenever the game's logical size changes. */
  onGameResize(size: Size): void;
  onFixedUpdate(dt: number): void;
  onUpdate(dt: number): void;
  onRender(painter: Painter): void;
  /** Runs after a write has changed a property. */
  onFieldChanged(name: string): void;
  /** Paints what the class itself shows, under what `onRender` draws. */
  paintContent(surface: Surface): void;
}

declareWatchedHooks(
  GameObject.prototype,
  ['onLoad', 'onGameResize', 'onFixedUpdate', 'onUpdate', 'onRender', 'onFieldChanged', 'paintContent'],
  ({ [NODE]: node }) => node.isMounted && node.hookStage!.lifecycle.watchHooks(node),
);
