import { MAIN_OUTPUT } from '../../../src-shared/flow/components/definition.ts';
import { type Component, definitionOf } from '../../../src-shared/flow/components/registry.ts';
import { outletFor, unconnectedOutputs } from '../../../src-shared/flow/edits/inlets.ts';
import { componentsOf } from '../../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import { indexOfOutput, inletsOf, outputsOf } from '../../../src-shared/flow/wiring.ts';
import { type Diagram, type DiagramLink, type DiagramNode, firstOfEachName } from '../../canvas/diagram.ts';
import { idOf } from '../../canvas/elements.ts';
import { componentKind } from '../../editors/registry.ts';

/** An error output is worth a row of its own only when something, at any depth of the settings, is sent to it. */
function redirects(settings: object): boolean {
  return Object.entries(settings).some(([key, value]: [string, unknown]) =>
    typeof value === 'object' && value !== null
      ? redirects(value)
      : key.startsWith('on') && value === 'redirect',
  );
}

function pathsInto(
  target: Component,
  byName: ReadonlyMap<string, Component>,
): (DiagramLink & { order: number })[] {
  const { inputs } = definitionOf(target);
  const inlets = inletsOf(target);
  const named = typeof inputs === 'string' || inputs.length < 2 ? [] : inputs;
  return inlets.flatMap((inlet, slot) => {
    const source = inlet && byName.get(inlet.component);
    if (!source) return [];
    const order = indexOfOutput(source, inlet);
    const port = order < 0 ? undefined : outputsOf(source)[order];
    const output = port?.name ?? inlet.output;
    return {
      id: `${idOf(target.name)}/${slot}`,
      source: source.name,
      target: target.name,
      label: [output === MAIN_OUTPUT.name ? '' : output, named.at(slot)].filter(Boolean).join(' → '),
      tone: port?.isError ? 'danger' : 'neutral',
      isDashed: !port,
      leavesErrorOutput: port?.isError,
      slot,
      slots: Math.max(inlets.length, named.length),
      outlet: port && outletFor(source, port),
      output,
      order,
    };
  });
}

export function dataFlowDiagram(flow: Flow, task: string | undefined): Diagram {
  const components = firstOfEachName(componentsOf(flow, task));
  const byName = new Map(components.map((component) => [component.name, component]));
  const links = components.flatMap((target) => pathsInto(target, byName)).sort((a, b) => a.order - b.order);
  const leaving = Map.groupBy(links, ({ source }) => source);
  const nodes = components.map((component): DiagramNode => {
    const { name, type, description } = component;
    const { title, role, inputs } = definitionOf(component);
    const kind = componentKind(component);
    const outputs = outputsOf(component);
    const own = leaving.get(name) ?? [];
    const fed = own.flatMap(({ target }) => byName.get(target) ?? []);
    return {
      name,
      description,
      kind: title,
      icon: kind.icon,
      role: type === 'unsupported' ? 'placeholder' : role,
      summary: kind.summary(component, flow),
      hasInput: inputs.length > 0,
      // A path that a file draws from an output that is not there needs somewhere to start.
      hasOutput: outputs.some(({ isError }) => !isError) || own.some(({ isDashed }) => isDashed),
      errorOutput: outputs.find(({ isError }) => isError)?.name,
      loose: unconnectedOutputs(fed, component)
        .filter(({ isError }) => !isError || redirects(component))
        .map((port) => ({ name: port.name, isError: port.isError, outlet: outletFor(component, port) })),
    };
  });
  return { nodes, links };
}
