import { Graph, layout } from '@dagrejs/dagre';
import type { Point } from '../../src-shared/flow/edits/layout.ts';
import { type Box, boundsOf, GAP, shifted, type Size, snapped } from './geometry.ts';

export interface Wire {
  readonly source: string;
  readonly target: string;
}

const LONGEST_ROW = 6;

/** One row from the origin or, for many, a block that is about as wide as a screen is. */
export function gridOf(members: readonly (readonly [string, Size])[]): Map<string, Box> {
  const columns = Math.max(LONGEST_ROW, Math.ceil(Math.sqrt(members.length)));
  const cell = boundsOf(members.map(([, size]) => ({ x: 0, y: 0, ...size })));
  return new Map(
    members.map(([name, size], index) => {
      const x = (index % columns) * (cell.width + GAP.x);
      return [name, { ...size, x, y: Math.floor(index / columns) * (cell.height + GAP.y) }];
    }),
  );
}

/** Each node alone, but the many ends of a wide split together: a row of a hundred fits no screen. */
function blocksOf(sizes: ReadonlyMap<string, Size>, wires: readonly Wire[]): Map<string, Box>[] {
  const sources = new Set(wires.map(({ source }) => source));
  const into = Map.groupBy(wires, ({ target }) => target);
  const ends = wires.filter(({ target }) => !sources.has(target) && into.get(target)?.length === 1);
  const fans = [...Map.groupBy(ends, ({ source }) => source).values()]
    .filter((fan) => fan.length > LONGEST_ROW)
    .map((fan) => fan.map(({ target }) => target));
  const fanned = new Set(fans.flat());
  const groups = [...[...sizes.keys()].flatMap((name) => (fanned.has(name) ? [] : [[name]])), ...fans];
  return groups.map((names) => gridOf(names.map((name) => [name, sizes.get(name) as Size])));
}

/** Lays nodes out from top to bottom, each below those that feed it. */
export function autoLayout(
  sizes: ReadonlyMap<string, Size>,
  wires: readonly Wire[],
  origin: Point,
): Map<string, Box> {
  const blocks = blocksOf(sizes, wires);
  const ids = new Map(
    blocks.flatMap((block, index) => Array.from(block.keys(), (name) => [name, `${index}`])),
  );
  const graph = new Graph().setGraph({ nodesep: GAP.x, ranksep: GAP.y, edgesep: GAP.x, rankalign: 'top' });
  const frames = blocks.map((block) => ({ ...boundsOf([...block.values()]) }));
  frames.forEach((frame, index) => graph.setNode(`${index}`, frame));
  for (const { source, target } of wires) graph.setEdge(ids.get(source) ?? '', ids.get(target) ?? '', {});
  // Fewer crossings would cost the order of a split's outputs, which means something.
  layout(graph, { disableOptimalOrderHeuristic: true });
  return new Map(
    blocks.flatMap((block, index) => {
      const { x, y, width, height } = frames[index];
      const corner = shifted(snapped({ x: x - width / 2, y: y - height / 2 }), origin);
      return Array.from(block, ([name, box]) => [name, shifted(box, corner)] as const);
    }),
  );
}
