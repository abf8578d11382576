import type { GameObject } from './game-object.ts';
import type { SceneNode } from './scene-node.ts';

/** Up to this many, the array behind the list is kept filled, so that a debugger shows the children. */
const SHORT_LIST = 32;

/**
 * A live, read-only array of a node's children. Its length and its two ends come straight from the links,
 * so a loop that keeps removing the first or last child is linear. Its methods, iteration included, run on
 * a copy, which changes to the tree cannot disturb.
 */
class ChildListHandler implements ProxyHandler<GameObject[]> {
  private filledFrom: readonly SceneNode[] | undefined;

  constructor(private readonly node: SceneNode) {}

  get(target: GameObject[], key: string | symbol, list: unknown): unknown {
    const { node } = this;
    if (key === 'length') return node.childCount;
    if (key === '0') return node.first?.owner;
    if (key === String(node.childCount - 1)) return node.last?.owner;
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

export function childListOf(node: SceneNode): readonly GameObject[] {
  const list = (node.childList ??= new Proxy([], new ChildListHandler(node)));
  if (node.childCount <= SHORT_LIST) Reflect.has(list, 0);
  return list;
}
