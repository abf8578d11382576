/** A straight stretch of the outline of solid cells, along one line of the grid. */
export interface TileEdge {
  readonly start: number;
  readonly end: number;
  /** Which way the outline turns at each end: 1 towards the next line, -1 towards the one before. */
  readonly startTurn: number;
  readonly endTurn: number;
}

/** The edges on the line between the cells `line - 1` and `line`. `isSolid` takes the place along it, then across. */
export function edgesOn(
  line: number,
  length: number,
  isSolid: (along: number, across: number) => boolean,
): TileEdge[] {
  const edges: TileEdge[] = [];
  let start = 0;
  let side = 0;
  for (let at = 0; at <= length; at++) {
    const here = Number(isSolid(at, line)) - Number(isSolid(at, line - 1));
    if (here === side) continue;
    // Past an end it turns round its own cell, unless a solid one is in the way.
    const solid = side > 0 ? line : line - 1;
    if (side !== 0)
      edges.push({
        start,
        end: at,
        startTurn: isSolid(start - 1, solid) ? -side : side,
        endTurn: isSolid(at, solid) ? -side : side,
      });
    start = at;
    side = here;
  }
  return edges;
}
