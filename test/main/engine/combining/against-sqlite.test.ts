import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countsOf, flowOf, output, succeed, toTable } from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';

const orNull = (arbitrary) => fc.option(arbitrary, { freq: 5 });

const row = fc.tuple(
  orNull(fc.integer({ min: -3, max: 6 })),
  orNull(fc.constantFrom('a', 'A', 'b', 'B', 'ab', 'aB', 'Ab', 'ba', 'x'.repeat(300))),
  orNull(fc.integer({ min: -8, max: 8 }).map((quarters) => quarters / 4)),
  orNull(
    fc.oneof(fc.bigInt(-5n, 5n), fc.bigInt(2n ** 53n, 2n ** 53n + 3n), fc.bigInt(-(2n ** 54n), 2n ** 54n)),
  ),
);
const rows = fc.array(row, { maxLength: 60, size: 'max' });
const keyNames = fc.shuffledSubarray(['k', 't', 'r', 'big'], { minLength: 1, maxLength: 3 });

/** From a byte, where every row spills, to more than the rows need. */
const setting = fc.record({
  isCsv: fc.boolean(),
  tuning: fc.record({
    memoryBytes: fc.constantFrom(1, 3000, 20_000, 1e8),
    blockBytes: fc.constantFrom(40, 400, 1e5),
  }),
});

const TYPES = { n: 'DT_I8', k: 'DT_I8', t: 'DT_WSTR', r: 'DT_R8', big: 'DT_I8' };
const literal = (cell) => (typeof cell === 'string' ? `'${cell}'` : String(cell));

/** Runs `components` on the tables `a` and `b`, or the same rows as CSV files. `n` numbers each table's rows. */
async function runOn(tables, { isCsv, tuning }, components, sinks = { out: 'It' }) {
  const files = scratch();
  const connections = {};
  for (const [name, cells] of Object.entries(tables)) {
    const numbered = cells.map((each, index) => [index + 1, ...each]);
    const inserts = numbered.map((each) => `INSERT INTO ${name} VALUES (${each.map(literal)});`);
    files.script(
      'in.db',
      `BEGIN; CREATE TABLE ${name} (n INTEGER, k INTEGER, t TEXT, r REAL, big INTEGER); ${inserts.join('')} COMMIT`,
    );
    files.write(
      `${name}.csv`,
      [Object.keys(TYPES), ...numbered].map((each) => `${each.map(String)}\n`).join(''),
    );
    const csv = { type: 'flatFile', path: `${name}.csv`, header: true, types: TYPES, nullValues: ['null'] };
    connections[name] = isCsv ? csv : { type: 'sqlite', path: 'in.db' };
  }
  const reading = (name) => ({ connection: name, ...(isCsv ? {} : { table: name }) });
  const source = (name) => ({ name, type: isCsv ? 'flatFileSource' : 'sqliteSource', ...reading(name) });
  const destinations = Object.entries(sinks).map(([table, from]) => toTable(table, from));
  const report = await succeed(
    files,
    flowOf([...components(source, reading), ...destinations], { connections }),
    { tuning },
  );
  // Quoting shows the storage class, and every digit.
  const quoted = (file, sql) => {
    const width = files.query(file, sql).at(0)?.length;
    const names = Array.from({ length: width }, (_, index) => `c${index}`);
    return width
      ? files.query(
          file,
          `WITH q (${names}) AS MATERIALIZED (${sql}) SELECT ${names.map((name) => `quote(${name})`)} FROM q`,
        )
      : [];
  };
  return {
    counts: countsOf(report, 'It'),
    matches: (sql, table = 'out') =>
      expect(quoted('out.db', `SELECT * FROM ${table}`)).toEqual(quoted('in.db', sql)),
    count: (sql) => files.query('in.db', sql).length,
  };
}

const holds = (...parts) => fc.assert(fc.asyncProperty(...parts), { numRuns: 30 });

const sortKeys = keyNames.chain((names) =>
  fc.tuple(
    ...names.map((column) =>
      fc.record({ column: fc.constant(column), descending: fc.boolean(), ignoreCase: fc.boolean() }),
    ),
  ),
);

/** A small letter comes before its capital, which is against their codes. */
const orderBy = (keys) =>
  keys.flatMap(({ column, descending, ignoreCase }) => {
    const [forward, backward] = descending ? ['DESC', 'ASC'] : ['ASC', 'DESC'];
    if (column !== 't') return `${column} ${forward}`;
    return [`lower(t) ${forward}`, ...(ignoreCase ? [] : [`t ${backward}`])];
  });
const equalBy = (keys) =>
  keys.map(({ column, ignoreCase }) => (column === 't' && ignoreCase ? 'lower(t)' : column));

describe('gives what SQLite gives', () => {
  test('sort', () =>
    holds(rows, sortKeys, fc.boolean(), setting, async (a, keys, distinct, how) => {
      const result = await runOn({ a }, how, (source) => [
        source('a'),
        { name: 'It', type: 'sort', from: 'a', keys, distinct },
      ]);
      const firsts = distinct ? `WHERE n IN (SELECT min(n) FROM a GROUP BY ${equalBy(keys)})` : '';
      const sql = `SELECT * FROM a ${firsts} ORDER BY ${orderBy(keys)}, n`;
      result.matches(sql);
      expect(result.counts.dropped).toBe(a.length - result.count(sql));
    }));

  test('aggregate', () => {
    const measures = [
      ['count', undefined, 'count(*)'],
      ['count', 't', 'count(t)'],
      ['countDistinct', 't', 'count(DISTINCT t)'],
      ['countDistinct', 'big', 'count(DISTINCT big)'],
      ['sum', 'big', 'sum(big)'],
      ['sum', 'r', 'sum(r)'],
      ['average', 'r', 'avg(r)'],
      ['minimum', 'big', 'min(big)'],
      ['maximum', 'r', 'max(r)'],
    ];
    const chosen = fc.shuffledSubarray(measures, { minLength: 1 });
    return holds(
      rows,
      fc.oneof(keyNames, fc.constant([])),
      chosen,
      setting,
      async (a, groupBy, list, how) => {
        const aggregates = list.map(([operation, column]) => ({ operation, column }));
        const result = await runOn({ a }, how, (source) => [
          source('a'),
          { name: 'It', type: 'aggregate', from: 'a', groupBy, aggregates },
        ]);
        const grouping = groupBy.length > 0 ? `GROUP BY ${groupBy} ORDER BY min(n)` : '';
        result.matches(`SELECT ${[...groupBy, ...list.map((each) => each[2])]} FROM a ${grouping}`);
      },
    );
  });

  const pairs = fc.shuffledSubarray(
    [
      ['k', 'k'],
      ['t', 't'],
      ['k', 'r'],
      ['big', 'k'],
      ['big', 'big'],
    ],
    { minLength: 1, maxLength: 2 },
  );
  const on = (keys, matchNulls) =>
    keys.map(([left, right]) => `a.${left} ${matchNulls ? 'IS' : '='} b.${right}`);

  test('join', () => {
    const kind = fc.constantFrom('inner', 'left', 'right', 'full', 'cross');
    const shape = fc.record({
      kind,
      keys: pairs,
      hasKeys: fc.boolean(),
      hasCondition: fc.boolean(),
      matchNulls: fc.boolean(),
    });
    return holds(
      rows,
      rows,
      shape,
      setting,
      async (a, b, { kind, hasKeys, hasCondition, matchNulls, ...more }, how) => {
        const keys = kind === 'cross' || (hasCondition && !hasKeys) ? [] : more.keys;
        const columns = ['left', 'right'].flatMap((input) =>
          ['n', 't', 'big'].map((column) => ({ input, column, as: `${input}_${column}` })),
        );
        const result = await runOn({ a, b }, how, (source) => [
          source('a'),
          source('b'),
          {
            name: 'It',
            type: 'join',
            from: ['a', 'b'],
            kind,
            matchNulls,
            columns,
            keys: keys.map(([left, right]) => ({ left, right })),
            condition: hasCondition ? '[a].[r] < [b].[r]' : undefined,
          },
        ]);
        const tests = ['1', ...on(keys, matchNulls), ...(hasCondition ? ['a.r < b.r'] : [])].join(' AND ');
        const select = (how) => `SELECT a.n, a.t, a.big, b.n, b.t, b.big FROM a ${how} JOIN b ON ${tests}`;
        result.matches(`${select(kind)} ORDER BY a.n NULLS LAST, b.n`);
        expect(result.counts.dropped).toBe(result.count(select('full')) - result.count(select(kind)));
      },
    );
  });

  test('join, with its default columns', () =>
    holds(rows, rows, fc.constantFrom('inner', 'left', 'right', 'full'), setting, async (a, b, kind, how) => {
      const keys = ['k', 't'].map((name) => ({ left: name, right: name }));
      const result = await runOn({ a, b }, how, (source) => [
        source('a'),
        source('b'),
        { name: 'It', type: 'join', from: ['a', 'b'], kind, keys },
      ]);
      result.matches(
        `SELECT a.n, k, t, a.r, a.big, b.n, b.r, b.big FROM a ${kind} JOIN b USING (k, t) ORDER BY a.n NULLS LAST, b.n`,
      );
    }));

  test('lookup', () =>
    holds(
      rows,
      rows,
      pairs,
      fc.boolean(),
      fc.boolean(),
      setting,
      async (a, b, keys, matchNulls, ignores, how) => {
        const lookup = {
          name: 'It',
          type: 'lookup',
          from: 'a',
          matchNulls,
          keys: keys.map(([column, reference]) => ({ column, reference })),
          columns: [
            { reference: 'n', as: 'found' },
            { reference: 't', replace: true },
          ],
          onNoMatch: ignores ? 'ignore' : undefined,
        };
        const sinks = { out: 'It', missed: output('It', 'No Match') };
        const result = await runOn(
          { a, b },
          how,
          (source, reading) => [source('a'), { ...lookup, ...reading('b') }],
          sinks,
        );
        const first = `(SELECT min(n) FROM b WHERE ${on(keys, matchNulls).join(' AND ')})`;
        result.matches(
          `SELECT a.n, a.k, f.t, a.r, a.big, f.n FROM a ${ignores ? 'LEFT' : ''} JOIN b AS f ON f.n = ${first} ORDER BY a.n`,
        );
        result.matches(`SELECT * FROM a WHERE ${ignores ? 0 : first} IS NULL ORDER BY n`, 'missed');
      },
    ));

  const stacked = '(SELECT *, 1 AS input FROM a UNION ALL SELECT *, 2 FROM b)';

  test('merge', () =>
    holds(rows, rows, sortKeys, setting, async (a, b, keys, how) => {
      const result = await runOn({ a, b }, how, (source) => [
        ...['a', 'b'].flatMap((name) => [
          source(name),
          { name: `Sorted ${name}`, type: 'sort', from: name, keys },
        ]),
        { name: 'It', type: 'merge', from: ['Sorted a', 'Sorted b'], keys },
      ]);
      result.matches(`SELECT n, k, t, r, big FROM ${stacked} ORDER BY ${orderBy(keys)}, input, n`);
    }));

  test('unionAll', () =>
    holds(rows, rows, setting, async (a, b, how) => {
      const result = await runOn({ a, b }, how, (source) => [
        source('a'),
        source('b'),
        { name: 'It', type: 'unionAll', from: ['a', 'b'] },
      ]);
      result.matches(`SELECT n, k, t, r, big FROM ${stacked} ORDER BY input, n`);
    }));

  test('a flow that splits and joins again', () =>
    holds(rows, setting, async (a, how) => {
      const [low, high] = [output('Split', 'Low'), output('Split', 'High')];
      const components = (source) => [
        source('a'),
        {
          name: 'Split',
          type: 'conditionalSplit',
          from: 'a',
          cases: [
            { output: 'Low', condition: 'r < 0' },
            { output: 'High', condition: 'r >= 0' },
          ],
        },
        {
          name: 'It',
          type: 'join',
          from: [low, high],
          keys: [{ left: 'k', right: 'k' }],
          condition: '[Left].[n] < [Right].[n]',
        },
        { name: 'Merge', type: 'merge', from: [high, low], keys: [{ column: 'n' }] },
        {
          name: 'Totals',
          type: 'aggregate',
          from: 'a',
          groupBy: ['k'],
          aggregates: [{ operation: 'count' }],
        },
        {
          name: 'Counted',
          type: 'join',
          from: ['a', 'Totals'],
          keys: [{ left: 'k', right: 'k' }],
          matchNulls: true,
        },
      ];
      const result = await runOn({ a }, how, components, { out: 'It', merged: 'Merge', shares: 'Counted' });
      result.matches(
        'SELECT * FROM a JOIN a AS b USING (k) WHERE a.r < 0 AND b.r >= 0 AND a.n < b.n ORDER BY a.n, b.n',
      );
      result.matches('SELECT * FROM a WHERE r NOT NULL', 'merged');
      result.matches('SELECT *, count(*) OVER (PARTITION BY k) FROM a ORDER BY n', 'shares');
    }));
});
