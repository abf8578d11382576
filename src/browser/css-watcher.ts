import { BoundedCache } from '../platform/bounded-cache.ts';
import { headlessPlatform } from '../platform/headless-platform.ts';
import type { LineHeight, TextStyle } from '../platform/text-engine.ts';

const NEEDS_CONTEXT = /var\(|light-dark\(|currentcolor/i;
const INVALID = '';

const plainColors = new BoundedCache<string, string>(4096);

/** Whether a colour is valid, as far as that can be told without a host. */
export function isColor(color: string): boolean {
  return (
    (plainColors.get(color) ?? plainColors.set(color, CSS.supports('color', color) ? color : INVALID)) !==
    INVALID
  );
}

/** A colour that is not valid comes out transparent. */
function readColor(style: CSSStyleDeclaration): string {
  const color = style.backgroundColor;
  return color !== 'rgba(0, 0, 0, 0)' || CSS.supports('color', style.getPropertyValue('--wanted'))
    ? color
    : INVALID;
}

/** A custom property may hold a length or a bare number. */
function readNumber(style: CSSStyleDeclaration): string {
  const wanted = style.getPropertyValue('--wanted');
  return CSS.supports('outline-offset', wanted) ? style.outlineOffset : wanted;
}

interface Watched {
  readonly probe: HTMLElement;
  readonly read: () => string;
  resolved: string;
}

/** A computed line height is in pixels either way; only a factor grows with the font. */
function readLineHeight(own: CSSStyleDeclaration, doubled: CSSStyleDeclaration): LineHeight {
  if (own.lineHeight === 'normal') return 'normal';
  const pixels = parseFloat(own.lineHeight);
  return own.lineHeight === doubled.lineHeight ? `${pixels}px` : pixels / parseFloat(own.fontSize);
}

/**
 * The fonts and colours that a host inherits. No event tells of a change of style, but a transition's does:
 * so each value is shown by a hidden probe whose transitions take no time. Nothing is polled.
 */
export class CssWatcher {
  private style: TextStyle | undefined;
  private font = '';
  private mostColors = 256;
  private droppedAt = -Infinity;
  private readonly doubledFont: HTMLElement;
  private readonly colors = new Map<string, Watched>();
  private readonly numbers = new Map<string, Watched>();

  /** `probes` and its children must have the transitions. */
  constructor(
    private readonly probes: HTMLElement,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.doubledFont = this.addProbe();
    this.doubledFont.style.fontSize = '2em';
    probes.addEventListener('transitionrun', () => this.check(), { signal });
  }

  get textStyle(): TextStyle {
    return (this.style ??= this.readTextStyle());
  }

  resolveColor(color: string): string | undefined {
    const known = this.colors.get(color);
    if (known !== undefined) return known.resolved || undefined;
    if (!isColor(color)) return undefined;
    if (color.startsWith('#') || !NEEDS_CONTEXT.test(color)) return color;
    if (this.colors.size >= this.mostColors) this.dropColors();
    this.colors.set(color, this.watch(color, ['background-color'], readColor));
    return this.resolveColor(color);
  }

  resolveNumber(variable: string): number | undefined {
    if (!this.numbers.has(variable))
      this.numbers.set(variable, this.watch(variable, ['outline-offset', 'flex-grow'], readNumber));
    const number = parseFloat(this.numbers.get(variable)!.resolved);
    return Number.isNaN(number) ? undefined : number;
  }

  /** A cheaper `check`, for what bears on layout. */
  checkFont(): void {
    const { font } = getComputedStyle(this.probes);
    if (font !== this.font || font === '') this.check();
    this.font = font;
  }

  /** Reads everything again, and tells of any change. */
  check(): void {
    if (!this.probes.isConnected) return;
    let hasChanged = false;
    for (const entry of [...this.colors.values(), ...this.numbers.values()]) {
      const resolved = entry.read();
      hasChanged ||= resolved !== entry.resolved;
      entry.resolved = resolved;
    }
    const style = this.readTextStyle();
    hasChanged ||= this.style !== undefined && JSON.stringify(style) !== JSON.stringify(this.style);
    if (hasChanged) this.renew();
  }

  /** Gives the style a new identity, which makes all text measure and paint itself again. */
  renew(): void {
    this.style = undefined;
    this.changed();
  }

  private readTextStyle(): TextStyle {
    if (!this.probes.isConnected) return { ...headlessPlatform.textStyle };
    const style = getComputedStyle(this.probes);
    return {
      fontFamily: style.fontFamily || 'sans-serif',
      fontSize: parseFloat(style.fontSize) || 0,
      fontWeight: Number(style.fontWeight) || 400,
      fontStyle: style.fontStyle || 'normal',
      lineHeight: style.lineHeight ? readLineHeight(style, getComputedStyle(this.doubledFont)) : 'normal',
      color: style.color || 'black',
    };
  }

  private watch(value: string, properties: readonly string[], read: typeof readColor): Watched {
    const probe = this.addProbe();
    for (const property of ['--wanted', ...properties]) probe.style.setProperty(property, value);
    const style = getComputedStyle(probe);
    return { probe, read: () => read(style), resolved: read(style) };
  }

  private addProbe(): HTMLElement {
    return this.probes.appendChild(document.createElement('i'));
  }

  /** Lets go of them all; those still in use come back with the repaint. If that is too soon, there are more. */
  private dropColors(): void {
    for (const { probe } of this.colors.values()) probe.remove();
    this.colors.clear();
    if (performance.now() - this.droppedAt < 1000) this.mostColors *= 2;
    this.droppedAt = performance.now();
    queueMicrotask(() => this.renew());
  }
}
