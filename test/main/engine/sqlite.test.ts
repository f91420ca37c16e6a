import { chmodSync } from 'node:fs';
import Database from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import {
  countsOf,
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  output,
  run,
  split,
  succeed,
  tableSource,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const MIXED = `(1), (2.0), (0.1 + 0.2), ('007'), (''), (x'00ff'), (NULL), (9223372036854775807), ('2020-01-01')`;

function withSource(sql) {
  const files = scratch();
  files.script('in.db', sql);
  return files;
}

describe('a source', () => {
  test.each([
    ['no declared type', 'CREATE TABLE t (v)'],
    ['a declared type that its cells ignore', 'CREATE TABLE t (v "odd) int")'],
    ['a date column', 'CREATE TABLE t (v datetime)'],
    ['STRICT', 'CREATE TABLE t (v ANY) STRICT'],
    ['WAL', 'PRAGMA journal_mode = WAL; CREATE TABLE t (v)'],
    ['a column called _rowid_', 'CREATE TABLE t (v, _rowid_ AS (1))'],
  ])('copies every storage class exactly: %s', async (_, create) => {
    const files = withSource(
      `${create}; INSERT INTO t (v) VALUES ${MIXED}; CREATE VIEW w AS SELECT v FROM t`,
    );
    await succeed(
      files,
      flowOf([
        tableSource('t'),
        toTable('t', 'Source'),
        tableSource('w', { name: 'View' }),
        toTable('w', 'View'),
      ]),
    );
    const cells = (file, table) => files.query(file, `SELECT typeof(v), quote(v) FROM ${table}`);
    expect(cells('out.db', 't')).toEqual(cells('in.db', 't'));
    expect(cells('out.db', 'w')).toEqual(cells('in.db', 't'));
  });

  test('reads a read-only WITHOUT ROWID table with odd names and a generated column', async () => {
    const files = withSource(
      `CREATE TABLE "a""b; --" ("k k" PRIMARY KEY, twice AS ("k k" * 2)) WITHOUT ROWID; INSERT INTO "a""b; --" VALUES (4)`,
    );
    chmodSync(files.path('in.db'), 0o444);
    await succeed(files, flowOf([tableSource('a"b; --'), toCsv('Source')]));
    expect(files.read('out.csv')).toBe('k k,twice\n4,8\n');
  });

  test('reads rows whose rowids have gaps and extremes, across batches', async () => {
    const files = withSource(`CREATE TABLE t (id INTEGER PRIMARY KEY, n);
      WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 40000) INSERT INTO t SELECT i * i, i FROM c;
      INSERT INTO t VALUES (-9223372036854775808, 0), (9223372036854775807, 3)`);
    await succeed(
      files,
      flowOf([
        tableSource('t'),
        split({ A: 'n % 3 == 0' }),
        toTable('A', output('Split', 'A')),
        toTable('B', 'Split'),
      ]),
    );
    expect(files.query('out.db', 'SELECT quote(id) FROM A')).toEqual(
      files.query('in.db', 'SELECT quote(id) FROM t WHERE n % 3 = 0'),
    );
    expect(files.query('out.db', 'SELECT quote(id) FROM B')).toEqual(
      files.query('in.db', 'SELECT quote(id) FROM t WHERE n % 3 > 0'),
    );
  });

  test.each([
    ['on several threads', '', { threads: 2 }],
    ['in WAL mode', 'PRAGMA journal_mode = WAL;', { threads: 2 }],
    ['in UTF-16', `PRAGMA encoding = 'UTF-16';`, {}],
  ])(
    'splits a long table with gaps, and names a row that its destination refuses, %s',
    async (_, pragma, tuning) => {
      const files = withSource(`${pragma} CREATE TABLE t (id INTEGER PRIMARY KEY, value, s text);
      WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 600000)
      INSERT INTO t SELECT i + i / 7, i % 5, 'é' || i FROM c`);
      files.script(
        'out.db',
        `CREATE TABLE A (id, value, s text); CREATE TABLE B (id integer, value, s text CHECK (s <> 'é599999'))`,
      );
      const flow = (onError) =>
        flowOf([
          tableSource('t'),
          split({ A: 'value == 0' }),
          toTable('A', output('Split', 'A')),
          toTable('B', 'Split', { onError }),
        ]);
      expect(errorText(await run(files, flow(), { tuning }))).toMatch(/^B: Row 599999: .*CHECK/);
      expect(countsOf(await succeed(files, flow('ignore'), { tuning }), 'B')).toMatchObject({
        written: 479_999,
        dropped: 1,
      });
      const joined = (file, from) => files.query(file, `SELECT group_concat(id || s) FROM ${from}`)[0][0];
      expect(joined('out.db', 'A') === joined('in.db', 't WHERE value = 0')).toBe(true);
      expect(joined('out.db', 'B') === joined('in.db', `t WHERE value <> 0 AND s <> 'é599999'`)).toBe(true);
    },
  );

  test('widens a column for a late value, and names a cell that fits no type', async () => {
    const files = withSource(`CREATE TABLE t (n int);
      WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 3000) INSERT INTO t SELECT 4 FROM c; INSERT INTO t VALUES (4.5)`);
    const flow = flowOf([
      tableSource('t'),
      split({ Odd: 'n != 4' }),
      toTable('Odd', output('Split', 'Odd'), { writeMode: 'replace' }),
    ]);
    await succeed(files, flow);
    expect(files.table('out.db', 'Odd')).toEqual([[4.5]]);
    files.script('in.db', `UPDATE t SET n = 'n/a' WHERE n = 4.5`);
    expect(errorText(await run(files, flow))).toMatch(/Row 3001, column "n".*"n\/a"/);
  });

  test('binds the parameters of a query', async () => {
    const files = withSource(`CREATE TABLE t (s); INSERT INTO t VALUES ('it''s'), ('?')`);
    const source = tableSource(undefined, {
      query: `SELECT s, '?' AS s FROM t WHERE s = ?;`,
      parameters: ['@[User::Wanted]'],
    });
    await succeed(
      files,
      flowOf([source, toCsv('Source')], { variables: { Wanted: { type: 'DT_WSTR', value: "it's" } } }),
    );
    expect(files.read('out.csv')).toBe("s,s_2\nit's,?\n");
  });

  test('does not read the rows that its own data flow appends', async () => {
    const files = withSource(
      `CREATE TABLE t (n); WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < 20000) INSERT INTO t SELECT i FROM c`,
    );
    await succeed(
      files,
      flowOf([tableSource('t'), toTable('t', 'Source', { connection: 'In', writeMode: 'append' })]),
    );
    expect(files.query('in.db', 'SELECT count(*), count(DISTINCT n) FROM t')).toEqual([[40000, 20000]]);
  });
});

describe('a destination', () => {
  const load = (files, more, others = []) =>
    run(files, flowOf([csvSource(), toTable('t', 'Source', more), ...others]));
  const withTarget = (csv, sql) => {
    const files = scratch({ 'in.csv': csv });
    files.script('out.db', sql);
    return files;
  };
  const FILLED = `CREATE TABLE t (id INTEGER PRIMARY KEY, s, extra DEFAULT 'x'); CREATE INDEX by_s ON t (s); INSERT INTO t VALUES (1, 'old', 'kept'), (5, 'old', 'kept')`;

  test.each([
    [
      'create',
      [
        [1, 'old', 'kept'],
        [5, 'old', 'kept'],
      ],
      /already has rows/,
    ],
    [
      'replace',
      [
        [1, 'a', 'x'],
        [2, 'b', 'x'],
      ],
      /^$/,
    ],
    [
      'append',
      [
        [1, 'old', 'kept'],
        [5, 'old', 'kept'],
      ],
      /Line 2, column "id".*UNIQUE/,
    ],
    [
      'upsert',
      [
        [1, 'a', 'kept'],
        [2, 'b', 'x'],
        [5, 'old', 'kept'],
      ],
      /^$/,
    ],
  ])('in %s mode', async (writeMode, rows, errors) => {
    const files = withTarget('S,ID\na,1\nb,2\n', FILLED);
    expect(errorText(await load(files, { writeMode }))).toMatch(errors);
    expect(files.table('out.db', 't')).toEqual(rows);
    expect(files.query('out.db', `SELECT name FROM sqlite_schema WHERE type = 'index'`)).toEqual([['by_s']]);
  });

  test('creates a table with its keys for upsert, and updates it the next time', async () => {
    const files = scratch({ 'in.csv': 'id,s\n2,a\n1,b\n2,c\n' });
    await load(files, { writeMode: 'upsert', keys: ['id'] });
    files.write('in.csv', 'id,s\n1,d\n');
    await load(files, { writeMode: 'upsert' });
    expect(files.table('out.db', 't')).toEqual([
      [2, 'c'],
      [1, 'd'],
    ]);
  });

  test('maps columns explicitly, and warns of one that has no place', async () => {
    const files = withTarget('id,name,note\n1,a,b\n', 'CREATE TABLE t (label, id)');
    const { problems } = await load(files, { mappings: [{ column: 'name', to: 'Label' }] });
    expect(files.table('out.db', 't')).toEqual([['a', 1]]);
    expect(problems).toMatchObject([{ severity: 'warning', message: expect.stringContaining('"note"') }]);
  });

  test('redirects each refused row and writes the rest, whatever the table says on conflict', async () => {
    const rows = Array.from(
      { length: 600 },
      (_, index) => `${index === 300 ? 7 : index},${index === 450 ? -1 : 1}\n`,
    );
    const files = withTarget(
      `id,n\n${rows.join('')}`,
      'CREATE TABLE t (id UNIQUE ON CONFLICT REPLACE, n CHECK (n > 0))',
    );
    const report = await load(files, { onError: 'redirect' }, [toTable('Bad', errorsOf('t'))]);
    expect(files.query('out.db', 'SELECT ErrorLine FROM Bad')).toEqual([[302], [452]]);
    expect(countsOf(report, 't')).toMatchObject({ rowsIn: 600, written: 598, dropped: 0 });
  });

  test('counts the rows that a trigger skips', async () => {
    const files = withTarget(
      'n\n1\n2\n',
      'CREATE TABLE t (n); CREATE TRIGGER skip BEFORE INSERT ON t WHEN new.n = 2 BEGIN SELECT RAISE(IGNORE); END',
    );
    expect(countsOf(await load(files), 't')).toMatchObject({ written: 1, dropped: 1 });
  });

  test('keeps the spelling of numbers in a text column, and whole numbers whole in an untyped one', async () => {
    const files = withTarget('a,b,c\n7,2.50,7\n', 'CREATE TABLE t (a text, b text, c)');
    await load(files);
    expect(files.query('out.db', 'SELECT a, b, typeof(c) FROM t')).toEqual([['7', '2.50', 'integer']]);
  });

  test.each([
    ['12345678901234567.89', 'numeric'],
    ['9007199254740993', 'real'],
    ['12E345', 'integer'],
  ])('refuses %s for a %s column that would round it', async (value, type) => {
    const report = await load(withTarget(`id,v\n1,${value}\n`, `CREATE TABLE t (id, v ${type})`));
    expect(errorText(report)).toMatch(/Line 2, column "v".*would round/);
  });

  test('stores a long decimal as text, and reads it back as a decimal', async () => {
    const files = scratch({ 'in.csv': 'v\n12345678901234567.89\n1.50\n' });
    const connections = { Csv: { type: 'flatFile', path: 'in.csv', types: { v: 'DT_NUMERIC,20,2' } } };
    await succeed(
      files,
      flowOf([csvSource(), toTable('t', 'Source', { connection: 'In' })], { connections }),
    );
    await succeed(
      files,
      flowOf([
        tableSource('t'),
        split({ Hit: 'v == 12345678901234567.89' }),
        toTable('Hit', output('Split', 'Hit')),
      ]),
    );
    expect(files.table('in.db', 't')).toEqual([['12345678901234567.89'], [1.5]]);
    expect(files.table('out.db', 'Hit')).toEqual([['12345678901234567.89']]);
  });

  test.each([
    ['CASCADE', 'id\n1\n', /would change rows of "child"/],
    ['NO ACTION', 'id\n2\n', /foreign key/],
    ['NO ACTION', 'id\n1\n2\n', /^$/],
  ])('replacing a table never harms the rows that refer to it: %s', async (action, csv, errors) => {
    const files = withTarget(
      csv,
      `CREATE TABLE t (id PRIMARY KEY); CREATE TABLE child (id REFERENCES t ON DELETE ${action}); INSERT INTO t VALUES (1); INSERT INTO child VALUES (1)`,
    );
    expect(errorText(await load(files, { writeMode: 'replace' }))).toMatch(errors);
    expect(files.query('out.db', 'SELECT id FROM child JOIN t USING (id)')).toEqual([[1]]);
  });

  test('names a lock that another program holds', async () => {
    const files = withTarget('n\n1\n', 'CREATE TABLE t (n)');
    const other = new Database(files.path('out.db')).exec('BEGIN IMMEDIATE');
    expect(errorText(await load(files))).toMatch(/out\.db.*locked by another program/);
    other.close();
  });
});
