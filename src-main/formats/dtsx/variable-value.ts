import { converter } from '../../../src-shared/data/convert.ts';
import { attempt, ValueFault } from '../../../src-shared/data/faults.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { DOUBLE, parseType, TEXT, TIMESTAMP, type TypeKind } from '../../../src-shared/data/types.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import type { Variable } from '../../../src-shared/flow/variables.ts';
import { isOn } from './settings.ts';

/** A Decimal has no fixed scale in SSIS, so one that a task fills gets room to spare. */
const ASSIGNED_SCALE = 10;

/** Since 2012 a date is saved as in the United States, and before that as a count of days. */
function readDate(text: string): Value {
  if (!/^-?[\d.]+$/.test(text)) return converter(TEXT, TIMESTAMP, { locale: 'en-US' })(text);
  return converter(DOUBLE, TIMESTAMP)(Number(text));
}

/** A variable of `kind` with its saved value. One that cannot be read is left out. */
export function savedVariable(kind: TypeKind, saved: string, isAssigned: boolean): Variable {
  if (kind === 'DT_WSTR') return { type: kind, value: saved };
  if (kind === 'DT_BOOL') return { type: kind, value: isOn(saved) };
  const text = saved.trim() || '0';
  if (kind === 'DT_DATE') {
    const date = attempt(() => readDate(text));
    const value = date instanceof ValueFault || date === null ? undefined : formatter(TIMESTAMP)(date);
    return { type: TIMESTAMP.kind, value };
  }
  const scale = Math.min(28, Math.max(text.split('.').at(1)?.length ?? 0, isAssigned ? ASSIGNED_SCALE : 0));
  const type = kind === 'DT_DECIMAL' ? `DT_NUMERIC,38,${scale}` : kind;
  if (attempt(() => converter(TEXT, parseType(type))(text)) instanceof ValueFault) return { type };
  return { type, value: String(Number(text)) === text ? Number(text) : text };
}
