import type { OutputPort } from '../../../src-shared/flow/components/definition.ts';
import {
  type Component,
  type ComponentType,
  definitionOf,
} from '../../../src-shared/flow/components/registry.ts';
import { addComponents, newComponent } from '../../../src-shared/flow/edits/components.ts';
import { addDestinations } from '../../../src-shared/flow/edits/destinations.ts';
import { outletFor } from '../../../src-shared/flow/edits/inlets.ts';
import { place } from '../../../src-shared/flow/edits/layout.ts';
import { refuse } from '../../../src-shared/flow/edits/naming.ts';
import { connect, insertOnPath, pathProblem } from '../../../src-shared/flow/edits/paths.ts';
import { componentNamed, componentsOf } from '../../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import { indexOfOutput, outputsOf } from '../../../src-shared/flow/wiring.ts';
import { countOf } from '../../../src-shared/wording.ts';
import type { DiagramNode } from '../../canvas/diagram.ts';
import { pickedLink, pickedNode, type Spot, type Start, type Surface } from '../../canvas/surface.ts';
import { openComponentEditor } from '../../editors/open-editor.ts';
import { useDocument } from '../../stores/document.ts';
import { useSelection } from '../../stores/selection.ts';
import { chooseInput, chooseOutput } from './choosers.ts';

function taskOf(surface: Surface): string {
  return surface.layout.task ?? '';
}

async function portOf(
  components: readonly Component[],
  source: Component,
  { output }: Start,
  withErrors = false,
): Promise<OutputPort | undefined> {
  return output === undefined
    ? chooseOutput(components, source, withErrors)
    : outputsOf(source)[indexOfOutput(source, { output })];
}

export async function connectComponents(
  surface: Surface,
  start: Start,
  targetName: string,
  isAsked?: boolean,
): Promise<void> {
  const document = useDocument();
  const task = taskOf(surface);
  const components = componentsOf(document.flow, task);
  const [source, target] = [start.node, targetName].map((name) => componentNamed(document.flow, task, name));
  if (!source || !target) return;
  refuse(pathProblem(components, source.name, target));
  const port = await portOf(components, source, start, isAsked);
  const input = port && (await chooseInput(target));
  if (!port || input === undefined) return;
  document.edit(
    'connect',
    connect(surface.layout.pinned(), task, outletFor(source, port), { component: target.name, input }),
  );
}

/** What a new component follows on from: the selected output, or else the one selected component. */
function selectedStart(surface: Surface): Start | undefined {
  const [node, { outlet }] = [pickedNode(surface), surface.picked];
  if (outlet) return { node: outlet.component, output: outlet.output };
  return node?.hasOutput ? { node: node.name } : undefined;
}

/** `flow` with `component` fed by `port`. A table on an output that has no path gets its settings from it. */
function withFollower(
  flow: Flow,
  task: string,
  component: Component,
  source: Component,
  port: OutputPort,
): Flow {
  const withTable =
    component.type === 'sqliteDestination' ? addDestinations(flow, task, source.name, [port.name]) : flow;
  if (withTable !== flow) return withTable;
  return connect(addComponents(flow, task, [component]), task, outletFor(source, port), {
    component: component.name,
    input: 0,
  });
}

export async function addComponent(
  surface: Surface,
  type: ComponentType,
  spot?: Spot,
  drawnFrom?: Start,
): Promise<void> {
  const document = useDocument();
  const task = taskOf(surface);
  const component = newComponent(document.flow, task, type);
  const start = surface.takesInput(type) ? (spot ? drawnFrom : selectedStart(surface)) : undefined;
  const source = start && componentNamed(document.flow, task, start.node);
  const path =
    !spot && source && outputsOf(component).some(({ isMain }) => isMain) ? pickedLink(surface) : undefined;
  const port = start && source && (await portOf(componentsOf(document.flow, task), source, start));
  if (source && !port) return;

  const base = spot ? surface.layout.pinned() : document.flow;
  let flow = addComponents(base, task, [component]);
  if (path) flow = insertOnPath(flow, task, component.name, { component: path.target, input: path.slot });
  else if (source && port) flow = withFollower(base, task, component, source, port);
  const { name } = componentsOf(flow, task).at(-1) as Component;
  document.edit(`add ${definitionOf(component).title}`, spot ? place(flow, task, [[name, spot]]) : flow);
  useSelection().show('dataFlow', [name]);
}

export function addTables(surface: Surface, nodes: readonly DiagramNode[]): void {
  const document = useDocument();
  const task = taskOf(surface);
  const flow = nodes.reduce(
    (result, { name, loose }) =>
      addDestinations(
        result,
        task,
        name,
        loose.map((output) => output.name),
      ),
    document.flow,
  );
  const added = componentsOf(flow, task).slice(componentsOf(document.flow, task).length);
  document.edit(`add ${countOf(added.length, 'table')}`, flow);
  useSelection().show(
    'dataFlow',
    added.map(({ name }) => name),
  );
}

/** The component stays selected if its editor renames it. */
export async function editComponent(task: string, name: string): Promise<void> {
  const document = useDocument();
  const index = componentsOf(document.flow, task).findIndex((each) => each.name === name);
  await openComponentEditor(task, name);
  const edited = componentsOf(document.flow, task).at(index);
  if (edited && edited.name !== name) useSelection().show('dataFlow', [edited.name]);
}
