import type { Component as View } from 'vue';
import type { ConnectionType } from '../../src-shared/flow/connections.ts';
import { componentNamed, taskNamed } from '../../src-shared/flow/edits/task-tree.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useDocument } from '../stores/document.ts';
import { componentKind, taskKind } from './registry.ts';

let isLoading = false;

/** A second double click while the editor loads must not open it twice. */
async function show<Result>(
  load: () => Promise<{ default: View }>,
  props: object,
): Promise<Result | undefined> {
  if (isLoading) return undefined;
  isLoading = true;
  const editor = await load().finally(() => (isLoading = false));
  return useDialogs().show<Result>(editor.default, props);
}

/** Ends when the editor closes. */
export async function openComponentEditor(task: string, name: string): Promise<void> {
  const component = componentNamed(useDocument().flow, task, name);
  if (component) await show(componentKind(component).load, { task, name });
}

export async function openTaskEditor(name: string): Promise<void> {
  const task = taskNamed(useDocument().flow, name);
  if (task) await show(taskKind(task).load, { name });
}

/** Edits the connection of that name, or adds one of that type. Gives its name, or undefined after Cancel. */
export function openConnectionEditor(
  subject: string | { type: ConnectionType },
): Promise<string | undefined> {
  return show<string>(() => import('./ConnectionEditor.vue'), { subject });
}
