import type { Edge, Node } from '@vue-flow/core';
import type { Arrangement } from './arrange.ts';
import type { Diagram, DiagramLink, DiagramNode } from './diagram.ts';
import type { Box } from './geometry.ts';
import { type Course, courseOf, drawnSlots } from './route.ts';

export interface LinkData {
  readonly link: DiagramLink;
  readonly course: Course;
  readonly layer: number;
}

export const HANDLES = { input: 'in', output: 'out', error: 'error' } as const;

/** Each depth of container has room for its links, its nodes and their labels, in that order. */
const LAYERS_PER_DEPTH = 4;

/** Vue Flow puts ids into selectors and plain objects, where a user's name is not safe. */
export function idOf(name: string): string {
  return `n-${encodeURIComponent(name.toWellFormed())}`;
}

export function elementsOf(
  { nodes, links }: Diagram,
  { relative, absolute }: Arrangement,
): { nodes: Node<DiagramNode>[]; edges: Edge<LinkData>[] } {
  const layers = new Map<string | undefined, number>([[undefined, -LAYERS_PER_DEPTH]]);
  for (const { name, parent } of nodes) layers.set(name, (layers.get(parent) ?? 0) + LAYERS_PER_DEPTH);
  const rows = Map.groupBy(new Set(links.map(({ source }) => source)), (name) => absolute.get(name)?.y);
  const slots = drawnSlots(links, absolute);
  return {
    nodes: nodes.map((node) => {
      const { x, y, width, height } = relative.get(node.name) as Box;
      const parentNode = node.parent === undefined ? undefined : idOf(node.parent);
      return {
        id: idOf(node.name),
        type: 'card',
        data: node,
        position: { x, y },
        width,
        height,
        parentNode,
        zIndex: layers.get(node.name),
      };
    }),
    edges: links.map((link) => {
      const rank = rows.get(absolute.get(link.source)?.y)?.indexOf(link.source) ?? 0;
      const layer = layers.get(link.target) ?? 0;
      const course = courseOf({ ...link, slot: slots.get(link) as number }, absolute, rank);
      return {
        id: link.id,
        type: 'link',
        source: idOf(link.source),
        target: idOf(link.target),
        sourceHandle: link.leavesErrorOutput ? HANDLES.error : HANDLES.output,
        targetHandle: HANDLES.input,
        selectable: false,
        zIndex: layer,
        ariaLabel: `${link.label || 'Link'}: ${link.source} to ${link.target}`,
        data: { link, course, layer },
      };
    }),
  };
}
