import { Matrix } from '../geometry/matrix.ts';
import type { Rect } from '../geometry/rect.ts';
import type { LayoutAlgorithm, LayoutNode } from '../layout/layout-node.ts';
import type { Space } from '../layout/space.ts';
import { fitOwnContent } from '../layout/stack-layout.ts';
import type { Surface } from '../paint/painter.ts';
import type { Picture } from '../platform/platform.ts';
import { quote } from '../properties/kind.ts';
import { prop } from '../properties/prop.ts';
import { urlKind } from '../properties/word-kinds.ts';
import type { GameObject } from '../scene/game-object.ts';
import { report } from '../scene/guard.ts';
import { reasonOf } from '../scene/hooks.ts';
import { LoadState, NODE } from '../scene/scene-node.ts';
import { Box } from './box.ts';

class SpriteContent implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;
  picture: Picture | undefined = undefined;
  frame: Rect = { x: 0, y: 0, width: 0, height: 0 };

  arrange(node: LayoutNode, space: Space): void {
    fitOwnContent(node, space, this.frame.width, this.frame.height);
  }
}

const placed = new Matrix();

function sourceChanged(sprite: GameObject): void {
  const { stage, loadState } = sprite[NODE];
  if (loadState !== LoadState.NotBegun) stage?.track(sprite.loadAssets());
}

/** An image. Its content size is the image's. */
export class Sprite extends Box.with({
  /** The image's address. */
  src: prop.of(urlKind, '', { changed: sourceChanged }),
  /** Enlarges it without smoothing. */
  pixelated: prop.boolean(),
  /** What a screen reader says for it. */
  alt: prop.string('', { spoken: true }),
}) {
  static override readonly typeName: string = 'game-sprite';

  override get accessibleText(): string {
    return this.alt;
  }

  override createLayout(): LayoutAlgorithm {
    return new SpriteContent();
  }

  override loadAssets(): void | Promise<void> {
    const { src } = this;
    const { stage } = this[NODE];
    const picture = src === '' ? undefined : stage?.platform.loadImage(src);
    if (!(picture instanceof Promise)) return show(this, picture);
    return picture.then(
      (loaded) => void (this.src === src && show(this, loaded)),
      (error: unknown) => {
        if (this.src !== src) return;
        show(this, undefined);
        report(stage, this, `${this.toString()} src=${quote(src)}: ${reasonOf(error)}`);
      },
    );
  }

  override paintContent({ list, matrix, width, height }: Surface): void {
    const { algorithm, padding } = this[NODE];
    const { picture, frame } = algorithm as SpriteContent;
    if (picture === undefined) return;
    placed.copy(matrix).translate(padding.left, padding.top);
    const innerWidth = width - padding.left - padding.right;
    list.image(
      placed,
      innerWidth,
      height - padding.top - padding.bottom,
      picture,
      frame,
      undefined,
      this.pixelated,
    );
  }
}

function show(sprite: Sprite, picture: Picture | undefined): void {
  const node = sprite[NODE];
  const content = node.algorithm as SpriteContent;
  if (content.picture === picture) return;
  content.picture = picture;
  content.frame = { x: 0, y: 0, width: picture?.width ?? 0, height: picture?.height ?? 0 };
  node.contentChanged();
  sprite.invalidate();
}
