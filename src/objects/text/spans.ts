import type { TextStyle } from '../../platform/text-engine.ts';
import { readJson } from '../../properties/json-kind.ts';
import { Refusal, wrongType, type Kind } from '../../properties/kind.ts';
import { classOf, Model, type PropertiesOf } from '../../properties/model.ts';
import { checkTextLength, stringKind } from '../../properties/word-kinds.ts';
import { TEXT_STYLE_NAMES, textStyleRows } from '../../scene/text-style.ts';

/** A run of text, with what it changes of the inherited style. */
export interface TextSpan extends Partial<TextStyle> {
  readonly text: string;
}

/** The style of a run of text in markup. */
export class Span extends Model.with(textStyleRows) {
  static override readonly typeName: string = 'game-span';

  constructor(properties?: PropertiesOf<Span>) {
    super();
    classOf(this).table.initialize(this, properties);
  }
}

export type SpansInput = readonly (string | (PropertiesOf<Span> & { text: string | number }))[];

function parseStyleValue(name: string, value: unknown): unknown {
  const row = Span.table.byName.get(name);
  if (row === undefined)
    throw wrongType(`a span to have text and any of ${TEXT_STYLE_NAMES.join(', ')}, not ${name}`);
  try {
    return row.kind.parse(value);
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(error.errorType, `a span's ${name} to be ${row.kind.expected}`)
      : error;
  }
}

function parseSpan(input: unknown): TextSpan {
  if (typeof input !== 'object' || input === null) return Object.freeze({ text: stringKind.parse(input) });
  const { text, ...style } = input as Record<string, unknown>;
  const entries = Object.entries(style).filter(([, value]) => value !== undefined && value !== null);
  const parsed = Object.fromEntries(entries.map(([name, value]) => [name, parseStyleValue(name, value)]));
  return Object.freeze({ text: stringKind.parse(text), ...parsed });
}

export const spansKind: Kind<readonly TextSpan[]> = {
  name: 'spans',
  expected: 'a list of strings and spans, such as ["Hit for ", { "text": "12", "color": "red" }]',
  parse(input) {
    const list = typeof input === 'string' ? readJson(input) : input;
    if (!Array.isArray(list)) throw wrongType();
    const spans = Array.from(list, parseSpan);
    checkTextLength(spans.reduce((length, span) => length + span.text.length, 0));
    return Object.freeze(spans);
  },
  format: (spans) => spans.map((span) => (Object.keys(span).length === 1 ? span.text : span)),
  equals: (a, b) =>
    a.length === b.length &&
    a.every(
      (span, index) =>
        span.text === b[index].text && TEXT_STYLE_NAMES.every((name) => span[name] === b[index][name]),
    ),
};
