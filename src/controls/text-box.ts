import { prop } from '../properties/prop.ts';
import { guard } from '../scene/guard.ts';
import { fieldValue, TextField } from './field/text-field.ts';
import { emit, UI, type Intent } from './hub/contracts.ts';

/**
 * One line of text that the player types.
 * @fires game-submit The player pressed Enter.
 */
export class TextBox extends TextField.with({
  /** Its text. Line breaks are dropped. */
  value: fieldValue(''),
  /** A `password` is masked, and is never saved with a scene. */
  type: prop.keyword(['text', 'password'], 'text', { spoken: true }),
}) {
  static override readonly typeName: string = 'game-text-box';

  /** Runs when the player presses Enter. */
  onSubmit(): void {}

  /** Acts as Enter does: fires `game-submit` and, unless that is prevented, submits its form. */
  submit(): void {
    if (!emit(this, 'game-submit', { value: this.value })) return;
    guard(this as TextBox, 'onSubmit');
    this[UI].presence?.actOnForm('submit');
  }

  override get isSecret(): boolean {
    return this.type === 'password';
  }

  override leavesText(intent: Intent): boolean {
    return intent === 'up' || intent === 'down';
  }
}
