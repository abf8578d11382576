import type { Pin } from '../geometry/pin.ts';
import { UNIT, type Vector } from '../geometry/vector.ts';
import { rowsWith } from '../properties/declaration.ts';
import { angleKind, factorKind, offsetKind, opacityKind, shareKind } from '../properties/number-kinds.ts';
import { compound, prop, type PointInput, type VectorInput } from '../properties/prop.ts';
import { pinKind, pointKind, vectorKind } from '../properties/shape-kinds.ts';
import { transitionKind, type TransitionRule } from '../properties/transition-kind.ts';
import { keywordKind } from '../properties/word-kinds.ts';
import { NODE } from './scene-node.ts';
import { boundsStore, extrasStore, nodeStore, transformStore, type HasNode } from './stores.ts';
import { checkTransitions, transitionStore } from './transitions.ts';
import { spread } from './tree.ts';

export const EDGE_ALIASES = { 'flex-start': 'start', 'flex-end': 'end', centre: 'center' } as const;
export const crossAlignmentKind = keywordKind(
  ['start', 'end', 'center', 'stretch', 'baseline'],
  EDGE_ALIASES,
);

const scaleKind = vectorKind(factorKind, 'one or two factors, such as 2 or "1 -1"');

function activeChanged({ [NODE]: node }: HasNode): void {
  if (node.stage !== undefined) spread(node, node.stage);
  outlineChanged(node.owner);
}

/** For a change to what is shown, or can take focus. */
export function outlineChanged({ [NODE]: { stage } }: HasNode): void {
  if (stage !== undefined) stage.outlineVersion++;
}

function classChanged({ [NODE]: node }: HasNode): void {
  node.stage?.wardrobe?.dress(node.owner);
}

function priorityChanged({ [NODE]: node }: HasNode): void {
  node.parent?.orderChanged();
  node.stage?.orderChanged();
}

/** The properties of every object. */
export const objectRows = {
  /** What `game.find` looks for. */
  name: prop.string('', { dirties: 'nothing' }),
  /** What `game.findAll` looks for. */
  tag: prop.string('', { dirties: 'nothing' }),
  /** The names of the skins that it wears. */
  class: prop.string('', {
    dirties: 'nothing',
    changed: classChanged,
  }),
  /** The properties whose changes are drawn over time, as in CSS: `opacity 0.2s, x 300ms ease-out`. */
  transition: compound<readonly TransitionRule[] | undefined, string>(transitionKind, undefined, {
    dirties: 'nothing',
    store: transitionStore,
    check: checkTransitions,
  }),

  ...rowsWith(
    { store: nodeStore, dirties: 'layout' },
    {
      /** Pixels, or a percentage of the room offered. Unset, it is the content's plus the padding. */
      width: prop.length(),
      /** Pixels, or a percentage of the room offered. Unset, it is the content's plus the padding. */
      height: prop.length(),
      /** The least width, unless the parent forces one. It wins over `max-width`. */
      minWidth: prop.length(undefined, { store: boundsStore }),
      /** The greatest width, unless the parent forces one. */
      maxWidth: prop.length(undefined, { store: boundsStore }),
      /** The least height, unless the parent forces one. It wins over `max-height`. */
      minHeight: prop.length(undefined, { store: boundsStore }),
      /** The greatest height, unless the parent forces one. */
      maxHeight: prop.length(undefined, { store: boundsStore }),
      /** In a row or column, its share of the free room. */
      flex: prop.of(shareKind, 0),
      /** In a row, column or wrap, its own cross alignment. */
      alignSelf: prop.of(crossAlignmentKind, undefined),
      /** Takes it out of the flow and fixes it to a point of the parent, or to a span: `minX minY maxX maxY`. */
      pin: compound<Pin | undefined, Vector | PointInput | readonly [number, number, number, number]>(
        pinKind,
        undefined,
      ),
      /** Not laid out, drawn or hit. Its behaviours still run. */
      hidden: prop.boolean(false, { html: true, spoken: true, changed: outlineChanged }),
      /** When false it is hidden, and nothing in it runs. */
      active: prop.boolean(true, { changed: activeChanged, spoken: true }),
    },
  ),

  ...rowsWith(
    { store: transformStore, dirties: 'transform' },
    {
      /** An offset from where the parent put it. */
      x: prop.of(offsetKind, 0),
      /** An offset from where the parent put it. */
      y: prop.of(offsetKind, 0),
      /** Degrees clockwise, about the pivot. */
      rotation: prop.of(angleKind, 0),
      /** A factor for both axes or one for each, about the pivot. */
      scale: { ...compound<Vector, VectorInput>(scaleKind, 1), defaultValue: UNIT },
      /** The point that it is placed by and turns about. Unset, it is the `pin` point, else `top-left`. */
      pivot: compound<Vector | undefined, PointInput>(pointKind, undefined),
      /** From 0 to 1. It multiplies down the tree. */
      opacity: prop.of(opacityKind, 1, { dirties: 'paint' }),
    },
  ),

  ...rowsWith(
    { store: extrasStore },
    {
      /** The order of updating, painting and hit testing among siblings: ascending, ties in tree order. */
      priority: prop.number(0, { changed: priorityChanged }),
      /** `none` lets the pointer through it and all that is in it. */
      pointerEvents: prop.keyword(['auto', 'none'], 'auto', { dirties: 'transform' }),
      /** Keeps it, and all that is in it, updating while the game is paused. */
      runsWhilePaused: prop.boolean(),
    },
  ),
};
