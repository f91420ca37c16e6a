import { closeSync, existsSync, mkdirSync, openSync, renameSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const FOLDER = join(tmpdir(), 'sluice-bench');

let seed = 1;
const below = (limit) => (seed = (seed * 48_271) % 2_147_483_647) % limit;
const pick = (items) => items[below(items.length)];
const twoDigits = (number) => String(number).padStart(2, '0');

const letters = (count) => Array.from({ length: count }, () => pick('BCEFGHJKLOPQRSUVWXYZ')).join('');
export const TICKERS = [
  ...new Set(['AMD', 'INTC', ...Array.from({ length: 498 }, () => letters(2 + below(3)))]),
];
const CITIES = ['Köln', 'São Paulo', 'Łódź', '東京', 'Oslo', 'Zürich', 'Washington, D.C.', 'Lyon'];
const WORDS = [
  'urgent',
  'fragile',
  'gift wrap',
  'left at "reception"',
  'call first',
  'naïve café',
  'standard',
];

/** Each shape's header, the sqlite3 shell's column types, and its row number `index`. */
export const SHAPES = {
  quotes: {
    header: 'Date,Ticker,Open,High,Low,Close,Volume',
    types: 'Date integer, Ticker text, Open real, High real, Low real, Close real, Volume integer',
    row(index) {
      const price = 5 + below(20_000) / 100;
      const prices = [1, 1.02, 0.98, 1.01].map((factor) => (price * factor).toFixed(2));
      const volume = Math.floor((below(10_000) / 10_000) ** 4 * 1_500_000);
      return `${2009 + (index % 12)}${twoDigits(1 + (index % 12))}${twoDigits(1 + (index % 28))},${pick(TICKERS)},${prices},${volume}`;
    },
  },
  orders: {
    header: 'Id,Placed,City,Note,Amount',
    types: 'Id integer, Placed text, City text, Note text, Amount real',
    row(index) {
      const note = `${pick(WORDS)}${below(50) === 0 ? '\n' : ', '}${pick(WORDS)}`.replaceAll('"', '""');
      const placed = `${2020 + below(6)}-${twoDigits(1 + below(12))}-${twoDigits(1 + below(28))}`;
      return `${index + 1},${placed},"${pick(CITIES)}","${note}",${(below(100_000) / 100).toFixed(2)}`;
    },
  },
  wide: {
    header: Array.from({ length: 200 }, (_, index) => `c${index}`).join(),
    types: Array.from(
      { length: 200 },
      (_, index) => `c${index} ${index % 4 === 3 ? 'text' : 'integer'}`,
    ).join(),
    row: () =>
      Array.from({ length: 200 }, (_, index) => (index % 4 === 3 ? pick(TICKERS) : below(10_000))).join(),
  },
  articles: {
    header: 'Id,Body',
    types: 'Id integer, Body text',
    row: (index) =>
      `${index + 1},${Array.from({ length: 400 }, () => pick(TICKERS).toLowerCase()).join(' ')}`,
  },
  companies: {
    header: 'Ticker,Sector',
    types: 'Ticker text, Sector text',
    row: (index) => `${TICKERS[index]},${pick(['Energy', 'Health', 'Retail', 'Technology'])}`,
  },
};

/** The name of a CSV file of this shape in FOLDER, written on first use. */
export function csvOf(shape, rows) {
  const name = `${shape}-${rows}.csv`;
  const path = join(FOLDER, name);
  if (existsSync(path)) return name;
  mkdirSync(FOLDER, { recursive: true });
  const file = openSync(`${path}.part`, 'w');
  seed = 1;
  writeSync(file, `${SHAPES[shape].header}\n`);
  for (let start = 0; start < rows; start += 5000) {
    const lines = Array.from({ length: Math.min(5000, rows - start) }, (_, index) =>
      SHAPES[shape].row(start + index),
    );
    writeSync(file, `${lines.join('\n')}\n`);
  }
  closeSync(file);
  renameSync(`${path}.part`, path);
  return name;
}
