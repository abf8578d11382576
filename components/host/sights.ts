import type { Viewport } from '../../src/browser/viewport.ts';
import { ORIGIN, type Vector } from '../../src/geometry/vector.ts';
import type { Game } from '../../src/scene/game.ts';
import { isInInert } from '../object-element.ts';
import type { GamePointerInfo } from './event-copies.ts';

const MOVES = ['pointermove', 'mousemove'];

interface Sight {
  readonly time: number;
  readonly clientX: number;
  readonly clientY: number;
  readonly offset: Vector;
  readonly info: GamePointerInfo;
}

/** Finds where in a game a pointer is, and what is under it. */
export class Sights {
  private latest: Sight | undefined;

  constructor(
    private readonly surface: HTMLElement,
    private readonly game: Game,
    private readonly viewport: () => Viewport,
  ) {}

  /** One move of a pointer is several events, which need not each look for what is under it. */
  of(event: MouseEvent): Sight {
    const sight = this.latest;
    const isSameMove =
      sight?.time === event.timeStamp &&
      event.isTrusted &&
      MOVES.includes(event.type) &&
      Math.abs(sight.clientX - event.clientX) + Math.abs(sight.clientY - event.clientY) < 2;
    if (isSameMove) return sight;
    const offset = this.offsetOf(event);
    return (this.latest = {
      time: event.timeStamp,
      clientX: event.clientX,
      clientY: event.clientY,
      offset,
      info: this.at(offset),
    });
  }

  at(offset: Vector): GamePointerInfo {
    const { x, y } = this.viewport().toLogical(offset.x, offset.y);
    const { game } = this;
    const isInside = x >= 0 && y >= 0 && x < game.width && y < game.height;
    const object = isInside ? game.objectAt(x, y) : null;
    return { gameX: x, gameY: y, gameObject: object && isInInert(object) ? null : object };
  }

  /** The browser works the offsets out through any CSS transform of the host's ancestors, but only for the target. */
  private offsetOf(event: MouseEvent): Vector {
    const { surface } = this;
    if (event.target === surface) return { x: event.offsetX, y: event.offsetY };
    const probe = new PointerEvent('game-probe', {
      clientX: event.clientX,
      clientY: event.clientY,
      view: event.view,
    });
    let offset = ORIGIN;
    surface.addEventListener(probe.type, () => (offset = { x: probe.offsetX, y: probe.offsetY }), {
      once: true,
    });
    surface.dispatchEvent(probe);
    return offset;
  }
}
