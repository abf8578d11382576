import { UI } from '../../src/controls/hub/contracts.ts';
import type { Hub } from '../../src/controls/hub/hub.ts';
import type { Widget } from '../../src/controls/widget.ts';
import { IDENTITY, Matrix } from '../../src/geometry/matrix.ts';
import type { Rect } from '../../src/geometry/rect.ts';
import { geometryVersion, locate, visiblePart } from '../../src/scene/placement.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { Throttle } from '../host/throttle.ts';
import { isSameRect, presenceOf, type Presence } from './presence.ts';

/** Moving more elements than this waits until they have stopped. */
const MOST_MOVED_AT_ONCE = 32;
const MILLISECONDS_BETWEEN_LOOKS = 100;

/** Lays each widget's element over its drawn box, where touch exploration and test tools look for it. */
export class Placer {
  private readonly throttle: Throttle;
  /** From logical pixels to the host's CSS pixels. */
  private toCss = IDENTITY;
  private placedVersion = -1;
  /** Those whose name may come from other text, or whose place in the Tab order from their size. */
  private changeable: Presence[] = [];

  constructor(
    private readonly hub: Hub,
    signal: AbortSignal,
  ) {
    this.throttle = new Throttle(MILLISECONDS_BETWEEN_LOOKS, () => this.look(), signal);
  }

  /** `isUrgent` is for when widgets have come or gone. */
  frameDrawn(toCss: Matrix, isUrgent: boolean): void {
    if (toCss !== this.toCss || isUrgent) this.placedVersion = -1;
    if (isUrgent)
      this.changeable = [...this.hub.widgets]
        .flatMap((widget) => presenceOf(widget) ?? [])
        .filter((presence) => !presence.isNamedByContent);
    this.toCss = toCss;
    // An input method's window must follow a field that moves.
    const { current } = this.hub.focus;
    if (current?.takesText) this.placeNow(current);
    if (isUrgent) this.look();
    else if (this.placedVersion !== geometryVersion || this.changeable.length > 0) this.throttle.request();
  }

  placeNow(widget: Widget): void {
    const presence = presenceOf(widget);
    if (presence && widget[NODE].stage === this.hub.stage) this.place(presence, this.boxOf(widget));
  }

  private look(): void {
    const { stage, widgets } = this.hub;
    stage.layOut();
    for (const presence of this.changeable) {
      presence.update();
      if (presence.editor) this.placeNow(presence.widget);
    }
    if (this.placedVersion === geometryVersion) return undefined;
    const moving: [Presence, Rect][] = [];
    this.placedVersion = geometryVersion;
    for (const widget of widgets) {
      const presence = presenceOf(widget);
      if (presence === undefined || widget[NODE].stage !== stage) continue;
      const box = this.boxOf(widget);
      const isStill = presence.placedAt === undefined || isSameRect(box, presence.seenAt);
      presence.seenAt = box;
      if (isStill) this.place(presence, box);
      else moving.push([presence, box]);
    }
    if (moving.length <= MOST_MOVED_AT_ONCE)
      return moving.forEach(([presence, box]) => this.place(presence, box));
    this.placedVersion = -1;
    return this.throttle.postpone();
  }

  /** What is clipped away shrinks to the edge of its clip, where it is in nothing's way and need not be moved. */
  private boxOf(widget: Widget): Rect {
    const { x, y, width, height } = visiblePart(widget[NODE], widget[UI].box);
    return new Matrix().copy(this.toCss).translate(x, y).boundsOf(width, height);
  }

  private place(presence: Presence, box: Rect): void {
    if (!presence.isAt(box)) presence.place(box);
    if (presence.editor === undefined) return;
    // Chromium goes through all fields for each changed one that is moved or scaled in its element.
    if (box.width * box.height === 0) return presence.editor.place(IDENTITY);
    const inGame = new Matrix();
    locate(inGame, presence.widget[NODE]);
    presence.editor.place(new Matrix().translate(-box.x, -box.y).multiply(this.toCss).multiply(inGame));
  }
}
