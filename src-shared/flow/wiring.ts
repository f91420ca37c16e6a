import type { OutputPort } from './components/definition.ts';
import { type Component, definitionOf } from './components/registry.ts';
import type { OutputReference } from './fields.ts';

/** One end of a path. With no `output`, the component's main one. */
export interface Outlet {
  readonly component: string;
  readonly output?: string;
}

/** Where each input of `component` comes from; undefined for one that is not connected. */
export function inletsOf(component: Component): (Outlet | undefined)[] {
  const from = 'from' in component ? component.from : undefined;
  const references: readonly (OutputReference | null)[] = from === undefined ? [] : [from].flat();
  return references.map((each) => (typeof each === 'string' ? { component: each } : (each ?? undefined)));
}

export function outputsOf(component: Component): readonly OutputPort[] {
  return definitionOf(component).outputs(component);
}

export function isOutput(port: OutputPort, { output }: Pick<Outlet, 'output'>): boolean {
  return output === undefined ? port.isMain === true : port.name === output;
}

/** Which of `component`'s outputs `outlet` means, or -1. */
export function indexOfOutput(component: Component, outlet: Pick<Outlet, 'output'>): number {
  return outputsOf(component).findIndex((port) => isOutput(port, outlet));
}

/** The component `name` and all that feed it, directly or not. */
export function upstreamComponents(components: readonly Component[], name: string): Component[] {
  const names = new Set([name]);
  for (const each of names) {
    const component = components.find((candidate) => candidate.name === each);
    for (const inlet of component ? inletsOf(component) : []) if (inlet) names.add(inlet.component);
  }
  return components.filter((component) => names.has(component.name));
}
