import { layoutTypes } from '../src/objects/layout-types.ts';
import { defineKit } from './define-kit.ts';

export * from '../src/engine-core.ts';
export { define, type ElementOf } from './define.ts';
export type { GameCanvasElement } from './element-types.ts';

defineKit(layoutTypes);
