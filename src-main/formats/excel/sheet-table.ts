import { type Column, type Vector, vectorOf } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import { DOUBLE, INT64 } from '../../../src-shared/data/types.ts';
import type { CellSettings } from '../../../src-shared/flow/connections.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { countOf, quoted } from '../../../src-shared/wording.ts';
import { nameColumns } from '../cells/column-names.ts';
import { columnReader } from '../cells/column-reader.ts';
import { findHeader } from '../cells/header.ts';
import { type CellRules, setting } from '../cells/rules.ts';
import { declaredTypes, spellingNotes, surveyColumn, type SurveyedColumn } from '../cells/survey.ts';
import { cellsOf } from '../cells/text-cells.ts';
import { isEmptyCell, type SheetCell, type SheetRow } from './workbook.ts';

const LEADING_ROWS = 100;

/** Where a sheet's cells can be read, a run of rows at a time. */
export type ColumnSource = (
  rows: readonly SheetRow[],
  keepTruncated: boolean,
) => { vector: Vector; faults: RowFault[] };

export interface SheetTable {
  readonly columns: readonly Omit<Column, 'component'>[];
  readonly sources: readonly ColumnSource[];
  /** Those below the header. */
  readonly rows: readonly SheetRow[];
  readonly notes: readonly string[];
  readonly detected: CellSettings;
}

/** A cell as a text file would have it, so that both go by the same rules. */
export function spell(cell: SheetCell | undefined, decimalSeparator = '.'): string {
  if (typeof cell === 'number') return String(cell).replace('.', decimalSeparator);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (!(cell instanceof Date)) return cell ?? '';
  if (Number.isNaN(cell.getTime())) return '#VALUE!';
  const [date, time] = cell
    .toISOString()
    .replace(/\.?0*Z$/, '')
    .split('T');
  // A time alone is stored as a time on the day before Excel's first.
  if (date < '1900') return time;
  return time === '00:00:00' ? date : `${date} ${time}`;
}

function withHeader(
  all: readonly SheetRow[],
  settings: CellSettings,
): { header?: SheetRow; rows: SheetRow[]; notes: string[] } {
  const given = all.filter(({ number }) => number > (settings.skipRows ?? 0));
  if (given.length === 0) throw new UserError('The sheet is empty. It needs a header at least.');
  const leading = given.slice(0, LEADING_ROWS);
  const places = filledPlaces(leading);
  const texts = leading.map(({ number, cells }, index) => ({
    cells: places.map((place) => spell(cells[place])),
    followsGap: index > 0 && number > leading[index - 1].number + 1,
  }));
  const { index, role } =
    settings.header === false
      ? { index: 0, role: 'data' }
      : findHeader(texts, settings.skipRows === undefined);
  const hasHeader = settings.header ?? role !== 'data';
  const { number } = given[index];
  const notes = [];
  if (index > 0) {
    const title = quoted(texts[0].cells.join(' ').trim());
    notes.push(
      `Skipped ${countOf(number - 1, 'row')} above the table, starting with ${title}. Set ${setting('skipRows')} to change that.`,
    );
  }
  if (!hasHeader && settings.header === undefined) {
    notes.push(
      `Row ${number} looks like data, so there is no header. Set ${setting('header')} if it holds the names.`,
    );
  }
  return {
    header: hasHeader ? given[index] : undefined,
    rows: given.slice(hasHeader ? index + 1 : index),
    notes,
  };
}

/** The sheet's columns that hold something in any of `rows`. */
function filledPlaces(rows: readonly SheetRow[]): number[] {
  const isFilled: boolean[] = [];
  for (const { cells } of rows) cells.forEach((cell, place) => (isFilled[place] ||= !isEmptyCell(cell)));
  return isFilled.flatMap((filled, place) => (filled ? [place] : []));
}

/** Finds a sheet's header and the types of its columns, from every row. */
export function tableIn(all: readonly SheetRow[], settings: CellSettings, locale?: string): SheetTable {
  const { header, rows, notes } = withHeader(all, settings);
  const places = filledPlaces(header ? [header, ...rows] : rows);
  const naming = nameColumns(header ? places.map((place) => spell(header.cells[place])) : [], places.length);
  const declared = declaredTypes(naming.names, settings);
  const { decimalSeparator, dateFormat, nullValues } = settings;
  const rules: CellRules = { decimalSeparator, dateFormat, nullValues, locale, favoursPoint: false };
  const surveyed: SurveyedColumn[] = [];
  const columns = places.map((place, index) => {
    const name = naming.names[index];
    const cells = rows.map((row) => row.cells[place]).filter((cell) => !isEmptyCell(cell));
    const numbers = cells.filter((cell) => typeof cell === 'number');
    if (!declared[index] && numbers.length > 0 && numbers.length === cells.length && !nullValues?.length) {
      return {
        name,
        type: numbers.every(Number.isSafeInteger) ? INT64 : DOUBLE,
        source: numberSource(place),
      };
    }
    // A true number's point is beyond doubt, whatever the text beside it suggests.
    const own = numbers.every(Number.isInteger)
      ? rules
      : { ...rules, decimalSeparator: decimalSeparator ?? '.' };
    const spelled = (some: readonly SheetRow[]): string[] =>
      some.map((row) => spell(row.cells[place], own.decimalSeparator));
    const survey = surveyColumn(name, declared[index], own);
    survey.add(cellsOf(spelled(rows)), (position) => `row ${rows[position].number}`);
    const { column, doubt } = survey.finish();
    if (doubt) notes.push(doubt);
    if (own === rules) surveyed.push(column);
    return { ...column, source: textSource(column, own, spelled) };
  });
  return {
    columns: columns.map(({ source: _, ...column }) => column),
    sources: columns.map(({ source }) => source),
    rows,
    notes: [...notes, ...naming.notes, ...spellingNotes(surveyed, rules)],
    detected: { ...settings, header: header !== undefined, skipRows: (header ?? rows[0]).number - 1 },
  };
}

function numberSource(place: number): ColumnSource {
  return (rows) => {
    const values = Float64Array.from(rows, ({ cells }) =>
      typeof cells[place] === 'number' ? cells[place] : NaN,
    );
    return {
      vector: { ...vectorOf(values), spellings: () => rows.map(({ cells }) => spell(cells[place])) },
      faults: [],
    };
  };
}

function textSource(
  column: SurveyedColumn,
  rules: CellRules,
  spelled: (rows: readonly SheetRow[]) => string[],
): ColumnSource {
  return (rows, keepTruncated) => {
    const texts = spelled(rows);
    const { values, faults } = columnReader(column, rules, keepTruncated)(cellsOf(texts)).read();
    return {
      vector: { values: () => values, spellings: () => texts },
      faults: Array.from(faults, ([position, { kind, code, message }]) => ({
        kind,
        code,
        message,
        position,
        column: column.name,
      })),
    };
  };
}
