import { lstatSync, readFileSync, statSync, chmodSync, symlinkSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { csvSource, errorText, flowOf, run, succeed, toCsv } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const INPUT = { 'in.csv': 'id,price\n1,2.50\n' };
const copy = (writeMode, settings) =>
  flowOf([csvSource(), toCsv('Source', { writeMode })], {
    connections: { OutCsv: { type: 'flatFile', path: 'out.csv', ...settings } },
  });

test.each([
  ['create', '', 'id,price\n1,2.50\n'],
  ['create', 'price,id\n', 'price,id\n2.50,1\n'],
  ['replace', 'other\nrows\n', 'id,price\n1,2.50\n'],
  ['append', 'note;PRICE;id\r\nold;9.00;0', 'note;PRICE;id\r\nold;9.00;0\r\n;2.50;1\r\n'],
])('%s onto %j', async (writeMode, before, after) => {
  const files = scratch({ ...INPUT, 'out.csv': before });
  await succeed(files, copy(writeMode));
  expect(files.read('out.csv')).toBe(after);
});

test('create refuses a file that has rows', async () => {
  const files = scratch({ ...INPUT, 'out.csv': 'id,price\n0,1\n' });
  expect(errorText(await run(files, copy()))).toMatch(/already has rows/);
  expect(files.read('out.csv')).toBe('id,price\n0,1\n');
});

test('a path that ends in .gz is compressed, in new folders, and can be appended to', async () => {
  const files = scratch(INPUT);
  await succeed(files, copy('append', { path: 'a/b/out.csv.gz' }));
  await succeed(files, copy('append', { path: 'a/b/out.csv.gz' }));
  expect(String(gunzipSync(readFileSync(files.path('a/b/out.csv.gz'))))).toBe('id,price\n1,2.50\n1,2.50\n');
});

test('a character that the encoding lacks is refused with its line', async () => {
  const files = scratch({ 'in.csv': 'id,s\n1,é\n2,日\n' });
  expect(errorText(await run(files, copy('create', { encoding: 'windows-1252' })))).toMatch(/line 3.*日/i);
  expect(files.list()).toEqual(['in.csv']);
});

test('replacing keeps a link and the rights of a private file', async () => {
  const files = scratch({ ...INPUT, 'real.csv': 'old\n1\n' });
  chmodSync(files.path('real.csv'), 0o600);
  symlinkSync('real.csv', files.path('out.csv'));
  await succeed(files, copy('replace'));
  expect(lstatSync(files.path('out.csv')).isSymbolicLink()).toBe(true);
  expect(statSync(files.path('real.csv')).mode & 0o777).toBe(0o600);
  expect(files.read('real.csv')).toBe(INPUT['in.csv']);
});
