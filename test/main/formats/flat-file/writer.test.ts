import { expect, test } from 'vitest';
import { createRowEncoder, needsValues } from '../../../../src-main/formats/flat-file/index.ts';
import { batchOf, rowsFrom, vectorOf } from '../../../../src-shared/data/batch.ts';
import { DATE, DOUBLE, TEXT, TIMESTAMP } from '../../../../src-shared/data/types.ts';
import { read } from './read.ts';

function write(types, vectors, settings = {}) {
  const encoder = createRowEncoder(
    types.map((type, index) => ({ name: 'abc'[index], type })),
    settings,
  );
  const rows = encoder.encode(batchOf(vectors, vectors[0].values().length, rowsFrom(1)));
  return Buffer.concat([encoder.byteOrderMark, encoder.header, rows]);
}

async function rewrite(content, settings, select = (rows) => rows) {
  const { layout, blocks } = await read(content);
  const [{ batch }] = blocks;
  return Buffer.from(
    createRowEncoder(layout.columns, settings).encode({ ...batch, rows: select(batch.rows) }),
  ).toString();
}

test('keeps the spelling of a text file', async () => {
  const content = 'n,d\r\n1.50,23/01/2025\r\n"2",3/2/2025\n\n3,\r\n';
  expect(await rewrite(content, {})).toBe('1.50,23/01/2025\n"2",3/2/2025\n3,\n');
  expect(await rewrite(content, { delimiter: ';', lineEnd: '\r\n' })).toBe(
    '1.50;23/01/2025\r\n2;3/2/2025\r\n3;\r\n',
  );
  expect(await rewrite(content, {}, (rows) => rows.filter((row) => row !== 1))).toBe('1.50,23/01/2025\n3,\n');
  expect(await rewrite('a,b,\n1,2,\n3,4\n5,6,\n', {})).toBe('1,2\n3,4\n5,6\n');
});

test("spells values in the destination's own way", async () => {
  const settings = { delimiter: ';', decimalSeparator: ',', dateFormat: 'd MMM yyyy', nullValues: ['NA'] };
  expect(await rewrite('n,d\n1.50,23/01/2025\n2,\n', settings)).toBe('1,5;23 Jan 2025\n2;NA\n');
  const evening = [vectorOf([86_400_000 + 13.5 * 3_600_000])];
  expect(`${write([TIMESTAMP], evening, { dateFormat: 'M/d/yy h:mm tt' })}`).toBe('a\n1/2/70 1:30 PM\n');
  expect(`${write([TIMESTAMP], evening, { dateFormat: 'dd.MM.yyyy' })}`).toBe('a\n02.01.1970 13:30:00\n');
  expect([DATE, DOUBLE, TEXT].map((type) => needsValues({ type }, { dateFormat: 'yyyyMMdd' }))).toEqual([
    true,
    false,
    true,
  ]);
});

test('writes what is left of a rejected cell, and not its spelling', async () => {
  const types = { n: 'DT_I4', t: 'DT_WSTR,2' };
  const { layout, blocks } = await read('n,t\n007,ab\nx,abc\n', { types }, { keepTruncated: true });
  expect(`${Buffer.from(createRowEncoder(layout.columns, {}).encode(blocks[0].batch))}`).toBe(
    '007,ab\n,ab\n',
  );
});

test('writes stored cells exactly', () => {
  const stored = [2n ** 63n - 1n, 5, 'five', Uint8Array.of(10, 255)];
  const vector = { values: () => stored.map(() => null), stored: () => stored };
  expect(`${write([DOUBLE], [vector], { header: false })}`).toBe('9223372036854775807\n5.0\nfive\n0AFF\n');
});

test('pads to fixed widths', () => {
  const vectors = [vectorOf(['😀', null]), vectorOf(['x,"y', 'z'])];
  expect(`${write([TEXT, TEXT], vectors, { widths: [2], raggedRight: true })}`).toBe('a b\n😀 x,"y\n  z\n');
});

test.each([
  ['Ж', { encoding: 'windows-1252' }, /row 2, column "a".*windows-1252 has no "Ж".*--encoding/],
  ['\ud800', {}, /row 2.*utf-8 has no/],
  ['wide', { widths: [3] }, /row 2.*width is 3/],
  ['a\nb', { widths: [3] }, /line break/],
  ['a,b', { quote: '' }, /row 2.*--quote/],
  ['x', { widths: [1, 1] }, /2 columns/],
])('refuses %j with %j', (text, settings, message) => {
  expect(() => write([TEXT], [vectorOf(['ok', text])], settings)).toThrow(message);
});

test.each(['utf-16le', 'utf-16be', 'shift_jis', 'gb18030'])('writes %s', async (encoding) => {
  const bytes = write([TEXT], [vectorOf(['表'])], { encoding });
  expect((await read(bytes, encoding.startsWith('utf') ? {} : { encoding })).rows).toEqual([['表']]);
});
