import type { Point, Positions } from '../../src-shared/flow/edits/layout.ts';
import { dependencyOrder } from '../../src-shared/flow/order.ts';
import { autoLayout, gridOf, type Wire } from './auto-layout.ts';
import type { DiagramNode } from './diagram.ts';
import {
  type Box,
  boundsOf,
  CARD,
  cardSize,
  GAP,
  GRID,
  INSET,
  overlaps,
  shifted,
  type Size,
  snapped,
} from './geometry.ts';

type Shape = Pick<DiagramNode, 'name' | 'parent' | 'role' | 'loose'>;

/** Where everything stands: within its container, as a flow stores it, and on the canvas. */
export interface Arrangement {
  readonly relative: ReadonlyMap<string, Box>;
  readonly absolute: ReadonlyMap<string, Box>;
}

const ORIGIN: Point = { x: 0, y: 0 };
const EMPTY_CONTAINER: Box = { ...INSET, ...CARD };

/** Moves each box that would cover another aside or down: containers and splits grow as they are edited. */
function withoutOverlaps(boxes: readonly (readonly [string, Box])[]): Map<string, Box> {
  const placed = new Map<string, Box>();
  for (const [name, wanted] of boxes.toSorted(([, a], [, b]) => a.y - b.y || a.x - b.x)) {
    let box = wanted;
    const covered = (): Box | undefined => placed.values().find((other) => overlaps(other, box));
    for (let other = covered(); other; other = covered()) {
      const right = other.x + other.width - box.x;
      const down = other.y + other.height - box.y;
      const isBeside = right < down || box.y - other.y < CARD.height / 2;
      box = shifted(box, isBeside ? { x: right + GAP.x, y: 0 } : { x: 0, y: down + GAP.y });
    }
    placed.set(name, box);
  }
  return placed;
}

/** The free place nearest to `corner`, on the same row. */
function freeCorner(corner: Point, size: Size, taken: readonly Box[], leastX: number): Point {
  for (let step = 0; ; step++) {
    const x = corner.x + Math.ceil(step / 2) * (step % 2 === 0 ? -GRID : GRID);
    const padded = { ...size, x: x - GAP.x, y: corner.y, width: size.width + 2 * GAP.x };
    if (x >= leastX && !taken.some((box) => overlaps(box, padded))) return { x, y: corner.y };
  }
}

/** They move together as far as it takes to clear a container's heading and edge. */
function storedBoxes(sizes: ReadonlyMap<string, Size>, stored: Positions, least?: Point): [string, Box][] {
  const boxes = [...sizes].flatMap(([name, size]): [string, Box][] => {
    const point = stored.get(name);
    return point ? [[name, { ...size, x: point.x, y: point.y }]] : [];
  });
  if (!least) return boxes;
  const lack = shifted(least, boundsOf(boxes.map(([, box]) => box)), -1);
  return boxes.map(([name, box]) => [name, shifted(box, { x: Math.max(lack.x, 0), y: Math.max(lack.y, 0) })]);
}

/** Stored positions hold. What has none goes below what feeds it, above what it feeds, or beside everything. */
function arrangeLevel(
  sizes: ReadonlyMap<string, Size>,
  wires: readonly Wire[],
  stored: Positions,
  least?: Point,
): Map<string, Box> {
  const boxes = withoutOverlaps(storedBoxes(sizes, stored, least));
  if (boxes.size === 0) return autoLayout(sizes, wires, least ?? ORIGIN);
  const into = Map.groupBy(wires, ({ target }) => target);
  const sourcesOf = (name: string): string[] => into.get(name)?.map(({ source }) => source) ?? [];
  const { ordered, stuck } = dependencyOrder([...sizes.keys()], sourcesOf);
  for (const name of [...ordered, ...stuck]) {
    if (boxes.has(name)) continue;
    const source = sourcesOf(name).at(0);
    const above = source === undefined ? undefined : boxes.get(source);
    const siblings = wires.filter((wire) => wire.source === source && !boxes.has(wire.target));
    const names = new Set(above ? siblings.map(({ target }) => target) : [name]);
    const block = gridOf(Array.from(names, (each) => [each, sizes.get(each) as Size]));
    const size = boundsOf([...block.values()]);
    const taken = [...boxes.values()];
    const all = boundsOf(taken);
    const below = least ? undefined : boxes.get(wires.find((wire) => wire.source === name)?.target ?? '');
    const centred = (on: Box, y: number): Point => ({ x: on.x + (on.width - size.width) / 2, y });
    let wanted = { x: all.x + all.width + GAP.x, y: all.y };
    if (above) wanted = centred(above, above.y + above.height + GAP.y);
    else if (below) wanted = centred(below, below.y - size.height - GAP.y);
    const corner = freeCorner(snapped(wanted), size, taken, least?.x ?? -Infinity);
    for (const [each, box] of block) boxes.set(each, shifted(box, corner));
  }
  return boxes;
}

export function arrange(nodes: readonly Shape[], links: readonly Wire[], stored: Positions): Arrangement {
  const members = Map.groupBy(nodes, ({ parent }) => parent);
  const relative = new Map<string, Box>();

  function arrangeWithin(parent?: string): Box[] {
    const sizes = new Map((members.get(parent) ?? []).map((node) => [node.name, sizeOf(node)]));
    const wires = links.filter(
      ({ source, target }) => source !== target && sizes.has(source) && sizes.has(target),
    );
    const boxes =
      sizes.size > 0 ? arrangeLevel(sizes, wires, stored, parent === undefined ? undefined : INSET) : [];
    for (const [name, box] of boxes) relative.set(name, box);
    return Array.from(boxes, ([, box]) => box);
  }

  function sizeOf(node: Shape): Size {
    if (node.role !== 'container') return cardSize(node);
    const { x, y, width, height } = boundsOf([EMPTY_CONTAINER, ...arrangeWithin(node.name)]);
    return { width: x + width + INSET.x, height: y + height + INSET.x };
  }

  arrangeWithin();
  const absolute = new Map<string, Box>();
  for (const { name, parent } of nodes) {
    const corner = parent === undefined ? undefined : absolute.get(parent);
    absolute.set(name, shifted(relative.get(name) as Box, corner ?? ORIGIN));
  }
  return { relative, absolute };
}
