import type { Point } from '../../src-shared/flow/edits/layout.ts';
import { useDocument } from '../stores/document.ts';
import type { Picked } from '../stores/selection.ts';
import { type Box, GRID, nextInDirection, shifted } from './geometry.ts';
import { openPicked, type Surface } from './surface.ts';
import type { Viewport } from './use-viewport.ts';

export const ZOOM_STEP = 1.25;

const DIRECTIONS = new Map<string, Point>([
  ['ArrowLeft', { x: -1, y: 0 }],
  ['ArrowRight', { x: 1, y: 0 }],
  ['ArrowUp', { x: 0, y: -1 }],
  ['ArrowDown', { x: 0, y: 1 }],
]);

/** The keys that work while the canvas itself has the focus. The rest are commands. */
export function useKeys(
  surface: Surface,
  viewport: Viewport,
  pick: (picked: Picked) => void,
): (event: KeyboardEvent) => unknown {
  const document = useDocument();

  function walk(direction: Point, isExtending: boolean): void {
    const { nodes, outlet } = surface.picked;
    const boxes = surface.layout.absolute;
    const from = boxes.get(nodes.at(-1) ?? outlet?.component ?? '');
    const next = from ? nextInDirection(boxes, from, direction) : surface.diagram.nodes.at(0)?.name;
    if (next === undefined) return;
    pick({ nodes: [...(isExtending ? nodes.filter((name) => name !== next) : []), next] });
    viewport.show([next]);
  }

  function nudge(direction: Point): void {
    const { layout, picked, diagram } = surface;
    const outermost = diagram.nodes.filter(
      ({ name, parent }) => picked.nodes.includes(name) && !picked.nodes.includes(parent ?? ''),
    );
    const moves = outermost.map(
      ({ name }) => [name, shifted(layout.relative.get(name) as Box, direction, 2 * GRID)] as const,
    );
    if (moves.length > 0) document.edit('move', layout.pinned(moves));
  }

  function actionFor({
    key,
    shiftKey,
    ctrlKey,
    metaKey,
    altKey,
  }: KeyboardEvent): (() => unknown) | undefined {
    const direction = DIRECTIONS.get(key);
    if (direction) return () => (ctrlKey || metaKey ? nudge(direction) : walk(direction, shiftKey));
    if (ctrlKey || metaKey || altKey) return undefined;
    if (key === 'Enter') return () => openPicked(surface);
    if (key === 'Escape') return () => pick({ nodes: [] });
    if (key === '+' || key === '=') return () => viewport.zoomBy(ZOOM_STEP);
    return key === '-' ? () => viewport.zoomBy(1 / ZOOM_STEP) : undefined;
  }

  return (event) => {
    const action = actionFor(event);
    if (action) event.preventDefault();
    return action?.();
  };
}
