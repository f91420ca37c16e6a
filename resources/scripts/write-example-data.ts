// Writes the made-up data beside the example flows. The same seed gives the same rows.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';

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
  const rows = times(240, (id) => [id, ...pick(jobs), pick(['M', 'M', 'F', 'F', 'F', 'M', 'X']), day(2006, below(2900))]);
  const schema = `CREATE TABLE Employee (EmployeeID INTEGER PRIMARY KEY, JobTitle TEXT, Department TEXT, Gender TEXT, StartDate DATE);
    CREATE VIEW EmployeeDepartment AS SELECT EmployeeID, JobTitle, Department, StartDate FROM Employee`;
  for (const example of ['departments', 'gender']) writeDatabase(`${example}/people.db`, schema, 'Employee', rows);
}

function writeSamples(): void {
  const schema = ['', 'VOA', 'SemiVoa', 'Pest'].map(
    (suffix) => `CREATE TABLE SampleReceive${suffix} (Department varchar(10), NumberofSample int, DateReceived datetime, ClientID int);`,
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
    const prices = [open, open * 1.02, open * 0.98, open * (0.99 + below(20) / 1000)].map((price) => price.toFixed(2));
    return [day(2025, Math.floor((number - 1) / tickers.length)), tickers[slot], ...prices, below(1200) * below(1500)];
  });
  writeCsv('quotes/quotes.csv', 'Date,Ticker,Open,High,Low,Close,Volume', rows);
}

writePeople();
writeSamples();
writeQuotes();
