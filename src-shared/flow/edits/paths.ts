import { quoted } from '../../wording.ts';
import { type Component, definitionOf } from '../components/registry.ts';
import type { Flow } from '../flow.ts';
import { inletsOf, type Outlet } from '../wiring.ts';
import { followErrorPaths, mapInlets, withInlets } from './inlets.ts';
import { refuse } from './naming.ts';
import { componentNamed, componentsOf, withComponents } from './task-tree.ts';

/** The end of a path, which names the path: an input has one at most. */
export interface Inlet {
  readonly component: string;
  readonly input: number;
}

/** `start` and all that it needs, directly or not. */
export function upstreamOf(start: string, needs: (name: string) => readonly string[]): Set<string> {
  const reached = new Set([start]);
  for (const name of reached) for (const needed of needs(name)) reached.add(needed);
  return reached;
}

/** Why no path can lead from `source` to `target`, if none can. */
export function pathProblem(
  components: readonly Component[],
  source: string,
  target: Component,
): string | undefined {
  if (definitionOf(target).inputs.length === 0)
    return `${quoted(target.name)} is a source, and takes no input.`;
  const feeding = new Map(
    components.map((each) => [each.name, inletsOf(each).flatMap((inlet) => inlet?.component ?? [])]),
  );
  if (!upstreamOf(source, (name) => feeding.get(name) ?? []).has(target.name)) return undefined;
  return `Rows would go round in a circle: ${quoted(target.name)} already feeds ${quoted(source)}.`;
}

function rewire(flow: Flow, task: string, name: string, change: (component: Component) => Component): Flow {
  const before = componentsOf(flow, task);
  const after = before.map((component) => (component.name === name ? change(component) : component));
  return withComponents(flow, task, followErrorPaths(before, after));
}

/** Takes the place of any path into that input. A component of many inputs gains one instead. */
export function connect(flow: Flow, task: string, outlet: Outlet, { component, input }: Inlet): Flow {
  return rewire(flow, task, component, (target) => {
    refuse(pathProblem(componentsOf(flow, task), outlet.component, target));
    const inlets = inletsOf(target);
    inlets[typeof definitionOf(target).inputs === 'string' ? inlets.length : input] = outlet;
    return withInlets(target, inlets);
  });
}

export function disconnect(flow: Flow, task: string, { component, input }: Inlet): Flow {
  return rewire(flow, task, component, (target) =>
    mapInlets(target, (inlet, index) => (index === input ? undefined : inlet)),
  );
}

/** Leads the path into `inlet` through `name`, a component that has no path yet. */
export function insertOnPath(flow: Flow, task: string, name: string, { component, input }: Inlet): Flow {
  const target = componentNamed(flow, task, component);
  const outlet = target && inletsOf(target).at(input);
  if (!outlet) return flow;
  const fed = connect(flow, task, outlet, { component: name, input: 0 });
  return rewire(fed, task, component, (each) =>
    mapInlets(each, (inlet, index) => (index === input ? { component: name } : inlet)),
  );
}
