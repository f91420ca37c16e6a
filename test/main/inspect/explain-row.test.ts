import { describe, expect, it } from 'vitest';
import { describeFile } from '../../../src-main/inspect/data-file.ts';
import { explainRow } from '../../../src-main/inspect/explain-row.ts';
import { previewRows } from '../../../src-main/inspect/preview-rows.ts';
import { csvSource, errorsOf, output, split, tableSource } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { manyLines, QUOTES, tapOf } from './tapping.ts';

const CASES = { Cheap: 'Price < 15 && Ticker != "X"', Amd: 'Ticker == "AMD"', Dear: 'Price > 40' };
const explain = (files, components, outlet, index, more = {}) =>
  explainRow(tapOf(files, components, outlet, { index, ...more }));

describe('a preview', () => {
  it('gives the rows of an output, and says whether they are all', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const page = await previewRows(tapOf(files, [csvSource(), split(CASES)], output('Split', 'Amd')));
    expect(page).toMatchObject({
      isComplete: true,
      rows: [
        ['AMD', null, 'd'],
        ['AMD', '60', 'f'],
      ],
    });
  });

  it('reads on to rows that lie deep in a file, and stops once it has enough', async () => {
    const files = scratch({ 'in.csv': manyLines('Id,Kind', (index) => `${index},kind`) });
    const page = await previewRows(
      tapOf(files, [csvSource(), split({ Late: 'Id >= 50000' })], output('Split', 'Late')),
    );
    expect([page.isComplete, page.rows.length, page.rows[0][0]]).toEqual([false, 200, '50000']);
  });

  it('names the line of a row that cannot be read', async () => {
    const files = scratch({ 'in.csv': 'A,B\n1,2\n3,4\n5\n6,7\n' });
    await expect(previewRows(tapOf(files, [csvSource()], 'Source'))).rejects.toThrow(/Source: Line 4/);
  });
});

describe('why a row is here', () => {
  it('gives its source line, and each condition with the value of every part', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const { source, steps, row } = await explain(
      files,
      [csvSource(), split(CASES)],
      output('Split', 'Amd'),
      1,
    );
    expect(source).toMatchObject({ unit: 'line', number: 8, text: 'AMD,60,f' });
    expect(row.rows).toEqual([['AMD', '60', 'f']]);
    expect(steps[1].output).toBe('Amd');
    expect(steps[1].cases.map(({ result, isReached }) => [result, isReached])).toEqual([
      ['false', true],
      ['true', true],
      ['true', false],
    ]);
    expect(
      steps[1].cases[0].parts.map(({ depth, text, state, result }) => [
        depth,
        text,
        state === 'value' ? result : state,
      ]),
    ).toEqual([
      [0, CASES.Cheap, 'False'],
      [1, 'Price < 15', 'False'],
      [2, 'Price', '60'],
      [1, 'Ticker != "X"', 'skipped'],
    ]);
  });

  it('shows the NULL or the error that redirected a row', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const components = [
      csvSource(),
      split({ A: '6 / (Price - 20) > 9', B: 'TRUE' }, { onNull: 'redirect', onError: 'redirect' }),
    ];
    const verdicts = async (index) =>
      (await explain(files, components, errorsOf('Split'), index)).steps[1].cases.map(
        ({ result, isReached }) => isReached && result,
      );
    expect([await verdicts(0), await verdicts(1)]).toEqual([
      ['fault', false],
      ['null', false],
    ]);
  });

  it('follows each row through derived columns and the right input of a union', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const components = [
      csvSource(),
      split(CASES, { match: 'all' }),
      {
        name: 'Derive',
        type: 'derivedColumn',
        from: output('Split', 'Dear'),
        columns: [{ name: 'Price', replace: true, expression: 'Price + 1' }],
      },
      { name: 'Union', type: 'unionAll', from: [output('Split', 'Amd'), 'Derive'] },
    ];
    const ways = [];
    for (const index of [0, 1, 2, 3, 4]) {
      const { source, steps, row } = await explain(files, components, 'Union', index);
      ways.push([source.number, steps[1].output, row.rows[0][1], steps[2].derived?.[0].parts[1].result]);
    }
    expect(ways).toEqual([
      [2, 'Amd', '10', undefined],
      [5, 'Amd', null, undefined],
      [6, 'Dear', '51', '50'],
      [8, 'Amd', '60', undefined],
      [8, 'Dear', '61', '60'],
    ]);
  });

  it('goes back no further than a sort', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const components = [
      csvSource(),
      { name: 'Sort', type: 'sort', from: 'Source', keys: [{ column: 'Note', descending: true }] },
      split(CASES, { from: 'Sort' }),
    ];
    const { source, steps, row } = await explain(files, components, output('Split', 'Amd'), 0);
    expect([source, steps.map(({ component }) => component), row.rows[0][2]]).toEqual([
      undefined,
      ['Sort', 'Split'],
      'f',
    ]);
  });

  it('finds a row of a table in a later batch', async () => {
    const files = scratch();
    files.script(
      'in.db',
      'CREATE TABLE t AS WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c WHERE n < 60000) SELECT n FROM c',
    );
    const { source, row } = await explain(
      files,
      [tableSource('t'), split({ Even: 'n % 2 == 0' })],
      output('Split', 'Even'),
      24_999,
    );
    expect([source.unit, source.number, row.rows]).toEqual(['row', 50_000, [['50000']]]);
  });

  it('routes by the types of every row, as a run does', async () => {
    const files = scratch({ 'in.csv': `${manyLines('Id,Qty', (index) => `${index},3`)}60000,2.0\n` });
    const components = [csvSource(), split({ Halved: 'Qty / 2 == 1' })];
    const { source } = await explain(files, components, output('Split', 'Halved'), 0, { settleTypes: true });
    expect(source.number).toBe(60_002);
  });

  it('refuses a row that is not the one shown, or is gone', async () => {
    const files = scratch({ 'in.csv': 'Name,Price\na,1.50\n' });
    const ask = (index, shown) => explain(files, [csvSource()], 'Source', index, { shown });
    expect((await ask(0, ['a', '1.50'])).source.number).toBe(2);
    await expect(ask(0, ['b', '1.50'])).rejects.toThrow(/has changed/);
    await expect(ask(1)).rejects.toThrow(/has changed/);
  });

  it('goes through a lookup, and stops at a join and an aggregate', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    files.script(
      'in.db',
      "CREATE TABLE firms (Code TEXT, Firm TEXT); INSERT INTO firms VALUES ('MSFT', 'M'), ('INTC', 'I')",
    );
    const components = [
      csvSource(),
      tableSource('firms', { name: 'Firms' }),
      {
        name: 'Lookup',
        type: 'lookup',
        from: 'Source',
        connection: 'In',
        table: 'firms',
        keys: [{ column: 'Ticker', reference: 'Code' }],
        columns: [{ reference: 'Firm' }],
        onNoMatch: 'noMatch',
      },
      { name: 'Join', type: 'join', from: ['Source', 'Firms'], keys: [{ left: 'Ticker', right: 'Code' }] },
      { name: 'Sum', type: 'aggregate', from: 'Source', groupBy: ['Ticker'] },
    ];
    const wayTo = async (outlet) => {
      const { source, steps } = await explain(files, components, outlet, 1);
      return [source?.number, ...steps.map(({ component }) => component)];
    };
    expect(await wayTo('Lookup')).toEqual([6, 'Source', 'Lookup']);
    expect(await wayTo(output('Lookup', 'No Match'))).toEqual([3, 'Source', 'Lookup']);
    expect([await wayTo('Join'), await wayTo('Sum')]).toEqual([
      [undefined, 'Join'],
      [undefined, 'Sum'],
    ]);
  });
});

it('suggests places beside a file that overwrite nothing', () => {
  const files = scratch({ 'in.csv': QUOTES, 'in-output.db': '', 'in-output/Default.csv': '' });
  expect(describeFile(files.path('in.csv'))).toEqual({
    type: 'flatFile',
    name: 'in',
    targets: {
      sqlite: files.path('in-output-2.db'),
      folder: files.path('in-output-2'),
      excel: files.path('in-output.xlsx'),
    },
  });
});
