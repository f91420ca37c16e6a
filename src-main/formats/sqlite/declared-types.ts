import {
  BOOLEAN,
  BYTES,
  type DataType,
  DATE,
  DOUBLE,
  familyOf,
  INT64,
  scaleOf,
  TEXT,
} from '../../../src-shared/data/types.ts';
import { precisionOf } from '../../../src-shared/data/whole.ts';

/** What SQLite converts a column's cells to; `none` leaves them as they come. */
export type Affinity = 'integer' | 'text' | 'none' | 'real' | 'numeric';

/** The significant digits that survive a double. */
export const EXACT_DIGITS = 15;

export function affinityOf(declaredType: string, isStrict = false): Affinity {
  if (/INT/i.test(declaredType)) return 'integer';
  if (/CHAR|CLOB|TEXT/i.test(declaredType)) return 'text';
  if (/BLOB|^$/i.test(declaredType) || (isStrict && /^ANY$/i.test(declaredType))) return 'none';
  return /REAL|FLOA|DOUB/i.test(declaredType) ? 'real' : 'numeric';
}

/** The declared type of a new column that is to hold `type`. */
export function declaredTypeFor(type: DataType): string {
  const family = familyOf(type);
  if (family === 'decimal' || type.kind === 'DT_UI8') {
    const digits = `(${precisionOf(type)},${scaleOf(type)})`;
    // "BLOB" turns conversion off: otherwise SQLite would round a long number that is stored as text.
    return precisionOf(type) > EXACT_DIGITS ? `NUMERIC BLOB${digits}` : `NUMERIC${digits}`;
  }
  if (family === 'temporal') {
    if (type.kind === 'DT_DBDATE') return 'DATE';
    return type.kind === 'DT_DBTIME' || type.kind === 'DT_DBTIME2' ? 'TIME' : 'DATETIME';
  }
  if (family === 'bytes' || type.kind === 'DT_IMAGE') return 'BLOB';
  if (family === 'boolean') return 'BOOLEAN';
  if (family === 'integer') return 'INTEGER';
  return family === 'float' ? 'REAL' : 'TEXT';
}

// Microseconds stay plain numbers for centuries, where a seventh digit would need a bigint for every value.
const TIMESTAMPS: readonly DataType[] = [
  { kind: 'DT_DBTIMESTAMP2', scale: 6 },
  { kind: 'DT_DBTIMESTAMP2', scale: 7 },
  { kind: 'DT_DBTIMESTAMPOFFSET', scale: 7 },
];

/** SQLite enforces no declared type, so a column takes the first of these that all its cells fit. */
export function candidateTypes(declaredType: string): readonly DataType[] {
  const decimal = /^(?:DEC|NUM)[A-Z ]*\((\d+)(?: *, *(\d+))?\)$/i.exec(declaredType);
  if (decimal) {
    const [precision, scale] = [Number(decimal[1]), Number(decimal[2] ?? 0)];
    const isValid = precision >= 1 && precision <= 38 && scale <= precision;
    return isValid ? [{ kind: 'DT_NUMERIC', precision, scale }, DOUBLE] : [INT64, DOUBLE];
  }
  if (/^(BOOL|BIT)/i.test(declaredType)) return [BOOLEAN, INT64];
  if (/^DATE$/i.test(declaredType)) return [DATE, ...TIMESTAMPS, INT64, DOUBLE];
  if (/DATETIME|TIMESTAMP/i.test(declaredType)) return [...TIMESTAMPS, INT64, DOUBLE];
  if (/^TIME\b/i.test(declaredType)) return [{ kind: 'DT_DBTIME2', scale: 7 }, INT64];
  if (/^BLOB$/i.test(declaredType)) return [BYTES, INT64, DOUBLE, TEXT];
  const affinity = affinityOf(declaredType);
  if (affinity === 'text') return [TEXT, BYTES];
  if (affinity === 'real') return [DOUBLE];
  if (affinity === 'integer' || /^(DEC|NUM|MONEY)/i.test(declaredType)) return [INT64, DOUBLE];
  return [INT64, DOUBLE, TEXT, BYTES];
}
