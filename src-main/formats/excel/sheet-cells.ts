import type { Vector } from '../../../src-shared/data/batch.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { type DataType, familyOf, isNumeric } from '../../../src-shared/data/types.ts';
import { valueAt } from '../../../src-shared/data/values.ts';
import { storedText } from '../sqlite/cell-reader.ts';
import type { SheetCell } from './workbook.ts';

/** Excel shows and keeps this many significant digits. */
const EXCEL_DIGITS = 15;
/** Excel's calendar has a 29 February 1900, and is right only after it. */
const FIRST_DATE = '1900-03-01';
const PLAIN_DATE = /^\d{4}-\d\d-\d\d(?: \d\d:\d\d:\d\d(?:\.\d{1,3})?)?$/;

function exactNumber(text: string): SheetCell {
  return text.replace(/\.(\d*?)0*$/, '$1').replace(/^-?0*/, '').length <= EXCEL_DIGITS ? Number(text) : text;
}

function realDate(text: string): SheetCell {
  return PLAIN_DATE.test(text) && text >= FIRST_DATE
    ? new Date(`${text.replace(' ', 'T')}${text.length > 10 ? 'Z' : ''}`)
    : text;
}

/** A column's cells for a sheet. What a workbook would round or misdate is written as text. */
export function sheetCells(vector: Vector, type: DataType): (position: number) => SheetCell {
  const [values, format, family] = [vector.values(), formatter(type), familyOf(type)];
  const [stored, misfits] = [vector.stored?.(), vector.misfits?.()];
  return (position) => {
    const misfit = misfits?.has(position) ? stored?.[position] : undefined;
    if (misfit != null)
      return typeof misfit === 'number' && Number.isFinite(misfit) ? misfit : storedText(misfit);
    const value = valueAt(values, position);
    if (value === null || typeof value === 'boolean') return value;
    if (family === 'float') return Number(format(value));
    if (family === 'temporal') return realDate(format(value));
    return isNumeric(type) ? exactNumber(format(value)) : format(value);
  };
}
