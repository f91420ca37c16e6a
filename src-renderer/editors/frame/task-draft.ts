import { type Ref, shallowRef } from 'vue';
import { replaceTask } from '../../../src-shared/flow/edits/tasks.ts';
import { allTasks, type Task } from '../../../src-shared/flow/tasks.ts';
import { useDocument } from '../../stores/document.ts';
import { editable } from '../fields/editable.ts';
import { type Draft, provideDraft } from './draft.ts';
import { withoutSpareDeclarations } from './spare-declarations.ts';

interface TaskDraft<Kind extends Task> {
  readonly current: Ref<Kind>;
  /** For `v-model`: assigning a key changes `current`. */
  readonly task: Kind;
  readonly draft: Draft;
}

/** Starts a task's editor, whose root is a `TaskFrame`. */
export function draftTask<Kind extends Task>({ name }: { name: string }): TaskDraft<Kind> {
  const { flow: original } = useDocument();
  const tasks = allTasks(original);
  const current = shallowRef(tasks.find((each) => each.name === name)) as Ref<Kind>;
  const draft = provideDraft({
    kind: 'task',
    name,
    takenNames: tasks.map((each) => each.name).filter((each) => each !== name),
    place: (flow) =>
      replaceTask(withoutSpareDeclarations(flow, original, current.value), name, current.value),
    rename: (flow, newName) => replaceTask(flow, name, { ...current.value, name: newName }),
    owns: (problem) => (problem.task ?? name) === name && problem.component === undefined,
  });
  return { current, task: editable(current), draft };
}
