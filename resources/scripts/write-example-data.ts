// Writes the made-up data beside the example flows. The same seed gives the same rows.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { writeXlsx } from 'hucre/xlsx';

type Row = readonly (string | number | null)[];

let seed = 1;

function below(limit: number): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed % limit;
}

function pick<Item>(items: readonly Item[]): Item {
  return items[below(items.length)];
}

function day(year: number, offset: number): string {
  return new Date(Date.UTC(year, 0, 1 + offset)).toISOString().slice(0, 10);
}

function times(count: number, row: (number: number) => Row): Row[] {
  return Array.from({ length: count }, (_, index) => row(index + 1));
}

function freshPath(name: string): string {
  const path = join(import.meta.dirname, '..', 'examples', name);
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  return path;
}

function writeCsv(name: string, header: string, rows: readonly Row[]): void {
  writeFileSync(freshPath(name), [header, ...rows.map((row) => row.join(',')), ''].join('\n'));
}

function writeDatabase(name: string, schema: string, table: string, rows: readonly Row[]): void {
  const database = new Database(freshPath(name)).exec(schema);
  const insert = database.prepare(`INSERT INTO ${table} VALUES (${rows[0].map(() => '?').join(', ')})`);
  database.transaction(() => rows.forEach((row) => insert.run(...row)))();
  database.close();
}

function writePeople(): void {
  const jobs = [
    ...Array<Row>(5).fill(['Production Technician', 'Production']),
    ['Quality Inspector', 'Quality Assurance'],
    ['Sales Representative', 'Sales'],
    ['Accountant', 'Finance'],
    ['Design Engineer', 'Engineering'],
  ];
  const rows = times(240, (id) => [
    id,
    ...pick(jobs),
    pick(['M', 'M', 'F', 'F', 'F', 'M', 'X']),
    day(2006, below(2900)),
  ]);
  const schema = `CREATE TABLE Employee (EmployeeID INTEGER PRIMARY KEY, JobTitle TEXT, Department TEXT, Gender TEXT, StartDate DATE);
    CREATE VIEW EmployeeDepartment AS SELECT EmployeeID, JobTitle, Department, StartDate FROM Employee`;
  for (const example of ['departments', 'gender'])
    writeDatabase(`${example}/people.db`, schema, 'Employee', rows);
}

function writeSamples(): void {
  const schema = ['', 'VOA', 'SemiVoa', 'Pest'].map(
    (suffix) =>
      `CREATE TABLE SampleReceive${suffix} (Department varchar(10), NumberofSample int, DateReceived datetime, ClientID int);`,
  );
  const rows = times(60, (number) => [
    pick(['VOA', 'SEMI-VOA', 'Pesticide']),
    1 + below(20),
    `${day(2026, number)} ${10 + below(7)}:${pick(['00', '15', '30', '45'])}:00`,
    1 + below(8),
  ]);
  writeDatabase('laboratory/laboratory.db', schema.join('\n'), 'SampleReceive', rows);
}

function writeQuotes(): void {
  const tickers = ['AMD', 'INTC', 'ACME', 'BOLT', 'CRUX', 'DYNO', 'ECHO', 'FERN'];
  const rows = times(2000, (number) => {
    const slot = (number - 1) % tickers.length;
    const open = 20 + slot * 11 + below(900) / 100;
    const prices = [open, open * 1.02, open * 0.98, open * (0.99 + below(20) / 1000)].map((price) =>
      price.toFixed(2),
    );
    return [
      day(2025, Math.floor((number - 1) / tickers.length)),
      tickers[slot],
      ...prices,
      below(1200) * below(1500),
    ];
  });
  writeCsv('quotes/quotes.csv', 'Date,Ticker,Open,High,Low,Close,Volume', rows);
}

function writeProducts(): void {
  const known = times(80, (id) => [
    `P-${1000 + id}`,
    `${pick(['Bolt', 'Nut', 'Washer', 'Hinge'])} M${4 + below(12)}`,
    (25 + below(900)) / 100,
  ]);
  const feed = known.map(([code, name, price]) => [
    code,
    name,
    below(5) === 0 ? (Number(price) + 0.5).toFixed(2) : price,
  ]);
  writeDatabase(
    'incremental/warehouse.db',
    'CREATE TABLE Product (Code TEXT PRIMARY KEY, Name TEXT, Price REAL)',
    'Product',
    known.slice(0, 65),
  );
  writeCsv('incremental/products.csv', 'Code,Name,Price', feed);
}

async function writeExpenses(): Promise<void> {
  for (const month of [1, 2, 3]) {
    const expenses = Array.from({ length: 40 }, () => [
      new Date(Date.UTC(2026, month - 1, 1 + below(28))),
      pick(['Travel', 'Meals', 'Software', 'Equipment']),
      (500 + below(90_000)) / 100,
    ]);
    const rows = [[`Expenses, month ${month}`], [], ['Date', 'Category', 'Amount'], ...expenses];
    writeFileSync(
      freshPath(`workbooks/months/2026-0${month}.xlsx`),
      await writeXlsx({ sheets: [{ name: 'Expenses', rows }] }),
    );
  }
}

function writeSales(): void {
  for (const channel of ['shop', 'web']) {
    const orders = times(300, (number) => [day(2026, number >> 1), 1 + below(12), 1 + below(15)]);
    writeCsv(`sales/${channel}-orders.csv`, 'Date,Store,Quantity', orders);
  }
  writeCsv(
    'sales/stores.csv',
    'Store,Region',
    times(12, (store) => [store, pick(['North', 'South', 'East', 'West'])]),
  );
}

writePeople();
writeSamples();
writeQuotes();
writeProducts();
await writeExpenses();
writeSales();
