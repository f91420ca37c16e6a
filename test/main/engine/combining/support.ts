import { csvSource, errorText, flowOf, run, succeed, toCsv } from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';

export const otherSource = { name: 'Other', type: 'flatFileSource', connection: 'Other' };

/** `in.csv` and `other.csv` from lines, and a flow that takes the first through `components` to `out.csv`. */
export function setUp(lines, components, { other = [], csv, otherCsv, ...more } = {}) {
  const files = scratch({ 'in.csv': `${lines.join('\n')}\n`, 'other.csv': `${other.join('\n')}\n` });
  const connections = {
    Csv: { type: 'flatFile', path: 'in.csv', header: true, ...csv },
    Other: { type: 'flatFile', path: 'other.csv', header: true, ...otherCsv },
  };
  const last = components.at(-1);
  const sinks = last.type.endsWith('Destination') ? [] : [toCsv(last.name)];
  return { files, flow: flowOf([csvSource(), ...components, ...sinks], { connections, ...more }) };
}

export async function linesOut(lines, components, { tuning, ...more } = {}) {
  const { files, flow } = setUp(lines, components, more);
  await succeed(files, flow, { tuning });
  return files.read('out.csv').split('\n').slice(0, -1);
}

export async function errorOf(lines, components, { tuning, ...more } = {}) {
  const { files, flow } = setUp(lines, components, more);
  return errorText(await run(files, flow, { tuning }));
}

const component = (type, name) => (settings) => ({ name, type, from: 'Source', ...settings });

export const sort = (keys, more) =>
  component('sort', 'Sort')({ keys: keys.map((key) => (key.column ? key : { column: key })), ...more });
export const aggregate = (groupBy, aggregates) =>
  component(
    'aggregate',
    'Totals',
  )({ groupBy, aggregates: aggregates.map(([operation, column]) => ({ operation, column })) });
export const lookup = (more) =>
  component('lookup', 'Lookup')({ connection: 'Other', keys: [{ column: 'id', reference: 'id' }], ...more });
export const join = (more) => [
  otherSource,
  component('join', 'Join')({ from: ['Source', 'Other'], keys: [{ left: 'id', right: 'id' }], ...more }),
];
export const merge = (column, more) => [
  otherSource,
  component('merge', 'Merge')({ from: ['Source', 'Other'], keys: [{ column }], ...more }),
];
