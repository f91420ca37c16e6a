import { expect, test } from 'vitest';
import { sluice } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { dataFlow, destination, fileSource, flatFile, packageOf, task } from '../formats/dtsx/packages.ts';

const COPY = [
  flatFile('In', 'C:\\a.csv', ['a']),
  flatFile('Out', 'C:\\b.csv', ['a']),
  dataFlow([
    fileSource('Read', 'In', ['a']),
    destination('Write', 'FlatFileDestination', 'Read', { a: 'Read.a' }, { connection: 'Out' }),
  ]),
];

test('import writes a flow that runs on the files of --files', async () => {
  const folder = scratch({ 'p.dtsx': packageOf(...COPY), 'data/a.csv': 'a\n1\n' });
  const { code, stdout } = await sluice(folder, [
    'import',
    'p.dtsx',
    '--out',
    'flows/p.sluice.json',
    '--files',
    'data',
  ]);
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/would overwrite:\n {2}Load > Write: data.b\.csv/),
  ]);
  expect((await sluice(folder, ['run', 'flows/p.sluice.json'])).code).toBe(0);
  expect(folder.read('data/b.csv')).toBe('a\r\n1\r\n');
});

test('placeholders are reported, and import still succeeds', async () => {
  const folder = scratch({ 'p.dtsx': packageOf(task('Tell', 'Microsoft.SendMailTask')) });
  const { code, stdout } = await sluice(folder, ['import', 'p.dtsx', '--out', 'p.sluice.json', '--json']);
  expect([code, JSON.parse(stdout).placeholders]).toMatchObject([0, [{ task: 'Tell' }]]);
});

test('only a flow is overwritten', async () => {
  const folder = scratch({
    'p.dtsx': packageOf(...COPY),
    'old.json': '{"sluice":1,"connections":{},"tasks":[]}',
  });
  const { code, stderr } = await sluice(folder, ['import', 'p.dtsx', '--out', 'p.dtsx']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('is not a flow')]);
  expect(folder.read('p.dtsx')).toBe(packageOf(...COPY));
  expect((await sluice(folder, ['import', 'p.dtsx', '--out', 'old.json'])).code).toBe(0);
});
