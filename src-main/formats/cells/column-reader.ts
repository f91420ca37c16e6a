import { ValueFault } from '../../../src-shared/data/faults.ts';
import { isSameType, TEXT } from '../../../src-shared/data/types.ts';
import type { Value, Values } from '../../../src-shared/data/values.ts';
import { cellReader } from './cell-reader.ts';
import { combined, witness, type Evidence } from './evidence.ts';
import { quickScan } from './quick-scan.ts';
import { isSameReading, readingOf } from './reading.ts';
import type { CellRules } from './rules.ts';
import { eachWitness, isOpen, type SurveyedColumn } from './survey.ts';
import type { TextCells } from './text-cells.ts';

export interface ColumnValues {
  readonly values: Values;
  /** The cells that do not fit, by ascending position. */
  readonly faults: ReadonlyMap<number, ValueFault>;
}

/** One block of a column. The two calls share their pass over the cells. */
export interface ColumnBlock {
  /** Whether the column would be read in the same way had the survey seen these cells. */
  agrees(): boolean;
  read(): ColumnValues;
}

interface ReadCell {
  readonly result: Value | ValueFault;
  readonly evidence: Evidence;
}

const NO_FAULTS: ReadonlyMap<number, ValueFault> = new Map();

/** Dates and Booleans repeat. A longer string would keep alive the block that it was sliced from. */
const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 8192;

/** A cell that does not fit is NULL, or with `keepTruncated` what its truncation leaves. */
export function columnReader(
  column: SurveyedColumn,
  rules: CellRules,
  keepTruncated = false,
): (cells: TextCells) => ColumnBlock {
  const declared = column.isDeclared ? column.type : undefined;
  const reading = readingOf(column.evidence, rules, declared);
  const addCell = witness(rules, declared);
  const readCell = cellReader(reading, rules);
  const isVerbatim = isSameType(column.type, TEXT) && !rules.nullValues?.length;

  const isWatched = isOpen(column.evidence, declared);
  const remembered = new Map<string, ReadCell>();

  const readOne = (text: string): ReadCell => {
    const isShort = text.length <= LONGEST_REMEMBERED;
    const known = isShort ? remembered.get(text) : undefined;
    if (known) return known;
    const cell = {
      evidence: isWatched ? addCell(column.evidence, text) : column.evidence,
      result: readCell(text),
    };
    if (isShort && remembered.size < MOST_REMEMBERED) remembered.set(text, cell);
    return cell;
  };

  const readAll = (cells: TextCells): ColumnValues & { evidence: Evidence } => {
    const scan = quickScan(cells, reading, rules);
    const faults = new Map<number, ValueFault>();
    let values: Float64Array | Value[] = scan?.values ?? new Array<Value>(cells.size).fill(null);
    let { evidence } = column;
    eachWitness(cells, scan, (position) => {
      const { result, evidence: ofCell } = readOne(cells.at(position));
      evidence = combined(evidence, ofCell, column.isDeclared);
      if (result instanceof ValueFault) faults.set(position, result);
      const value = result instanceof ValueFault ? (keepTruncated ? result.shortened : null) : result;
      if (values instanceof Float64Array && typeof value === 'bigint') {
        values = Array.from(values, (each) => (Number.isNaN(each) ? null : each));
      }
      if (values instanceof Float64Array) values[position] = (value as number | null) ?? NaN;
      else values[position] = value;
      return true;
    });
    return { values, faults, evidence };
  };

  return (cells) => {
    let result: ReturnType<typeof readAll> | undefined;
    const read = (): ReturnType<typeof readAll> => (result ??= readAll(cells));
    return {
      agrees: () => !isWatched || isSameReading(reading, readingOf(read().evidence, rules, declared)),
      read: () => (isVerbatim ? { values: cells.texts(), faults: NO_FAULTS } : read()),
    };
  };
}
