import { Matrix } from '../../geometry/matrix.ts';
import { clamp } from '../../geometry/rect.ts';
import type { LayoutAlgorithm, LayoutNode } from '../../layout/layout-node.ts';
import { Pass } from '../../layout/sizing.ts';
import type { Space } from '../../layout/space.ts';
import { fitOwnContent } from '../../layout/stack-layout.ts';
import { lineBox } from '../../objects/text/text-block.ts';
import type { Surface } from '../../paint/painter.ts';
import { textShape } from '../../paint/shapes.ts';
import { NODE, type SceneNode } from '../../scene/scene-node.ts';
import { textEngineOf, textStyleOf } from '../../scene/text-style.ts';
import { contentBoxOf } from '../look/parts.ts';
import { FieldLines } from './field-lines.ts';
import type { TextField } from './text-field.ts';

/** In ems. */
const DEFAULT_WIDTH = 12;
const CARET_WIDTH = 1.5;
const SELECTION_OPACITY = 0.65;

const placed = new Matrix();

/** What the browser's own editor says of a field. Positions count UTF-16 units. */
class Editing {
  selectionStart = 0;
  selectionEnd = 0;
  /** The text that an input method is still composing. */
  composition: readonly [start: number, end: number] | undefined = undefined;
  scrollX = 0;
  scrollY = 0;
  isActive = false;
  showsCaret = false;
}

/** A text field's size and picture. */
export class FieldContent implements LayoutAlgorithm {
  readonly placesPivots = true;
  readonly sizesItself = true;
  readonly editing = new Editing();
  lineHeight = 0;
  private ascent = 0;
  private firstBaseline = 0;
  private wrapping: FieldLines | undefined;

  arrange(node: LayoutNode, space: Space): void {
    const field = (node as SceneNode).owner as TextField;
    const style = textStyleOf(field[NODE]);
    const { above, below } = lineBox(style, textEngineOf(field[NODE]).font(style));
    this.ascent = above;
    this.lineHeight = above + below;
    fitOwnContent(node, space, DEFAULT_WIDTH * style.fontSize, (field.visibleLines ?? 1) * this.lineHeight);
    const spare = space.y.outer - node.padding.top - node.padding.bottom - this.lineHeight;
    if (space.pass === Pass.Layout)
      this.firstBaseline = above + (field.visibleLines === undefined ? spare / 2 : 0);
  }

  baseline(): number {
    return this.firstBaseline;
  }

  paint(surface: Surface, field: TextField): void {
    const { list, textEngine } = surface;
    const { editing, lineHeight } = this;
    const box = contentBoxOf(field);
    const isSingle = field.visibleLines === undefined;
    const isEmpty = field.value === '';
    const font = textEngine.font(surface.textStyle);
    const width = isSingle ? Infinity : box.width;
    if (this.wrapping?.font !== font || this.wrapping.width !== width)
      this.wrapping = new FieldLines(textEngine, font, width);
    const { wrapping } = this;
    wrapping.update((isEmpty ? field.placeholder : field.shownValue).replaceAll('\t', ' '));

    const outerClip = list.clip;
    placed.copy(surface.matrix).translate(box.x - CARET_WIDTH, isSingle ? 0 : box.y);
    if (!list.clipTo(placed, box.width + 2 * CARET_WIDTH, isSingle ? surface.height : box.height, 0)) return;
    const color =
      surface.color(isEmpty ? field.placeholderColor : undefined) ??
      surface.color('currentcolor') ??
      surface.fallbackColor;
    const { lines } = wrapping;
    const first = Math.max(0, Math.floor(editing.scrollY / lineHeight));
    const end = Math.min(lines.length, Math.ceil((editing.scrollY + box.height) / lineHeight) + 1);
    for (let index = first; index < end; index++) {
      const line = lines[index];
      const x = box.x - editing.scrollX + (line.rightToLeft ? box.width - wrapping.widthOf(line.text) : 0);
      const baseline = box.y + this.firstBaseline + index * lineHeight - editing.scrollY;
      const mark = (
        range: readonly [number, number],
        top: number,
        height: number,
        fill: string | undefined,
      ): void => {
        for (const [left, right] of wrapping.spansOf(line, range[0] - line.start, range[1] - line.start)) {
          const isCaret = range[0] === range[1];
          const start = isCaret ? clamp(x + left, box.x, box.x + box.width) - CARET_WIDTH / 2 : x + left;
          list.box(
            placed.copy(surface.matrix).translate(start, top),
            isCaret ? CARET_WIDTH : right - left,
            height,
            0,
            fill,
          );
          if (isCaret) return;
        }
      };
      const { selectionStart, selectionEnd, composition } = editing;
      if (editing.isActive && selectionEnd > selectionStart) {
        const { alpha } = list;
        list.alpha *= SELECTION_OPACITY;
        mark(
          [selectionStart, selectionEnd],
          baseline - this.ascent,
          lineHeight,
          surface.color(field.selectionColor),
        );
        list.alpha = alpha;
      }
      list.shape(
        placed.copy(surface.matrix).translate(x, baseline),
        textShape(textEngine, line.text, font, line.rightToLeft, color),
      );
      if (composition && composition[1] > composition[0]) mark(composition, baseline + 2, 1.5, color);
      // Where a line wraps, the caret is at the start of the next.
      const hasCaret =
        editing.showsCaret && selectionStart === selectionEnd && lines[index + 1]?.start !== selectionEnd;
      if (hasCaret)
        mark(
          [selectionEnd, selectionEnd],
          baseline - font.ascent,
          font.ascent + font.descent,
          surface.color(field.caretColor),
        );
    }
    list.clip = outerClip;
  }
}
