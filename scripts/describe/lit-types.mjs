import { attributeType } from './manifest.mjs';

function propertyType(kind) {
  if (kind.name === 'number') return 'number | string | null | undefined';
  return kind.name === 'keyword' || kind.name === 'boolean'
    ? `${attributeType(kind)} | null | undefined`
    : 'any';
}

function declaration({ tag, className, description, attributes, events }) {
  const lines = [
    description,
    `@element ${tag}`,
    ...attributes.flatMap(({ name, field, kind, description: meaning }) => [
      `@attr {${attributeType(kind)}${kind.name === 'boolean' ? " | 'true' | 'false'" : ''}} ${name} - ${meaning}`,
      `@prop {${propertyType(kind)}} ${field} - ${meaning}`,
    ]),
    ...events.map(({ name, description: meaning }) => `@fires ${name} - ${meaning}`),
  ];
  return `/**\n${lines.map((line) => ` * ${line}\n`).join('')} */\ndeclare class ${className}Tag extends HTMLElement {}\n`;
}

/** The types of `game-elements/lit`. lit-analyzer reads doc comments, and cannot follow mapped types. */
export function litTypesOf(elements) {
  return [`export * from '../index.js';\nexport {};\n`, ...elements.map(declaration)].join('\n');
}
