import * as fc from 'fast-check';
import { DEFINITIONS, definitionOf } from '../../../../src-shared/flow/components/registry.ts';
import {
  copyComponents,
  copyTasks,
  pasteComponents,
  pasteTasks,
} from '../../../../src-shared/flow/edits/clips.ts';
import {
  addComponents,
  newComponent,
  removeComponents,
  replaceComponent,
} from '../../../../src-shared/flow/edits/components.ts';
import { setConnection } from '../../../../src-shared/flow/edits/connections.ts';
import { removeConstraint, setConstraint } from '../../../../src-shared/flow/edits/constraints.ts';
import { addDestinations } from '../../../../src-shared/flow/edits/destinations.ts';
import { outletFor } from '../../../../src-shared/flow/edits/inlets.ts';
import { place } from '../../../../src-shared/flow/edits/layout.ts';
import { connect, disconnect, insertOnPath } from '../../../../src-shared/flow/edits/paths.ts';
import { dataFlowsOf } from '../../../../src-shared/flow/edits/task-tree.ts';
import {
  addTasks,
  freeTaskName,
  moveTasks,
  removeTasks,
  replaceTask,
} from '../../../../src-shared/flow/edits/tasks.ts';
import { declare, declaredIn } from '../../../../src-shared/flow/edits/variables.ts';
import { allTasks } from '../../../../src-shared/flow/tasks.ts';
import { inletsOf, outputsOf } from '../../../../src-shared/flow/wiring.ts';
import { UserError } from '../../../../src-shared/user-error.ts';
import { csvSource, flowOf, output, split, toTable } from '../../../support/flows.ts';

export const NAMES = [
  'A',
  'a',
  'B',
  'Split',
  'Load',
  '',
  ' ',
  '__proto__',
  'constructor',
  'x]y',
  'É "q"',
  'Output',
];
const CORNER = { x: 8, y: 16 };

export const START = flowOf(
  [
    csvSource(),
    split({ Big: 'n > @[User::Limit]', Odd: '[Source].n % 2 == 1' }),
    toTable('Big', output('Split', 'Big')),
    toTable('Rest', 'Split'),
  ],
  { variables: { Limit: { type: 'DT_I4', value: 1 } } },
);

class NothingToPick extends Error {}

const some = (items, pick) => items.filter(() => pick([true, false])).map(({ name }) => name);
const containers = (flow) => [
  undefined,
  ...allTasks(flow).flatMap((task) => ('tasks' in task ? [task.name] : [])),
];

/** Each takes the flow, a data flow of it and a way to pick from a list. */
const EDITS = {
  add: (flow, { name }, pick) =>
    addComponents(flow, name, [newComponent(flow, name, pick(Object.keys(DEFINITIONS)))]),
  connect(flow, { name, components }, pick) {
    const [source, target] = [pick(components), pick(components)];
    const { inputs } = definitionOf(target);
    const input = inputs.length === 2 ? pick([0, 1]) : 0;
    return connect(flow, name, outletFor(source, pick(outputsOf(source))), { component: target.name, input });
  },
  disconnect: (flow, { name, components }, pick) =>
    disconnect(flow, name, { component: pick(components).name, input: pick([0, 1]) }),
  insert(flow, { name, components }, pick) {
    const added = newComponent(flow, name, pick(['sort', 'unionAll', 'join']));
    const target = pick(components.filter((each) => inletsOf(each).length > 0));
    return insertOnPath(addComponents(flow, name, [added]), name, added.name, {
      component: target.name,
      input: 0,
    });
  },
  rename(flow, { name, components }, pick) {
    const component = pick(components);
    return replaceComponent(flow, name, component.name, { ...component, name: pick(NAMES) });
  },
  dropCase(flow, { name, components }, pick) {
    const component = pick(components.filter(({ type }) => type === 'conditionalSplit'));
    return replaceComponent(flow, name, component.name, { ...component, cases: component.cases.slice(1) });
  },
  remove: (flow, { name, components }, pick) => removeComponents(flow, name, [pick(components).name]),
  addTables: (flow, { name, components }, pick) => addDestinations(flow, name, pick(components).name),
  move: (flow, { name, components }, pick) => place(flow, name, [[pick(components).name, CORNER]]),
  paste: (flow, { name, components }, pick) =>
    pasteComponents(
      flow,
      pick(dataFlowsOf(flow)).name,
      copyComponents(flow, name, some(components, pick)).flow,
      CORNER,
    ).flow,
  addTask(flow, _, pick) {
    const settings = pick([
      { type: 'sequence', tasks: [] },
      { type: 'dataFlow', components: [] },
    ]);
    return addTasks(flow, [{ name: freeTaskName(flow, 'Task'), ...settings }], pick(containers(flow)));
  },
  renameTask(flow, _, pick) {
    const task = pick(allTasks(flow));
    return replaceTask(flow, task.name, { ...task, name: pick(NAMES) });
  },
  placeTask: (flow, _, pick) => place(flow, undefined, [[pick(allTasks(flow)).name, CORNER]]),
  removeTask: (flow, _, pick) => removeTasks(flow, [pick(allTasks(flow).slice(1)).name]),
  moveTasks: (flow, _, pick) => moveTasks(flow, some(allTasks(flow), pick), pick(containers(flow))),
  pasteTasks: (flow, _, pick) =>
    pasteTasks(
      flow,
      pick(containers(flow)),
      copyTasks(flow, some(allTasks(flow).slice(0, 4), pick)).flow,
      CORNER,
    ).flow,
  constrain: (flow, _, pick) =>
    setConstraint(flow, pick(allTasks(flow)).name, { task: pick(allTasks(flow)).name }),
  release: (flow, _, pick) => removeConstraint(flow, pick(allTasks(flow)).name, pick(allTasks(flow)).name),
  renameConnection(flow, _, pick) {
    const [name, connection] = pick(Object.entries(flow.connections));
    return setConnection(flow, pick(NAMES), connection, name);
  },
  renameVariable(flow, _, pick) {
    const former = pick(declaredIn(flow));
    return declare(
      flow,
      { ...former, name: pick(NAMES), section: pick(['variables', 'parameters']) },
      former,
    );
  },
};

export const edits = fc.array(
  fc.record({
    kind: fc.constantFrom(...Object.keys(EDITS), 'connect', 'connect', 'constrain'),
    picks: fc.array(fc.noBias(fc.nat(999)), { minLength: 7, maxLength: 7 }),
  }),
  { maxLength: 40, size: 'max' },
);

/** An edit that is refused, or that finds nothing to work on, changes nothing. */
export function applyEdit(flow, { kind, picks }) {
  let used = 0;
  const pick = (items) => {
    if (items.length === 0) throw new NothingToPick();
    return items[picks[used++ % picks.length] % items.length];
  };
  try {
    return EDITS[kind](flow, pick(dataFlowsOf(flow)), pick);
  } catch (error) {
    if (error instanceof UserError || error instanceof NothingToPick) return flow;
    throw error;
  }
}
