import { channelsOf } from '../../src/browser/colors.ts';
import { CssWatcher } from '../../src/browser/css-watcher.ts';
import { pictureOf } from '../../src/browser/live-pictures.ts';
import type { Insets } from '../../src/geometry/insets.ts';
import type { AudioOutput } from '../../src/platform/audio-output.ts';
import type { Picture, Platform, Problem } from '../../src/platform/platform.ts';
import type { TextEngine, TextStyle } from '../../src/platform/text-engine.ts';
import { VIEW, type Model } from '../../src/properties/model.ts';
import { Component } from '../../src/scene/component.ts';
import { GameObject } from '../../src/scene/game-object.ts';
import type { Stage } from '../../src/scene/stage.ts';
import { MODEL } from '../element-keys.ts';
import { flushHeldChanges } from '../held-changes.ts';
import { listenedTypes } from '../mirror-element.ts';
import { nearestElementOf } from '../object-element.ts';
import { announce } from '../problems.ts';
import { createEvent } from './event-copies.ts';
import { ImageProgress } from './image-progress.ts';

type TextEngineClass = new (probes: Element, fontsChanged: () => void, signal: AbortSignal) => TextEngine;

let textEngineClass: TextEngineClass | undefined;

/** Handed in by the entry point that has text, so that the others need not bundle it. */
export function useTextEngine(engineClass: TextEngineClass): void {
  textEngineClass = engineClass;
}

let reducedMotion: MediaQueryList | undefined;
let audioOutput: AudioOutput | undefined;

/** Handed in by the entry point that has sound. */
export function useAudio(output: AudioOutput): void {
  audioOutput = output;
}

function elementFor(source: object): Element | undefined {
  const own = (source as Model)[VIEW] as Element | undefined;
  const object = source instanceof Component ? source.owner : source;
  return own ?? (object instanceof GameObject ? nearestElementOf(object) : undefined);
}

/** What a game gets from the page that its host is in. */
export class HostPlatform implements Platform {
  readonly css: CssWatcher;
  readonly images: ImageProgress;
  readonly flush = flushHeldChanges;
  readonly audio = audioOutput;
  private textEngine: TextEngine | undefined;

  constructor(
    private readonly host: Element,
    private readonly probes: HTMLElement,
    stage: Stage,
    readonly requestFrame: () => void,
    private readonly readSafeInsets: () => Insets,
    private readonly signal: AbortSignal,
  ) {
    this.images = new ImageProgress(host, signal);
    this.css = new CssWatcher(probes, () => stage.textStyleChanged(), signal);
    signal.addEventListener('abort', () => probes.replaceChildren());
  }

  get text(): TextEngine | undefined {
    return (this.textEngine ??=
      textEngineClass && new textEngineClass(this.probes, () => this.css.renew(), this.signal));
  }

  get textStyle(): TextStyle {
    return this.css.textStyle;
  }

  resolveColor(color: string): string | undefined {
    return this.css.resolveColor(color);
  }

  get safeInsets(): Insets {
    return this.readSafeInsets();
  }

  get prefersReducedMotion(): boolean {
    return (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
  }

  flattenColor(color: string): string | undefined {
    const resolved = this.resolveColor(color);
    if (resolved === undefined) return undefined;
    const [red, green, blue, alpha] = channelsOf(resolved);
    return `rgb(${red} ${green} ${blue} / ${alpha / 255})`;
  }

  resolveNumber(variable: string): number | undefined {
    return this.css.resolveNumber(variable);
  }

  loadImage(url: string): Picture | Promise<Picture> {
    return this.images.load(url);
  }

  pictureOf(source: object | string, holder: object): Picture | undefined {
    return pictureOf((typeof source === 'string' ? this.elementById(source.slice(1), holder) : source) ?? {});
  }

  findById(id: string, holder: object): unknown {
    return Reflect.get(this.elementById(id, holder) ?? {}, MODEL);
  }

  /** An object with no element has its bubbling events fired on its nearest ancestor's. */
  emit(source: object, type: string, detail?: unknown): boolean {
    const event = createEvent(type, detail);
    const element = event.bubbles
      ? (elementFor(source) ?? this.host)
      : ((source as Model)[VIEW] as Element | undefined);
    const gameObject = source instanceof Component ? source.owner : source;
    return element?.dispatchEvent(Object.assign(event, { gameObject })) ?? true;
  }

  isListenedFor(type: string): boolean {
    return listenedTypes.has(type);
  }

  report(problem: Problem): void {
    const element = elementFor(problem.source);
    announce(element?.isConnected ? element : this.host, problem);
  }

  private elementById(id: string, holder: object): Element | null | undefined {
    // Each copy of a template has the same ids, and means its own.
    for (
      let outer = elementFor(holder) ?? null;
      outer !== null && outer !== this.host;
      outer = outer.parentElement
    ) {
      const found = outer.id === id ? outer : outer.querySelector(`#${CSS.escape(id)}`);
      if (found) return found;
    }
    const [near, far] = [elementFor(holder), this.host].map(
      (element) => element?.getRootNode() as Partial<Document> | undefined,
    );
    return near?.getElementById?.(id) ?? far?.getElementById?.(id);
  }
}
