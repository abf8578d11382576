import { GameText } from '../src/objects/game-text.ts';
import { SHOWS_TEXT } from './element-keys.ts';
import { addChangeSource, hold } from './held-changes.ts';
import { kitParentOf, RESLOT } from './linking.ts';
import { ObjectElement } from './object-element.ts';
import { writeProperty } from './property-writes.ts';
import { ContentReader } from './text-content.ts';

const WATCHED = { childList: true, characterData: true, subtree: true };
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
  /** Whether the object's spans came from the content, and so go with it. */
  private showsContent = false;

  constructor() {
    super();
    watch(this);
  }

  get [SHOWS_TEXT](): true {
    return true;
  }

  protected override get spokenLabel(): string {
    const isContent = this.showsContent && textProperty.read(this.object) === undefined;
    return isContent ? '' : super.spokenLabel;
  }

  [RESLOT](): void {
    stale.add(this);
    hold(readStale);
  }

  readContent(): void {
    const spans = new ContentReader(watch).read(this);
    if (spans.length === 0 && !this.showsContent) return;
    this.showsContent = spans.length > 0;
    writeProperty(this, this.object, spansProperty, this.showsContent ? spans : undefined);
  }
}
