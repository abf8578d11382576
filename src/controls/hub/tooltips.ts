import type { GameObject } from '../../scene/game-object.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import type { Tooltip } from '../tooltip.ts';
import { chainOf } from './contracts.ts';
import type { Hub, Motion } from './hub.ts';

/** Shows one tooltip at a time: that of what the player last pointed at or moved focus to. */
export class Tooltips {
  readonly byTarget = new Map<SceneNode, Tooltip>();
  private wanted: Tooltip | undefined;
  private timer: Motion | undefined;

  constructor(private readonly hub: Hub) {}

  /** The one of an object, or else of its nearest ancestor. */
  of(object: GameObject | null | undefined): Tooltip | undefined {
    const tooltips =
      this.byTarget.size === 0 ? [] : chainOf(object).map((outer) => this.byTarget.get(outer[NODE]));
    return tooltips.find((tooltip) => tooltip?.active && !tooltip.hidden);
  }

  /** One that was dismissed stays away until the player has turned to something else. */
  turnTo(object: GameObject | null | undefined): void {
    const tooltip = this.hub.dragging.isCarrying ? undefined : this.of(object);
    if (tooltip === this.wanted) return;
    const wasOpen = this.dismiss();
    this.wanted = tooltip;
    if (tooltip)
      this.timer = this.hub.after(wasOpen ? 0 : tooltip.delay, () => tooltip.present(tooltip.isMounted));
  }

  /** Opens one afresh if it is showing inside an object, whose content has changed. */
  renewIn(object: GameObject): void {
    const { wanted } = this;
    if (wanted && object[NODE].contains(wanted[NODE]) && this.dismiss()) wanted.present(true);
  }

  /** Returns whether one was showing. */
  dismiss(): boolean {
    const wasOpen = this.wanted?.isOpen ?? false;
    this.hub.stop(this.timer);
    this.wanted?.present(false);
    return wasOpen;
  }
}
