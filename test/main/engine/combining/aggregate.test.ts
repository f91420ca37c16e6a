import { expect, test } from 'vitest';
import { aggregate, errorOf, linesOut } from './support.ts';

const typed = (type) => ({ csv: { types: { n: type } } });

test('groups come in the order of their first rows, and are spelled as those are', async () => {
  const totals = aggregate(
    [{ column: 'city', as: 'Town', ignoreCase: true }, 'rate'],
    [['count'], ['maximum', 'name']],
  );
  expect(
    await linesOut(
      ['city,rate,name', 'Oslo,1.50,al', 'Bern,1.5,Émile', 'OSLO,1.5,Bo', 'bern,1.50,zoe'],
      [totals],
    ),
  ).toEqual(['Town,rate,Count,Maximum of name', 'Oslo,1.50,2,Bo', 'Bern,1.5,2,zoe']);
});

test('decimals and large integers stay exact', async () => {
  const totals = aggregate(
    [],
    [
      ['sum', 'n'],
      ['average', 'n'],
    ],
  );
  const of = async (type, ...values) => (await linesOut(['n', ...values], [totals], typed(type)))[1];
  expect(await of('DT_NUMERIC,20,2', '99999999999999999.99', '0.01', '0.01')).toBe(
    '100000000000000000.01,33333333333333333.336667',
  );
  expect(await of('DT_I8', '9223372036854775807', '5', '-6')).toBe(
    '9223372036854775806,3074457345618258602.000000',
  );
  expect(await of('DT_I8', '9007199254740991', '2')).toBe('9007199254740993,4503599627370496.500000');
  expect(await of('DT_I4', '-1', '-1', '0')).toBe('-2,-0.666667');
});

test('an overflow names its group', async () => {
  const totals = aggregate(['g'], [['sum', 'n']]);
  expect(await errorOf(['g,n', 'a,1', 'b,9223372036854775807', 'b,1'], [totals], typed('DT_I8'))).toBe(
    'Totals: "Sum of n" is too large for a DT_I8 where g = "b". Convert the column to DT_NUMERIC,38,0 first.',
  );
  expect(await errorOf(['g,n', 'a,1e308', 'a,1e308'], [totals], typed('DT_R8'))).toContain(
    'too large for a DT_R8',
  );
});

test('a float sum does not gather rounding errors', async () => {
  const lines = ['n', '1e16', ...Array(1000).fill('0.1'), '-1e16'];
  const [, sum] = await linesOut(lines, [aggregate([], [['sum', 'n']])], typed('DT_R8'));
  expect(Number(sum)).toBeCloseTo(100, 9);
});

test('a header alone has no groups, but a total', async () => {
  const measures = [['count'], ['sum', 'n']];
  expect(await linesOut(['g,n'], [aggregate(['g'], measures)])).toEqual(['g,Count,Sum of n']);
  expect(await linesOut(['g,n'], [aggregate([], measures)])).toEqual(['Count,Sum of n', '0,']);
  expect(await linesOut(['g,n', 'a,'], [aggregate([], measures)])).toEqual(['Count,Sum of n', '1,']);
});

test('a sum of text says why the column is text', async () => {
  expect(await errorOf(['n', '1', 'two'], [aggregate([], [['sum', 'n']])])).toMatch(
    /"Sum of n" needs numbers.*"two"/,
  );
  expect(await errorOf(['n', '1'], [aggregate([], [['sum']])])).toBe('Totals: Choose a column for "Sum".');
});
