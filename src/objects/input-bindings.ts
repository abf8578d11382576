import { buttonsKind, type Binding } from '../input/bindings.ts';
import { compound, prop } from '../properties/prop.ts';
import { STATE } from '../scene/component-state.ts';
import { Component } from '../scene/component.ts';

const buttons = () => compound<readonly string[], string>(buttonsKind, '');

/** Declares a binding for as long as it is attached and enabled. */
class InputBinding extends Component.with({
  /** What `game.input` knows it by. */
  name: prop.string(),
}) {
  static override readonly repeats = true;

  get binding(): Binding | undefined {
    return undefined;
  }

  override onAttach(): void {
    this.onFieldChanged();
  }

  override onDetach(): void {
    this.game?.input.bindings.declare(this, undefined);
  }

  override onFieldChanged(): void {
    this[STATE].attachedIn?.input.bindings.declare(this, this.enabled ? this.binding : undefined);
  }
}

/** Names a set of keys and buttons. */
export class InputAction extends InputBinding.with({
  /** Key codes, mouse buttons and gamepad buttons. */
  keys: buttons(),
}) {
  static override readonly typeName: string = 'game-action';

  override get binding(): Binding {
    return { name: this.name, isAxis: false, negative: [], positive: this.getProperty('keys') };
  }
}

/** Names a value from -1 to 1. */
export class InputAxis extends InputBinding.with({
  /** The keys and buttons that push it towards -1. */
  negative: buttons(),
  /** The keys and buttons that push it towards 1. */
  positive: buttons(),
}) {
  static override readonly typeName: string = 'game-axis';

  override get binding(): Binding {
    return {
      name: this.name,
      isAxis: true,
      negative: this.getProperty('negative'),
      positive: this.getProperty('positive'),
    };
  }
}
