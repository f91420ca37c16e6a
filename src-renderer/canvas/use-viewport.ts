import type { ViewportTransform, VueFlowStore } from '@vue-flow/core';
import { onBeforeUnmount, watch } from 'vue';
import { useDocument } from '../stores/document.ts';
import { useRun } from '../stores/run.ts';
import { type Box, boundsOf, centreOf } from './geometry.ts';
import type { Surface } from './surface.ts';

export const ZOOM = { least: 0.05, overview: 0.4, legible: 0.7, most: 2 };
const MARGIN = 20;

/** Where the user left each canvas, for when its tab is shown again. */
const leftAt = new Map<string, ViewportTransform | undefined>();

export interface Viewport {
  readonly initial?: ViewportTransform;
  fit(leastZoom?: number): void;
  /** Scrolls to what is out of view, and zooms in from a view too far out to read. */
  show(names: readonly string[]): void;
  zoomBy(factor: number): void;
}

/** Keeps the whole flow in view, at a size that can be read, until the user takes over. */
export function useViewport(surface: Surface, canvas: VueFlowStore): Viewport {
  const key = JSON.stringify([useDocument().key, surface.layout.task]);
  const initial = leftAt.get(key);
  let fittedTo: number | undefined = initial ? undefined : ZOOM.legible;
  onBeforeUnmount(() => leftAt.set(key, fittedTo === undefined ? { ...canvas.viewport.value } : undefined));

  function fit(leastZoom = ZOOM.least): void {
    fittedTo = leastZoom;
    const { width, height } = canvas.dimensions.value;
    const boxes = [...surface.layout.absolute.values()];
    const all = boundsOf(boxes);
    const whole = Math.min(1, (width - 2 * MARGIN) / all.width, (height - 2 * MARGIN) / all.height);
    const zoom = Math.max(whole, leastZoom);
    const top = boxes.find(({ y }) => y === all.y) ?? all;
    const middle = centreOf(all.width * zoom > width ? top : all);
    const y = Math.max(MARGIN, Math.min((height - all.height * zoom) / 2, 3 * MARGIN)) - all.y * zoom;
    void canvas.setViewport({ x: width / 2 - middle.x * zoom, y, zoom });
  }

  function show(names: readonly string[]): void {
    const boxes = names.flatMap((name): Box | [] => surface.layout.absolute.get(name) ?? []);
    if (boxes.length === 0) return;
    const box = boundsOf(boxes);
    const { width, height } = canvas.dimensions.value;
    const now = canvas.viewport.value;
    const zoom = boxes.length === 1 ? Math.max(now.zoom, ZOOM.legible) : now.zoom;
    const scrolled = (offset: number, start: number, length: number, room: number): number => {
      const [near, far] = [offset + start * zoom, offset + (start + length) * zoom];
      if (zoom === now.zoom && near >= 0 && far <= room) return offset;
      // No further than it takes, so that as much as possible of what was in view stays there.
      if (zoom === now.zoom && far - near <= room - 4 * MARGIN)
        return offset + (near < 0 ? 2 * MARGIN - near : room - 2 * MARGIN - far);
      return Math.max((room - length * zoom) / 2, MARGIN) - start * zoom;
    };
    const [x, y] = [scrolled(now.x, box.x, box.width, width), scrolled(now.y, box.y, box.height, height)];
    if (x === now.x && y === now.y && zoom === now.zoom) return;
    fittedTo = undefined;
    void canvas.setViewport({ x, y, zoom });
  }

  function zoomBy(factor: number): void {
    fittedTo = undefined;
    void canvas.zoomTo(canvas.viewport.value.zoom * factor);
  }

  const refit = (): void => (fittedTo === undefined ? undefined : fit(fittedTo));
  canvas.onMoveStart(() => void (fittedTo = undefined));
  watch([canvas.dimensions, () => canvas.viewportHelper.value.viewportInitialized], refit, { deep: true });
  // What the user places by hand stays under the pointer.
  watch(
    () => surface.layout,
    ({ isAutomatic }) => isAutomatic && refit(),
  );
  // A run's counts are on every path.
  const run = useRun();
  watch(
    () => run.isRunning,
    (isRunning) => isRunning && surface.diagram.nodes.length > 0 && fit(ZOOM.overview),
  );
  return { initial, fit, show, zoomBy };
}
