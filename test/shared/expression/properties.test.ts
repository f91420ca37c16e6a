import Decimal from 'decimal.js';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { formatter } from '../../../src-shared/data/format.ts';
import { familyOf, formatType, scaleOf, TEXT, type DataType } from '../../../src-shared/data/types.ts';
import type { Value } from '../../../src-shared/data/values.ts';
import { rangeOf } from '../../../src-shared/data/whole.ts';
import * as language from '../../../src-shared/expression/index.ts';
import { BINARY_LEVELS, type Syntax } from '../../../src-shared/expression/syntax.ts';
import { ALL_TYPES, DECIMAL_TYPES, INTEGER_TYPES, trickyText, typedValues } from '../data/arbitraries.ts';
import { answer, batchWith, checked, compiledAnswer, NO_BINDINGS, scopeOf } from './support.ts';

const { catalogue, checkExpression, columnReference, literalFor, parseExpression, printExpression } =
  language;

interface Cell {
  type: DataType;
  value: Value;
}

const Exact = Decimal.clone({ precision: 200, rounding: Decimal.ROUND_DOWN });
const FUNCTIONS = catalogue().filter(({ kind, name }) => kind === 'function' && !/^(GET|NULL$)/.test(name));
const anyName = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1 }),
  fc.string({ minLength: 1 }),
  fc.constantFrom('true', 'NULL', 'not', 'in', 'AND', 'DT_I4', '__proto__', 'a]]', '#1'),
);
const anyText = fc.oneof(fc.string({ unit: 'binary' }), trickyText).filter((text) => !text.includes('\0'));

afterEach(() => vi.unstubAllGlobals());

function scopeFor(cells: readonly Cell[]) {
  return {
    columns: cells.map(({ type }, index) => ({ name: `c${index}`, type, component: 'Source' })),
    variables: [],
  };
}

function onRow(text: string, cells: readonly Cell[]) {
  return compiledAnswer(text, scopeFor(cells), batchWith(...cells.map(({ value }) => [value])));
}

/** A tree without its spans and brackets. */
function shapeOf(tree: Syntax | undefined): unknown {
  const json = JSON.stringify(tree, (key, value: unknown) => {
    if (['start', 'end', 'nameSpan'].includes(key)) return undefined;
    let node = value as Syntax | null;
    while (node?.kind === 'group') node = node.operand;
    return typeof node === 'bigint' ? String(node) : node;
  });
  return JSON.parse(json);
}

test('a printed tree parses back to itself', async () => {
  const literals = [
    '1',
    '0xFFU',
    '2147483649L',
    '7UL',
    '.50',
    '6.',
    '1.5f',
    '1e30',
    'TRUE',
    'NULL(DT_NUMERIC,5,2)',
  ];
  const literal = fc
    .oneof(
      fc.constantFrom(...literals),
      anyText.map((text) => literalFor(text, TEXT)),
    )
    .map((text) => parseExpression(text).tree);
  const node = (kind: string, fields: Record<string, fc.Arbitrary<unknown>>) =>
    fc.record({ kind: fc.constant(kind), ...fields });
  const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 });
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.oneof(
        literal,
        node('column', { name: anyName }),
        node('column', { name: anyName, component: anyName }),
        node('variable', { name: anyName }),
      ),
      node('unary', { operator: fc.constantFrom('-', '!', '~'), operand: tie('tree') }),
      node('cast', { type: fc.constantFrom(...DECIMAL_TYPES), operand: tie('tree') }),
      node('call', {
        name: fc.constantFrom(...FUNCTIONS.map(({ name }) => name)),
        operands: some(tie('tree')),
      }),
      node('conditional', {
        branches: some(fc.record({ condition: tie('tree'), result: tie('tree') })),
        otherwise: tie('tree'),
      }),
      fc.constantFrom(...BINARY_LEVELS).chain((level) =>
        node('chain', {
          first: tie('tree'),
          links: some(fc.record({ operator: fc.constantFrom<string>(...level), operand: tie('tree') })),
        }),
      ),
    ),
  }));
  await fc.assert(
    fc.property(tree as fc.Arbitrary<Syntax>, (each) => {
      const parsed = parseExpression(printExpression(each));
      expect(parsed.diagnostics).toEqual([]);
      expect(shapeOf(parsed.tree)).toEqual(shapeOf(each));
    }),
    { numRuns: 500 },
  );
});

test('no text crashes the checker or the editor helpers, and every span lies within it', async () => {
  const words = `a s d [a b] @v @[ #1 1 0 2.5 1e999 0x 99999999999 " "x" "dd" ' \\ ( ( ) ) , . ? : - ! ~ = < <> IS NOT NULL IN LIKE AND BETWEEN TRUE DT_I4 (DT_WSTR,1) (DT_DATE) constructor`;
  const pieces = [
    ...words.split(' '),
    ...BINARY_LEVELS.flat(),
    ...FUNCTIONS.map(({ name }) => `${name}(`),
    ' ',
    ' ',
  ];
  const soup = fc
    .array(fc.constantFrom(...pieces), { maxLength: 14 })
    .chain((each) => fc.constantFrom(each.join(''), each.join(' ')));
  const damaged = fc
    .tuple(
      fc.constantFrom(...catalogue().map(({ example }) => example.expression)),
      fc.nat(40),
      fc.nat(3),
      fc.constantFrom(...pieces),
    )
    .map(([text, at, length, piece]) => text.slice(0, at) + piece + text.slice(at + length));
  const scope = scopeOf({ a: 'DT_I4', s: 'DT_WSTR', d: 'DT_DBDATE', 'a b': 'DT_R8' }, { 'User::v': 'DT_I4' });
  await fc.assert(
    fc.property(fc.oneof(soup, damaged, fc.string({ unit: 'binary' })), (text) => {
      const { expression, diagnostics } = checkExpression(text, scope);
      language.callAt(text, text.length >> 1);
      language.relaxTextComparisons(text, scope);
      expect(diagnostics.length === 0).toBe(expression !== undefined);
      const spans = diagnostics.flatMap((diagnostic) => [diagnostic, ...diagnostic.fixes]);
      expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual(
        [],
      );
    }),
    { numRuns: 10_000 },
  );
});

test('compiled integer arithmetic agrees with BigInt', async () => {
  const operations: Record<string, (a: bigint, b: bigint) => bigint | boolean | undefined> = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => (b === 0n ? undefined : a / b),
    '%': (a, b) => (b === 0n ? undefined : a % b),
    '&': (a, b) => a & b,
    '|': (a, b) => a | b,
    '^': (a, b) => a ^ b,
    '==': (a, b) => a === b,
    '<': (a, b) => a < b,
  };
  const cells = typedValues([...INTEGER_TYPES, INTEGER_TYPES[3], INTEGER_TYPES[3]]);
  await fc.assert(
    fc.property(cells, cells, fc.constantFrom(...Object.keys(operations)), (a, b, operator) => {
      const { expression } = checkExpression(`c0 ${operator} c1`, scopeFor([a, b]));
      fc.pre(expression !== undefined);
      const exact = operations[operator](BigInt(a.value as number), BigInt(b.value as number));
      const [least, most] = rangeOf(expression.type);
      const fits = typeof exact === 'boolean' || (exact !== undefined && exact >= least && exact <= most);
      const { value, error } = onRow(expression.text, [a, b]);
      expect(error ?? String(value)).toBe(fits ? String(exact) : 'run');
    }),
    { numRuns: 3000 },
  );
});

test('compiled decimal arithmetic agrees with decimal.js', async () => {
  const operations: Record<string, (a: Decimal, b: Decimal) => Decimal> = {
    'c0 + c1': (a, b) => a.plus(b),
    'c0 - c1': (a, b) => a.minus(b),
    'c0 * c1': (a, b) => a.times(b),
    'c0 / c1': (a, b) => a.dividedBy(b),
    'c0 < c1 ? 1 : c0 == c1 ? 0 : -1': (a, b) => new Exact(b.comparedTo(a)),
    'ROUND(c0, 1)': (a) => a.toDecimalPlaces(1, Decimal.ROUND_HALF_UP),
    'FLOOR(c0)': (a) => a.floor(),
    'CEILING(c0)': (a) => a.ceil(),
    '(DT_I8)c0': (a) => a.toDecimalPlaces(0, Decimal.ROUND_HALF_EVEN),
  };
  const cells = [typedValues(DECIMAL_TYPES), typedValues([...DECIMAL_TYPES, ...INTEGER_TYPES])] as const;
  await fc.assert(
    fc.property(...cells, fc.constantFrom(...Object.keys(operations)), (a, b, text) => {
      const { type } = checked(text, scopeFor([a, b]));
      const [x, y] = [a, b].map((cell) => new Exact(formatter(cell.type)(cell.value)));
      const rounding =
        type.kind === 'DT_CY' && text.includes('*') ? Decimal.ROUND_HALF_UP : Decimal.ROUND_DOWN;
      const exact = operations[text](x, y).toDecimalPlaces(scaleOf(type), rounding);
      const units = exact.times(`1e${scaleOf(type)}`);
      const [least, most] = rangeOf(type).map(String);
      const { value, error } = onRow(text, [a, b]);
      expect(error ?? String(value)).toBe(
        units.gte(least) && units.lte(most) ? exact.toFixed(scaleOf(type)) : 'run',
      );
    }),
    { numRuns: 3000 },
  );
});

test('folded constants agree with compiled code on columns', async () => {
  const castable = ALL_TYPES.filter((type) => type !== TEXT);
  const shapes = [
    ...BINARY_LEVELS.flat().flatMap((operator) => [`c0 ${operator} c1`, `c0 ${operator} c1 ${operator} c2`]),
    ...['-c0', '!c0', '~c0', 'c0 > c1 ? c2 : c0', 'c0 == c1 || c1 != c2 && ISNULL(c0)', 'IN(c0, c1, c2)'],
    ...castable.map((type) => `(${formatType(type)})c0`),
    ...FUNCTIONS.filter(({ name }) => name !== 'REPLICATE').flatMap(({ name, parameters }) =>
      ['"mm"', '"ms"'].map(
        (part) =>
          `${name}(${parameters.map((each, index) => (each === 'part' ? part : `c${index}`)).join(', ')})`,
      ),
    ),
  ];
  const cellsOf = (types: readonly DataType[]) =>
    fc
      .tuple(typedValues(types), fc.nat(7))
      .map(([cell, roll]): Cell => (roll === 0 ? { ...cell, value: null } : cell));
  const groups = [
    castable,
    ...Map.groupBy(castable, familyOf).values(),
    castable.filter(({ kind }) => /WSTR|I1/.test(kind)),
  ];
  const rows = fc.oneof(...groups.map((types) => fc.array(cellsOf(types), { minLength: 3, maxLength: 3 })));
  let compared = 0;
  await fc.assert(
    fc.property(rows, (cells) => {
      const constant = ({ type, value }: Cell) => `((${formatType(type)})${literalFor(value, type)})`;
      for (const shape of shapes) {
        const compiled = onRow(shape, cells);
        // A constant zero divisor is refused even beside a NULL.
        if (compiled.error === 'compile' || (/[/%]/.test(shape) && compiled.value === null)) continue;
        const folded = answer(shape.replace(/c(\d)/g, (_, index: string) => constant(cells[Number(index)])));
        const halfFolded = onRow(
          shape.replace(/c([12])/g, (_, index: string) => constant(cells[Number(index)])),
          cells,
        );
        if (/^(YEAR|MONTH|DAY)/.test(shape) && folded.error) continue;
        expect(folded.value, shape).toEqual(compiled.value);
        expect(halfFolded.value, shape).toEqual(compiled.value);
        compared++;
      }
    }),
    { numRuns: 100 },
  );
  expect(compared).toBeGreaterThan(3000);
});

test('no name or literal reaches the generated code', async () => {
  const sources = new Set<string>();
  const spy = new Proxy(Function, {
    construct(target, parts: string[]) {
      sources.add(parts.join().replace(/\/\/ \d+/, ''));
      return new target(...parts);
    },
  });
  const hostile = fc.constantFrom('"); throw 1; ("', '`${1}`', '*/', '\u2028', "'];//");
  await fc.assert(
    fc.property(fc.oneof(anyName, hostile), fc.oneof(anyText, hostile), (name, text) => {
      const scope = {
        columns: [{ name, type: TEXT, component: name }],
        variables: [{ name: `User::${name}`, type: TEXT }],
      };
      const joined = [
        columnReference(name, name),
        literalFor(text, TEXT),
        language.variableReference(`User::${name}`),
      ];
      const bindings = { ...NO_BINDINGS, variables: new Map([[`User::${name}`, text]]) };
      vi.stubGlobal('Function', spy);
      const compiled = language.compileValue(checked(joined.join(' + '), scope), bindings);
      vi.unstubAllGlobals();
      expect(compiled(batchWith([name])).values).toEqual([name + text + text]);
    }),
    { numRuns: 300 },
  );
  expect(sources.size).toBe(1);
});
