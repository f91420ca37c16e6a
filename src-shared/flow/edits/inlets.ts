import * as z from 'zod';
import { ERROR_OUTPUT, type OutputPort } from '../components/definition.ts';
import { type Component, definitionOf } from '../components/registry.ts';
import { inletsOf, isOutput, type Outlet, outputsOf } from '../wiring.ts';

/** Whether this kind of component has the setting, be it set or not. */
export function hasSetting(component: Pick<Component, 'type'>, key: string): boolean {
  const { schema } = definitionOf(component);
  return schema instanceof z.ZodObject && key in schema.shape;
}

/** Column mappings list a source for each connected input, so they lose those of the inputs that go. */
function withoutMappings(component: Component, isKept: readonly boolean[]): Component {
  if (!('columns' in component) || !component.columns) return component;
  const columns = component.columns.map((column) =>
    typeof column === 'object' && 'from' in column && Array.isArray(column.from)
      ? { ...column, from: column.from.filter((_, index) => isKept[index]) }
      : column,
  );
  return { ...component, columns } as Component;
}

/** Sets `from`, in its shortest spelling. `inlets` line up with the present ones; undefined disconnects. */
export function withInlets(component: Component, inlets: readonly (Outlet | undefined)[]): Component {
  const isNamed = typeof definitionOf(component).inputs !== 'string';
  const kept = isNamed ? inlets.slice(0, inlets.findLastIndex(Boolean) + 1) : inlets.filter(Boolean);
  const references = Array.from(kept, (inlet) =>
    inlet?.output === undefined ? (inlet?.component ?? null) : inlet,
  );
  const isKept = inletsOf(component).flatMap((inlet, index) => (inlet ? [inlets[index] !== undefined] : []));
  const base = isNamed ? component : withoutMappings(component, isKept);
  return { ...base, from: references.length > 1 ? references : references.at(0) } as Component;
}

/** Re-points each connected input; `change` gives undefined to disconnect one. */
export function mapInlets(
  component: Component,
  change: (inlet: Outlet, input: number) => Outlet | undefined,
): Component {
  const before = inletsOf(component);
  const after = before.map((inlet, input) => inlet && change(inlet, input));
  return after.every((inlet, index) => inlet === before[index]) ? component : withInlets(component, after);
}

/** A split's default output goes by its name, as its cases do; any other main output needs none. */
export function outletFor(component: Component, port: OutputPort): Outlet {
  const isOnly = port.isMain && outputsOf(component).filter(({ isError }) => !isError).length === 1;
  return isOnly ? { component: component.name } : { component: component.name, output: port.name };
}

export function unconnectedOutputs(components: readonly Component[], source: Component): OutputPort[] {
  const taken = components.flatMap(inletsOf).filter((inlet) => inlet?.component === source.name);
  return outputsOf(source).filter((port) => !taken.some((inlet) => inlet && isOutput(port, inlet)));
}

/**
 * Drawing an error path asks for bad rows, and removing it must not leave them to be discarded:
 * `onError` and `onTruncation` follow the path between fail and redirect.
 */
export function followErrorPaths(before: readonly Component[], after: readonly Component[]): Component[] {
  const withErrorPath = (components: readonly Component[]): Set<string> =>
    new Set(
      components
        .flatMap(inletsOf)
        .flatMap((inlet) => (inlet?.output === ERROR_OUTPUT.name ? [inlet.component] : [])),
    );
  const [had, has] = [withErrorPath(before), withErrorPath(after)];
  return after.map((component) => {
    const isNowLoose = !has.has(component.name);
    if (had.has(component.name) !== isNowLoose) return component;
    const settings: Readonly<Record<string, unknown>> = component;
    const keys = ['onError', 'onTruncation'].filter(
      (key) => hasSetting(component, key) && settings[key] === (isNowLoose ? 'redirect' : undefined),
    );
    return {
      ...component,
      ...Object.fromEntries(keys.map((key) => [key, isNowLoose ? undefined : 'redirect'])),
    };
  });
}
