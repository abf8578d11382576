import { recordStore } from '../properties/declaration.ts';
import { classOf, Model, VIEW, type PropertiesOf } from '../properties/model.ts';
import { prop } from '../properties/prop.ts';
import { CHANGED, type Property } from '../properties/property.ts';
import { ComponentState, STATE } from './component-state.ts';
import type { GameObject } from './game-object.ts';
import type { Game } from './game.ts';
import { guard } from './guard.ts';
import { noHook } from './hooks.ts';
import { uuidOf } from './identity.ts';

export interface ComponentClass<Type extends Component = Component> {
  new (properties?: never): Type;
  readonly repeats: boolean;
}

const stateStore = recordStore((component: { [STATE]: ComponentState }) => component[STATE]);

/** Data or logic that an object carries, for systems to drive. */
export class Component extends Model.with({
  /** When false it gets no updates. A hook that throws turns it off. */
  enabled: prop.boolean(true, { store: stateStore }),
}) {
  static override readonly typeName: string = 'game-component';
  /** Whether one object may have several of this type. */
  static readonly repeats: boolean = false;

  declare readonly [STATE]: ComponentState;

  constructor(properties?: PropertiesOf<Component>) {
    super();
    this[STATE] = new ComponentState();
    classOf(this).table.initialize(this, properties);
  }

  /** Kept across saving and loading. */
  get uuid(): string {
    return uuidOf(this);
  }

  /** The object that carries it. It is there from `onCreate` to `onDestroy`. */
  get owner(): GameObject {
    return this[STATE].owner!;
  }

  get game(): Game | null {
    return this[STATE].owner?.game ?? null;
  }

  get isDestroyed(): boolean {
    const { isDestroyed, owner } = this[STATE];
    return isDestroyed || (owner?.isDestroyed ?? false);
  }

  onCreate(): void {}
  /** Runs when its owner has mounted. */
  onAttach(): void {}
  onDetach(): void {}
  onDestroy(): void {}
  onAfterDeserialize(): void {}

  override [CHANGED](property: Property): void {
    const state = this[STATE];
    if (state.attachedIn) state.owner!.invalidate();
    this[VIEW]?.modelChanged(property);
    if (state.isCreated && this.onFieldChanged !== noHook) guard(this, 'onFieldChanged', property.name);
  }
}

export interface Component {
  /** Runs after a write has changed a property, from `onCreate` on. */
  onFieldChanged(name: string): void;
}

Component.prototype.onFieldChanged = noHook;
