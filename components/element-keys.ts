/** Symbols, so that no property of a user's class can collide with what the kit keeps on its element. */

/** An element's object or component. Only the kit's elements have one. */
export const MODEL = Symbol('model');
/** The element whose model an element's own was last put under. */
export const LINKED_TO = Symbol('linked to');
/** Marks the elements whose text content is drawn. */
export const SHOWS_TEXT = Symbol('shows text');

export function isKit(node: Node): boolean {
  return MODEL in node;
}
