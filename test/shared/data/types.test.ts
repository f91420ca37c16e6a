import { expect, test } from 'vitest';
import { allRows, without } from '../../../src-shared/data/batch.ts';
import { formatType, parseType } from '../../../src-shared/data/types.ts';

test.each([
  ['dt_i8', 'DT_I8'],
  ['DT_WSTR', 'DT_WSTR'],
  ['DT_NUMERIC, 18, 2', 'DT_NUMERIC,18,2'],
  ['DT_STR,5,1252', 'DT_STR,5,1252'],
])('%s is the type %s', (spelling, canonical) => {
  expect(formatType(parseType(spelling))).toBe(canonical);
});

test.each([
  ['DT_WSRT', /Did you mean "DT_WSTR"/],
  ['DT_NUMERIC,10', /DT_NUMERIC,<precision>,<scale>/],
  ['DT_NUMERIC,5,6', /scale .* from 0 to 5/],
  ['DT_DECIMAL,', /scale/],
  ['DT_STR,5,99999', /code page/],
])('%s is refused', (spelling, message) => {
  expect(() => parseType(spelling)).toThrow(message);
});

test('a selection loses only the removed positions', () => {
  expect([...without(allRows(5), [1, 1, 4, 9])]).toEqual([0, 2, 3]);
});
