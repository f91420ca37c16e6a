import { ValueFault } from '../../../src-shared/data/faults.ts';
import { isSameType, TEXT } from '../../../src-shared/data/types.ts';
import type { Value, Values } from '../../../src-shared/data/values.ts';
import { cellReader } from './cell-reader.ts';
import { witness } from './evidence.ts';
import { quickScan, type QuickScan } from './quick-scan.ts';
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

const NO_FAULTS: ReadonlyMap<number, ValueFault> = new Map();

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

  const agrees = (cells: TextCells, scan: QuickScan | undefined): boolean => {
    let { evidence } = column;
    eachWitness(cells, scan, (position) =>
      isOpen((evidence = addCell(evidence, cells.at(position))), declared),
    );
    return evidence === column.evidence || isSameReading(reading, readingOf(evidence, rules, declared));
  };

  const read = (cells: TextCells, scan: QuickScan | undefined): ColumnValues => {
    const faults = new Map<number, ValueFault>();
    let values: Float64Array | Value[] = scan?.values ?? new Array<Value>(cells.size).fill(null);
    eachWitness(cells, scan, (position) => {
      const result = readCell(cells.at(position));
      if (result instanceof ValueFault) faults.set(position, result);
      const value = result instanceof ValueFault ? (keepTruncated ? result.shortened : null) : result;
      if (values instanceof Float64Array && typeof value === 'bigint') {
        values = Array.from(values, (each) => (Number.isNaN(each) ? null : each));
      }
      if (values instanceof Float64Array) values[position] = (value as number | null) ?? NaN;
      else values[position] = value;
      return true;
    });
    return { values, faults };
  };

  return (cells) => {
    let scan: QuickScan | undefined;
    let result: ColumnValues | undefined;
    const scanned = (): QuickScan | undefined => (scan ??= quickScan(cells, reading, rules));
    return {
      agrees: () => !isOpen(column.evidence, declared) || agrees(cells, scanned()),
      read: () =>
        (result ??= isVerbatim ? { values: cells.texts(), faults: NO_FAULTS } : read(cells, scanned())),
    };
  };
}
