import { expect, test } from 'vitest';
import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import { compileCondition, compileValue } from '../../../src-shared/expression/index.ts';
import { batchWith, checked, NO_BINDINGS, scopeOf } from './support.ts';

const scope = scopeOf({ a: 'DT_I8', b: 'DT_I8', s: 'DT_WSTR' }, { 'User::Least': 'DT_I4' });

test('a condition sorts the selected rows into matched, NULL and faulted', () => {
  const batch = batchWith(Float64Array.of(9, 9, NaN, 9, 1, 9), [1, 1, 1, 0, 1, 2]);
  const condition = compileCondition(checked('a / b > @Least', scope), {
    variables: new Map([['User::Least', 3]]),
  });
  const result = condition({ ...batch, rows: Uint32Array.of(1, 2, 3, 4, 5) });
  condition(batchWith([0, 0, 9], [1, 1, 1]));
  expect(result).toEqual({
    matched: Uint32Array.of(1, 5),
    rest: Uint32Array.of(2, 3, 4),
    nulls: [2],
    faults: [
      {
        kind: 'error',
        code: ERROR_CODES.divisionByZero,
        message: '9 is divided by zero.',
        position: 3,
        column: 'b',
      },
    ],
  });
});

test('a misfit is a fault only on rows whose evaluation reaches it', () => {
  const batch = batchWith([1, 0, 0]);
  const misfits = new Map([0, 1].map((position) => [position, '"x" is not a number.']));
  const vectors = [batch.vectors[0], { values: () => [null, null, null], misfits: () => misfits }];
  const result = compileCondition(checked('a == 1 || ISNULL(b)', scope), NO_BINDINGS)({ ...batch, vectors });
  expect([...result.matched]).toEqual([0, 2]);
  expect(result.faults).toMatchObject([{ position: 1, column: 'b', code: ERROR_CODES.failedCast }]);
});

test('a kept truncation goes on shortened, and an error outranks it', () => {
  const batch = batchWith([1, 0, 1], [], ['abc', 'abc', 'ab']);
  const expression = checked('(DT_WSTR,2)s == "ab" && 1 / a == 1', scope);
  const kept = compileCondition(expression, { ...NO_BINDINGS, keepTruncated: true })(batch);
  expect([...kept.matched]).toEqual([0, 2]);
  expect(kept.faults).toMatchObject([
    { position: 0, kind: 'truncation', column: 's' },
    { position: 1, kind: 'error', column: 'a' },
  ]);
  const failed = compileCondition(expression, NO_BINDINGS)(batch);
  expect([...failed.matched]).toEqual([2]);
  expect(failed.faults.map(({ kind }) => kind)).toEqual(['truncation', 'truncation']);
});

test('values stay exact past 2^53, and are NULL at an error', () => {
  const batch = batchWith([1, null, 2 ** 52, 2n ** 62n, 2]);
  const { values, faults } = compileValue(checked('a * 4', scope), NO_BINDINGS)(batch);
  expect(values).toEqual([4, null, 2n ** 54n, null, 8]);
  expect(faults).toMatchObject([{ position: 3, code: ERROR_CODES.operatorOverflow, column: 'a' }]);
});

test('a long run of equalities keeps NULLs and equivalent spellings', () => {
  const batch = batchWith([1, 1, 1], [], ['e\u0301', null, 'z']);
  const letters = Array.from('abcdfghijé');
  const route = (text: string) => {
    const { matched, nulls } = compileCondition(checked(text, scope), NO_BINDINGS)(batch);
    return [[...matched], nulls];
  };
  expect(route(letters.map((letter) => `s == "${letter}"`).join(' || '))).toEqual([[0], [1]]);
  expect(route(letters.map((letter) => `s != "${letter}"`).join(' && '))).toEqual([[2], [1]]);
  expect(route(letters.map((letter) => `s != "${letter}"`).join(' || '))).toEqual([[0, 2], [1]]);
});
