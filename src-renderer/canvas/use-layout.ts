import { computed, type ComputedRef } from 'vue';
import { type Point, positionsOf, withPositions } from '../../src-shared/flow/edits/layout.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { useDocument } from '../stores/document.ts';
import { arrange, type Arrangement } from './arrange.ts';
import type { Diagram } from './diagram.ts';

export interface Layout extends Arrangement {
  /** The data flow that the positions belong to; undefined for those of the tasks. */
  readonly task: string | undefined;
  /** The flow stores no positions, so the canvas lays it out after every edit. */
  readonly isAutomatic: boolean;
  /** `flow`, by default the open one, with everything stored where it now stands, but for `moves`. */
  pinned(moves?: Iterable<readonly [string, Point]>, flow?: Flow): Flow;
}

export function useLayout(diagram: () => Diagram, task: () => string | undefined): ComputedRef<Layout> {
  const document = useDocument();
  return computed(() => {
    const { nodes, links } = diagram();
    const stored = positionsOf(document.flow, task());
    const arrangement = arrange(nodes, links, stored);
    return {
      ...arrangement,
      task: task(),
      isAutomatic: !nodes.some(({ name }) => stored.has(name)),
      pinned: (moves = [], flow = document.flow) =>
        withPositions(flow, task(), new Map<string, Point>([...arrangement.relative, ...moves])),
    };
  });
}
