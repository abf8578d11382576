import { Control } from '../../src/controls/control.ts';
import { TextField } from '../../src/controls/field/text-field.ts';
import { UI, type Semantics } from '../../src/controls/hub/contracts.ts';
import { Select } from '../../src/controls/select.ts';
import type { Widget } from '../../src/controls/widget.ts';
import type { Rect } from '../../src/geometry/rect.ts';
import { Level } from '../../src/layout/layout-node.ts';
import { NODE } from '../../src/scene/scene-node.ts';
import { Editor } from './editor.ts';

/** The attributes that a user may write themselves, and that are then left alone. */
const DEFAULTS_ONLY = new Set([
  'role',
  'tabindex',
  'aria-label',
  'aria-valuetext',
  'aria-haspopup',
  'aria-description',
]);

const LAID_OVER = 'position: fixed; box-sizing: border-box; margin: 0; overflow: clip; outline: none;';

export function isSameRect(a: Rect, b: Rect | undefined): boolean {
  return a.x === b?.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

const presences = new WeakMap<EventTarget, Presence>();

/** The presence of the innermost widget that an event passes. */
export function presenceIn(event: Event): Presence | undefined {
  for (const target of event.composedPath()) if (presences.has(target)) return presences.get(target);
  return undefined;
}

export function presenceOf(widget: Widget): Presence | undefined {
  return widget[UI].presence as Presence | undefined;
}

export const IS_NAMED = Symbol('is named');
export const UPDATED = Symbol('updated');
export const ACT_ON_FORM = Symbol('act on form');

/** What a user's element adds to its presence. */
export interface PresenceOwner {
  /** Whether the page names it, by its content or with a label. */
  readonly [IS_NAMED]: boolean;
  [UPDATED]?(presence: Presence): void;
  [ACT_ON_FORM]?(action: 'submit' | 'reset'): void;
}

/** A widget in the page: the element that has its focus, its role and its place. It is never seen. */
export class Presence {
  readonly editor: Editor | undefined;
  /** Where it was at the last look, and where its element is, in CSS pixels. */
  seenAt: Rect | undefined;
  placedAt: Rect | undefined;
  /** One that a modal dialog covers, or that is not shown, takes no focus and is not announced. */
  isBlocked = false;
  private written: Record<string, string | undefined> = {};
  private look = '';

  /** With no owner, the element is a stand-in for a widget that was made in code. */
  constructor(
    readonly widget: Widget,
    readonly element: HTMLElement,
    readonly owner?: PresenceOwner,
  ) {
    presences.set(element, this);
    widget[UI].presence = this;

    if (widget instanceof TextField) this.editor = new Editor(widget, element, owner !== undefined);
    this.update();
  }

  get isNamedByContent(): boolean {
    const { widget } = this;
    const hasTooltip = widget[NODE].children.some(({ level }) => level !== Level.InTree);
    return widget.isPressable && !hasTooltip && this.owner?.[IS_NAMED] === true;
  }

  get hasFocus(): boolean {
    const target = this.editor?.input ?? this.element;
    return (target.getRootNode() as Partial<Document>).activeElement === target;
  }

  /** Whether an attribute of its element is the kit's, and not the user's. */
  wrote(name: string): boolean {
    return name === 'style' || this.written[name] !== undefined;
  }

  block(isBlocked: boolean): void {
    if (isBlocked === this.isBlocked) return;
    this.isBlocked = isBlocked;
    this.update();
  }

  focus(options: FocusOptions = { preventScroll: true }): void {
    HTMLElement.prototype.focus.call(this.editor?.input ?? this.element, options);
  }

  update(): void {
    const { widget, editor, isBlocked } = this;
    const isContainer = !(widget instanceof Control);
    const semantics: Semantics = {
      ...widget.semantics,
      'aria-label': widget.label || (this.owner?.[IS_NAMED] ? undefined : widget.impliedName || undefined),
    };
    const isStop = widget.isTabStop && !isBlocked;
    const tabindex = editor ? undefined : isStop ? 0 : widget[NODE].level === Level.InTree ? undefined : -1;
    this.write({ ...(editor ? {} : semantics), tabindex, inert: isBlocked && !isContainer ? '' : undefined });
    editor?.update(semantics['aria-label'] as string | undefined);
    this.restyle();
    this.owner?.[UPDATED]?.(this);
    // A screen reader takes a select's value from its content.
    const value = widget instanceof Select && !this.owner ? (widget.selected?.label ?? '') : undefined;
    if (value !== undefined && this.element.textContent !== value) this.element.textContent = value;
  }

  actOnForm(action: 'submit' | 'reset'): void {
    this.owner?.[ACT_ON_FORM]?.(action);
  }

  /** Whether its element lies there. A framework that writes the whole `style` attribute undoes that. */
  isAt(rect: Rect): boolean {
    return isSameRect(rect, this.placedAt) && this.element.style.position === 'fixed';
  }

  place(rect: Rect): void {
    const { style } = this.element;
    if (style.position !== 'fixed') this.restyle();
    this.placedAt = rect;
    style.left = `${rect.x}px`;
    style.top = `${rect.y}px`;
    style.width = `${rect.width}px`;
    style.height = `${rect.height}px`;
  }

  /** A disabled form control swallows clicks, which may be meant for what has moved under it. */
  private restyle(): void {
    const { widget } = this;
    const node = widget[NODE];
    const display = node.isShown && !node.isDestroyed ? 'block' : 'none';
    const pointerEvents =
      (widget instanceof Control && !widget.isEnabled) || node.extras.pointerEvents === 'none'
        ? 'none'
        : 'auto';
    const { style } = this.element;
    if (style.position === 'fixed' && display + pointerEvents === this.look) return;
    const cursor = widget.takesText ? 'text' : widget instanceof Control ? 'pointer' : 'auto';
    const zIndex = node.level === Level.InTree ? 'auto' : 1;
    this.look = display + pointerEvents;
    style.cssText += `${LAID_OVER} display: ${display}; pointer-events: ${pointerEvents}; cursor: ${cursor}; z-index: ${zIndex}`;
  }

  private write(attributes: Semantics): void {
    const { element, written } = this;
    const next: Record<string, string | undefined> = {};
    for (const name in attributes) {
      const wanted = attributes[name]?.toString();
      const current = element.getAttribute(name) ?? undefined;
      if (DEFAULTS_ONLY.has(name) && current !== undefined && current !== wanted && current !== written[name])
        continue;
      next[name] = wanted;
      if (wanted === current) continue;
      if (wanted === undefined) element.removeAttribute(name);
      else element.setAttribute(name, wanted);
    }
    this.written = next;
  }
}
