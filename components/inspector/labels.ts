import { VIEW, type Model } from '../../src/properties/model.ts';
import { GameObject } from '../../src/scene/game-object.ts';

const LONGEST_EXCERPT = 40;

export function elementIdOf(model: Model): string {
  return (model[VIEW] as Element | undefined)?.id ?? '';
}

export function typeLabel(model: Model): string {
  return model.toString().replace(/^<|>$/g, '');
}

/** What tells it from others of its type: its id, its name and the start of its text. */
export function detailLabel(model: Model): string {
  const id = elementIdOf(model);
  const [name, text] = model instanceof GameObject ? [model.name, model.accessibleText] : ['', ''];
  return [id && `#${id}`, name, text && `“${text.slice(0, LONGEST_EXCERPT)}”`].filter(Boolean).join(' ');
}

export function fullLabel(model: Model): string {
  return `${typeLabel(model)} ${detailLabel(model)}`.trim();
}
