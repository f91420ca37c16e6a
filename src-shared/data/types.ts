import { didYouMean } from '../names.ts';
import { UserError } from '../user-error.ts';
import { quoted } from '../wording.ts';

export type TypeFamily =
  'boolean' | 'integer' | 'float' | 'decimal' | 'text' | 'bytes' | 'blob' | 'guid' | 'temporal';

export type TypeParameter = 'length' | 'precision' | 'scale' | 'codePage';

interface KindTraits {
  readonly family: TypeFamily;
  readonly description: string;
  /** In the order a cast spells them. */
  readonly parameters?: readonly TypeParameter[];
}

const KINDS = {
  DT_BOOL: { family: 'boolean', description: 'Boolean' },
  DT_I1: { family: 'integer', description: 'one-byte signed integer' },
  DT_I2: { family: 'integer', description: 'two-byte signed integer' },
  DT_I4: { family: 'integer', description: 'four-byte signed integer' },
  DT_I8: { family: 'integer', description: 'eight-byte signed integer' },
  DT_UI1: { family: 'integer', description: 'one-byte unsigned integer' },
  DT_UI2: { family: 'integer', description: 'two-byte unsigned integer' },
  DT_UI4: { family: 'integer', description: 'four-byte unsigned integer' },
  DT_UI8: { family: 'integer', description: 'eight-byte unsigned integer' },
  DT_R4: { family: 'float', description: 'single-precision float' },
  DT_R8: { family: 'float', description: 'double-precision float' },
  DT_CY: { family: 'decimal', description: 'currency' },
  DT_DECIMAL: { family: 'decimal', description: 'exact decimal', parameters: ['scale'] },
  DT_NUMERIC: { family: 'decimal', description: 'exact numeric', parameters: ['precision', 'scale'] },
  DT_STR: { family: 'text', description: 'code-page text', parameters: ['length', 'codePage'] },
  DT_WSTR: { family: 'text', description: 'Unicode text', parameters: ['length'] },
  DT_BYTES: { family: 'bytes', description: 'bytes', parameters: ['length'] },
  DT_TEXT: { family: 'blob', description: 'code-page text stream', parameters: ['codePage'] },
  DT_NTEXT: { family: 'blob', description: 'Unicode text stream' },
  DT_IMAGE: { family: 'blob', description: 'byte stream' },
  DT_GUID: { family: 'guid', description: 'unique identifier' },
  DT_DATE: { family: 'temporal', description: 'OLE date and time' },
  DT_DBDATE: { family: 'temporal', description: 'date' },
  DT_DBTIME: { family: 'temporal', description: 'time' },
  DT_DBTIME2: { family: 'temporal', description: 'time with a fraction', parameters: ['scale'] },
  DT_DBTIMESTAMP: { family: 'temporal', description: 'date and time' },
  DT_DBTIMESTAMP2: { family: 'temporal', description: 'precise date and time', parameters: ['scale'] },
  DT_DBTIMESTAMPOFFSET: { family: 'temporal', description: 'date, time and offset', parameters: ['scale'] },
  DT_FILETIME: { family: 'temporal', description: 'file timestamp' },
} as const satisfies Record<string, KindTraits>;

export type TypeKind = keyof typeof KINDS;

export const TYPE_KINDS: Readonly<Record<TypeKind, KindTraits>> = KINDS;

/** Text or bytes with no `length` have no length limit. */
export interface DataType extends Readonly<Partial<Record<TypeParameter, number>>> {
  readonly kind: TypeKind;
}

export const BOOLEAN: DataType = { kind: 'DT_BOOL' };
export const INT32: DataType = { kind: 'DT_I4' };
export const INT64: DataType = { kind: 'DT_I8' };
export const DOUBLE: DataType = { kind: 'DT_R8' };
export const TEXT: DataType = { kind: 'DT_WSTR' };
export const BYTES: DataType = { kind: 'DT_BYTES' };
export const DATE: DataType = { kind: 'DT_DBDATE' };
export const TIMESTAMP: DataType = { kind: 'DT_DBTIMESTAMP' };

export function familyOf(type: DataType): TypeFamily {
  return TYPE_KINDS[type.kind].family;
}

export function isNumeric(type: DataType): boolean {
  const family = familyOf(type);
  return family === 'integer' || family === 'float' || family === 'decimal';
}

/** Digits after the point: of a decimal, or of a time's seconds. */
export function scaleOf(type: DataType): number {
  if (type.kind === 'DT_CY') return 4;
  if (type.kind === 'DT_DATE' || type.kind === 'DT_DBTIMESTAMP' || type.kind === 'DT_FILETIME') return 3;
  return type.scale ?? 0;
}

/** As a cast spells it: `DT_NUMERIC,18,2`. */
export function formatType(type: DataType): string {
  const parameters = (TYPE_KINDS[type.kind].parameters ?? []).flatMap((name) => type[name] ?? []);
  return [type.kind, ...parameters].join(',');
}

export function isSameType(a: DataType, b: DataType): boolean {
  return formatType(a) === formatType(b);
}

const CODE_PAGES = new Set([
  437, 850, 852, 866, 874, 932, 936, 949, 950, 1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258, 20127,
  28591, 28592, 28605, 65001,
]);

function parameterRange(type: DataType, name: Exclude<TypeParameter, 'codePage'>): [number, number] {
  if (name === 'length') return [1, type.kind === 'DT_WSTR' ? 4000 : 8000];
  if (name === 'precision') return [1, 38];
  return [0, type.precision ?? (type.kind === 'DT_DECIMAL' ? 28 : 7)];
}

/** Builds a type from a cast's parts, all of its parameters given and in range, or throws a `UserError`. */
export function makeType(name: string, values: readonly number[]): DataType {
  const kind = name.toUpperCase() as TypeKind;
  if (!Object.hasOwn(TYPE_KINDS, kind)) {
    throw new UserError(`${quoted(name)} is not a data type.${didYouMean(Object.keys(TYPE_KINDS), name)}`);
  }
  const names = TYPE_KINDS[kind].parameters ?? [];
  if (values.length !== names.length) {
    throw new UserError(`Write this type as ${[kind, ...names.map((each) => `<${each}>`)].join(',')}.`);
  }
  const type: DataType = { kind, ...Object.fromEntries(names.map((each, index) => [each, values[index]])) };
  names.forEach((parameter, index) => {
    const value = values[index];
    if (parameter === 'codePage') {
      if (CODE_PAGES.has(value)) return;
      throw new UserError(`${value} is not a known code page. Common ones are 1252 and 65001.`);
    }
    const [least, most] = parameterRange(type, parameter);
    if (!Number.isInteger(value) || value < least || value > most) {
      throw new UserError(`The ${parameter} of ${kind} must be a whole number from ${least} to ${most}.`);
    }
  });
  return type;
}

/** Reads a type as flow files spell it: as in a cast, or `DT_WSTR` or `DT_BYTES` alone for no limit. */
export function parseType(spelling: string): DataType {
  const [name, ...values] = spelling.split(',').map((part) => part.trim());
  const unlimited = [TEXT, BYTES].find(({ kind }) => kind === name.toUpperCase());
  if (unlimited && values.length === 0) return unlimited;
  return makeType(
    name,
    values.map((value) => (value === '' ? NaN : Number(value))),
  );
}
