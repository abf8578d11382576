import { AlignLayout } from '../../src/layout/align-layout.ts';
import { FlexLayout } from '../../src/layout/flex-layout.ts';
import { GridLayout } from '../../src/layout/grid-layout.ts';
import { Holds, Mode, modeXOf, modeYOf } from '../../src/layout/sizing.ts';
import { StackLayout } from '../../src/layout/stack-layout.ts';
import { WrapLayout } from '../../src/layout/wrap-layout.ts';
import { classOf } from '../../src/properties/model.ts';
import type { Length } from '../../src/properties/number-kinds.ts';
import { isShownInTree } from '../../src/scene/placement.ts';
import type { SceneNode } from '../../src/scene/scene-node.ts';
import { rounded } from './value-text.ts';

type AxisName = 'width' | 'height';

/** What layout knew of a node on one axis. */
function factsOf(node: SceneNode, axis: AxisName) {
  const { bounds, padding } = node;
  return axis === 'width'
    ? {
        size: node.sizeX,
        mode: modeXOf(node.modes),
        given: node.givenX ?? Infinity,
        isLimited: node.holdsX === Holds.Never,
        own: node.width,
        min: bounds.minWidth,
        max: bounds.maxWidth,
        padding: padding.left + padding.right,
      }
    : {
        size: node.sizeY,
        mode: modeYOf(node.modes),
        given: node.givenY ?? Infinity,
        isLimited: node.holdsY === Holds.Never,
        own: node.height,
        min: bounds.minHeight,
        max: bounds.maxHeight,
        padding: padding.top + padding.bottom,
      };
}

function isMainAxis({ algorithm }: SceneNode, axis: AxisName): boolean {
  return algorithm instanceof FlexLayout && algorithm.horizontal === (axis === 'width');
}

function whyForced(node: SceneNode, axis: AxisName): string {
  const { parent } = node;
  if (parent === undefined) return "the host's logical size";
  const { algorithm } = parent;
  const holder = parent.owner.toString();
  if (node.pin !== undefined) return `the span of its pin in ${holder}`;
  if (isMainAxis(parent, axis)) return `its share, by flex="${node.flex}", of the free room in ${holder}`;
  if (algorithm instanceof FlexLayout || algorithm instanceof WrapLayout) return `stretched across ${holder}`;
  if (algorithm instanceof GridLayout) return `the cell-size of ${holder}`;
  return algorithm instanceof StackLayout ? `inflated to the room inside ${holder}` : `forced by ${holder}`;
}

function whyOfContent(node: SceneNode, axis: AxisName): string {
  const { size, mode, given, isLimited, padding } = factsOf(node, axis);
  const { algorithm } = node;
  const factor = algorithm instanceof AlignLayout ? algorithm[`${axis}Factor`] : undefined;
  if (factor !== undefined) return `its child's, times ${axis}-factor="${factor}"`;
  const hasRoom = mode === Mode.Offered && isLimited && given !== Infinity;
  if (hasRoom && size === given) return 'all of the room offered';
  const content =
    padding > 0 ? `its content, ${rounded(size - padding)}, plus ${padding} of padding` : 'its content';
  return hasRoom ? `${content}, in the ${rounded(given)} offered` : content;
}

function why(node: SceneNode, axis: AxisName): string {
  const { size, mode, given, own, min, max } = factsOf(node, axis);
  if (mode === Mode.Forced) {
    const isOverruled = own !== undefined && node.parent !== undefined;
    return whyForced(node, axis) + (isOverruled ? `, which wins over ${axis}="${own}"` : '');
  }
  const inPixels = (length: Length | undefined): number | undefined =>
    typeof length === 'string' ? (parseFloat(length) * given) / 100 : length;
  if (inPixels(own) === size)
    return typeof own === 'string'
      ? `${axis}="${own}" of the ${rounded(given)} offered`
      : `its ${classOf(node.owner).table.byName.get(axis)!.isLent(node.owner) ? "skin's" : 'own'} ${axis}`;
  if (inPixels(min) === size) return `held at min-${axis}="${min}"`;
  if (inPixels(max) === size) return `held at max-${axis}="${max}"`;
  const reasons = [whyOfContent(node, axis)];
  if (own !== undefined) reasons.push(`${axis}="${own}" counts as unset in unlimited room`);
  if (node.flex > 0 && node.inFlow && isMainAxis(node.parent!, axis))
    reasons.push(`flex does nothing, as ${node.parent!.owner.toString()} has no definite ${axis}`);
  return reasons.join('; ');
}

/** A line for each axis, that says how a laid-out node came by its size. */
export function sizeReasons(node: SceneNode): string[] {
  if (!isShownInTree(node))
    return ['It has no size: it, or an object around it, is hidden, inactive or closed.'];
  return (['width', 'height'] as const).map(
    (axis) => `${axis} ${rounded(factsOf(node, axis).size)}: ${why(node, axis)}`,
  );
}
