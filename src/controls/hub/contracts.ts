import type { Rect } from '../../geometry/rect.ts';
import { vector, type Vector } from '../../geometry/vector.ts';
import { Level } from '../../layout/layout-node.ts';
import type { GameObject } from '../../scene/game-object.ts';
import { geometryVersion, rectOf } from '../../scene/placement.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import type { Widget } from '../widget.ts';

export type Direction = 'up' | 'down' | 'left' | 'right';

/** What a key or a gamepad asks of the widget that has focus. */
export type Intent = Direction | 'accept' | 'page-up' | 'page-down' | 'home' | 'end';

export const STEPS: Readonly<Record<Direction, Vector>> = {
  up: vector(0, -1),
  down: vector(0, 1),
  left: vector(-1, 0),
  right: vector(1, 0),
};

export function isDirection(intent: Intent): intent is Direction {
  return intent in STEPS;
}

/** A drag under way. Points are in the game's logical pixels, and times in seconds. */
export interface Gesture {
  move(point: Vector, time: number): void;
  end(isCancelled: boolean, time: number): void;
}

export const enum Appetite {
  None,
  /** It moves along that axis, but is at its end. It takes the drag only if nothing else does. */
  AtEnd,
  Keen,
}

/** What assistive technology is told, by ARIA attribute. */
export type Semantics = Readonly<Record<string, string | number | boolean | undefined>>;

/** The key of what the hub and the page keep on a widget. */
export const UI = Symbol('ui');

export class WidgetState {
  /** Its element, as far as the engine needs it. */
  presence: { update(): void; actOnForm(action: 'submit' | 'reset'): void } | undefined = undefined;
  private rect: Rect | undefined = undefined;
  private version = -1;

  constructor(private readonly node: SceneNode) {}

  /** Its `rect` as of the last layout. */
  get box(): Rect {
    if (this.version !== geometryVersion) this.rect = rectOf(this.node);
    this.version = geometryVersion;
    return this.rect!;
  }
}

export function isWidget(object: GameObject | null | undefined): object is Widget {
  return object !== null && object !== undefined && UI in object;
}

/** An object and its ancestors, from the inside out, as far as the root or the top layer. */
export function chainOf(object: GameObject | null | undefined): GameObject[] {
  const chain: GameObject[] = [];
  for (
    let node = object?.[NODE];
    node !== undefined;
    node = node.level === Level.InTree ? node.parent : undefined
  ) {
    chain.push(node.owner);
  }
  return chain;
}

export function widgetsAround(object: GameObject | null | undefined): Widget[] {
  return chainOf(object).filter(isWidget);
}

/** Fires an event on an object's element. Returns false if a listener prevented its default. */
export function emit(object: GameObject, type: string, detail?: unknown): boolean {
  return object[NODE].stage?.platform.emit(object, type, detail) ?? true;
}
