import { expect, test } from 'vitest';
import { storedValue, valueProblem } from '../../../src-renderer/designer/panels/variable-value.ts';

test.each([
  ['1000000', 'DT_I8', 1000000],
  ['9007199254740993', 'DT_I8', '9007199254740993'],
  ['1.10', 'DT_NUMERIC,18,2', '1.10'],
  [' TRUE ', 'DT_BOOL', true],
  ['', 'DT_I4', undefined],
  ['007', 'DT_WSTR', '007'],
  ['', 'DT_WSTR', ''],
])('%j as a %s is stored as %j', (text, type, stored) => {
  expect(storedValue(text, type)).toBe(stored);
  expect(valueProblem(stored, type)).toBeUndefined();
});

test('a value that its type cannot hold is named', () => {
  expect(valueProblem('many', 'DT_I4')).toContain('"many"');
});
