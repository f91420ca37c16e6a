import { hash } from 'node:crypto';
import { isTimeOnly } from '../../../src-shared/data/temporal.ts';
import { familyOf, isNumeric } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Profile } from '../../../src-shared/ipc/listing.ts';
import type { Cell } from '../../../src-shared/ipc/page.ts';
import { storedText } from '../../formats/sqlite/cell-reader.ts';
import { cellOf } from '../page.ts';
import { Histogram } from './histogram.ts';
import type { RowOrder } from './row-order.ts';
import type { StoreColumn } from './row-store.ts';

const MOST_DISTINCT = 200_000;
const COMMONEST = 10;
const LONGEST_KEPT = 100;

type Present = NonNullable<StoredValue>;
type Subject = Profile['histogram']['of'];

/** Where a value stands in the histogram; NaN where it has no place there. */
const MEASURES: Readonly<Record<Subject, (value: Present) => number>> = {
  values: (value) =>
    value instanceof Uint8Array || (typeof value === 'string' && value.trim() === '') ? NaN : Number(value),
  dates: (value) => (typeof value === 'string' ? Date.parse(value.slice(0, 10)) / 86_400_000 : NaN),
  lengths: (value) => (value instanceof Uint8Array ? value.length : storedText(value).length),
};

function subjectOf({ type }: StoreColumn): Subject {
  if (type && isNumeric(type)) return 'values';
  return type && familyOf(type) === 'temporal' && !isTimeOnly(type) ? 'dates' : 'lengths';
}

/** Equal for equal values, and short. As in SQLite, 1 equals 1.0 and differs from "1". */
function identityOf(value: Present): number | bigint | string {
  if (value instanceof Uint8Array) return `b${hash('sha256', value, 'base64')}`;
  if (typeof value === 'string')
    return value.length > LONGEST_KEPT ? `h${hash('sha256', value, 'base64')}` : `t${value}`;
  return Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** What one pass over a column can tell. */
class Tally {
  readonly counts = { nulls: 0, empties: 0, withOuterSpaces: 0 };
  readonly seen = new Map<unknown, { cell: Cell; measure: number; rows: number }>();
  readonly measures = { least: Infinity, greatest: -Infinity, sum: 0, count: 0, areWhole: true };
  hasMoreDistinct = false;
  least?: { key: Present; value: Present };
  greatest?: { key: Present; value: Present };
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  add(value: StoredValue): void {
    if (value === null) return void this.counts.nulls++;
    if (value === '') this.counts.empties++;
    if (typeof value === 'string' && value !== value.trim()) this.counts.withOuterSpaces++;
    const measure = MEASURES[this.#subject](value);
    if (Number.isFinite(measure)) this.#measure(value, measure);
    if (this.hasMoreDistinct) return;
    const identity = identityOf(value);
    const entry = this.seen.get(identity);
    if (entry) entry.rows++;
    else if (this.seen.size === MOST_DISTINCT) this.hasMoreDistinct = true;
    else this.seen.set(identity, { cell: cellOf(value, LONGEST_KEPT), measure, rows: 1 });
  }

  #measure(value: Present, measure: number): void {
    const { measures } = this;
    measures.least = Math.min(measures.least, measure);
    measures.greatest = Math.max(measures.greatest, measure);
    measures.sum += measure;
    measures.count++;
    measures.areWhole &&= Number.isInteger(measure);
    if (value instanceof Uint8Array) return;
    const numeric = typeof value === 'string' ? measure : value;
    const key = this.#subject === 'values' ? numeric : storedText(value).toLowerCase();
    if (!this.least || key < this.least.key) this.least = { key, value };
    if (!this.greatest || key > this.greatest.key) this.greatest = { key, value };
  }
}

/** Exact over every row of `order`, in bounded memory. */
export async function profileColumn(
  order: RowOrder,
  index: number,
  { signal, report }: { signal: AbortSignal; report: (share: number) => void },
): Promise<Profile> {
  const column = order.store.columns[index];
  const subject = subjectOf(column);
  const end = order.count;
  const tally = new Tally(subject);
  let done = 0;
  const eachValue = async (take: (value: StoredValue) => void): Promise<void> => {
    for await (const rows of order.stream(
      [column.type?.kind === 'DT_BOOL' ? column.shown : column.value],
      signal,
      { end },
    )) {
      for (const [value] of rows) take(value);
      report((done += rows.length) / (tally.hasMoreDistinct ? 2 * end : end));
    }
  };
  await eachValue((value) => tally.add(value));

  const { measures, seen, hasMoreDistinct } = tally;
  const histogram =
    measures.count > 0
      ? new Histogram(subject, measures.least, measures.greatest, measures.areWhole)
      : undefined;
  const place = (measure: number, rows: number): void =>
    void (Number.isFinite(measure) && histogram?.add(measure, rows));
  if (hasMoreDistinct) await eachValue((value) => value !== null && place(MEASURES[subject](value), 1));
  else for (const { measure, rows } of seen.values()) place(measure, rows);

  const ranked = hasMoreDistinct ? [] : [...seen.values()].sort((a, b) => b.rows - a.rows);
  return {
    rows: end,
    ...tally.counts,
    distinct: seen.size,
    hasMoreDistinct,
    least: cellOf(tally.least?.value ?? null),
    greatest: cellOf(tally.greatest?.value ?? null),
    mean: subject === 'values' && measures.count > 0 ? measures.sum / measures.count : undefined,
    commonest: ranked.slice(0, COMMONEST).map(({ cell, rows }) => ({ cell, rows })),
    histogram: histogram?.result() ?? { of: subject, bins: [] },
  };
}
