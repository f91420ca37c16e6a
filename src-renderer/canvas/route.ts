import { getSmoothStepPath } from '@vue-flow/core';
import type { Point } from '../../src-shared/flow/edits/layout.ts';
import type { DiagramLink } from './diagram.ts';
import { type Box, centreOf, CARD, GAP, overlaps } from './geometry.ts';

const CLEARANCE = 14;
const LANES = 3;
const LABEL_RISE = 22;
const LABEL_HEIGHT = 19;

/** How a link keeps clear of others, in distances that hold while its ends are dragged. */
export interface Course {
  /** From the middle of the target's top edge. */
  readonly entry: number;
  /** How far below its source it turns. */
  readonly turn: number;
  /** From its entry to the gap that it comes down, where nodes stand in the way. */
  readonly detour?: number;
}

/** The slot in which to draw each link: those into a node follow their sources from left to right, and do not cross. */
export function drawnSlots(
  links: readonly DiagramLink[],
  boxes: ReadonlyMap<string, Box>,
): Map<DiagramLink, number> {
  const xOf = ({ source }: DiagramLink): number => centreOf(boxes.get(source) as Box).x;
  return new Map(
    [...Map.groupBy(links, ({ target }) => target).values()].flatMap((into) => {
      const free = into.map(({ slot }) => slot).sort((a, b) => a - b);
      return into.toSorted((a, b) => xOf(a) - xOf(b)).map((link, index) => [link, free[index]] as const);
    }),
  );
}

/** `rank` tells apart the sources of one row, whose links would otherwise run along one line. */
export function courseOf(link: DiagramLink, boxes: ReadonlyMap<string, Box>, rank: number): Course {
  const [source, target] = [link.source, link.target].map((name) => boxes.get(name) as Box);
  const entry = ((link.slot + 0.5) / link.slots - 0.5) * (CARD.width - GAP.x);
  const lane =
    link.slots > 1
      ? (link.slot % LANES) * LABEL_HEIGHT
      : ((rank + Number(link.leavesErrorOutput ?? false)) % LANES) * 6;
  const top = source.y + source.height + CLEARANCE;
  const drop = { x: target.x + target.width / 2 + entry, y: top, width: 1, height: target.y - top };
  // A box that starts higher is a neighbour of the source, or a container around both ends.
  const obstacles = [...boxes.values()].filter((box) => box.y >= top && overlaps(box, drop));
  const gap = Math.min(...obstacles.map(({ x }) => x)) - GAP.x / 2;
  return { entry, turn: CLEARANCE + 2 + lane, detour: obstacles.length > 0 ? gap - drop.x : undefined };
}

function step(
  from: Point,
  to: Point,
  turnY: number,
): [path: string, labelX: number, labelY: number, ...unknown[]] {
  const isDownward = to.y > from.y;
  const isStacked = Math.abs(to.x - from.x) < CARD.width + CLEARANCE;
  return getSmoothStepPath({
    sourceX: from.x,
    sourceY: from.y,
    targetX: to.x,
    targetY: to.y,
    borderRadius: 8,
    offset: isDownward ? 0 : CLEARANCE,
    centerY: isDownward ? Math.max(Math.min(turnY, to.y - CLEARANCE), from.y) : undefined,
    // Going up, it passes beside the cards and not behind them.
    centerX: !isDownward && isStacked ? Math.min(from.x, to.x) - CARD.width / 2 - CLEARANCE : undefined,
  });
}

/** The label stands over the target, where each output has a place of its own, unless several links end there. */
export function routeOf(
  from: Point,
  top: Point,
  { entry, turn, detour }: Course,
  isShared: boolean,
): { path: string; end: Point; label: Point } {
  const isNearlyStraight = Math.abs(top.x + entry - from.x) < CLEARANCE;
  const end = { x: isNearlyStraight ? from.x : top.x + entry, y: top.y };
  const bend = { x: end.x + (detour ?? 0), y: end.y - GAP.y + 6 };
  const isDetour = detour !== undefined && bend.y - from.y > GAP.y / 2;
  const [path, x, y] = step(from, isDetour ? bend : end, from.y + turn);
  const rest = isDetour ? step(bend, end, bend.y + CLEARANCE)[0] : '';
  return { path: path + rest, end, label: isShared ? { x, y } : { x: end.x, y: end.y - LABEL_RISE } };
}
