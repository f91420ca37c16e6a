import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { csvSource, dataFlow, flowOf, toTable } from '../support/flows.ts';
import { csvOf, FOLDER, SHAPES, TICKERS } from './inputs.ts';

/** An output, its condition in Sluice, and the same in SQL. */
const QUOTE_CASES = [
  ['AMD', 'Ticker == "AMD"', "Ticker = 'AMD'"],
  ['INTC', 'Ticker == "INTC"', "Ticker = 'INTC'"],
  ['Busy', 'Volume >= 1000000', 'Volume >= 1000000'],
];
const ORDER_CASES = [
  ['Urgent', 'FINDSTRING(UPPER(Note), "URGENT", 1) > 0', "instr(upper(Note), 'URGENT') > 0"],
  ['Cologne', 'LEFT(City, 2) == "Kö"', "substr(City, 1, 2) = 'Kö'"],
  ['Recent', 'Placed >= "2025-01-01"', "Placed >= '2025-01-01'"],
];
const TICKER_CASES = TICKERS.slice(0, 100).map((ticker) => [
  `T ${ticker}`,
  `Ticker == "${ticker}"`,
  `Ticker = '${ticker}'`,
]);

const load = (shape, rows, table = 's', temp = 'TEMP') => [
  `CREATE ${temp} TABLE ${table} (${SHAPES[shape].types})`,
  `.import --csv --skip 1 ${csvOf(shape, rows)} ${table}`,
];
const shell = (...commands) => ['sqlite3', 'out.db', 'PRAGMA page_size = 65536', ...commands];

/** A statement for each output: its own condition, and none of those before it. */
function splitSql(cases) {
  const statements = [...cases, ['Default', '', '1']].map(([name, , condition], index) => {
    const where = [`(${condition})`, ...cases.slice(0, index).map(([, , earlier]) => `NOT (${earlier})`)];
    return `CREATE TABLE "${name}" AS SELECT * FROM s WHERE ${where.join(' AND ')}`;
  });
  return ['BEGIN', ...statements, 'COMMIT'];
}

const splitArguments = (input, cases, into, ...more) => [
  'split',
  input,
  ...cases.flatMap(([name, condition]) => ['--case', `${name}=${condition}`]),
  '--into',
  into,
  ...more,
];

const toTables = (shape, cases) => (rows) => ({
  sluice: splitArguments(csvOf(shape, rows), cases, 'out.db'),
  peer: shell(...load(shape, rows), ...splitSql(cases)),
});

const toFiles = (shape, cases, types) => (rows) => {
  const route = cases.map(([name, , condition]) => `WHEN ${condition} THEN '${name}'`).join(' ');
  const rowsOf = `read_csv('${csvOf(shape, rows)}', all_varchar = true, types = ${types})`;
  return {
    sluice: splitArguments(csvOf(shape, rows), cases, 'out/'),
    peer: [
      'duckdb',
      '-c',
      `COPY (SELECT *, CASE ${route} ELSE 'Default' END k FROM ${rowsOf}) TO 'out' (FORMAT csv, PARTITION_BY k)`,
    ],
  };
};

function converted(shape, rows, extension, sluice) {
  const name = `${shape}-${rows}${extension}`;
  if (!existsSync(join(FOLDER, name))) {
    execFileSync(
      sluice[0],
      [...sluice.slice(1), 'split', csvOf(shape, rows), '--default', 's', '--into', name],
      { cwd: FOLDER },
    );
  }
  return name;
}

function savedFlow(flow) {
  writeFileSync(join(FOLDER, 'bench.sluice.json'), JSON.stringify(flow));
  return ['run', 'bench.sluice.json'];
}

/** `components` lead from "Source" to "Last", which is written to a table; `sql` does the same in the shell. */
const through =
  (shape, components, ...sql) =>
  (rows) => {
    const connections = {
      Csv: { type: 'flatFile', path: csvOf(shape, rows) },
      Companies: { type: 'flatFile', path: csvOf('companies', TICKERS.length) },
    };
    const written = components.some(({ name }) => name === 'Last') ? [toTable('t', 'Last')] : [];
    return {
      sluice: savedFlow(flowOf([csvSource(), ...components, ...written], { connections })),
      peer: shell(...load(shape, rows), ...load('companies', TICKERS.length, 'c'), 'BEGIN', ...sql, 'COMMIT'),
    };
  };

const last = (type, settings) => ({ name: 'Last', type, from: 'Source', ...settings });
const companies = csvSource({ name: 'Companies', connection: 'Companies' });
const again = csvSource({ name: 'Again' });
const create = (select, table = 't') => `CREATE TABLE ${table} AS ${select}`;
const FIVE = [1, 2, 3, 4, 5].map((number) => `t${number}`);
const MILLION = 1_000_000;

/** By name: the rows of the large input, and the commands for an input of a given size. */
export const WORKLOADS = {
  'CSV to tables': [5 * MILLION, toTables('quotes', QUOTE_CASES)],
  'CSV to CSV files': [5 * MILLION, toFiles('quotes', QUOTE_CASES, "{'Volume': 'bigint'}")],
  'SQLite to tables': [
    5 * MILLION,
    (rows, sluice) => {
      const input = converted('quotes', rows, '.db', sluice);
      return {
        sluice: splitArguments(input, QUOTE_CASES, 'out.db'),
        peer: shell(`ATTACH '${input}' AS source`, ...splitSql(QUOTE_CASES)),
      };
    },
  ],
  'SQLite to a CSV file': [
    2 * MILLION,
    (rows, sluice) => {
      const input = converted('quotes', rows, '.db', sluice);
      return {
        sluice: splitArguments(input, [], 'out/'),
        peer: ['sqlite3', '-csv', '-header', input, '.output out.csv', 'SELECT * FROM s'],
      };
    },
  ],
  'Quoted text and dates to tables': [3 * MILLION, toTables('orders', ORDER_CASES)],
  'Quoted text and dates to CSV files': [3 * MILLION, toFiles('orders', ORDER_CASES, "{'Placed': 'date'}")],
  '200 columns': [100_000, toTables('wide', [['Low', 'c0 < 5000', 'c0 < 5000']])],
  'Long text': [
    100_000,
    toTables('articles', [['AMD', 'FINDSTRING(Body, " amd ", 1) > 0', "instr(Body, ' amd ') > 0"]]),
  ],
  '100 cases': [MILLION, toTables('quotes', TICKER_CASES)],
  'Exact decimals': [
    2 * MILLION,
    (rows) => {
      const cases = [['Up', 'Close - Open > 1.05', 'Close - Open > 1.05']];
      const types = ['Open', 'High', 'Low', 'Close'].flatMap((column) => [
        '--type',
        `${column}=DT_NUMERIC,10,2`,
      ]);
      return {
        ...toTables('quotes', cases)(rows),
        sluice: splitArguments(csvOf('quotes', rows), cases, 'out.db', ...types),
      };
    },
  ],
  'Mostly redirected rows': [
    MILLION,
    (rows) => ({
      sluice: splitArguments(
        csvOf('quotes', rows),
        [['A', '(DT_I1)Volume > 0']],
        'out.db',
        '--errors',
        'Bad',
      ),
    }),
  ],
  'Multicast to five tables': [
    MILLION,
    through(
      'quotes',
      [
        { name: 'Copies', type: 'multicast', from: 'Source' },
        ...FIVE.map((table) => toTable(table, 'Copies')),
      ],
      ...FIVE.map((table) => create('SELECT * FROM s', table)),
    ),
  ],
  Upsert: [
    2 * MILLION,
    through(
      'quotes',
      [toTable('t', 'Source', { writeMode: 'upsert', keys: ['Date', 'Ticker'] })],
      `CREATE TABLE t (${SHAPES.quotes.types}, UNIQUE (Date, Ticker))`,
      'INSERT INTO t SELECT * FROM s WHERE true ON CONFLICT DO UPDATE SET (Open, High, Low, Close, Volume) = (excluded.Open, excluded.High, excluded.Low, excluded.Close, excluded.Volume)',
    ),
  ],
  'Derived Column': [
    2 * MILLION,
    through(
      'quotes',
      [
        last('derivedColumn', {
          columns: [
            { name: 'Range', expression: 'High - Low' },
            { name: 'Name', expression: 'LOWER(Ticker)' },
          ],
        }),
      ],
      create('SELECT *, High - Low, lower(Ticker) FROM s'),
    ),
  ],
  'Data Conversion': [
    2 * MILLION,
    through(
      'quotes',
      [last('dataConversion', { conversions: [{ column: 'Volume', type: 'DT_WSTR,10' }] })],
      create('SELECT *, CAST(Volume AS TEXT) FROM s'),
    ),
  ],
  'Union All': [
    MILLION,
    (rows) =>
      through(
        'quotes',
        [again, last('unionAll', { from: ['Source', 'Again'] })],
        load('quotes', rows)[1],
        create('SELECT * FROM s'),
      )(rows),
  ],
  Merge: [
    MILLION,
    (rows) =>
      through(
        'orders',
        [again, last('merge', { from: ['Source', 'Again'], keys: [{ column: 'Id' }] })],
        load('orders', rows)[1],
        create('SELECT * FROM s ORDER BY Id'),
      )(rows),
  ],
  Lookup: [
    2 * MILLION,
    through(
      'quotes',
      [
        last('lookup', {
          connection: 'Companies',
          keys: [{ column: 'Ticker', reference: 'Ticker' }],
          columns: [{ reference: 'Sector' }],
        }),
      ],
      create('SELECT s.*, Sector FROM s LEFT JOIN c USING (Ticker)'),
    ),
  ],
  Join: [
    2 * MILLION,
    through(
      'quotes',
      [
        companies,
        last('join', { from: ['Source', 'Companies'], keys: [{ left: 'Ticker', right: 'Ticker' }] }),
      ],
      create('SELECT * FROM s JOIN c USING (Ticker)'),
    ),
  ],
  Sort: [
    5 * MILLION,
    through(
      'quotes',
      [last('sort', { keys: [{ column: 'Ticker' }, { column: 'Volume', descending: true }] })],
      create('SELECT * FROM s ORDER BY Ticker, Volume DESC'),
    ),
  ],
  Aggregate: [
    5 * MILLION,
    through(
      'quotes',
      [
        last('aggregate', {
          groupBy: ['Ticker'],
          aggregates: [
            { operation: 'sum', column: 'Volume' },
            { operation: 'average', column: 'Close' },
          ],
        }),
      ],
      create('SELECT Ticker, sum(Volume), avg(Close) FROM s GROUP BY Ticker'),
    ),
  ],
  'SQL Command and Row Count': [
    MILLION,
    (rows) => {
      const insert = {
        name: 'Insert',
        type: 'sqlCommand',
        from: 'Source',
        connection: 'Out',
        sql: 'INSERT INTO t VALUES (?, ?)',
        parameters: ['Ticker', 'Volume'],
      };
      const tasks = [
        { name: 'Create', type: 'executeSql', connection: 'Out', sql: 'CREATE TABLE t (Ticker, Volume)' },
        dataFlow([
          csvSource(),
          insert,
          { name: 'Count', type: 'rowCount', from: 'Insert', variable: 'Rows' },
        ]),
      ];
      const connections = { Csv: { type: 'flatFile', path: csvOf('quotes', rows) } };
      return {
        sluice: savedFlow(flowOf([], { tasks, connections, variables: { Rows: { type: 'DT_I8' } } })),
      };
    },
  ],
  'CSV to a workbook': [
    200_000,
    (rows) => ({ sluice: splitArguments(csvOf('quotes', rows), QUOTE_CASES, 'out.xlsx') }),
  ],
  'Workbook to tables': [
    200_000,
    (rows, sluice) => ({
      sluice: splitArguments(converted('quotes', rows, '.xlsx', sluice), QUOTE_CASES, 'out.db'),
    }),
  ],
};

export const SCALE_WORKLOADS = {
  'CSV to tables, at scale': [
    50 * MILLION,
    (rows) => ({ sluice: splitArguments(csvOf('quotes', rows), QUOTE_CASES, 'out.db') }),
  ],
};
