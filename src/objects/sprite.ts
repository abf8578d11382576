import type { LayoutAlgorithm } from '../layout/layout-node.ts';
import { imagePart } from '../paint/image-part.ts';
import type { Surface } from '../paint/painter.ts';
import type { Picture } from '../platform/platform.ts';
import { report } from '../scene/guard.ts';
import { MOUNTED } from '../scene/hooks.ts';
import { NODE } from '../scene/scene-node.ts';
import { Box } from './box.ts';
import { loadPicture } from './load-picture.ts';
import { chooseFrame, type FrameSettings } from './sprite/choose-frame.ts';
import { SpriteContent } from './sprite/sprite-content.ts';
import { REFRAME, spriteRows } from './sprite/sprite-rows.ts';

function contentOf(sprite: Sprite): SpriteContent {
  return sprite[NODE].algorithm as SpriteContent;
}

function show(sprite: Sprite, picture: Picture | undefined): void {
  contentOf(sprite).picture = picture;
  sprite[REFRAME]();
  sprite.invalidate();
}

function refuse(sprite: Sprite, name: string, expected?: string): void {
  const property = Sprite.table.byName.get(name)!;
  report(
    sprite[NODE].stage,
    sprite,
    property.complaint(sprite, property.kind.format(property.read(sprite)), expected),
  );
}

/** An image, or a frame of one. Its content size is the frame's. */
export class Sprite extends Box.with(spriteRows) {
  static override readonly typeName: string = 'game-sprite';

  override get accessibleText(): string {
    return this.alt;
  }

  override createLayout(): LayoutAlgorithm {
    return new SpriteContent();
  }

  override loadAssets(): void | Promise<void> {
    const { source } = this;
    const { stage } = this[NODE];
    if (source === undefined)
      return loadPicture(
        this,
        'src',
        () => (this.source === undefined ? this.src : ''),
        (picture) => show(this, picture),
      );
    if (stage === undefined) return undefined;
    const live = stage.platform.pictureOf(source, this);
    if (live === undefined)
      refuse(
        this,
        'source',
        'a canvas, a video or an ImageBitmap, or the #id of one that is already in the page',
      );
    return show(this, live);
  }

  override paintContent(surface: Surface): void {
    const node = this[NODE];
    const content = node.algorithm as SpriteContent;
    if (content.picture?.isLive) {
      surface.paintAgain();
      // A canvas can be resized, and a video can start, at any time.
      this[REFRAME]();
    }
    content.paint(surface, node.padding);
  }

  override [MOUNTED](): void {
    // A subclass may paint more.
    this[NODE].image = this.paintContent === Sprite.prototype.paintContent ? contentOf(this) : undefined;
  }

  [REFRAME](): void {
    const node = this[NODE];
    const content = contentOf(this);
    const { picture } = content;
    const settings = this as FrameSettings;
    const hasPixels = picture !== undefined && picture.width > 0 && picture.height > 0;
    // Settings are often changed one after another, so only what is still wrong at the next frame is reported.
    const rect = hasPixels
      ? chooseFrame(picture, settings, () => node.stage?.lifecycle.defer(() => check(this)))
      : undefined;
    content.part = rect?.width && rect.height ? imagePart(picture!, rect) : undefined;

    const width = rect?.width ?? settings.frameSize?.x ?? settings.sourceRect?.width ?? 0;
    const height = rect?.height ?? settings.frameSize?.y ?? settings.sourceRect?.height ?? 0;
    if (width === content.width && height === content.height) return;
    content.width = width;
    content.height = height;
    node.contentChanged();
  }
}

function check(sprite: Sprite): void {
  const { picture } = contentOf(sprite);
  if (picture?.width)
    chooseFrame(picture, sprite as FrameSettings, (name, expected) => refuse(sprite, name, expected));
}
