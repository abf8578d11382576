import type { GameObject } from './game-object.ts';
import type { SceneNode } from './scene-node.ts';

/** Up to this many, the array behind the list is kept filled, so that a debugger shows the children. */
const SHORT_LIST = 32;
const INDEX = /^(0|[1-9]\d*)$/;

/**
 * A live, read-only array of a node's children. An index is found by walking from an end or from the index last
 * read, so a loop that changes the children as it goes is linear. Its methods, iteration included, run on a copy,
 * which changes to the tree cannot disturb.
 */
export class ChildList implements ProxyHandler<GameObject[]> {
  private readonly array: readonly GameObject[] = new Proxy([], this);
  private filledFrom: readonly SceneNode[] | undefined;
  private cursor: SceneNode | undefined;
  private cursorIndex = 0;
  /** The steps walked since the last change. Once they pass the length, an array is the cheaper way. */
  private steps = 0;

  constructor(private readonly node: SceneNode) {}

  get view(): readonly GameObject[] {
    if (this.node.childCount <= SHORT_LIST) Reflect.has(this.array, 0);
    return this.array;
  }

  /** To be called while the child is linked: after an insertion, and before a removal. */
  changed(child: SceneNode, by: 1 | -1): void {
    const { cursor } = this;
    this.steps = 0;
    if (child === cursor) this.cursor = child.next;
    else if (child.next === cursor || child.previous === undefined) this.cursorIndex += by;
    else if (child.previous !== cursor && child.next !== undefined) this.cursor = undefined;
  }

  get(target: GameObject[], key: string | symbol, list: unknown): unknown {
    if (key === 'length') return this.node.childCount;
    if (typeof key === 'string' && INDEX.test(key)) return this.at(Number(key))?.owner;
    if (key === 'at' || key === 'constructor') return Reflect.get(target, key, list);
    const value: unknown = Reflect.get(this.fill(target), key);
    return typeof value === 'function' ? value.bind(Object.freeze(target.slice())) : value;
  }

  has(target: GameObject[], key: string | symbol): boolean {
    return key in this.fill(target);
  }

  ownKeys(target: GameObject[]): (string | symbol)[] {
    return Reflect.ownKeys(this.fill(target));
  }

  getOwnPropertyDescriptor(target: GameObject[], key: string | symbol): PropertyDescriptor | undefined {
    return Reflect.getOwnPropertyDescriptor(this.fill(target), key);
  }

  set(): never {
    throw new TypeError('`children` is read-only: use add() and remove().');
  }

  private at(index: number): SceneNode | undefined {
    const { node } = this;
    const last = node.childCount - 1;
    if (index > last) return undefined;
    if (this.steps > last) return node.children[index];
    let [child, at] = index <= last / 2 ? [node.first!, 0] : [node.last!, last];
    if (this.cursor && Math.abs(index - this.cursorIndex) < Math.abs(index - at))
      [child, at] = [this.cursor, this.cursorIndex];
    this.steps += Math.abs(index - at);
    for (; at < index; at++) child = child.next!;
    for (; at > index; at--) child = child.previous!;
    this.cursorIndex = index;
    return (this.cursor = child);
  }

  private fill(target: GameObject[]): GameObject[] {
    const { children } = this.node;
    if (children !== this.filledFrom) {
      this.filledFrom = children;
      target.length = 0;
      for (const child of children) target.push(child.owner);
    }
    return target;
  }
}
