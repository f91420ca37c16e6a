import { computed } from 'vue';
import { copyTasks, pasteTasks } from '../../../src-shared/flow/edits/clips.ts';
import { constraintProblem, removeConstraint } from '../../../src-shared/flow/edits/constraints.ts';
import { taskNamed } from '../../../src-shared/flow/edits/task-tree.ts';
import { moveTasks, removeTasks, replaceTask } from '../../../src-shared/flow/edits/tasks.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { type Surface, surfaceOf } from '../../canvas/surface.ts';
import { useLayout } from '../../canvas/use-layout.ts';
import { taskKind } from '../../editors/registry.ts';
import { useCheck } from '../../stores/check.ts';
import { useDocument } from '../../stores/document.ts';
import { useRun } from '../../stores/run.ts';
import { useSelection } from '../../stores/selection.ts';
import { addTask, connectTasks, editConstraint, openTask, taskMenuItems } from './actions.ts';
import { controlFlowDiagram } from './diagram.ts';
import { TASK_TOOLS, type TaskType } from './tools.ts';

export function useControlFlowSurface(): Surface {
  const [document, selection, check, run] = [useDocument(), useSelection(), useCheck(), useRun()];
  const diagram = computed(() => controlFlowDiagram(document.flow));
  const layout = useLayout(
    () => diagram.value,
    () => undefined,
  );
  const picked = computed(() => ({ nodes: selection.tasks, link: selection.picked.controlFlow.link }));
  const problems = computed(() => Map.groupBy(check.problems, ({ task }) => task));

  const surface: Surface = surfaceOf({
    tab: 'controlFlow',
    noun: 'task',
    linkNoun: 'constraint',
    diagram,
    layout,
    picked,
    tools: (Object.keys(TASK_TOOLS) as TaskType[]).map((type) => {
      const { label, description, defaults } = TASK_TOOLS[type];
      const group = 'tasks' in defaults ? 'Containers' : 'Tasks';
      return { value: type, label, description, group, icon: taskKind({ type }).icon };
    }),
    takesInput: () => true,
    marksOf(name) {
      const { status, runs = 0 } = run.report?.tasks.find((task) => task.name === name) ?? {};
      return {
        problems: problems.value.get(name) ?? [],
        status,
        note: runs > 1 ? countOf(runs, 'run') : undefined,
      };
    },
    add: (type, spot, start) => addTask(surface, type as TaskType, spot, start),
    targetsOf: (earlier) =>
      diagram.value.nodes
        .map(({ name }) => name)
        .filter((later) => !constraintProblem(document.flow, earlier, later)),
    connect: ({ node }, later) => connectTasks(surface, node, later),
    open: openTask,
    openLink: editConstraint,
    renamed(flow, name, next) {
      const task = taskNamed(flow, name);
      return task ? replaceTask(flow, name, { ...task, name: next }) : flow;
    },
    removed: removeTasks,
    unlinked: (flow, { source, target }) => removeConstraint(flow, target, source),
    moved: moveTasks,
    copied: copyTasks,
    pasted: (flow, copied, spot) => pasteTasks(flow, spot.parent, copied, spot),
    menuItems: () => taskMenuItems(surface),
  });
  return surface;
}
