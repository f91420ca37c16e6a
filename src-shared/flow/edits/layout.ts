import { entryOf } from '../../names.ts';
import type { Flow } from '../flow.ts';

/** A top left corner. A task's is measured from its container's. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Positions = ReadonlyMap<string, Point>;

/** Of the components of a data flow or, with no `task`, of the tasks. */
export function positionsOf({ layout }: Flow, task?: string): Positions {
  return new Map(
    Object.entries((task === undefined ? layout?.tasks : entryOf(layout?.components, task)) ?? {}),
  );
}

/** A file cannot hold the key `__proto__`, so the canvas places what has that name each time. */
function recordOf<Value>(entries: Iterable<readonly [string, Value]>): Record<string, Value> | undefined {
  const kept = [...entries].filter(([name]) => name !== '__proto__');
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Replaces all that `positionsOf` gives. */
export function withPositions(flow: Flow, task: string | undefined, positions: Positions): Flow {
  const record = recordOf(
    Array.from(positions, ([name, { x, y }]) => [name, { x: Math.round(x), y: Math.round(y) }] as const),
  );
  const byTask = new Map(Object.entries(flow.layout?.components ?? {}));
  if (task !== undefined && record) byTask.set(task, record);
  else if (task !== undefined) byTask.delete(task);
  const layout = { tasks: task === undefined ? record : flow.layout?.tasks, components: recordOf(byTask) };
  return { ...flow, layout: layout.tasks || layout.components ? layout : undefined };
}

export function place(flow: Flow, task: string | undefined, positions: Iterable<[string, Point]>): Flow {
  return withPositions(flow, task, new Map([...positionsOf(flow, task), ...positions]));
}

/** `nameFor` gives undefined for what is gone. */
export function renamePositions(
  flow: Flow,
  task: string | undefined,
  nameFor: (name: string) => string | undefined,
): Flow {
  const renamed = [...positionsOf(flow, task)].flatMap(([name, point]) => {
    const next = nameFor(name);
    return next === undefined ? [] : [[next, point] as const];
  });
  return withPositions(flow, task, new Map(renamed));
}
