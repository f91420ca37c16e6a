import { afterEach, expect, test, vi } from 'vitest';
import {
  callAt,
  explainExpression,
  relaxTextComparisons,
  tokenize,
} from '../../../src-shared/expression/index.ts';
import { batchWith, checked, NO_BINDINGS, scopeOf } from './support.ts';

const scope = scopeOf({ n: 'DT_I4', s: 'DT_WSTR', d: 'DT_DBDATE' });

afterEach(() => vi.unstubAllGlobals());

test('unfinished text is still coloured', () => {
  expect(
    tokenize('LEN((DT_I4)[a b]) >= @x ? TRUE : 1.5f ; "open')
      .map(({ kind }) => kind)
      .join(' '),
  ).toBe(
    'function punctuation punctuation type punctuation column punctuation operator variable operator boolean operator number invalid string',
  );
});

test.each([
  ['SUBSTRING(s, |', 'SUBSTRING', 1],
  ['substring(LEFT(s, 1), ",", (DT_NUMERIC,5,|', 'SUBSTRING', 2],
  ['SUBSTRING(LEFT(s|, 1)', 'LEFT', 0],
  ['IN(n, 1, 2, |', 'IN', 1],
  ['LEN(s) > |', undefined, undefined],
])('the call at the caret in %s', (text, name, argumentIndex) => {
  const call = callAt(text.replace('|', ''), text.indexOf('|'));
  expect([call?.entry.name, call?.argumentIndex]).toEqual([name, argumentIndex]);
});

test('each part is explained, with no code generated', () => {
  vi.stubGlobal('Function', undefined);
  const text = 'n > 1.5 + 1 || 1 / n > 0 || s == ""';
  const root = explainExpression(checked(text, scope), NO_BINDINGS, batchWith([0], ['']), 0);
  vi.unstubAllGlobals();
  expect(root.parts.map(({ start, end }) => text.slice(start, end))).toEqual(text.split(' || '));
  expect(root).toMatchObject({
    fault: { message: '1 is divided by zero.' },
    parts: [
      { value: false, parts: [{ value: 0 }, { value: 25 }] },
      { fault: { kind: 'error' } },
      { skipped: true },
    ],
  });
});

test.each([
  ['s  ==  " amd" && n == 1', 'UPPER(TRIM(s))  ==  "AMD" && n == 1'],
  [' IN(s, "a", "B")', ' IN(UPPER(TRIM(s)), "A", "B")'],
  ['LOWER(s) == "amd"', 'LOWER(TRIM(s)) == "amd"'],
  ['TRIM(s) != (s + "x")', 'UPPER(TRIM(s)) != UPPER(TRIM(s + "x"))'],
  ['STARTSWITH(s, "a ")', 'STARTSWITH(UPPER(LTRIM(s)), "A ")'],
  ['CONTAINS(s, " of ")', 'CONTAINS(UPPER(s), " OF ")'],
  ['EQUALSIGNORECASE(s, "a")', 'EQUALSIGNORECASE(TRIM(s), "a")'],
  ['TRIM(UPPER(s)) == "AMD"', undefined],
  ['d == "2020-01-01" && s < "a"', undefined],
  ['s ==', undefined],
])('%s relaxes to %s', (text, relaxed) => {
  expect(relaxTextComparisons(text, scope)).toBe(relaxed);
});
