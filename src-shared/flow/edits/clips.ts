import * as z from 'zod';
import { unusedName } from '../../names.ts';
import { type Flow, flowSchema, FORMAT_VERSION } from '../flow.ts';
import { allTasks, type Task } from '../tasks.ts';
import { addComponents, removeComponents } from './components.ts';
import { mapConstraints } from './constraints.ts';
import { mapInlets } from './inlets.ts';
import { place, type Point, positionsOf, withPositions } from './layout.ts';
import { adoptNeeds, withNeeds } from './needs.ts';
import { componentRewrites, rewriteReferences } from './references.ts';
import { componentsOf, dataFlowsOf, mapTasks } from './task-tree.ts';
import { addTasks, keepConstraints, outermostTasks } from './tasks.ts';

/** Copied tasks, or the components of one data flow, in a flow that holds just what they need. */
export const clip = z.object({ holds: z.enum(['components', 'tasks']), flow: flowSchema });

export type Clip = z.infer<typeof clip>;

interface Pasted {
  readonly flow: Flow;
  readonly names: readonly string[];
}

function flowOf(source: Flow, tasks: Task[]): Flow {
  const everyTask = allTasks({ tasks }).map(({ name }) => name);
  const bare: Flow = { sluice: FORMAT_VERSION, connections: {}, tasks };
  const positions = [...positionsOf(source)].filter(([name]) => everyTask.includes(name));
  return everyTask.reduce(
    (flow, name) => withPositions(flow, name, positionsOf(source, name)),
    place(withNeeds(bare, source), undefined, positions),
  );
}

/** Keeps the paths among them. */
export function copyComponents(flow: Flow, task: string, names: readonly string[]): Clip {
  const others = componentsOf(flow, task).flatMap(({ name }) => (names.includes(name) ? [] : [name]));
  const kept = removeComponents(flow, task, others);
  const components = [...componentsOf(kept, task)];
  return { holds: 'components', flow: flowOf(kept, [{ name: task, type: 'dataFlow', components }]) };
}

/** Keeps the constraints among them. */
export function copyTasks(flow: Flow, names: readonly string[]): Clip {
  const tasks = outermostTasks(flow, names).map((task) =>
    keepConstraints(task, (name) => names.includes(name)),
  );
  return { holds: 'tasks', flow: flowOf(flow, tasks) };
}

function freeNames(
  wanted: readonly { name: string }[],
  present: readonly { name: string }[],
): Map<string, string> {
  const taken = present.map(({ name }) => name);
  return new Map(
    wanted.map(({ name }) => {
      const free = unusedName(taken, name);
      taken.push(free);
      return [name, free];
    }),
  );
}

/** The positions of `names`, moved together so that their top left corner is `corner`. */
function movedTo(
  corner: Point,
  names: readonly string[],
  positions: ReadonlyMap<string, Point>,
): [string, Point][] {
  const placed = [...positions].filter(([name]) => names.includes(name));
  const [left, top] = (['x', 'y'] as const).map((axis) =>
    Math.min(...placed.map(([, point]) => point[axis])),
  );
  return placed.map(([name, { x, y }]) => [name, { x: x - left + corner.x, y: y - top + corner.y }]);
}

export function pasteComponents(target: Flow, task: string, copied: Flow, corner: Point): Pasted {
  const { flow, tasks } = adoptNeeds(target, copied);
  const source = dataFlowsOf({ tasks }).at(0);
  if (!source) return { flow: target, names: [] };
  const renames = freeNames(source.components, componentsOf(flow, task));
  const nameFor = (name: string): string => renames.get(name) ?? name;
  const components = rewriteReferences(source.components, componentRewrites(renames)).map((component) =>
    mapInlets({ ...component, name: nameFor(component.name) }, (inlet) => ({
      ...inlet,
      component: nameFor(inlet.component),
    })),
  );
  const positions = movedTo(corner, [...renames.keys()], positionsOf(copied, source.name));
  return {
    flow: place(
      addComponents(flow, task, components),
      task,
      positions.map(([name, point]) => [nameFor(name), point]),
    ),
    names: [...renames.values()],
  };
}

export function pasteTasks(target: Flow, container: string | undefined, copied: Flow, corner: Point): Pasted {
  const { flow, tasks } = adoptNeeds(target, copied);
  const renames = freeNames(allTasks({ tasks }), allTasks(flow));
  const nameFor = (name: string): string => renames.get(name) ?? name;
  const renamed = mapTasks({ ...copied, tasks }, (task) =>
    mapConstraints({ ...task, name: nameFor(task.name) }, (each) => ({ ...each, task: nameFor(each.task) })),
  );
  const outermost = tasks.map(({ name }) => name);
  const positions = [...positionsOf(copied), ...movedTo(corner, outermost, positionsOf(copied))];
  const placed = place(
    addTasks(flow, renamed.tasks, container),
    undefined,
    positions.map(([name, point]) => [nameFor(name), point]),
  );
  return {
    flow: [...renames].reduce(
      (result, [from, to]) => withPositions(result, to, positionsOf(copied, from)),
      placed,
    ),
    names: outermost.map(nameFor),
  };
}
