import type { Font, Paragraph, TextEngine, TextExtent, TextRun, TextStyle } from '../platform/text-engine.ts';
import { CanvasText } from './canvas-text.ts';

const MOST_SAMPLES = 64;
const MOST_SAMPLE_CHARACTERS = 512;

let sharedText: CanvasText | undefined;
let knownFaces = new Set<FontFace>();
const watchers = new Set<FontWatcher>();

function checkFaces(): void {
  const faces = new Set<FontFace>();
  document.fonts.forEach((face) => face.status === 'loaded' && faces.add(face));
  if (faces.size === knownFaces.size && [...faces].every((face) => knownFaces.has(face))) return;
  knownFaces = faces;
  sharedText?.fontsChanged();
  for (const watcher of watchers) watcher.fontsChanged();
}

interface Sample {
  readonly element: HTMLElement;
  /** One character for each block of sixteen code points that has been shown. */
  readonly blocks: Set<number>;
}

/**
 * One host's text engine. It notices web fonts that arrive: a face that is added already loaded fires no event,
 * so it keeps a hidden sample of each family, whose size then changes.
 */
export class FontWatcher implements TextEngine {
  private readonly text = (sharedText ??= new CanvasText());
  private readonly samples = new Map<string, Sample>();
  private readonly samplesByFont = new WeakMap<Font, Sample | undefined>();
  private readonly observer = new ResizeObserver(checkFaces);

  constructor(
    private readonly container: Element,
    readonly fontsChanged: () => void,
    signal: AbortSignal,
  ) {
    checkFaces();
    watchers.add(this);
    document.fonts.addEventListener('loadingdone', () => checkFaces(), { signal });
    signal.addEventListener('abort', () => {
      watchers.delete(this);
      this.observer.disconnect();
    });
  }

  font(style: TextStyle): Font {
    const font = this.text.font(style);
    if (!this.samplesByFont.has(font)) this.samplesByFont.set(font, this.sampleFor(style));
    return font;
  }

  measure(text: string, font: Font, rightToLeft?: boolean): TextExtent {
    this.extendSample(text, font);
    return this.text.measure(text, font, rightToLeft);
  }

  prepare(runs: readonly TextRun[]): Paragraph {
    return this.text.prepare(runs);
  }

  private sampleFor({ fontStyle, fontWeight, fontFamily }: TextStyle): Sample | undefined {
    const css = `${fontStyle} ${fontWeight} 20px ${fontFamily}`;
    if (!this.samples.has(css) && this.samples.size < MOST_SAMPLES) {
      const element = this.container.appendChild(document.createElement('span'));
      element.style.font = css;
      element.textContent = 'Wi';
      // Observing from inside another observer's callback would be reported as a loop.
      setTimeout(() => watchers.has(this) && this.observer.observe(element));
      this.samples.set(css, { element, blocks: new Set() });
    }
    return this.samples.get(css);
  }

  private extendSample(text: string, font: Font): void {
    const sample = this.samplesByFont.get(font);
    if (sample === undefined || sample.blocks.size >= MOST_SAMPLE_CHARACTERS) return;
    let added = '';
    for (const character of text) {
      const block = character.codePointAt(0)! >> 4;
      if (character <= ' ' || sample.blocks.has(block)) continue;
      sample.blocks.add(block);
      added += character;
    }
    if (added !== '') setTimeout(() => sample.element.append(added));
  }
}
