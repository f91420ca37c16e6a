import { mapTasks } from '../../src-shared/flow/edits/task-tree.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';

function undescribed<Part extends object>(part: Part): Part {
  return { ...part, description: undefined };
}

/** Equal for two flows that differ only in their layout and descriptions. */
export function meaningOf(flow: Flow): string {
  const bare = mapTasks(flow, (task) =>
    undescribed(task.type === 'dataFlow' ? { ...task, components: task.components.map(undescribed) } : task),
  );
  return JSON.stringify(undescribed({ ...bare, layout: undefined }));
}
