import { prop } from '../properties/prop.ts';
import { STATE } from '../scene/component-state.ts';
import { systemOf } from '../scene/component-system.ts';
import { Component } from '../scene/component.ts';
import { AudioSystem, MASTER, volumeKind } from './audio-system.ts';

/** The volume of the sources of one `group`, or of all. */
export class AudioGroup extends Component.with({
  /** The group. `master` is every source. */
  name: prop.string(MASTER),
  /** Multiplies the volume of each source in the group. */
  volume: prop.of(volumeKind, 1),
}) {
  static override readonly typeName: string = 'game-audio-group';
  static override readonly repeats = true;

  override onAttach(): void {
    systemOf(this.game!, AudioSystem).groups.add(this);
    this.onFieldChanged();
  }

  override onDetach(): void {
    const system = this.game && systemOf(this.game, AudioSystem);
    system?.groups.delete(this);
    system?.onUpdate();
  }

  override onFieldChanged(): void {
    if (this[STATE].attachedIn) systemOf(this.game!, AudioSystem).onUpdate();
  }
}
