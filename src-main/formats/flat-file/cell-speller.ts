import type { Column, Vector } from '../../../src-shared/data/batch.ts';
import { formatBytes, formatter } from '../../../src-shared/data/format.ts';
import { formatMoment, isTimeOnly, momentReader } from '../../../src-shared/data/temporal.ts';
import { familyOf, isNumeric, type DataType } from '../../../src-shared/data/types.ts';
import { valueAt, type StoredValue, type Value } from '../../../src-shared/data/values.ts';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { datePattern } from '../cells/date-pattern.ts';
import { FieldVector } from './block-parser.ts';

function hasDate(type: DataType): boolean {
  return familyOf(type) === 'temporal' && !isTimeOnly(type);
}

/** Whether the destination has its own way to spell values of this type. */
export function respells(type: DataType, settings: FlatFileSettings): boolean {
  const { nullValues, decimalSeparator, dateFormat } = settings;
  return Boolean(
    nullValues?.length || (decimalSeparator && isNumeric(type)) || (dateFormat && hasDate(type)),
  );
}

/** Whether what is written depends on the column's type. Text counts, since later rows may give it another. */
export function needsValues({ type }: Pick<Column, 'type'>, settings: FlatFileSettings): boolean {
  return (
    respells(type, settings) ||
    (familyOf(type) === 'text' && Boolean(settings.decimalSeparator ?? settings.dateFormat))
  );
}

/** A REAL keeps its point, as SQLite prints it. */
function spellStored(cell: StoredValue): string {
  if (cell instanceof Uint8Array) return formatBytes(cell);
  const text = String(cell ?? '');
  return typeof cell === 'number' && /^-?\d+$/.test(text) ? `${text}.0` : text;
}

function valueSpeller(type: DataType, settings: FlatFileSettings): (value: NonNullable<Value>) => string {
  const format = formatter(type);
  if (settings.decimalSeparator === ',' && isNumeric(type)) return (value) => format(value).replace('.', ',');
  if (settings.dateFormat === undefined || !hasDate(type)) return format;
  const pattern = datePattern(settings.dateFormat);
  const read = momentReader(type);
  if (pattern.hasTime || type.kind === 'DT_DBDATE') return (value) => pattern.format(read(value));
  // A pattern for dates does not cost a timestamp its time.
  return (value) => `${pattern.format(read(value))} ${formatMoment({ ...read(value), days: undefined })}`;
}

/** The text of a column's cells: as their source had them where it is known, and otherwise formatted. */
export function cellSpeller(
  type: DataType,
  settings: FlatFileSettings,
): (vector: Vector) => (position: number) => string {
  const keepsOriginal = !respells(type, settings);
  const spell = valueSpeller(type, settings);
  const nullText = settings.nullValues?.at(0) ?? '';
  return (vector) => {
    const original = (): ((position: number) => string) | undefined => {
      const spellings = vector.spellings?.();
      if (spellings) return (position) => spellings[position];
      const stored = vector.stored?.();
      return stored && ((position) => spellStored(stored[position]));
    };
    const asItWas = keepsOriginal ? original() : undefined;
    const rejected = vector instanceof FieldVector ? vector.rejected() : undefined;
    if (asItWas && !rejected?.size) return asItWas;
    const values = vector.values();
    const misfits = vector.misfits?.();
    const spellMisfit = misfits?.size ? original() : undefined;
    return (position) => {
      if (asItWas && !rejected?.has(position)) return asItWas(position);
      const value = valueAt(values, position);
      if (value !== null) return spell(value);
      return spellMisfit && misfits?.has(position) ? spellMisfit(position) : nullText;
    };
  };
}
