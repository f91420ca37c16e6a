import { quoted, quotedList } from '../../../src-shared/wording.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import { confirm } from '../../ui/confirm.ts';

/** Every task without what it holds, every component, and every connection and variable, each with its name. */
function partsOf(flow: Flow): (readonly [string, object])[] {
  const inTasks = allTasks(flow).flatMap((task) => [
    { ...task, tasks: [], components: [] },
    ...(task.type === 'dataFlow' ? task.components : []),
  ]);
  return [
    ...inTasks.map((part) => [part.name, part] as const),
    ...Object.entries(flow.connections),
    ...Object.entries(flow.variables ?? {}),
  ];
}

/** Asks only when something `uses` what is to go. */
export async function mayRemove(
  flow: Flow,
  name: string,
  uses: (settings: object) => boolean,
): Promise<boolean> {
  const users = partsOf(flow).flatMap(([user, settings]) => (uses(settings) ? [user] : []));
  if (users.length === 0) return true;
  const choice = await confirm({
    title: `Delete ${quoted(name)}?`,
    message: `It is used by ${quotedList(users)}, which cannot run without it.`,
    choices: [{ value: 'delete', label: 'Delete', variant: 'danger' }],
  });
  return choice === 'delete';
}
