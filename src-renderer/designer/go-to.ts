import { definitionOf } from '../../src-shared/flow/components/registry.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { componentKind, taskKind } from '../editors/registry.ts';
import { useDocument } from '../stores/document.ts';
import { useSelection } from '../stores/selection.ts';
import type { Choice } from '../ui/choice.ts';
import { choose } from '../ui/choose.ts';

/** Finds any task or component by name, which in a large flow is quicker than looking. */
export async function goTo(): Promise<void> {
  const choices = allTasks(useDocument().flow).flatMap(
    (task): Choice<{ task: string; component?: string }>[] => [
      { value: { task: task.name }, label: task.name, detail: 'Task', icon: taskKind(task).icon },
      ...(task.type === 'dataFlow' ? task.components : []).map((component) => ({
        value: { task: task.name, component: component.name },
        label: component.name,
        detail: task.name,
        description: definitionOf(component).title,
        icon: componentKind(component).icon,
      })),
    ],
  );
  const place = await choose('Go to', 'components and tasks', choices);
  if (place) useSelection().reveal(place);
}
