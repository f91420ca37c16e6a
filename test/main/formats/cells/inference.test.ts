import { describe, expect, test } from 'vitest';
import { read } from '../flat-file/read.ts';

async function column(cells, settings = {}, options = {}, delimiter = ';') {
  const lines = [`id${delimiter}v`, ...cells.map((cell, index) => `${index}${delimiter}"${cell}"`)];
  const file = await read(lines.join('\n'), settings, options);
  return { ...file, ...file.layout.columns[1], type: file.types[1], values: file.rows.map((row) => row[1]) };
}

describe('inferred', () => {
  test.each([
    [['1', ' -20 ', '', '−3'], 'DT_I8', [1, -20, null, -3]],
    [
      ['9007199254740993', '-9223372036854775808', '1'],
      'DT_I8',
      ['9007199254740993', '-9223372036854775808', 1],
    ],
    [['1', '2.50', '.5', '1e5', '1.5E-7'], 'DT_R8', [1, 2.5, 0.5, 1e5, 1.5e-7]],
    [['-0', '1'], 'DT_R8', [0, 1]],
    [['1,234', '5,678,901', '1,23,456'], 'DT_I8', [1234, 5678901, 123456]],
    [['1,234', '0,5'], 'DT_R8', [1.234, 0.5]],
    [['1.234', '1.234,5'], 'DT_R8', [1234, 1234.5]],
    [['1 234,5', '1\u00a0000'], 'DT_R8', [1234.5, 1000]],
    [['TRUE', 'false', ''], 'DT_BOOL', [true, false, null]],
    [
      ['2025-02-28', '2025/3/1', '4 March 2025', 'Mar 5, 2025'],
      'DT_DBDATE',
      ['2025-02-28', '2025-03-01', '2025-03-04', '2025-03-05'],
    ],
    [['03/04/2025', '23/01/2025'], 'DT_DBDATE', ['2025-04-03', '2025-01-23']],
    [['3/4/2025', '1/23/2025'], 'DT_DBDATE', ['2025-03-04', '2025-01-23']],
    [['03.04.2025'], 'DT_DBDATE', ['2025-04-03']],
    [['1/23/2025 1:05 PM', '2025-01-24'], 'DT_DBTIMESTAMP', ['2025-01-23 13:05:00', '2025-01-24 00:00:00']],
    [['2025-01-02T03:04:05.123456'], 'DT_DBTIMESTAMP2,7', ['2025-01-02 03:04:05.123456']],
    [['2025-01-02T03:04:05+0530'], 'DT_DBTIMESTAMPOFFSET,0', ['2025-01-02 03:04:05 +05:30']],
  ])('%j is %s', async (cells, type, values) => {
    const found = await column(cells);
    expect([found.type, found.values.map((value) => (value === 0 ? 0 : value))]).toEqual([type, values]);
  });

  test.each([
    [['5', 'n/a'], /line 3 holds "n\/a".*--null-value/],
    [['1', '007'], /zero/],
    [['+4420'], /sign/],
    [['12E3', '700E10', '5'], /"12E3".*code/],
    [['192.168.100.200'], /code/],
    [['9223372036854775808'], /digits/],
    [['1.5', '9007199254740993'], /line 3/],
    [['0.1234567890123456'], /digits/],
    [['1.5', '1,5'], /line 3/],
    [['2025-02-28', '2025-02-30'], /dates above/],
    [['13/01/2025', '01/13/2025'], /dates above/],
    [['2025-01-02 03:04Z', '2025-01-02 03:04'], /dates above/],
    [['2024.1.5'], /not a number/],
    [['12:30'], /not a number/],
    [['', ' '], /no values/],
  ])('%j stays text', async (cells, why) => {
    expect(await column(cells)).toMatchObject({
      type: 'DT_WSTR',
      values: cells,
      whyText: expect.stringMatching(why),
    });
  });

  test.each([
    [['5', '1,234'], /"1,234" on line 3.*--decimal-separator/, { decimalSeparator: '.' }, [5, 1234]],
    [['1.234'], /--decimal-separator/, { decimalSeparator: ',' }, [1234]],
    [['03/04/2025'], /--date-format/, { dateFormat: 'MM/dd/yyyy' }, ['2025-03-04']],
    [['03/04/2025 10:00'], /--date-format/, { dateFormat: 'dd/mm/yyyy' }, ['2025-04-03 10:00:00']],
    [
      ['23/04/25', '1/2/50'],
      /two digits.*--date-format/,
      { dateFormat: 'dd/MM/yy' },
      ['2025-04-23', '1950-02-01'],
    ],
    [['15-Jan-25'], /two digits/, { dateFormat: 'dd-MMM-yy' }, ['2025-01-15']],
  ])('%j waits for a setting', async (cells, note, settings, values) => {
    expect(await column(cells)).toMatchObject({ values: cells, notes: expect.stringMatching(note) });
    expect((await column(cells, settings)).values).toEqual(values);
  });

  test('a comma-separated file has decimal points', async () => {
    expect((await column(['1.234'], {}, {}, ',')).values).toEqual([1.234]);
  });

  test('the locale settles the order only where the cells do not', async () => {
    expect((await column(['03/04/2025'], {}, { locale: 'en-US' })).values).toEqual(['2025-03-04']);
    expect((await column(['03/04/2025'], {}, { locale: 'en-GB' })).values).toEqual(['2025-04-03']);
    expect((await column(['03/04/2025', '23/04/2025'], {}, { locale: 'en-US' })).values[0]).toBe(
      '2025-04-03',
    );
  });

  test('a pattern of digits alone makes dates of the columns that fit it', async () => {
    const { rows } = await read('d,n\n20250131,20259999\n', { dateFormat: 'yyyyMMdd' });
    expect(rows).toEqual([['2025-01-31', 20259999]]);
  });

  test('nullValues are NULL in every type, and inferTypes turns types off', async () => {
    expect((await column(['1', 'NA', '-999'], { nullValues: ['NA', '-999'] })).values).toEqual([
      1,
      null,
      null,
    ]);
    expect((await column(['x', 'NA', ''], { nullValues: ['NA'] })).values).toEqual(['x', null, '']);
    expect((await column(['1'], { inferTypes: false })).values).toEqual(['1']);
  });
});

describe('declared', () => {
  test.each([
    ['DT_I4', ['007', '+5', '4.6', 'x', '3000000000'], [7, 5, null, null, null], 'error error error'],
    [
      'DT_NUMERIC,20,2',
      ['1.234', '0,5', '1,234', '1.5'],
      ['1234.00', '0.50', null, null],
      'truncation error',
    ],
    ['DT_R8', ['(1,250.50)', '12-'], [-1250.5, -12], ''],
    ['DT_R8', ['1,234', '5'], [null, 5], 'error'],
    ['DT_DBDATE', ['03/04/2025', '23/01/2025', '01/23/2025'], ['2025-04-03', '2025-01-23', null], 'error'],
    [
      'DT_DBDATE',
      ['03/04/2025', '2025-02-30', '2025-02-03 10:00'],
      [null, null, null],
      'error error truncation',
    ],
    ['DT_DBDATE', ['20250131', '15-Jan-25'], ['2025-01-31', null], 'error'],
    ['DT_DBTIMESTAMP', ['10:30'], [null], 'error'],
    ['DT_DBTIME', ['10:30'], ['10:30:00'], ''],
    ['DT_BOOL', ['1', '0', 'maybe'], [true, false, null], 'error'],
    ['DT_WSTR,2', ['ab', 'abc', ''], ['ab', null, ''], 'truncation'],
  ])('%s reads %j', async (type, cells, values, kinds) => {
    const found = await column(cells, { types: { V: type } });
    expect([found.values, found.rejects.map(({ kind }) => kind).join(' ')]).toEqual([values, kinds]);
  });

  test('a reject has the row, and a truncation can be kept', async () => {
    const found = await column(['abc'], { types: { v: 'DT_WSTR,2' } }, { keepTruncated: true });
    expect(found).toMatchObject({
      values: ['ab'],
      rejects: [{ line: 2, column: 'v', fields: ['0', 'abc'] }],
    });
  });
});
