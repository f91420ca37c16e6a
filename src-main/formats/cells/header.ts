import { LIMITS } from '../../../src-shared/limits.ts';
import { isSurelyText, NO_EVIDENCE, witness } from './evidence.ts';
import { isNumber } from './number-cells.ts';
import { isBlank } from './text-cells.ts';

/** One of the first rows of a source that is not blank. */
export interface LeadingRow {
  readonly cells: readonly string[];
  /** A blank row comes just before it. */
  readonly followsGap: boolean;
}

/**
 * What a row is, by its contrast with the rows below: names above numbers or dates, values like theirs,
 * a run of numbers such as 1, 2, 3, or text above text.
 */
export type RowRole = 'names' | 'data' | 'series' | 'unknown';

type Kind = 'missing' | 'year' | 'number' | 'date' | 'text';

const ROWS_COMPARED = 12;
const MISSING = /^(?:[-–.?*]*|n\/?a|#n\/a|nan|null|none|nil)$/i;

function kindOf(cell = ''): Kind {
  const text = cell.trim();
  if (MISSING.test(text)) return 'missing';
  if (/^(?:19|20)\d\d$/.test(text)) return 'year';
  if (isNumber(text)) return 'number';
  if (!/\d/.test(text)) return 'text';
  return isSurelyText(witness({ favoursPoint: true })(NO_EVIDENCE, text)) ? 'text' : 'date';
}

function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (isBlank(cell) ? count : count + 1), 0);
}

/** The number of cells in the rows that between them hold the most values. */
export function usualWidth(rows: readonly LeadingRow[]): number {
  const weights = new Map<number, number>();
  for (const { cells } of rows)
    weights.set(cells.length, (weights.get(cells.length) ?? 0) + filledCount(cells));
  return Array.from(weights).reduce((best, each) => (each[1] > best[1] ? each : best), [0, -1])[0];
}

function isSeries(cells: readonly string[]): boolean {
  const numbers = cells.filter((cell) => /^\s*\d+\s*$/.test(cell)).map(Number);
  return numbers.length >= 3 && numbers.every((number, index) => number === numbers[0] + index);
}

function roleOf(rows: readonly LeadingRow[], index: number): RowRole {
  const { cells } = rows[index];
  const below = rows.slice(index + 1, index + 1 + ROWS_COMPARED);
  if (below.length === 0) return cells.some((cell) => kindOf(cell) === 'number') ? 'data' : 'unknown';
  let [names, periods, values] = [0, 0, 0];
  cells.slice(0, LIMITS.columns).forEach((cell, column) => {
    const kind = kindOf(cell);
    if (kind === 'missing') return;
    const kinds = below.map((row) => kindOf(row.cells[column])).filter((each) => each !== 'missing');
    const typed = kinds.filter((each) => each !== 'text');
    if (typed.length * 2 <= kinds.length) return;
    if (kind === 'text') names++;
    else if (kind !== 'number' && typed.filter((each) => each === kind).length * 2 < typed.length) periods++;
    else values++;
  });
  if (values === 0 ? names + periods > 0 : names > values) return 'names';
  if (values === 0) return 'unknown';
  if (isSeries(cells) && !isSeries(below[0].cells)) return 'series';
  return names > 0 ? 'unknown' : 'data';
}

/** A header's names do not turn up again in their columns, except in a repeat of the whole header. */
function recurs(rows: readonly LeadingRow[], index: number): boolean {
  const { cells } = rows[index];
  return rows.slice(index + 1).some((row) => {
    const shared = cells.filter((cell, column) => !isBlank(cell) && cell === row.cells[column]).length;
    return shared > 0 && shared < filledCount(cells);
  });
}

function isComment({ cells }: LeadingRow): boolean {
  return /^\s*(?:#|\/\/)/.test(cells[0]);
}

/** A comment, or a label such as `Exported:`. */
function isWorded(row: LeadingRow): boolean {
  return isComment(row) || row.cells[0].trimEnd().endsWith(':');
}

/** A sentence that fell apart at its commas. */
function isProse({ cells }: LeadingRow): boolean {
  return cells.length > 1 && cells.slice(1).every((cell) => cell.startsWith(' '));
}

/** Lines above the header can be as full as the table's rows. Then a gap or their wording must set them apart. */
function headerUnderFullRemarks(rows: readonly LeadingRow[]): number {
  const isSetApart = (at: number): boolean =>
    at > 0 && (rows[at].followsGap || rows.slice(0, at).every(isWorded));
  const isBrief = (row: LeadingRow): boolean =>
    isProse(row) || (filledCount(row.cells) <= 2 && kindOf(row.cells[0]) === 'text');
  const index = rows.findIndex((row, at) => !isWorded(row) && (isSetApart(at) || !isBrief(row)));
  if (index <= 0 || !isSetApart(index) || roleOf(rows, index) !== 'names') return 0;
  const [first, ...others] = rows.slice(0, index);
  if (isWorded(first) || (isProse(first) && !isProse(rows[index]))) return index;
  if (first.cells.length === 1) return first.cells[0].trim().includes(' ') ? index : 0;
  // A label with a number or a date is a remark, unless the table's own rows look like that.
  const kindsOf = ({ cells }: LeadingRow): string => cells.map((cell) => kindOf(cell)).join();
  const isRemark = (row: LeadingRow): boolean =>
    /year|number|date/.test(kindsOf(row)) && kindsOf(row) !== kindsOf(rows[index + 1]);
  return [first, ...others].some(isRemark) ? index : 0;
}

function headerIndex(rows: readonly LeadingRow[]): number {
  const width = usualWidth(rows);
  const body = rows.filter(({ cells }) => cells.length === width);
  const counts = body.slice(body.length >> 1).map(({ cells }) => filledCount(cells));
  const usualFilled = counts.sort((a, b) => a - b)[counts.length >> 1];
  const precedesGap = (index: number): boolean => rows.at(index + 1)?.followsGap ?? false;
  const isRemark = (row: LeadingRow, index: number): boolean => {
    const { cells } = row;
    if (cells.length !== width && (isWorded(row) || (isProse(row) && precedesGap(index)))) return true;
    if (filledCount(cells) > 1 || width === 1) return false;
    if (cells.length === 1) return true;
    if (usualFilled > 1 && precedesGap(index)) return true;
    // Where most rows fill one cell, a title shows only by the full header just under it.
    const topsFullRow =
      index === 0 && (width > 2 || precedesGap(0)) && filledCount(rows.at(1)?.cells ?? []) === width;
    return !isBlank(cells[0]) && (usualFilled > 1 || topsFullRow);
  };
  const candidate = rows.findIndex(
    (row, index) => !isRemark(row, index) && filledCount(row.cells) >= usualFilled,
  );
  if (candidate < 0) return 0;
  const beyond = headerUnderFullRemarks(rows.slice(candidate));
  if (beyond > 0 || candidate === 0) return candidate + beyond;
  const role = roleOf(rows, candidate);
  if (role === 'names') return candidate;
  const above = rows.slice(0, candidate);
  const isPreamble =
    above.every(isRemark) ||
    (candidate > 1 && rows[candidate].followsGap && above.every(({ cells }) => filledCount(cells) <= 2));
  if (role !== 'data' && isPreamble && !recurs(rows, candidate)) return candidate;
  // The candidate is data, so the header, if there is one, is the fullest row above it.
  const filled = above.map((row) => (row.cells.length > 1 && !isComment(row) ? filledCount(row.cells) : 0));
  return Math.max(...filled) === 0 ? candidate : filled.indexOf(Math.max(...filled));
}

/** The row where the table starts, below any titles. Its role is `data` where the table has no header. */
export function findHeader(
  rows: readonly LeadingRow[],
  mayHaveTitles = true,
): { index: number; role: RowRole } {
  const index = mayHaveTitles ? headerIndex(rows) : 0;
  return { index, role: roleOf(rows, index) };
}
