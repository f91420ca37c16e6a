import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { describeFlatFile } from '../../../../src-main/formats/flat-file/index.ts';
import { scratch } from '../../../support/scratch.ts';
import { read } from './read.ts';

const CLEAN = 'id,city,total\n1,Köln,5.5\n2,Oslo,7\n';
const ROWS = [
  [1, 'Köln', 5.5],
  [2, 'Oslo', 7],
];

describe('reads like a clean file', () => {
  test.each([
    [
      'semicolons and decimal commas',
      CLEAN.replaceAll(',', ';').replace('.', ','),
      /semicolons[^]*decimal comma/,
    ],
    ['tabs', CLEAN.replaceAll(',', '\t'), /tabs/],
    ['pipes', CLEAN.replaceAll(',', '|'), /pipes/],
    ['a space after each comma', CLEAN.replaceAll(',', ', '), /and a space/],
    ['a space before each quote', CLEAN.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '), /and a space/],
    [
      'a space after each comma but those before quotes',
      'id, city, total\n1,"Köln", 5.5\n2, Oslo, 7\n',
      /and a space/,
    ],
    ['every field quoted', CLEAN.replace(/[^,\n]+/g, '"$&"'), /^$/],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n'), /^$/],
    ['CR', CLEAN.replaceAll('\n', '\r'), /^$/],
    ['mixed line ends', 'id,city,total\r\n1,Köln,5.5\r2,Oslo,7\n', /^$/],
    ['no final line end', CLEAN.trimEnd(), /^$/],
    ['a UTF-8 mark', `\ufeff"id"${CLEAN.slice(2)}`, /^$/],
    ['UTF-16LE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), /utf-16le/],
    ['UTF-16BE', Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(), /utf-16be/],
    ['gzip', gzipSync(CLEAN), /gzip/],
    ['a sep= line', `sep=^\n${CLEAN.replaceAll(',', '^')}`, /sep=/],
    ['a title', `Sales report\n\n${CLEAN}`, /Skipped 2 lines.*Sales report.*--skip-rows/],
    ['a padded title', `Sales,,\n,,\n2024,,\n${CLEAN}`, /Skipped 3 lines/],
    ['a title with commas', `Sales, by city, 2024, draft\n\n${CLEAN}`, /Skipped 2 lines/],
    ['a title as wide as the table', `Sales, by city, draft\n\n${CLEAN}`, /Skipped 2 lines/],
    ['a title with quotes', `"Best" sales\n${CLEAN}`, /Skipped 1 line/],
    [
      'a title with a comma over semicolons',
      `Sales, 2024\n${CLEAN.replaceAll(',', ';').replace('.', ',')}`,
      /Skipped/,
    ],
    ['export lines', `Exported,2025-01-31\nRows,2\n${CLEAN}`, /Skipped 2 lines/],
    ['comments', `# one\n# a, b, c\n${CLEAN}`, /Skipped 2 lines/],
    ['empty rows', 'id,city,total\n\n1,Köln,5.5\n,,\n  \n"","",""\n2,Oslo,7\n\n', /Empty rows/],
    ['trailing separators', CLEAN.replaceAll('\n', ',\n'), /empty fields/],
    ['trailing separators on the rows alone', 'id,city,total\n1,Köln,5.5,\n2,Oslo,7,\n', /empty fields/],
    ['a trailing separator on the header alone', CLEAN.replace('\n', ',\n'), /empty fields/],
    ['padded names', CLEAN.replace('id,city', ' id ,city '), /^$/],
    ['an old end-of-file mark', `${CLEAN}\x1a`, /Empty rows/],
  ])('%s', async (_, content, notes) => {
    const file = await read(content);
    expect(file).toMatchObject({ names: ['id', 'city', 'total'], rows: ROWS, rejects: [] });
    expect(file.notes).toMatch(notes);
    expect((await read(content, file.layout.detected)).rows).toEqual(ROWS);
  });
});

describe('fields', () => {
  test('keep their quoted line breaks, doubled quotes and stray quotes', async () => {
    const file = await read('a,b\r\n"x\r\ny\nz\r",6" pipe\r\n\r\n"say ""hi""", kept \r\n');
    expect(file.rows).toEqual([
      ['x\r\ny\nz\r', '6" pipe'],
      ['say "hi"', ' kept '],
    ]);
    expect(file.lines).toEqual([2, 7]);
  });

  test('after a space keep what is inside their quotes', async () => {
    expect((await read('a, b\n1, " x, ""y"", z"\n2,\n')).texts).toEqual([
      ['1', ' x, "y", z'],
      ['2', ''],
    ]);
  });

  test('may hold another delimiter', async () => {
    expect((await read('id,tags\n1,a;b\n2,c;d\n')).names).toEqual(['id', 'tags']);
    expect((await read('id,tags\n1,a;b\n2,c;d,e\n3,f;g\n4,x;y,z\n')).names).toEqual(['id', 'tags']);
    expect((await read('Name, full;Price, EUR\nDoe, J;1,5\n')).rows).toEqual([['Doe, J', 1.5]]);
  });

  test('follow the settings', async () => {
    expect((await read('a::b\n"1::2\n', { delimiter: '::', quote: '' })).texts).toEqual([['"1', '2']]);
    expect((await read("a,b\n'1,2',3\n", { quote: "'" })).texts).toEqual([['1,2', '3']]);
    expect((await read('a, b\n1, x\n', { delimiter: ',' })).texts).toEqual([['1', ' x']]);
    expect((await read(Buffer.from('p\n\x8012\n', 'latin1'), { encoding: 'cp1252' })).rows).toEqual([
      ['€12'],
    ]);
  });

  test.each([
    ['name\nSmith, John\nDoe, Jane\n', ['Smith, John', 'Doe, Jane']],
    ['name\nBob\nSmith,John\nAl\n', ['Bob', 'Smith,John', 'Al']],
    ['price\n12,5\n0,75\n', [12.5, 0.75]],
    ['n\n1\n\n3\n""\n', [1, 3, null]],
  ])('of the one column in %j', async (content, values) => {
    expect((await read(content)).rows.flat()).toEqual(values);
  });

  test('may have fixed widths', async () => {
    expect((await read('id name  \n1  Zoë😀x \n 22Al\n', { widths: [3, 6] })).rows).toEqual([
      [1, 'Zoë😀x'],
      [22, 'Al'],
    ]);
    const ragged = await read('1 a "long", tail\n2 \n', {
      widths: [2],
      raggedRight: true,
      header: false,
      columnNames: ['n', 't'],
    });
    expect(ragged.rows).toEqual([
      [1, 'a "long", tail'],
      [2, ''],
    ]);
    const { rejects } = await read('a b c \n1 2 3 4\n1\n', { widths: [2, 2, 2] });
    expect(rejects.map(({ line }) => line)).toEqual([2, 3]);
  });
});

describe('refuses', () => {
  const late = (tail) =>
    Buffer.concat([Buffer.from(`a,b\n${'1,x\r\n'.repeat(70_000)}`), Buffer.from(tail, 'latin1')]);

  test.each([
    ['an empty file', '', {}, /empty/],
    ['a file of blank lines', '\ufeff\n \n', {}, /empty/],
    ['SQLite', 'SQLite format 3\0\x10', {}, /SQLite/],
    ['a workbook', 'PK\x03\x04\x14\0', {}, /Excel/],
    ['JSON', '[{"a": 1, "b": 2}]', {}, /JSON/],
    ['HTML', '<!DOCTYPE html>\n<p>a,b', {}, /HTML/],
    ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le'), {}, /utf-16le/],
    ['a cut gzip file', gzipSync(late('')).subarray(0, 300), {}, /gzip/],
    ['undecodable bytes', late('2,\xe9\n'), {}, /Line 70002 .*--encoding/],
    [
      'undecodable bytes in another encoding',
      late('2,\x81\n'),
      { encoding: 'shift_jis' },
      /Line 70002 .*shift_jis/,
    ],
    ['an unknown encoding', CLEAN, { encoding: 'klingon' }, /klingon.*--encoding/],
    ['an unclosed quote', 'a,b\n1,"x\ny"\n2,"b\n3,c\n', {}, /line 4 is never closed/],
    ['an unclosed quote in the header', 'a,"b\n1,2\n', {}, /line 1 is never closed/],
    ['a quote that another row closes', 'a,b\n1,"x\n2,y\n3,"z"\n', {}, /line 2 is not closed/],
    ['a type for no column', CLEAN, { types: { totl: 'DT_I8' } }, /Did you mean "total"/],
    ['too few names', CLEAN, { columnNames: ['a', 'b'] }, /2 names.*3 columns/],
    ['a pattern with no year', CLEAN, { dateFormat: 'dd/MM' }, /--date-format/],
    ['too many columns', `${'c,'.repeat(2000)}c\n`, {}, /limit is 2,000/],
    ['a row of millions of fields', `a,b\n${'1,2\n'.repeat(30)}${','.repeat(5e6)}\n`, {}, /limit is 2,000/],
    ['skipping every line', CLEAN, { skipRows: 9 }, /--skip-rows/],
    ['a quote as the delimiter', CLEAN, { delimiter: '"' }, /must differ/],
  ])('%s', async (_, content, settings, message) => {
    await expect(read(content, settings)).rejects.toThrow(message);
  });

  test('a missing file and a folder', async () => {
    const { path, folder } = scratch();
    await expect(describeFlatFile(path('none.csv'), {})).rejects.toThrow(/no such file/);
    await expect(describeFlatFile(folder, {})).rejects.toThrow(/folder/);
  });

  test.each([
    ['in quotes', `a,b\n${'1,2\n'.repeat(30)}3,"`, `${'x'.repeat(999)}\n`, 32],
    ['with no line end', `a,b\n${'1,2\n'.repeat(30)}3,`, 'é'.repeat(500), 32],
    ['at the start', '', 'x'.repeat(1000), 1],
  ])('a row past the limit, %s', { timeout: 30_000 }, async (_, head, filler, line) => {
    const content = Buffer.concat([Buffer.from(head), Buffer.alloc(70e6, filler)]);
    await expect(read(content)).rejects.toThrow(new RegExp(`line ${line} .*limit of 64 MB`));
  });
});

describe('malformed rows', () => {
  test('are rejected with all that they held, and are no evidence of type', async () => {
    const file = await read('id,n\n1,5\n2,nut,m6\nTotal\n4,6,\n5,7\n');
    expect(file.types).toEqual(['DT_I8', 'DT_I8']);
    expect(file.rejects).toMatchObject([
      {
        line: 3,
        position: 1,
        fields: ['2', 'nut', 'm6'],
        message: expect.stringMatching(/3 fields where 2/),
      },
      { line: 4, position: 2, fields: ['Total'], message: expect.stringMatching(/--pad-short-rows/) },
      { line: 5, position: 3, fields: ['4', '6', ''] },
    ]);
  });

  test('do not include a row of totals, which gets a note', async () => {
    const file = await read('region,n\nEU,5\nUS,6\nTotal,11\n');
    expect([file.rows.length, file.notes]).toEqual([
      3,
      expect.stringMatching(/Line 4 looks like a row of totals/),
    ]);
  });

  test('are padded by choice', async () => {
    const file = await read('a,b\n1\n2,3\n', { padShortRows: true });
    expect(file).toMatchObject({
      rejects: [],
      rows: [
        [1, null],
        [2, 3],
      ],
    });
  });

  test('do not include one that fills an unnamed column late', async () => {
    const file = await read(`a,b,\n${'1,2,\n'.repeat(200)}3,4,late\n`, {}, { sampleBytes: 64 });
    expect(file).toMatchObject({ names: ['a', 'b', 'Column3'], rejects: [], restarted: true });
    expect(file.rows.at(-1)).toEqual([3, 4, 'late']);
  });
});
