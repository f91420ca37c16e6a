import type { GraphNode, VueFlowStore } from '@vue-flow/core';
import { place, type Point } from '../../src-shared/flow/edits/layout.ts';
import { useDocument } from '../stores/document.ts';
import type { Picked } from '../stores/selection.ts';
import { choose } from '../ui/choose.ts';
import type { DiagramNode } from './diagram.ts';
import { HANDLES, idOf } from './elements.ts';
import { type Box, CARD, GRID, overlaps, shifted, snapped } from './geometry.ts';
import { type Spot, type Start, type Surface, TOOL_DATA } from './surface.ts';

type Placed = GraphNode<DiagramNode>;

/** What clicks, drags and drops on the canvas do. Gives the handler for a drop from the toolbox. */
export function usePointer(
  surface: Surface,
  canvas: VueFlowStore,
  pick: (picked: Picked) => void,
): (event: DragEvent) => unknown {
  const document = useDocument();
  const pointOf = ({ clientX, clientY }: MouseEvent): Point =>
    canvas.screenToFlowCoordinate({ x: clientX, y: clientY });
  const nameOf = (node: Placed): string => node.data.name;

  /** The innermost container there, apart from those that are being dragged and what they hold. */
  function containerAt(point: Point, dragged: readonly string[] = []): string | undefined {
    const away = new Set<string | undefined>(dragged);
    let found: string | undefined;
    for (const { name, role, parent } of surface.diagram.nodes) {
      if (away.has(parent)) away.add(name);
      const box = surface.layout.absolute.get(name) as Box;
      if (role === 'container' && !away.has(name) && overlaps(box, { ...point, width: 1, height: 1 }))
        found = name;
    }
    return found;
  }

  function spotIn(parent: string | undefined, corner: Point): Spot {
    const origin = parent === undefined ? undefined : surface.layout.absolute.get(parent);
    return { ...snapped(origin ? shifted(corner, origin, -1) : corner), parent };
  }

  function spotUnder(event: MouseEvent): Spot {
    const point = pointOf(event);
    return spotIn(containerAt(point), shifted(point, { x: CARD.width, y: CARD.height }, -0.5));
  }

  function pickUnlessPicked(name: string): void {
    if (!surface.picked.nodes.includes(name)) pick({ nodes: [name] });
  }

  canvas.onPaneClick(() => pick({ nodes: [] }));
  canvas.onPaneContextMenu(() => pick({ nodes: [] }));
  canvas.onNodeContextMenu(({ node }) => pickUnlessPicked(nameOf(node)));
  canvas.onNodeDragStart(({ node }) => pickUnlessPicked(nameOf(node)));
  canvas.onNodeDoubleClick(({ node }) => void surface.open(nameOf(node)));
  canvas.onNodeClick(({ node, event }) => {
    const [name, { nodes }] = [nameOf(node), surface.picked];
    if (!event.shiftKey && !event.ctrlKey && !event.metaKey) return pick({ nodes: [name] });
    pick({ nodes: nodes.includes(name) ? nodes.filter((each) => each !== name) : [...nodes, name] });
  });
  canvas.onSelectionEnd(() => {
    canvas.nodesSelectionActive.value = false;
    pick({ nodes: canvas.getSelectedNodes.value.map(nameOf) });
  });

  canvas.onNodeDragStop(({ node, nodes, event }) => {
    const dragged: Placed[] = nodes;
    const names = dragged.map(nameOf);
    const parent = containerAt(pointOf(event as MouseEvent), names);
    const { layout } = surface;
    const storedOf = (each: Placed): Box => layout.relative.get(nameOf(each)) as Box;
    if (dragged.every((each) => each.position.x === storedOf(each).x && each.position.y === storedOf(each).y))
      return;
    const moved =
      parent === (node as Placed).data.parent ? undefined : surface.moved?.(layout.pinned(), names, parent);
    const positions = dragged.map((each): [string, Point] => [
      nameOf(each),
      moved ? spotIn(parent, each.computedPosition) : snapped(each.position),
    ]);
    document.edit('move', place(moved ?? layout.pinned(), layout.task, positions));
  });

  function startOf(nodeId: string, handle?: string | null): Start {
    const { name, errorOutput, loose } = (canvas.findNode(nodeId) as Placed).data;
    const output =
      handle === HANDLES.error ? errorOutput : loose.find((each) => idOf(each.name) === handle)?.name;
    return { node: name, output };
  }

  /** A link may end anywhere on a node. Ending on the bare canvas asks what to add there. */
  async function endLink(event?: Event): Promise<void> {
    const handle = canvas.connectionStartHandle.value;
    if (!handle || !(event instanceof MouseEvent) || !(event.target instanceof Element)) return;
    const start = startOf(handle.nodeId, handle.id);
    const target = event.target.closest<HTMLElement>('[data-name]')?.dataset.name;
    const { parent } = (canvas.findNode(handle.nodeId) as Placed).data;
    if (target === start.node || !canvas.vueFlowRef.value?.contains(event.target)) return;
    if (target !== undefined && target !== parent) return surface.connect(start, target);
    const spot = spotIn(parent, shifted(pointOf(event), { x: CARD.width / 2, y: GRID }, -1));
    const tools = surface.tools.filter(({ value }) => surface.takesInput(value));
    const type = await choose(`Add a ${surface.noun} here`, `${surface.noun}s`, tools);
    if (type !== undefined) await surface.add(type, spot, start);
  }
  canvas.onConnectEnd((event) => void endLink(event));

  return (event) => {
    const type = event.dataTransfer?.getData(TOOL_DATA);
    return type && surface.add(type, spotUnder(event));
  };
}
