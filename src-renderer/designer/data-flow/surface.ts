import { computed } from 'vue';
import {
  type ComponentType,
  definitionOf,
  DEFINITIONS,
} from '../../../src-shared/flow/components/registry.ts';
import { copyComponents, pasteComponents } from '../../../src-shared/flow/edits/clips.ts';
import { removeComponents, replaceComponent } from '../../../src-shared/flow/edits/components.ts';
import { disconnect, pathProblem } from '../../../src-shared/flow/edits/paths.ts';
import { componentNamed, componentsOf } from '../../../src-shared/flow/edits/task-tree.ts';
import type { TaskStatus } from '../../../src-shared/flow/run-report.ts';
import { type Surface, surfaceOf } from '../../canvas/surface.ts';
import { useLayout } from '../../canvas/use-layout.ts';
import { commandItem } from '../../commands/command-item.ts';
import { componentKind } from '../../editors/registry.ts';
import { useCheck } from '../../stores/check.ts';
import { useDocument } from '../../stores/document.ts';
import { useRun } from '../../stores/run.ts';
import { useSelection } from '../../stores/selection.ts';
import { useWorkbench } from '../../stores/workbench.ts';
import { addComponent, addTables, connectComponents, editComponent } from './actions.ts';
import { dataFlowDiagram } from './diagram.ts';

const GROUPS = { source: 'Sources', transformation: 'Transformations', destination: 'Destinations' };

export function useDataFlowSurface(): Surface {
  const [document, selection, check, run] = [useDocument(), useSelection(), useCheck(), useRun()];
  const task = (): string => selection.task ?? '';
  const diagram = computed(() => dataFlowDiagram(document.flow, task()));
  const layout = useLayout(() => diagram.value, task);
  const picked = computed(() => ({
    nodes: selection.components,
    link: selection.picked.dataFlow.link,
    outlet: selection.outlet,
  }));
  const problems = computed(() =>
    Map.groupBy(
      check.problems.filter((each) => each.task === task()),
      ({ component }) => component,
    ),
  );

  /** A run is all or nothing, so beside the one that failed the others have no outcome of their own. */
  function statusOf(name: string): TaskStatus | undefined {
    const { failure, tasks = [] } = run.report ?? {};
    if (failure?.task === task() && failure.component === name) return 'failed';
    const status = run.componentOf(task(), name) && tasks.find((each) => each.name === task())?.status;
    return status === 'failed' ? undefined : status;
  }

  const surface: Surface = surfaceOf({
    tab: 'dataFlow',
    noun: 'component',
    linkNoun: 'path',
    diagram,
    layout,
    picked,
    tools: (Object.keys(DEFINITIONS) as ComponentType[])
      .filter((type) => type !== 'unsupported')
      .map((type) => {
        const { title, description, role } = DEFINITIONS[type];
        return {
          value: type,
          label: title,
          description,
          group: GROUPS[role],
          icon: componentKind({ type }).icon,
        };
      }),
    takesInput: (type) => definitionOf({ type: type as ComponentType }).inputs.length > 0,
    marksOf: (name) => ({ problems: problems.value.get(name) ?? [], status: statusOf(name) }),
    rowsOf: (name, output) =>
      run.componentOf(task(), name)?.outputs.find((each) => each.name === output)?.rows,
    add: (type, spot, start) => addComponent(surface, type as ComponentType, spot, start),
    targetsOf(source) {
      const components = componentsOf(document.flow, task());
      return components.filter((target) => !pathProblem(components, source, target)).map(({ name }) => name);
    },
    connect: (start, target, isAsked) => connectComponents(surface, start, target, isAsked),
    open: (name) => editComponent(task(), name),
    openLink: () => useWorkbench().showPanel('preview'),
    renamed(flow, name, next) {
      const component = componentNamed(flow, task(), name);
      return component ? replaceComponent(flow, task(), name, { ...component, name: next }) : flow;
    },
    removed: (flow, names) => removeComponents(flow, task(), names),
    unlinked: (flow, { target, slot }) => disconnect(flow, task(), { component: target, input: slot }),
    copied: (flow, names) => copyComponents(flow, task(), names),
    pasted: (flow, copied, spot) => pasteComponents(flow, task(), copied, spot),
    menuItems() {
      const { nodes } = picked.value;
      if (nodes.length === 0) return [commandItem('addTables')];
      const loose = diagram.value.nodes.filter((node) => node.loose.length > 0 && nodes.includes(node.name));
      return loose.length > 0
        ? [{ label: 'Add Tables for Unconnected Outputs', run: () => addTables(surface, loose) }]
        : [];
    },
  });
  return surface;
}
