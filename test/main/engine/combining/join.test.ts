import { expect, test } from 'vitest';
import { check, toTable } from '../../../support/flows.ts';
import { errorOf, join, linesOut, setUp } from './support.ts';

test('a key of one name appears once, and other twins get a suffix', async () => {
  const lines = await linesOut(['id,name', '1,a', '2,b'], join({ kind: 'full' }), {
    other: ['ID,Name,size', '2.0,x,1.50', '2.5,y,2'],
  });
  expect(lines).toEqual(['id,name,Name_right,size', '1,a,,', '2,b,x,1.50', '2.5,,y,2']);
});

test.each([
  ['DT_I4', '2', 'DT_NUMERIC,9,3', '2.000', '2.001'],
  ['DT_CY', '0.1', 'DT_R8', '0.1', '0.10001'],
  ['DT_R4', '0.5', 'DT_I8', undefined, '0'],
  ['DT_I8', '9007199254740993', 'DT_NUMERIC,30,1', '9007199254740993.0', '9007199254740992.0'],
  ['DT_DBDATE', '2024-03-01', 'DT_DBTIMESTAMP2,7', '2024-03-01 00:00:00', '2024-03-01 00:00:00.0000001'],
  [
    'DT_DBTIMESTAMP',
    '2024-03-01 10:00',
    'DT_DBTIMESTAMPOFFSET,0',
    '2024-03-01 12:00:00+02:00',
    '2024-03-01 10:00:00+02:00',
  ],
  ['DT_WSTR', 'caf\u00e9', 'DT_WSTR,9', 'cafe\u0301', 'Caf\u00e9'],
  ['DT_BOOL', 'true', 'DT_BOOL', 'TRUE', 'false'],
])('a %s key %s meets a %s as == has it', async (type, value, otherType, equal, unequal) => {
  const columns = [{ input: 'right', column: 'id' }];
  const options = {
    other: ['id', unequal, equal ?? unequal],
    csv: { types: { id: type } },
    otherCsv: { types: { id: otherType } },
  };
  const byKey = await linesOut(['id', value], join({ columns }), options);
  expect(byKey.slice(1)).toEqual(equal ? [equal] : []);
  expect(
    await linesOut(
      ['id', value],
      join({ columns, keys: [], condition: '[Source].[id] == [Other].[id]' }),
      options,
    ),
  ).toEqual(byKey);
});

test('unlike keys are a problem of types, with the cause and the way out', async () => {
  const { files, flow } = setUp(['id', '1'], join(), { other: ['id', '1', 'n/a'] });
  const problem = (await check(files, flow)).problems.find(({ severity }) => severity === 'error');
  expect(problem.code).toBe('types');
  expect(problem.message).toMatch(
    /"id" \(DT_I8\) and "id" \(DT_WSTR\) cannot be compared.*"n\/a".*Data Conversion/,
  );
});

test('a key with no values matches nothing, whatever the type of the other', async () => {
  expect(await linesOut(['id,a', '1,x'], join({ kind: 'left' }), { other: ['id,b'] })).toEqual([
    'id,a,b',
    '1,x,',
  ]);
  expect(await linesOut(['id,a', ',x'], join({ kind: 'full' }), { other: ['id,b', '1,y'] })).toEqual([
    'id,a,b',
    ',x,',
    '1,,y',
  ]);
});

test('a condition that fails names the left line', async () => {
  const error = await errorOf(['id,a', '1,4', '2,4'], join({ condition: 'a / b > 1' }), {
    other: ['id,b', '2,0', '1,2'],
  });
  expect(error).toMatch(/^Join: Line 3.*zero.*Change the condition/);
});

test.each([
  [{ keys: [] }, 'Choose the columns to match'],
  [{ kind: 'cross' }, 'A cross join has no keys'],
  [{ condition: 'id > 1' }, 'Source.id or Other.id'],
  [{ columns: ['left', 'right'].map((input) => ({ input, column: 'id' })) }, 'two columns named "id"'],
  [{ from: ['Source'] }, 'Its right input is not connected'],
])('refuses %j', async (settings, message) => {
  expect(
    await errorOf(['id', '1'], [...join(settings), toTable('t', 'Join')], { other: ['id', '1'] }),
  ).toContain(message);
});
