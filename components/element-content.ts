import type { TextSpan } from '../src/objects/text/spans.ts';
import { textContentOf } from '../src/objects/text/text-rows.ts';
import { classOf } from '../src/properties/model.ts';
import { LONGEST_TEXT } from '../src/properties/word-kinds.ts';
import type { GameObject } from '../src/scene/game-object.ts';
import { isKit } from './element-keys.ts';
import { addChangeSource, hold } from './held-changes.ts';
import { kitParentOf, RESLOT, type Linkable } from './linking.ts';
import { reportOnce } from './problems.ts';
import { ContentReader } from './text-content.ts';

const stale = new Set<ElementContent>();
let observer: MutationObserver | undefined;

function noteChanges(records: MutationRecord[]): void {
  for (const { target } of records) {
    const node = target instanceof ShadowRoot ? target.host : (target as Element | Text);
    (isKit(node) ? (node as Element as Linkable) : kitParentOf(node))?.[RESLOT]?.();
  }
}

/** Has the element that shows a node's content told of each change to it. */
export function watchContent(source: Node, attributes: string[] | 'all' = ['hidden']): void {
  if (observer === undefined) {
    const created = (observer = new MutationObserver(noteChanges));
    addChangeSource(() => noteChanges(created.takeRecords()));
  }
  observer.observe(source, {
    childList: true,
    characterData: true,
    subtree: true,
    attributes: true,
    attributeFilter: attributes === 'all' ? undefined : attributes,
  });
}

function readStale(): void {
  for (const content of stale) {
    stale.delete(content);
    content.read();
  }
}

/** Hands an element's content to an object that has the rows of a text. */
export class ElementContent {
  /** The content as last read. Until it changes, spans that were set in code stand. */
  private spans: readonly TextSpan[] | undefined = undefined;

  constructor(
    private readonly element: Element,
    private readonly object: GameObject,
  ) {
    watchContent(element);
  }

  /** Whether the object draws the content, and no other text. */
  get isShown(): boolean {
    const { text, spans } = textContentOf(this.object);
    return text === undefined && (spans === this.spans || spans === undefined);
  }

  changed(): void {
    stale.add(this);
    hold(readStale);
  }

  read(): void {
    const { object, element, spans: known } = this;
    const property = classOf(object).table.byName.get('spans')!;
    let spans = new ContentReader(watchContent).read(element);
    if (spans.reduce((length, { text }) => length + text.length, 0) > LONGEST_TEXT) {
      reportOnce(
        element,
        `${object.toString()} has more text than the limit of 1,000,000 characters, and shows none.`,
      );
      spans = [];
    }
    const isOverridden = known === undefined && property.read(object) !== undefined;
    if (known !== undefined && property.kind.equals!(spans, known)) return;
    this.spans = Object.freeze(spans.map((span) => Object.freeze(span)));
    if (isOverridden || (known === undefined && spans.length === 0)) return;
    // What the reader gives needs no parsing.
    property.assign(object, spans.length > 0 ? this.spans : undefined);
  }
}
