import { describe, expect, test } from 'vitest';
import {
  copyComponents,
  copyTasks,
  pasteComponents,
  pasteTasks,
} from '../../../../src-shared/flow/edits/clips.ts';
import { removeComponents, replaceComponent } from '../../../../src-shared/flow/edits/components.ts';
import { setConstraint } from '../../../../src-shared/flow/edits/constraints.ts';
import { addDestinations } from '../../../../src-shared/flow/edits/destinations.ts';
import { connect, disconnect } from '../../../../src-shared/flow/edits/paths.ts';
import { componentNamed, componentsOf } from '../../../../src-shared/flow/edits/task-tree.ts';
import { moveTasks } from '../../../../src-shared/flow/edits/tasks.ts';
import { declare, declaredIn } from '../../../../src-shared/flow/edits/variables.ts';
import {
  csvSource,
  dataFlow,
  errorsOf,
  flowOf,
  output,
  split,
  succeed,
  tableSource,
  toTable,
} from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';
import { START } from './random-edits.ts';

const named = (flow, name) => componentNamed(flow, 'Load', name);
const ORIGIN = { x: 0, y: 0 };

describe('replacing a split', () => {
  const flow = flowOf([
    csvSource(),
    split({ A: 'n == 1', B: 'n == 2' }),
    toTable('a', output('Split', 'A')),
    toTable('b', output('Split', 'B')),
  ]);
  const sourcesAfter = (cases, renames) => {
    const next = replaceComponent(flow, 'Load', 'Split', split(cases), new Map(Object.entries(renames)));
    return ['a', 'b'].map((name) => named(next, name).from?.output);
  };

  test('paths follow outputs that swap their names', () => {
    expect(sourcesAfter({ B: 'n == 1', A: 'n == 2' }, { A: 'B', B: 'A' })).toEqual(['B', 'A']);
  });

  test('an output that takes the name of a removed one does not take its path', () => {
    expect(sourcesAfter({ B: 'n == 1' }, { A: 'B' })).toEqual(['B', undefined]);
  });

  test('a name that is taken in any letter case is refused', () => {
    expect(() => replaceComponent(flow, 'Load', 'Split', split({}, { name: 'SOURCE' }))).toThrow(
      'The name "Source" is taken',
    );
  });
});

test('a renamed component is followed in the expressions that name it', () => {
  const flow = replaceComponent(START, 'Load', 'Source', csvSource({ name: 'Raw]rows' }));
  expect(named(flow, 'Split').cases[1].condition).toBe('[Raw]]rows].n % 2 == 1');
});

test('an error path redirects bad rows, and without it they fail again instead of being discarded', () => {
  const inlet = { component: 'Bad', input: 0 };
  const flow = connect(flowOf([csvSource(), toTable('Bad', undefined)]), 'Load', errorsOf('Source'), inlet);
  expect(named(flow, 'Source')).toEqual(csvSource({ onError: 'redirect', onTruncation: 'redirect' }));
  expect(named(disconnect(flow, 'Load', inlet), 'Source')).toEqual(csvSource());
  expect(named(removeComponents(flow, 'Load', ['Bad']), 'Source')).toEqual(csvSource());
  expect(named(copyComponents(flow, 'Load', ['Source']).flow, 'Source')).toEqual(csvSource());
});

test("a union's mappings stay with their inputs when one goes", () => {
  const union = {
    name: 'Union',
    type: 'unionAll',
    from: ['A', 'B', 'C'],
    columns: [{ name: 'n', from: ['a', 'b', null] }],
  };
  const flow = flowOf([...['A', 'B', 'C'].map((name) => csvSource({ name })), union]);
  expect(named(removeComponents(flow, 'Load', ['A']), 'Union')).toMatchObject({
    from: ['B', 'C'],
    columns: [{ from: ['b', null] }],
  });
});

test("a join's right input stays on the right", () => {
  const flow = flowOf([csvSource(), { name: 'Join', type: 'join' }]);
  const connected = connect(flow, 'Load', { component: 'Source' }, { component: 'Join', input: 1 });
  expect(named(connected, 'Join').from).toEqual([null, 'Source']);
});

describe('adding tables', () => {
  test('makes a flow that runs, in a database of its own', async () => {
    const files = scratch();
    files.script('output.db', 'CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1), (2), (3)');
    const bare = {
      ...flowOf([tableSource('t'), split({ Source: 'n == 1', Two: 'n == 2' })]),
      connections: { In: { type: 'sqlite', path: 'output.db' } },
    };
    const flow = addDestinations(bare, 'Load', 'Split');
    await succeed(files, flow);
    expect(['Source', 'Two', 'Default'].map((table) => files.table('output-2.db', table))).toEqual([
      [[1]],
      [[2]],
      [[3]],
    ]);
    expect(addDestinations(flow, 'Load', 'Split')).toBe(flow);
  });

  test('never picks a table that the flow already uses', () => {
    const flow = flowOf([csvSource(), split({ big: 'n > 1' }), toTable('Big', 'Split')]);
    expect(componentsOf(addDestinations(flow, 'Load', 'Split'), 'Load').at(-1)).toMatchObject({
      connection: 'Out',
      table: 'big 2',
    });
  });
});

test('a renamed variable is followed wherever it is used, but not in text or in longer names', () => {
  const uses = (name, bare) =>
    flowOf([], {
      variables: {
        [name]: { type: 'DT_WSTR' },
        Files: { type: 'DT_WSTR', expression: `${bare} + "@File" + @Files2` },
      },
      connections: { Csv: { type: 'flatFile', path: '', expressions: { path: `@[User::${name}]` } } },
      tasks: [
        {
          name: 'Loop',
          type: 'foreachFile',
          folder: '.',
          variable: name,
          tasks: [dataFlow([split({ A: `File == ${bare}` })])],
        },
        {
          name: 'Log',
          type: 'executeSql',
          connection: 'Out',
          sql: 'SELECT ? -- @File',
          parameters: [bare],
          results: [`User::${name}`],
          after: [{ task: 'Loop', expression: `${bare} != ""` }],
        },
      ],
    });
  const flow = uses('File', '@File');
  const [former] = declaredIn(flow);
  expect(declare(flow, { ...former, name: 'Full path' }, former)).toEqual(uses('Full path', '@[Full path]'));
  expect(() => declare(flow, { ...former, name: '__proto__' }, former)).toThrow('cannot hold this name');
});

test('a setting follows its variable in any letter case, unless that spelling is another variable', () => {
  const counters = ['rows', 'ROWS', 'total'].map((variable, index) => ({
    name: `${index}`,
    type: 'rowCount',
    variable,
  }));
  const type = { type: 'DT_I8' };
  let flow = flowOf(counters, { variables: { rows: type, ROWS: type, Total: type } });
  for (const [index, name] of [
    [0, 'First'],
    [2, 'Sum'],
  ]) {
    const former = declaredIn(flow)[index];
    flow = declare(flow, { ...former, name }, former);
  }
  expect(componentsOf(flow, 'Load').map(({ variable }) => variable)).toEqual(['First', 'ROWS', 'Sum']);
});

describe('pasting', () => {
  test('in the same flow makes copies that feed each other and share its connections', () => {
    const { flow, names } = pasteComponents(
      START,
      'Load',
      copyComponents(START, 'Load', ['Source', 'Split']).flow,
      ORIGIN,
    );
    expect(names).toEqual(['Source 2', 'Split 2']);
    expect(named(flow, 'Split 2')).toMatchObject({
      from: 'Source 2',
      cases: [{}, { condition: '[Source 2].n % 2 == 1' }],
    });
    expect(flow.connections).toEqual(START.connections);
  });

  test('brings the variables that are needed, directly or not, and no others', () => {
    const variables = {
      Limit: { type: 'DT_I4', expression: '@Base + 1' },
      Base: { type: 'DT_I4', value: 1 },
      Idle: { type: 'DT_I4' },
    };
    const { flow } = pasteTasks(
      flowOf([]),
      undefined,
      copyTasks({ ...START, variables }, ['Load']).flow,
      ORIGIN,
    );
    expect(Object.keys(flow.variables)).toEqual(['Limit', 'Base']);
    expect(flow.tasks.map(({ name }) => name)).toEqual(['Load', 'Load 2']);
  });
});

test('circles, and constraints across containers, are refused with the reason', () => {
  const inner = { name: 'Inner', type: 'sequence', tasks: [] };
  const flow = flowOf([], {
    tasks: [dataFlow([]), { name: 'Outer', type: 'sequence', tasks: [inner], after: [{ task: 'Load' }] }],
  });
  expect(() => setConstraint(flow, 'Load', { task: 'Outer' })).toThrow('"Outer" already waits for "Load"');
  expect(() => setConstraint(flow, 'Inner', { task: 'Load' })).toThrow('different containers');
  expect(() => moveTasks(flow, ['Outer'], 'Inner')).toThrow('inside itself');
  expect(() => connect(START, 'Load', errorsOf('Big'), { component: 'Split', input: 0 })).toThrow(
    '"Split" already feeds "Big"',
  );
});
