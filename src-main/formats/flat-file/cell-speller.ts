import type { Column, Vector } from '../../../src-shared/data/batch.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { formatMoment, isTimeOnly, momentReader } from '../../../src-shared/data/temporal.ts';
import { familyOf, isNumeric, type DataType } from '../../../src-shared/data/types.ts';
import { valueAt, type Value } from '../../../src-shared/data/values.ts';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { cellReader } from '../cells/cell-reader.ts';
import { datePattern } from '../cells/date-pattern.ts';
import { storedText } from '../sqlite/cell-reader.ts';
import { FieldVector } from './block-parser.ts';
import type { Habit } from './habits.ts';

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

type Speller = (vector: Vector) => (position: number) => string;

/** Spells cells for a column that has a `habit` already. A source's spelling stays if it means the same there. */
export function habitSpeller(type: DataType, settings: FlatFileSettings, habit: Habit): Speller {
  const asGiven = cellSpeller(type, settings);
  if (!respells(type, habit) || respells(type, { ...settings, nullValues: undefined })) return asGiven;
  const asHabit = cellSpeller(type, { ...settings, ...habit });
  const read = cellReader({ type, separator: habit.decimalSeparator }, { ...habit, favoursPoint: false });
  const isForeign = habit.dateFormat === undefined ? () => false : (text: string) => /^\d{4}/.test(text);
  return (vector) => {
    const [given, respelled, values] = [asGiven(vector), asHabit(vector), vector.values()];
    return (position) => {
      const text = given(position);
      return !isForeign(text) && read(text) === valueAt(values, position) ? text : respelled(position);
    };
  };
}

/** The text of a column's cells: as their source had them where it is known, and otherwise formatted. */
export function cellSpeller(type: DataType, settings: FlatFileSettings): Speller {
  const keepsOriginal = !respells(type, settings);
  const spell = valueSpeller(type, settings);
  const nullText = settings.nullValues?.at(0) ?? '';
  return (vector) => {
    const original = (): ((position: number) => string) | undefined => {
      const spellings = vector.spellings?.();
      if (spellings) return (position) => spellings[position];
      const stored = vector.stored?.();
      return stored && ((position) => (stored[position] === null ? '' : storedText(stored[position])));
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
