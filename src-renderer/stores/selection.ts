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
  /** The index serves when the name is gone, as after a rename. */
  const chosen = shallowRef<{ name: string; index: number }>();
  const picked = shallowRef<Record<DesignerTab, Picked>>({ controlFlow: NOTHING, dataFlow: NOTHING });
  /** True until the canvas has brought the selection into view and taken the focus. */
  const isRevealing = shallowRef(false);

  /** The data flow shown. */
  const task = computed(() => {
    const names = dataFlowsOf(document.flow).map(({ name }) => name);
    return (
      names.find((name) => name === chosen.value?.name) ?? names.at(chosen.value?.index ?? 0) ?? names.at(0)
    );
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
    chosen.value = { name, index: dataFlowsOf(document.flow).findIndex((each) => each.name === name) };
    tab.value = 'dataFlow';
  }

  function show(on: DesignerTab, nodes: readonly string[]): void {
    tab.value = on;
    pick(on, { nodes });
    isRevealing.value = true;
  }

  /** Shows and selects a component or, without one, the task in the control flow. */
  function reveal(place: { task: string; component?: string }): void {
    if (place.component === undefined) return show('controlFlow', [place.task]);
    showDataFlow(place.task);
    show('dataFlow', [place.component]);
  }

  watch(
    () => document.key,
    () => {
      const everyTask = allTasks(document.flow);
      chosen.value = undefined;
      picked.value = { controlFlow: NOTHING, dataFlow: NOTHING };
      tab.value = everyTask.length === 1 && everyTask[0].type === 'dataFlow' ? 'dataFlow' : 'controlFlow';
    },
    { immediate: true, flush: 'sync' },
  );

  return { tab, task, components, tasks, outlet, picked, isRevealing, pick, show, showDataFlow, reveal };
});
