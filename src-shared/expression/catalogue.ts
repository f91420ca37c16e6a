import { TYPE_KINDS, type TypeKind } from '../data/types.ts';
import { signatureOf, type FunctionDefinition } from './functions/definition.ts';
import { FUNCTIONS_BY_CATEGORY } from './functions/table.ts';

/** A function, cast or operator, as the function pane, completion and the reference page show it. */
export interface CatalogueEntry {
  readonly kind: 'function' | 'cast' | 'operator';
  readonly category: string;
  readonly name: string;
  readonly signature: string;
  readonly parameters: readonly string[];
  /** The last parameter may be given many times. */
  readonly repeatsLast: boolean;
  readonly returns: string;
  readonly description: string;
  /** `result` is a literal that equals `expression`. */
  readonly example: { readonly expression: string; readonly result: string };
  /** Sluice has it and SSIS does not. */
  readonly isAddition: boolean;
  /** Text to insert, with each blank to fill in as `${name}`: a CodeMirror snippet. */
  readonly template: string;
}

type Example = readonly [expression: string, result: string];

const SAME = 'the common type';

const OPERATORS: readonly (readonly [signature: string, returns: string, description: string, ...Example])[] =
  [
    ['a + b', SAME, 'Adds numbers or joins text.', '"in" + "let"', '"inlet"'],
    ['a - b', SAME, 'Subtracts. Before a single number, negates it.', '7 - 2', '5'],
    ['a * b', SAME, 'Multiplies.', '1.5 * 4', '6.0'],
    ['a / b', SAME, 'Divides. Whole numbers give a whole number.', '7 / 2', '3'],
    ['a % b', SAME, 'The remainder of whole numbers, with the sign of the first.', '-7 % 3', '-1'],
    ['a == b', 'DT_BOOL', 'Equal. In text, case and spaces matter.', '"a" == "A"', 'FALSE'],
    ['a != b', 'DT_BOOL', 'Not equal.', '1 != 2', 'TRUE'],
    ['a < b', 'DT_BOOL', 'Less than, earlier, or before in dictionary order.', '"a" < "B"', 'TRUE'],
    ['a <= b', 'DT_BOOL', 'Less than or equal.', '2 <= 2', 'TRUE'],
    ['a > b', 'DT_BOOL', 'Greater than, later, or after in dictionary order.', '2 > 10', 'FALSE'],
    ['a >= b', 'DT_BOOL', 'Greater than or equal.', '2.5 >= 2', 'TRUE'],
    [
      'a && b',
      'DT_BOOL',
      'And. False if either side is false, even beside a NULL.',
      'NULL(DT_BOOL) && FALSE',
      'FALSE',
    ],
    [
      'a || b',
      'DT_BOOL',
      'Or. True if either side is true, even beside a NULL.',
      'NULL(DT_BOOL) || TRUE',
      'TRUE',
    ],
    ['!a', 'DT_BOOL', 'Not.', '!(1 > 2)', 'TRUE'],
    [
      'condition ? a : b',
      SAME,
      'a if the condition is true, b if it is false, NULL if it is NULL.',
      '1 > 2 ? "yes" : "no"',
      '"no"',
    ],
    ['a & b', SAME, 'Bitwise and.', '6 & 3', '2'],
    ['a | b', SAME, 'Bitwise or.', '6 | 3', '7'],
    ['a ^ b', SAME, 'Bitwise exclusive or. For a power, use POWER.', '6 ^ 3', '5'],
    ['~a', "the number's type", 'Bitwise not.', '~0', '-1'],
  ];

const GUID = '"{6F9619FF-8B86-D011-B42D-00C04FC964FF}"';

const CAST_EXAMPLES: Record<TypeKind, Example> = {
  DT_BOOL: ['(DT_BOOL)"true"', 'TRUE'],
  DT_I1: ['(DT_I1)"-128"', '-128'],
  DT_I2: ['(DT_I2)12.7', '13'],
  DT_I4: ['(DT_I4)2.5', '2'],
  DT_I8: ['(DT_I8)"9007199254740993"', '9007199254740993L'],
  DT_UI1: ['(DT_UI1)"255"', '255'],
  DT_UI2: ['(DT_UI2)"65535"', '65535'],
  DT_UI4: ['(DT_UI4)"4294967295"', '4294967295U'],
  DT_UI8: ['(DT_UI8)7', '7UL'],
  DT_R4: ['(DT_R4)"0.25"', '0.25F'],
  DT_R8: ['(DT_R8)"2e3"', '2000'],
  DT_CY: ['(DT_CY)"19.99"', '19.9900'],
  DT_DECIMAL: ['(DT_DECIMAL,2)5', '5.00'],
  DT_NUMERIC: ['(DT_NUMERIC,10,2)"1.239"', '1.23'],
  DT_STR: ['(DT_STR,10,1252)42', '"42"'],
  DT_WSTR: ['(DT_WSTR,10)TRUE', '"True"'],
  DT_BYTES: ['(DT_WSTR,8)(DT_BYTES,4)258', '"02010000"'],
  DT_TEXT: ['LEN((DT_TEXT,1252)"memo")', '4'],
  DT_NTEXT: ['LEN((DT_NTEXT)"memo")', '8'],
  DT_IMAGE: ['LEN((DT_IMAGE)(DT_BYTES,2)"0A0B")', '2'],
  DT_GUID: [`(DT_WSTR,38)(DT_GUID)${GUID.toLowerCase()}`, GUID],
  DT_DATE: ['(DT_DATE)2.5', '"1900-01-01 12:00:00"'],
  DT_DBDATE: ['(DT_DBDATE)"30 Apr 2025"', '"2025-04-30"'],
  DT_DBTIME: ['(DT_DBTIME)"5:30 PM"', '"17:30:00"'],
  DT_DBTIME2: ['(DT_DBTIME2,3)"17:30:00.25"', '"17:30:00.250"'],
  DT_DBTIMESTAMP: ['(DT_DBTIMESTAMP)"2025-04-30T17:30"', '"2025-04-30 17:30:00"'],
  DT_DBTIMESTAMP2: ['(DT_DBTIMESTAMP2,0)"1066-10-14"', '"1066-10-14 00:00:00"'],
  DT_DBTIMESTAMPOFFSET: ['(DT_DBTIMESTAMPOFFSET,0)"2025-04-30 17:30 +2:00"', '"2025-04-30 15:30:00 +00:00"'],
  DT_FILETIME: ['(DT_FILETIME)0L', '"1601-01-01 00:00:00"'],
};

const PLAIN = { repeatsLast: false, isAddition: false };

function blank(name: string): string {
  return `\${${name}}`;
}

function exampleOf([expression, result]: Example): CatalogueEntry['example'] {
  return { expression, result };
}

function functionEntry(category: string, definition: FunctionDefinition): CatalogueEntry {
  const { name, returns, description, repeatsLast = false, isAddition = false } = definition;
  const parameters = definition.parameters.map(([parameter]) => parameter);
  const blanks = parameters.map((parameter) =>
    parameter === 'part' ? `"${blank('day')}"` : blank(parameter),
  );
  const shape = { signature: signatureOf(definition), template: `${name}(${blanks.join(', ')})` };
  const example = exampleOf(definition.example);
  return {
    kind: 'function',
    category,
    name,
    parameters,
    repeatsLast,
    returns,
    description,
    example,
    isAddition,
    ...shape,
  };
}

const TYPED_NULL: CatalogueEntry = {
  ...PLAIN,
  kind: 'function',
  category: 'NULL Functions',
  name: 'NULL',
  signature: 'NULL(type)',
  parameters: ['type'],
  returns: 'that type',
  description: 'A NULL of a type, spelled as in a cast.',
  example: { expression: 'ISNULL(NULL(DT_WSTR,10))', result: 'TRUE' },
  template: `NULL(${blank('DT_I4')})`,
};

function castEntry(name: TypeKind): CatalogueEntry {
  const { parameters = [], description } = TYPE_KINDS[name];
  return {
    ...PLAIN,
    kind: 'cast',
    category: 'Type Casts',
    name,
    signature: `(${[name, ...parameters].join(', ')})`,
    parameters,
    returns: name,
    description: `Converts the next value to ${description}.`,
    example: exampleOf(CAST_EXAMPLES[name]),
    template: `(${[name, ...parameters.map(blank)].join(',')})`,
  };
}

function operatorEntry([
  signature,
  returns,
  description,
  ...example
]: (typeof OPERATORS)[number]): CatalogueEntry {
  const name = signature.replace(/[a-z ]/g, '');
  const template =
    name === '?:' ? signature.replace(/[a-z]+/g, blank) : signature.includes(' ') ? ` ${name} ` : name;
  const parameters = signature.match(/[a-z]+/g) ?? [];
  const shape = { name, signature, parameters, template };
  return {
    ...PLAIN,
    kind: 'operator',
    category: 'Operators',
    returns,
    description,
    example: exampleOf(example),
    ...shape,
  };
}

let entries: readonly CatalogueEntry[] | undefined;

/** Every function, cast and operator, in the order of their categories. */
export function catalogue(): readonly CatalogueEntry[] {
  return (entries ??= [
    ...Object.entries(FUNCTIONS_BY_CATEGORY).flatMap(([category, definitions]) => [
      ...definitions.map((definition) => functionEntry(category, definition)),
      ...(category === TYPED_NULL.category ? [TYPED_NULL] : []),
    ]),
    ...(Object.keys(TYPE_KINDS) as TypeKind[]).map(castEntry),
    ...OPERATORS.map(operatorEntry),
  ]);
}
