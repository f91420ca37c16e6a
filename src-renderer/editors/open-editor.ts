import type { Component as View } from 'vue';
import type { ConnectionType } from '../../src-shared/flow/connections.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';

const EDITORS = import.meta.glob<{ default: View }>(['../split-editor/*Editor.vue', './**/*Editor.vue']);

async function show<Result>(kind: string, props: object): Promise<Result | undefined> {
  const path = Object.keys(EDITORS).find((each) =>
    each.toLowerCase().endsWith(`/${kind.toLowerCase()}editor.vue`),
  );
  return path === undefined ? undefined : useDialogs().show<Result>((await EDITORS[path]()).default, props);
}

/** Ends when the editor closes. */
export async function openComponentEditor(task: string, name: string): Promise<void> {
  const dataFlow = allTasks(useDocument().flow).find((each) => each.name === task);
  const component = dataFlow?.type === 'dataFlow' && dataFlow.components.find((each) => each.name === name);
  if (component) await show(component.type === 'conditionalSplit' ? 'split' : component.type, { task, name });
}

export async function openTaskEditor(name: string): Promise<void> {
  const task = allTasks(useDocument().flow).find((each) => each.name === name);
  if (task) await show(task.type, { name });
}

/** Edits the connection of that name, or adds one of that type. Gives its name, or undefined after Cancel. */
export function openConnectionEditor(
  subject: string | { type: ConnectionType },
): Promise<string | undefined> {
  return show<string>('connection', { subject });
}
