import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  output,
  run,
  split,
  succeed,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const ERROR = Symbol('error');
const known = (value, compute) => (value === null ? null : compute());

/** Each condition beside its meaning for one row: true, false, null or ERROR. */
const onN = fc.integer({ min: -2, max: 4 }).map((k) => [`n > ${k}`, ({ n }) => known(n, () => n > k)]);
const dividing = fc.constant([
  '6 / n == 2',
  ({ n }) => known(n, () => (n === 0 ? ERROR : Math.trunc(6 / n) === 2)),
]);
const condition = fc.oneof(
  onN,
  fc.constantFrom('a', 'é', '').map((text) => [`s == "${text}"`, ({ s }) => s === text]),
  dividing,
  fc.constant(['ISNULL(n) || LEN(s) > 2', ({ n, s }) => n === null || s.length > 2]),
);

const splitSpec = fc.record({
  conditions: fc.oneof(
    fc.array(condition, { minLength: 1, maxLength: 3 }),
    // Many cases on one column are routed by value.
    fc.array(fc.oneof({ weight: 9, arbitrary: onN }, dividing), { minLength: 8, maxLength: 9 }),
  ),
  match: fc.constantFrom('first', 'all'),
  onError: fc.constantFrom('redirect', 'ignore'),
  onNull: fc.constantFrom('next', 'redirect'),
  feed: fc.nat(),
});

const row = fc.record({
  n: fc.option(fc.integer({ min: -1, max: 5 }), { freq: 6 }),
  s: fc.constantFrom('a', 'é', '', 'a,b', 'two\nlines', '"\n"', 'x\n7,1,y'),
});

/** The rows of each case, then of the default and the error output, one row at a time. */
function route(rows, { conditions, match, onError, onNull }) {
  const outputs = Array.from({ length: conditions.length + 2 }, () => []);
  for (const each of rows) {
    let places = [];
    for (const [index, [, meaning]] of conditions.entries()) {
      const result = meaning(each);
      if ((result === ERROR && onError === 'redirect') || (result === null && onNull === 'redirect')) {
        places = [conditions.length + 1];
        break;
      }
      if (result === true) places.push(index);
      if (result === true && match === 'first') break;
    }
    for (const place of places.length > 0 ? places : [conditions.length]) outputs[place].push(each);
  }
  return outputs;
}

function csvOf(rows) {
  let line = 2;
  const lines = rows.map((each) => {
    each.line = line;
    line += each.s.split('\n').length;
    return `${each.id},${each.n ?? ''},${/[",\n]/.test(each.s) ? `"${each.s.replaceAll('"', '""')}"` : each.s}\n`;
  });
  return `id,n,s\n${lines.join('')}`;
}

async function agreesWithModel(drawn, specs, tuning) {
  const rows = [{ n: 1, s: 'a' }, ...drawn].map((each, id) => ({ ...each, id }));
  const files = scratch({ 'in.csv': csvOf(rows) });
  const ports = [{ from: 'Source', rows }];
  const errors = [];
  const splits = specs.map((spec, index) => {
    const { conditions, feed, ...settings } = spec;
    const [name, input] = [`Split ${index}`, ports[feed % ports.length]];
    const routed = route(input.rows, spec);
    [...conditions.keys(), 'Default'].forEach((each, at) =>
      ports.push({ from: output(name, String(each)), rows: routed[at] }),
    );
    errors.push({ from: errorsOf(name), rows: routed.at(-1) });
    return split({ ...conditions.map(([text]) => text) }, { name, from: input.from, ...settings });
  });
  const tables = [...ports, ...errors].map(({ from }, index) => toTable(`t${index}`, from));
  const report = await succeed(files, flowOf([csvSource(), ...splits, ...tables, toCsv('Source')]), {
    tuning,
  });

  expect(files.read('out.csv')).toBe(files.read('in.csv'));
  ports.forEach((port, index) =>
    expect(files.table('out.db', `t${index}`)).toEqual(port.rows.map(({ id, n, s }) => [id, n, s])),
  );
  errors.forEach((port, index) =>
    expect(files.query('out.db', `SELECT id, ErrorLine FROM t${ports.length + index}`)).toEqual(
      port.rows.map(({ id, line }) => [id, line]),
    ),
  );
  const copying = splits.filter(({ match }) => match === 'all').map(({ name }) => name);
  for (const { name, rowsIn, outputs, written } of report.tasks[0].components) {
    if (!copying.includes(name)) expect(outputs.reduce((sum, { rows }) => sum + rows, written)).toBe(rowsIn);
  }
}

const specs = fc.array(splitSpec, { minLength: 1, maxLength: 3 });

test('random flows give the rows of a row-by-row model, at any block size', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 40, size: 'max' }),
      specs,
      fc.integer({ min: 8, max: 400 }),
      (rows, splits, blockBytes) => agreesWithModel(rows, splits, { blockBytes }),
    ),
    { numRuns: 40 },
  ));

// Long enough that the other threads have started before the rows run out.
const MANY = await fc.sample(row, { numRuns: 30_000 });

test('and on several threads', () =>
  fc.assert(
    fc.asyncProperty(specs, fc.integer({ min: 2, max: 3 }), (splits, threads) =>
      agreesWithModel(MANY, splits, { threads, blockBytes: 64 }),
    ),
    { numRuns: 2, endOnFailure: true },
  ));

test('a row that a table refuses is named by its line, whichever thread read it', async () => {
  const rows = MANY.map((each, id) => ({ ...each, id }));
  const files = scratch({ 'in.csv': csvOf(rows) });
  files.script('out.db', 'CREATE TABLE t (id CHECK (id <> 29990), n, s)');
  const report = await run(files, flowOf([csvSource(), toTable('t', 'Source')]), {
    tuning: { threads: 2, blockBytes: 64 },
  });
  expect(errorText(report)).toContain(`Line ${rows[29990].line}:`);
});

test('a late value restarts the data flow with a wider type, and nothing is written twice', async () => {
  const files = scratch({ 'in.csv': `n\n${'4\n'.repeat(400_000)}4.6\n` });
  files.script('out.db', 'CREATE TABLE Odd (n); INSERT INTO Odd VALUES (1)');
  const flow = flowOf([
    csvSource(),
    split({ Odd: 'n != 4' }),
    toTable('Odd', output('Split', 'Odd'), { writeMode: 'append' }),
    toCsv('Split'),
  ]);
  const report = await succeed(files, flow, { tuning: { threads: 2 } });
  expect(files.table('out.db', 'Odd')).toEqual([[1], [4.6]]);
  expect(files.read('out.csv')).toHaveLength(2 + 800_000);
  expect(report.destinations.map(({ rows }) => rows)).toEqual([1, 400_000]);
});
