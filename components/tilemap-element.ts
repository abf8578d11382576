import { Tilemap } from '../src/objects/tilemap.ts';
import { watchContent } from './element-content.ts';
import { SHOWS_TEXT } from './element-keys.ts';
import { flatChildNodes } from './flat-tree.ts';
import { flushHeldChanges, hold } from './held-changes.ts';
import { RESLOT } from './linking.ts';
import { ObjectElement } from './object-element.ts';
import { writeProperty } from './property-writes.ts';

const tilesProperty = Tilemap.table.byName.get('tiles')!;

/** Mirrors a `Tilemap`, and hands it the element's text as CSV. */
export class TilemapElement<Type extends Tilemap = Tilemap> extends ObjectElement<Type> {
  /** The text as last read. Until it changes, tiles that were set in code stand. */
  private text = '';
  private readonly read = (): void => this.readText();

  constructor() {
    super();
    watchContent(this);
  }

  get [SHOWS_TEXT](): true {
    return true;
  }

  /** -1 where there is no tile, and outside the map. */
  getTile(column: number, row: number): number {
    flushHeldChanges();
    return this.object.getTile(column, row);
  }

  /** -1 empties the cell. */
  setTile(column: number, row: number, id: number): void {
    flushHeldChanges();
    this.object.setTile(column, row, id);
  }

  [RESLOT](): void {
    // Half of a streamed map would be taken for a ragged one.
    if (this.ownerDocument.readyState === 'loading' && this.nextSibling === null)
      document.addEventListener('readystatechange', this.read, { once: true });
    else hold(this.read);
  }

  private readText(): void {
    const own = flatChildNodes(this)
      .map((node) => (node instanceof Text ? node.data : ''))
      .join('');
    const text = own.trim() === '' ? '' : own.replace(/^\s*\n/, '');
    if (text !== this.text) writeProperty(this, this.object, tilesProperty, (this.text = text));
  }
}
