import type { Point } from '../../src-shared/flow/edits/layout.ts';
import type { DiagramNode } from './diagram.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export const CARD: Size = { width: 208, height: 48 };
export const GAP = { x: 32, y: 64 };
export const GRID = 8;
export const LOOSE_ROW_HEIGHT = 22;
/** The least position of a task in its container. */
export const INSET: Point = { x: 24, y: CARD.height + 24 };

const MOST_LOOSE_ROWS = 5;

/** When they do not all fit, the last row counts the rest. */
export function shownLooseOutputs({ loose }: Pick<DiagramNode, 'loose'>): number {
  return loose.length > MOST_LOOSE_ROWS ? MOST_LOOSE_ROWS - 1 : loose.length;
}

export function cardSize({ loose }: Pick<DiagramNode, 'loose'>): Size {
  return { ...CARD, height: CARD.height + Math.min(loose.length, MOST_LOOSE_ROWS) * LOOSE_ROW_HEIGHT };
}

export function boundsOf(boxes: readonly Box[]): Box {
  if (boxes.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function shifted<Shape extends Point>(shape: Shape, by: Point, times = 1): Shape {
  return { ...shape, x: shape.x + by.x * times, y: shape.y + by.y * times };
}

export function snapped({ x, y }: Point): Point {
  return { x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID };
}

/** The box that an arrow key leads to from `from`. `direction` is one step along an axis. */
export function nextInDirection(
  boxes: ReadonlyMap<string, Box>,
  from: Box,
  direction: Point,
): string | undefined {
  const costs = [...boxes].flatMap(([name, box]) => {
    const { x, y } = shifted(box, from, -1);
    const ahead = x * direction.x + y * direction.y;
    const aside = Math.abs(x * direction.y + y * direction.x);
    // Left and right keep to a row; up and down go to the next row, wherever its boxes are.
    return ahead > 0 ? [{ name, cost: direction.x === 0 ? ahead * 8 + aside : ahead + aside * 8 }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost).at(0)?.name;
}
