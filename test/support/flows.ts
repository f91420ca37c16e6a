import { checkFlow } from '../../src-main/engine/check-flow.ts';
import { runFlow } from '../../src-main/engine/run-flow.ts';
import { parseFlow } from '../../src-shared/flow/flow-text.ts';

/** Each test flow has these connections, unless it names its own. */
const CONNECTIONS = {
  Csv: { type: 'flatFile', path: 'in.csv' },
  In: { type: 'sqlite', path: 'in.db' },
  Out: { type: 'sqlite', path: 'out.db' },
  OutCsv: { type: 'flatFile', path: 'out.csv' },
};

export const dataFlow = (components, more = {}) => ({ name: 'Load', type: 'dataFlow', components, ...more });

/** A flow of one data flow with `components`, or of `more.tasks`. */
export function flowOf(components, { connections, ...more } = {}) {
  const flow = {
    sluice: 1,
    connections: { ...CONNECTIONS, ...connections },
    tasks: [dataFlow(components)],
    ...more,
  };
  return parseFlow(JSON.stringify(flow));
}

export const csvSource = (more = {}) => ({
  name: 'Source',
  type: 'flatFileSource',
  connection: 'Csv',
  ...more,
});
export const tableSource = (table, more = {}) => ({
  name: 'Source',
  type: 'sqliteSource',
  connection: 'In',
  table,
  ...more,
});
export const toTable = (table, from, more = {}) => ({
  name: table,
  type: 'sqliteDestination',
  from,
  connection: 'Out',
  table,
  ...more,
});
export const toCsv = (from, more = {}) => ({
  name: 'File',
  type: 'flatFileDestination',
  from,
  connection: 'OutCsv',
  ...more,
});
export const output = (component, name) => ({ component, output: name });
export const errorsOf = (component) => output(component, 'Error Output');

/** `cases` maps output names to conditions. */
export const split = (cases, more = {}) => ({
  name: 'Split',
  type: 'conditionalSplit',
  from: 'Source',
  cases: Object.entries(cases).map(([name, condition]) => ({ output: name, condition })),
  ...more,
});

/** Runs `flow` in a `scratch` folder. */
export const run = ({ folder }, flow, request = {}, controls = {}) =>
  runFlow({ flow, folder, ...request }, controls);

export const check = ({ folder }, flow) => checkFlow({ flow, folder }, 'whole');

/** Everything that went wrong in a report or a check, a line each. */
export function errorText({ problems, failure }) {
  const errors = [...problems, ...(failure ? [failure] : [])].filter(({ severity }) => severity === 'error');
  return errors.map(({ task, component, message }) => `${component ?? task}: ${message}`).join('\n');
}

/** Like `run`, but throws unless the run succeeds. */
export async function succeed(...parameters) {
  const report = await run(...parameters);
  if (report.status !== 'succeeded') throw new Error(`${report.status}: ${errorText(report)}`);
  return report;
}

export const countsOf = (report, name) =>
  report.tasks.flatMap(({ components }) => components).find((component) => component.name === name);
