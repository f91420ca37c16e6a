import * as fc from 'fast-check';
import { daysFromCivil } from '../../../src-shared/data/calendar.ts';
import { temporalBuilder, TICKS_PER_DAY } from '../../../src-shared/data/temporal.ts';
import { familyOf, parseType, scaleOf, type DataType } from '../../../src-shared/data/types.ts';
import { toWhole, type Value } from '../../../src-shared/data/values.ts';
import { rangeOf } from '../../../src-shared/data/whole.ts';

function typesOf(spellings: string): DataType[] {
  return spellings.split(' ').map((spelling) => parseType(`DT_${spelling}`));
}

export const INTEGER_TYPES = typesOf('I1 I2 I4 I8 UI1 UI2 UI4 UI8');
export const DECIMAL_TYPES = typesOf('CY DECIMAL,3 NUMERIC,5,2 NUMERIC,18,0 NUMERIC,20,7 NUMERIC,38,10');
export const ALL_TYPES = [
  ...INTEGER_TYPES,
  ...DECIMAL_TYPES,
  ...typesOf('BOOL R4 R8 WSTR WSTR,12 BYTES,16 GUID NTEXT DATE DBDATE DBTIME DBTIME2,7 DBTIMESTAMP'),
  ...typesOf('DBTIMESTAMP2,7 DBTIMESTAMP2,1 DBTIMESTAMPOFFSET,7 FILETIME'),
];

/** Case, spaces, delimiters, digits and equivalent spellings of one letter. */
export const trickyText = fc.string({
  unit: fc.constantFrom(...Array.from('aAK 1-.;"\\\tßéeΣ\u0301\u0323\u212a가\u1100\u1161😀')),
  maxLength: 6,
});

function wholes(type: DataType) {
  const [min, max] = rangeOf(type).map(BigInt);
  const near = (centre: bigint) => fc.bigInt({ min: centre - 3n, max: centre + 3n });
  return fc
    .oneof(
      fc.bigInt({ min, max }),
      fc.integer().map(BigInt),
      ...[0n, 0n, min, max, 2n ** 53n, 94906266n].map(near),
    )
    .filter((value) => value >= min && value <= max)
    .map(toWhole);
}

function temporals(type: DataType) {
  const step = 10 ** (7 - scaleOf(type));
  return fc
    .record({
      days: fc.integer({ min: daysFromCivil(1753, 1, 2), max: daysFromCivil(9999, 12, 30) }),
      ticks: fc.integer({ min: 0, max: TICKS_PER_DAY / step - 1 }).map((units) => units * step),
      offsetMinutes: fc.integer({ min: -840, max: 840 }),
    })
    .map(temporalBuilder(type));
}

export function valuesOf(type: DataType): fc.Arbitrary<NonNullable<Value>> {
  const finite = { noNaN: true, noDefaultInfinity: true };
  switch (familyOf(type)) {
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'decimal':
      return wholes(type);
    case 'float':
      return fc
        .oneof(
          type.kind === 'DT_R4' ? fc.float(finite) : fc.double(finite),
          fc.nat(9999).map((n) => n / 8),
        )
        .map((value) => value + 0);
    case 'text':
    case 'blob':
      return trickyText;
    case 'bytes':
      return fc.uint8Array({ maxLength: 16 });
    case 'guid':
      return fc.uuid().map((guid) => guid.toUpperCase());
    case 'temporal':
      return temporals(type);
  }
}

export function typedValues(types: readonly DataType[]) {
  return fc.oneof(...types.map((type) => valuesOf(type).map((value) => ({ type, value }))));
}
