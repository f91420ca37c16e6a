import { setConstraint } from '../../../src-shared/flow/edits/constraints.ts';
import { place } from '../../../src-shared/flow/edits/layout.ts';
import { mapTasks, taskNamed } from '../../../src-shared/flow/edits/task-tree.ts';
import { addTasks, freeTaskName, moveTasks, outermostTasks } from '../../../src-shared/flow/edits/tasks.ts';
import { allTasks, type Task } from '../../../src-shared/flow/tasks.ts';
import type { DiagramLink } from '../../canvas/diagram.ts';
import { pickedNode, type Spot, type Start, type Surface } from '../../canvas/surface.ts';
import { openTaskEditor } from '../../editors/open-editor.ts';
import { useDialogs } from '../../stores/dialogs.ts';
import { useDocument } from '../../stores/document.ts';
import { useSelection } from '../../stores/selection.ts';
import { choose } from '../../ui/choose.ts';
import type { MenuItem } from '../../ui/menu-item.ts';
import { TASK_TOOLS, type TaskType } from './tools.ts';

/** With no `spot`, it goes into the selected container, or after the selected task. */
export function addTask(surface: Surface, type: TaskType, spot?: Spot, drawnFrom?: Start): void {
  const document = useDocument();
  const { label, defaults } = TASK_TOOLS[type];
  const name = freeTaskName(document.flow, label);
  const selected = spot ? undefined : pickedNode(surface);
  const isInside = selected?.role === 'container';
  const parent = isInside ? selected.name : (spot ?? selected)?.parent;
  const earlier = isInside ? undefined : (drawnFrom?.node ?? selected?.name);
  const task = {
    name,
    type,
    ...defaults,
    after: earlier === undefined ? undefined : [{ task: earlier }],
  } as Task;
  document.edit(
    `add ${label}`,
    addTasks(
      spot ? place(surface.layout.pinned(), undefined, [[name, spot]]) : document.flow,
      [task],
      parent,
    ),
  );
  useSelection().show('controlFlow', [name]);
}

export function connectTasks(surface: Surface, earlier: string, later: string): void {
  const isThere = surface.diagram.links.some(({ source, target }) => source === earlier && target === later);
  if (!isThere)
    useDocument().edit('connect', setConstraint(surface.layout.pinned(), later, { task: earlier }));
}

/** The task stays selected if its editor renames it. */
async function editSettings(name: string): Promise<void> {
  const document = useDocument();
  const index = allTasks(document.flow).findIndex((each) => each.name === name);
  await openTaskEditor(name);
  const edited = allTasks(document.flow).at(index);
  if (edited && edited.name !== name) useSelection().show('controlFlow', [edited.name]);
}

export async function openTask(name: string): Promise<void> {
  if (taskNamed(useDocument().flow, name)?.type !== 'dataFlow') return editSettings(name);
  const selection = useSelection();
  selection.showDataFlow(name);
  selection.show('dataFlow', selection.components);
}

export async function editConstraint({ target, slot }: DiagramLink): Promise<void> {
  const constraint = taskNamed(useDocument().flow, target)?.after?.at(slot);
  if (constraint)
    await useDialogs().show((await import('./ConstraintDialog.vue')).default, { later: target, constraint });
}

async function moveToContainer(surface: Surface): Promise<void> {
  const document = useDocument();
  const names = surface.picked.nodes;
  const moving = new Set(allTasks({ tasks: outermostTasks(document.flow, names) }).map(({ name }) => name));
  const own = surface.diagram.nodes.find(({ name }) => moving.has(name))?.parent;
  const containers = surface.diagram.nodes.filter(
    ({ name, role }) => role === 'container' && !moving.has(name),
  );
  const choices = [
    { value: { parent: undefined }, label: 'The top level' },
    ...containers.map(({ name, icon }) => ({ value: { parent: name }, label: name, icon })),
  ].filter(({ value }) => value.parent !== own);
  const chosen = await choose<{ parent?: string }>('Move to', 'containers', choices);
  if (!chosen) return;
  document.edit('move', moveTasks(document.flow, names, chosen.parent));
  useSelection().show('controlFlow', names);
}

export function taskMenuItems(surface: Surface): MenuItem[] {
  const document = useDocument();
  const names = surface.picked.nodes;
  const tasks = allTasks(document.flow).filter(({ name }) => names.includes(name));
  if (tasks.length === 0) return [];
  const isOff = tasks.every(({ disabled }) => disabled);
  const label = isOff ? 'Enable' : 'Disable';
  const toggle = (task: Task): Task =>
    names.includes(task.name) ? { ...task, disabled: !isOff || undefined } : task;
  const isDataFlow = tasks.length === 1 && tasks[0].type === 'dataFlow';
  return [
    ...(isDataFlow ? [{ label: 'Properties…', run: () => editSettings(names[0]) }] : []),
    { label, run: () => document.edit(label.toLowerCase(), mapTasks(document.flow, toggle)) },
    {
      label: 'Move to Container…',
      disabled: !surface.diagram.nodes.some(({ role }) => role === 'container'),
      run: () => moveToContainer(surface),
    },
  ];
}
