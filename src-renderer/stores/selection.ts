import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import {
  componentNamed,
  componentsOf,
  dataFlowsOf,
  taskNamed,
} from '../../src-shared/flow/edits/task-tree.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { indexOfOutput, type Outlet } from '../../src-shared/flow/wiring.ts';
import { useDocument } from './document.ts';

export type DesignerTab = 'controlFlow' | 'dataFlow';

/** What is picked on one canvas: nodes by name, or one link. */
export interface Picked {
  readonly nodes: readonly string[];
  readonly link?: string;
  readonly outlet?: Outlet;
}

const NOTHING: Picked = { nodes: [] };

/** What the designer shows and has selected. What an edit or an undo removes drops out. */
export const useSelection = defineStore('selection', () => {
  const document = useDocument();
  const tab = shallowRef<DesignerTab>('dataFlow');
  const chosenTask = shallowRef<string>();
  const picked = shallowRef<Record<DesignerTab, Picked>>({ controlFlow: NOTHING, dataFlow: NOTHING });
  /** Changes when the canvas should bring the selection into view and take the focus. */
  const reveals = shallowRef(0);

  /** The data flow shown. */
  const task = computed(() => {
    const names = dataFlowsOf(document.flow).map(({ name }) => name);
    return names.find((name) => name === chosenTask.value) ?? names.at(0);
  });
  const components = computed(() =>
    picked.value.dataFlow.nodes.filter((name) =>
      componentsOf(document.flow, task.value).some((each) => each.name === name),
    ),
  );
  const tasks = computed(() =>
    picked.value.controlFlow.nodes.filter((name) => taskNamed(document.flow, name)),
  );
  /** The start of the selected path, or a selected output that has no path. */
  const outlet = computed(() => {
    const { outlet } = picked.value.dataFlow;
    const source = outlet && componentNamed(document.flow, task.value ?? '', outlet.component);
    return source && indexOfOutput(source, outlet) >= 0 ? outlet : undefined;
  });

  function pick(on: DesignerTab, next: Picked): void {
    picked.value = { ...picked.value, [on]: next };
  }

  function showDataFlow(name: string): void {
    if (name !== task.value) pick('dataFlow', NOTHING);
    chosenTask.value = name;
    tab.value = 'dataFlow';
  }

  /** Shows and selects a component or, without one, the task in the control flow. */
  function reveal(place: { task: string; component?: string }): void {
    if (place.component === undefined) tab.value = 'controlFlow';
    else showDataFlow(place.task);
    pick(tab.value, { nodes: [place.component ?? place.task] });
    reveals.value++;
  }

  watch(
    () => document.key,
    () => {
      const everyTask = allTasks(document.flow);
      chosenTask.value = undefined;
      picked.value = { controlFlow: NOTHING, dataFlow: NOTHING };
      tab.value = everyTask.length === 1 && everyTask[0].type === 'dataFlow' ? 'dataFlow' : 'controlFlow';
    },
    { immediate: true, flush: 'sync' },
  );

  return { tab, task, components, tasks, outlet, picked, reveals, pick, showDataFlow, reveal };
});
