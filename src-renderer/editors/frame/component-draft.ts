import { computed, inject, type InjectionKey, provide, type Ref, shallowRef } from 'vue';
import type { Column } from '../../../src-shared/data/batch.ts';
import { type Component, definitionOf } from '../../../src-shared/flow/components/registry.ts';
import type { ConnectionType } from '../../../src-shared/flow/connections.ts';
import { replaceComponent } from '../../../src-shared/flow/edits/components.ts';
import { componentsOf, mapTasks, taskNamed } from '../../../src-shared/flow/edits/task-tree.ts';
import type { ComponentCheck } from '../../../src-shared/flow/flow-check.ts';
import { useCheck } from '../../stores/check.ts';
import { useDocument } from '../../stores/document.ts';
import { editable } from '../fields/editable.ts';
import { type Draft, provideDraft } from './draft.ts';
import { withoutSpareDeclarations } from './spare-declarations.ts';

export interface ComponentEditorProps {
  task: string;
  name: string;
}

interface ComponentDraft<Kind extends Component> {
  readonly task: string;
  readonly draft: Draft;
  readonly connectionTypes: readonly ConnectionType[];
  readonly current: Ref<Kind>;
  /** For `v-model`: assigning a key changes `current`. */
  readonly component: Kind;
  readonly check: Readonly<Ref<ComponentCheck | undefined>>;
  /** The columns of its first input, where they are known. */
  readonly input: Readonly<Ref<readonly Column[] | undefined>>;
}

const COMPONENT_DRAFT: InjectionKey<ComponentDraft<Component>> = Symbol('component draft');

/** Starts a component's editor, whose root is a `ComponentFrame`. `outputRenames` keeps paths through renamed outputs. */
export function draftComponent<Kind extends Component>(
  { task, name }: ComponentEditorProps,
  outputRenames?: (component: Kind) => ReadonlyMap<string, string>,
): ComponentDraft<Kind> {
  const { flow: original } = useDocument();
  const components = componentsOf(original, task);
  const current = shallowRef(components.find((each) => each.name === name)) as Ref<Kind>;
  const draft = provideDraft({
    kind: 'component',
    name,
    takenNames: components.map((each) => each.name).filter((each) => each !== name),
    place: (flow) =>
      replaceComponent(
        withoutSpareDeclarations(flow, original, current.value),
        task,
        name,
        current.value,
        outputRenames?.(current.value),
      ),
    rename: (flow, newName) => replaceComponent(flow, task, name, { ...current.value, name: newName }),
    // A check says nothing of a task that is disabled.
    probe: (flow) =>
      mapTasks(flow, (each) =>
        each.disabled && taskNamed({ ...flow, tasks: [each] }, task) ? { ...each, disabled: false } : each,
      ),
    owns: (problem) => problem.task === undefined || (problem.task === task && problem.component === name),
  });
  const known = useCheck().componentOf(task, name);
  const check = computed(
    () =>
      draft.checked.value?.check.components.find((each) => each.task === task && each.component === name) ??
      known,
  );
  const input = computed(() => check.value?.inputs.at(0));
  const { connectionTypes = [] } = definitionOf(current.value);
  const componentDraft = {
    task,
    draft,
    current,
    component: editable(current),
    check,
    input,
    connectionTypes,
  };
  provide(COMPONENT_DRAFT, componentDraft);
  return componentDraft;
}

export function useComponentDraft(): ComponentDraft<Component> {
  return inject(COMPONENT_DRAFT) as ComponentDraft<Component>;
}
