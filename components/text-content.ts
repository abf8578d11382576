import type { TextSpan } from '../src/objects/text/spans.ts';
import type { TextStyle } from '../src/platform/text-engine.ts';
import { cascade } from '../src/scene/text-style.ts';
import { isKit } from './element-keys.ts';
import { flatChildNodes, isUnrendered } from './flat-tree.ts';
import { watchWrapper } from './linking.ts';
import { SpanElement } from './span-element.ts';

type Style = Partial<TextStyle>;

const BOLD: Style = { fontWeight: 700 };
const ITALIC: Style = { fontStyle: 'italic' };
const HTML_STYLES = new Map(Object.entries({ b: BOLD, strong: BOLD, i: ITALIC, em: ITALIC }));
const BLOCKS = /^(p|div|li|h[1-6])$/;
const WHITE_SPACE = /[ \t\n\r\f]+/g;

/** Reads an element's content as runs of text, with white space collapsed as in HTML. */
export class ContentReader {
  readonly spans: { text: string }[] = [];
  private isAtLineStart = true;
  private isAtBlockEdge = false;
  /** A space that is kept only if more text follows on its line. */
  private spaceStyle: Style | undefined;
  private lastStyle: Style | undefined;

  /** `watch` is told of the nodes outside the element that its content comes from. */
  constructor(private readonly watch: (source: Node) => void) {}

  read(element: Element, style: Style = {}): readonly TextSpan[] {
    for (const node of flatChildNodes(element)) {
      if (node instanceof Text) this.addText(node.data, style);
      else if (node instanceof Element) this.readElement(node, style);
    }
    return this.spans;
  }

  private readElement(element: Element, style: Style): void {
    const tag = element.localName;
    if (isUnrendered(element) || element.hasAttribute('hidden')) return;
    if (tag === 'br') {
      this.breakLine(style);
    } else if (tag === 'wbr') {
      this.append('\u200b', style);
    } else if (element instanceof SpanElement) {
      this.read(element, cascade(style as TextStyle, element.object));
    } else if (!isKit(element)) {
      watchWrapper(element);
      const root = element.getRootNode();
      if (tag === 'slot' && root instanceof ShadowRoot) this.watch(root.host);
      if (element.shadowRoot) this.watch(element.shadowRoot);
      const isBlock = BLOCKS.test(tag);
      this.isAtBlockEdge ||= isBlock;
      this.read(element, cascade(style as TextStyle, HTML_STYLES.get(tag) ?? {}));
      this.isAtBlockEdge ||= isBlock;
    }
  }

  private addText(data: string, style: Style): void {
    const collapsed = data.replace(WHITE_SPACE, ' ');
    const startsWithSpace = collapsed.startsWith(' ');
    const endsWithSpace = collapsed.endsWith(' ');
    const words = collapsed.slice(startsWithSpace ? 1 : 0, endsWithSpace ? -1 : undefined);
    if (startsWithSpace && !this.isAtLineStart) this.spaceStyle ??= style;
    if (words === '') return;
    if (this.isAtBlockEdge && !this.isAtLineStart) this.breakLine(style);
    this.isAtBlockEdge = false;
    if (this.spaceStyle !== undefined) this.append(' ', this.spaceStyle);
    this.append(words, style);
    this.isAtLineStart = false;
    this.spaceStyle = endsWithSpace ? style : undefined;
  }

  private breakLine(style: Style): void {
    this.append('\n', this.lastStyle ?? style);
    this.isAtLineStart = true;
    this.spaceStyle = undefined;
  }

  private append(text: string, style: Style): void {
    if (style === this.lastStyle) this.spans.at(-1)!.text += text;
    else this.spans.push({ text, ...style });
    this.lastStyle = style;
  }
}
