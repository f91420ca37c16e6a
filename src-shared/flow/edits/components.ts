import { unusedName } from '../../names.ts';
import { type Component, type ComponentType, definitionOf } from '../components/registry.ts';
import type { Flow } from '../flow.ts';
import { indexOfOutput, type Outlet } from '../wiring.ts';
import { followErrorPaths, mapInlets } from './inlets.ts';
import { renamePositions } from './layout.ts';
import { nameProblem, refuse } from './naming.ts';
import { componentRewrites, rewriteReferences } from './references.ts';
import { componentsOf, withComponents } from './task-tree.ts';

/** A component with its default settings and a name that is free in `task`. */
export function newComponent(flow: Flow, task: string, type: ComponentType): Component {
  const { title, defaults } = definitionOf({ type });
  const taken = componentsOf(flow, task).map(({ name }) => name);
  return { name: unusedName(taken, title), type, ...defaults } as Component;
}

export function addComponents(flow: Flow, task: string, added: readonly Component[]): Flow {
  return withComponents(flow, task, [...componentsOf(flow, task), ...added]);
}

/**
 * Puts `next` in the place of the component `name`. Paths and layout follow a new name and `outputRenames`
 * (old name to new), and the paths of outputs that are gone are dropped. Throws if the new name is taken.
 */
export function replaceComponent(
  flow: Flow,
  task: string,
  name: string,
  next: Component,
  outputRenames: ReadonlyMap<string, string> = new Map(),
): Flow {
  const before = componentsOf(flow, task);
  const index = before.findIndex((component) => component.name === name);
  const isRenamed = next.name !== name;
  const others = before.filter((_, at) => at !== index).map((component) => component.name);
  if (isRenamed) refuse(nameProblem(next.name, others));
  const reused = new Set(outputRenames.values());

  const followed = (inlet: Outlet): Outlet | undefined => {
    if (inlet.component !== name) return inlet;
    if (inlet.output === undefined) return { component: next.name };
    // An output that took the name of a removed one does not take its path.
    if (!outputRenames.has(inlet.output) && reused.has(inlet.output)) return undefined;
    const outlet = { component: next.name, output: outputRenames.get(inlet.output) ?? inlet.output };
    return indexOfOutput(next, outlet) < 0 ? undefined : outlet;
  };
  const after = before.map((component, at) => mapInlets(at === index ? next : component, followed));
  if (!isRenamed) return withComponents(flow, task, after);
  const renamed = rewriteReferences(after, componentRewrites(new Map([[name, next.name]])));
  return renamePositions(withComponents(flow, task, renamed), task, (each) =>
    each === name ? next.name : each,
  );
}

export function removeComponents(flow: Flow, task: string, names: readonly string[]): Flow {
  const before = componentsOf(flow, task);
  const after = before
    .filter(({ name }) => !names.includes(name))
    .map((component) =>
      mapInlets(component, (inlet) => (names.includes(inlet.component) ? undefined : inlet)),
    );
  return renamePositions(withComponents(flow, task, followErrorPaths(before, after)), task, (name) =>
    names.includes(name) ? undefined : name,
  );
}
