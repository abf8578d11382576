import { packColor } from '../../src/browser/colors.ts';
import type { Viewport } from '../../src/browser/viewport.ts';
import { Matrix } from '../../src/geometry/matrix.ts';
import { boxOutline, clipPolygon, clockwise, type Polygon } from '../../src/geometry/polygon.ts';
import type { Rect } from '../../src/geometry/rect.ts';
import { Command, Field, NO_CLIP } from '../../src/paint/commands.ts';
import { boundsOf, type Region } from '../../src/paint/damage.ts';
import type { DrawList } from '../../src/paint/draw-list.ts';
import type { Layer } from '../../src/paint/layer.ts';
import type { PolygonShape, Shape } from '../../src/paint/shapes.ts';
import { takesPointer } from '../../src/scene/hit-test.ts';
import { SceneNode } from '../../src/scene/scene-node.ts';

function isInvisible(color: unknown): boolean {
  return color === undefined || packColor(color as string) >>> 24 === 0;
}

function contains(outer: Region, inner: Region): boolean {
  return (
    outer.left <= inner.left &&
    outer.top <= inner.top &&
    outer.right >= inner.right &&
    outer.bottom >= inner.bottom
  );
}

/** Collects what a draw list paints, as polygons whose nonzero winding is their union. */
class Tracer {
  readonly polygons: Polygon[] = [];

  trace(list: DrawList, toCss: Matrix, outerClips: readonly Polygon[]): void {
    const { numbers, commands, subjects, owners } = list;
    /** The latest plain box. The icons and labels on it add nothing. */
    let covered: Region | undefined;
    const windows = new Map<number, readonly Polygon[]>([[NO_CLIP, outerClips]]);
    for (let index = 0, at = 0; index < list.length; index++, at += Field.Count) {
      const command = commands[index];
      const bounds = boundsOf(list, index);
      const isPaint = command !== Command.Clip && command !== Command.Layer;
      const owner = owners[index];
      if (
        isPaint &&
        ((covered && contains(covered, bounds)) || !(owner instanceof SceneNode && takesPointer(owner)))
      )
        continue;
      const [a, b, c, d, e, f, width, height, , radius, border] = numbers.subarray(at, at + Field.Left);
      const matrix = new Matrix().copy(toCss).multiply(Object.assign(new Matrix(), { a, b, c, d, e, f }));
      const clips = windows.get(list.clips[index])!;
      const outline = (inset = 0): Polygon => boxOutline(matrix, width, height, radius, inset);
      const subject = subjects[index];
      if (command === Command.Clip) {
        windows.set(index, [...clips, outline()]);
      } else if (command === Command.Layer) {
        this.trace((subject as Layer).list, matrix, clips);
      } else if (command === Command.Shape && (subject as Shape).kind === 'polygon') {
        const { points, ink } = subject as PolygonShape;
        this.add(clockwise(points.map(({ x, y }) => matrix.project(x - ink.x, y - ink.y))), clips);
      } else if (command !== Command.Box || !isInvisible(subject)) {
        this.add(outline(), clips);
        if (command === Command.Box && b === 0 && c === 0 && clips === outerClips)
          covered = inner(bounds, radius);
      } else if (!isInvisible(list.accents[index])) {
        this.add(outline(), clips);
        if (2 * border < Math.min(width, height)) this.add(outline(border).toReversed(), clips);
      }
    }
  }

  private add(polygon: Polygon, clips: readonly Polygon[]): void {
    this.polygons.push(clips.reduce(clipPolygon, polygon));
  }
}

/** The part of a box that its round corners leave whole. */
function inner({ left, top, right, bottom }: Region, radius: number): Region {
  const inset = radius * (1 - Math.SQRT1_2);
  return { left: left + inset, top: top + inset, right: right - inset, bottom: bottom - inset };
}

/**
 * A CSS `clip-path` around all that is painted, and the `boxes` too. A touch has no hover on which to let events
 * through, so an overlay has to have the real shape of what is solid.
 */
export function solidOutline(list: DrawList, viewport: Viewport, boxes: readonly Rect[]): string {
  const tracer = new Tracer();
  tracer.trace(list, viewport.pixelsToCss, []);
  const filled = boxes.map(({ x, y, width, height }) =>
    boxOutline(new Matrix().copy(viewport.toCss).translate(x, y), width, height, 0),
  );
  const paths = [...tracer.polygons, ...filled]
    .filter((polygon) => polygon.length > 2)
    .map((polygon) => `M${polygon.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}Z`);
  return `path("M0 0${paths.join('')}")`;
}
