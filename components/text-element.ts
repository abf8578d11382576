import { GameText } from '../src/objects/game-text.ts';
import { LONGEST_TEXT } from '../src/properties/word-kinds.ts';
import { SHOWS_TEXT } from './element-keys.ts';
import type { TextSpan } from '../src/objects/text/spans.ts';
import { addChangeSource, hold } from './held-changes.ts';
import { kitParentOf, RESLOT } from './linking.ts';
import { ObjectElement } from './object-element.ts';
import { reportOnce } from './problems.ts';
import { ContentReader } from './text-content.ts';

const WATCHED = { childList: true, characterData: true, subtree: true, attributeFilter: ['hidden'] };
const textProperty = GameText.table.byName.get('text')!;
const spansProperty = GameText.table.byName.get('spans')!;

const stale = new Set<TextElement>();
let observer: MutationObserver | undefined;

function noteChanges(records: MutationRecord[]): void {
  for (const { target } of records) {
    const node = target instanceof ShadowRoot ? target.host : (target as Element | Text);
    (node instanceof TextElement ? node : kitParentOf(node))?.[RESLOT]?.();
  }
}

function watch(source: Node): void {
  if (observer === undefined) {
    const created = (observer = new MutationObserver(noteChanges));
    addChangeSource(() => noteChanges(created.takeRecords()));
  }
  observer.observe(source, WATCHED);
}

function readStale(): void {
  for (const element of stale) {
    stale.delete(element);
    element.readContent();
  }
}

/** Mirrors a `GameText`, and hands it the element's content. */
export class TextElement<Type extends GameText = GameText> extends ObjectElement<Type> {
  /** The content as last read. Until it changes, spans that were set in code stand. */
  private content: readonly TextSpan[] | undefined = undefined;

  constructor() {
    super();
    watch(this);
  }

  get [SHOWS_TEXT](): true {
    return true;
  }

  protected override get spokenLabel(): string {
    const isContent =
      spansProperty.read(this.object) === this.content && textProperty.read(this.object) === undefined;
    return isContent ? '' : super.spokenLabel;
  }

  [RESLOT](): void {
    stale.add(this);
    hold(readStale);
  }

  readContent(): void {
    const { object, content } = this;
    let spans = new ContentReader(watch).read(this);
    if (spans.reduce((length, { text }) => length + text.length, 0) > LONGEST_TEXT) {
      reportOnce(
        this,
        `${object.toString()} has more text than the limit of 1,000,000 characters, and shows none.`,
      );
      spans = [];
    }
    const isOverridden = content === undefined && spansProperty.read(object) !== undefined;
    if (content !== undefined && spansProperty.kind.equals!(spans, content)) return;
    this.content = Object.freeze(spans.map((span) => Object.freeze(span)));
    if (isOverridden || (content === undefined && spans.length === 0)) return;
    // What the reader gives needs no parsing.
    spansProperty.assign(object, spans.length > 0 ? this.content : undefined);
  }
}
