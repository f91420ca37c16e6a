import type { Flow } from '../../../src-shared/flow/flow.ts';
import { allTasks, type Constraint, type Task } from '../../../src-shared/flow/tasks.ts';
import { type Diagram, type DiagramLink, type DiagramNode, firstOfEachName } from '../../canvas/diagram.ts';
import { idOf } from '../../canvas/elements.ts';
import { taskKind } from '../../editors/registry.ts';
import { TASK_TOOLS } from './tools.ts';

export const OUTCOMES = {
  success: { label: 'Success', tone: 'success' },
  failure: { label: 'Failure', tone: 'danger' },
  completion: { label: 'Completion', tone: 'info' },
} as const;

function labelOf({ on = 'success', expression, either }: Constraint): string {
  if (expression === undefined) return on === 'success' ? '' : OUTCOMES[on].label;
  return `${OUTCOMES[on].label} ${either ? 'or' : 'and'} ${expression}`;
}

function roleOf(task: Task): DiagramNode['role'] {
  if (task.type === 'unsupported') return 'placeholder';
  return 'tasks' in task ? 'container' : 'task';
}

export function controlFlowDiagram(flow: Flow): Diagram {
  const tasks = firstOfEachName(allTasks(flow));
  const parents = new Map(
    tasks.flatMap((task) => ('tasks' in task ? task.tasks.map((each) => [each, task.name] as const) : [])),
  );
  const names = new Set(tasks.map(({ name }) => name));
  const nodes = tasks.map((task): DiagramNode => ({
    name: task.name,
    description: task.description,
    kind: task.type === 'unsupported' ? 'Unsupported' : TASK_TOOLS[task.type].label,
    icon: taskKind(task).icon,
    role: roleOf(task),
    summary: taskKind(task).summary(task, flow),
    parent: parents.get(task),
    isDisabled: task.disabled,
    hasInput: true,
    hasOutput: true,
    loose: [],
  }));
  const links = tasks.flatMap(({ name, after = [], afterAny }) =>
    after.flatMap((constraint, slot): DiagramLink[] => {
      if (!names.has(constraint.task)) return [];
      const { tone } = OUTCOMES[constraint.on ?? 'success'];
      const ends = { source: constraint.task, target: name, slot, slots: after.length };
      return [
        {
          id: `${idOf(name)}/${slot}`,
          ...ends,
          label: labelOf(constraint),
          tone,
          isDashed: afterAny && after.length > 1,
        },
      ];
    }),
  );
  return { nodes, links };
}
