import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellReader } from '../../../../src-main/formats/cells/cell-reader.ts';
import { NO_EVIDENCE, witness } from '../../../../src-main/formats/cells/evidence.ts';
import { readingOf } from '../../../../src-main/formats/cells/reading.ts';
import {
  countLines,
  createRowEncoder,
  cutBlocks,
  describeFlatFile,
} from '../../../../src-main/formats/flat-file/index.ts';
import { plainRows } from '../../../../src-main/formats/flat-file/plain-rows.ts';
import { parsedRows } from '../../../../src-main/formats/flat-file/split-rows.ts';
import { batchOf, rowsFrom, vectorOf } from '../../../../src-shared/data/batch.ts';
import { toJsonValue } from '../../../../src-shared/data/format.ts';
import { formatType, parseType, TEXT } from '../../../../src-shared/data/types.ts';
import { scratch } from '../../../support/scratch.ts';
import { readPath } from './read.ts';

const textOf = (units, maxLength) => fc.string({ unit: fc.constantFrom(...units), maxLength, size: 'max' });
const awkward = textOf(
  ['a', '1', ' ', '\t', ',', ';', '"', '\n', '\r', '\r\n', 'é', '😀', 'sep=', '\ufeff', '#'],
  4,
);
const tableOf = (cell) =>
  fc
    .integer({ min: 1, max: 3 })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1 }));

function encodeTable(types, rows, settings) {
  const encoder = createRowEncoder(
    types.map((type, index) => ({ name: `c${index}`, type })),
    settings,
  );
  const vectors = types.map((_, index) => vectorOf(rows.map((row) => row[index])));
  return Buffer.concat([
    encoder.byteOrderMark,
    encoder.header,
    encoder.encode(batchOf(vectors, rows.length, rowsFrom(1))),
  ]);
}

function outcomeOf(reading) {
  return reading.then(
    ({ names, types, rows, lines, rejects }) => ({
      names,
      types,
      rows,
      lines,
      rejects: rejects.map(({ line, fields }) => [line, fields]),
    }),
    (error) => error.message,
  );
}

test('a file cut into blocks at any byte gives the same rows', async () => {
  const { write } = scratch();
  const field = fc.oneof(
    awkward.map((text) => `"${text.replaceAll('"', '""')}"`),
    textOf(['a', 'é', ' ', 'x"'], 3),
  );
  const line = fc.tuple(fc.array(field, { maxLength: 3 }), fc.constantFrom('\n', '\r', '\r\n'));
  const body = fc.oneof(
    fc.array(line).map((lines) => lines.map(([fields, end]) => fields.join() + end).join('')),
    awkward,
  );
  await fc.assert(
    fc.asyncProperty(
      body,
      fc.integer({ min: 1, max: 40 }),
      fc.constantFrom('utf8', 'utf16le'),
      fc.constantFrom(',', ', '),
      async (text, blockBytes, encoding, delimiter) => {
        const path = write('in.csv', Buffer.from(`\ufeffa,b\n${text}`, encoding));
        const settings = { delimiter, header: true, skipRows: 0 };
        const whole = await outcomeOf(readPath(path, settings));
        expect(await outcomeOf(readPath(path, settings, { blockBytes, sampleBytes: blockBytes }))).toEqual(
          whole,
        );
        if (typeof whole === 'string') return;
        const blocks = await Array.fromAsync(
          cutBlocks(path, await describeFlatFile(path, settings), { blockBytes }),
        );
        expect(blocks.reduce((sum, block) => sum + countLines(block), 0)).toBe(
          text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g)?.length ?? 0,
        );
      },
    ),
    { numRuns: 300 },
  );
});

test('a row longer than many blocks is gathered whole', async () => {
  const long = 'é ""\n'.repeat(300_000);
  const path = scratch().write('in.csv', `a,b\n1,"${long}"\n${'2,x\n'.repeat(3)}`);
  const { rows, lines } = await readPath(path, {}, { blockBytes: 50_000 });
  expect([rows[0][1] === long.replaceAll('""', '"'), lines]).toEqual([true, [2, 300_003, 300_004, 300_005]]);
});

test('the shortcut for blocks with no quote equals papaparse', async () => {
  const view = ({ size, lineCount, lines, misshapen, original, column }, width) => ({
    lineCount,
    misshapen,
    places: [lines, original.starts, original.ends].map((each) => each.slice(0, size)),
    cells: Array.from({ length: width }, (_, index) => column(index).texts()),
  });
  const cell = textOf([...'aa11  \té€😀\ufeff'], 3);
  const end = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom('\n', '\r\n', '\n\n') },
    fc.constantFrom('\r', ',\n'),
  );
  let taken = 0;
  await fc.assert(
    fc.property(
      tableOf(cell),
      fc.oneof(fc.constantFrom(['\n'], ['\r\n']), fc.array(end, { minLength: 1 })),
      fc.constantFrom(',', '\t', ''),
      (table, ends, delimiter) => {
        const text = table.map((row, index) => row.join(delimiter) + ends[index % ends.length]).join('');
        const bytes = new TextEncoder().encode(text);
        const columnCount = delimiter === '' ? 1 : table[0].length;
        const dialect = { delimiter, quote: '"', isSpaced: false };
        const quick = plainRows(bytes, text, dialect, columnCount);
        if (!quick) return;
        taken++;
        const layout = { dialect, shape: { columnCount, mostFields: columnCount } };
        expect(view(quick, columnCount)).toEqual(
          view(parsedRows({ bytes, isLast: true }, text, layout, 1), columnCount),
        );
      },
    ),
    { numRuns: 2000 },
  );
  expect(taken).toBeGreaterThan(300);
});

test('writing and then reading returns every text, and so does a copy of that', async () => {
  const { write } = scratch();
  const dialect = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', ', ', '||'),
    lineEnd: fc.constantFrom('\n', '\r\n'),
    encoding: fc.constantFrom('utf-8', 'utf-16le'),
    header: fc.boolean(),
    inferTypes: fc.constant(false),
  });
  await fc.assert(
    fc.asyncProperty(tableOf(awkward), dialect, async (rows, settings) => {
      const bytes = encodeTable(
        rows[0].map(() => TEXT),
        rows,
        settings,
      );
      const columnNames = settings.header ? undefined : rows[0].map((_, index) => `c${index}`);
      const file = await readPath(write('out.csv', bytes), { ...settings, columnNames });
      expect(file.rows).toEqual(rows);
      const copier = createRowEncoder(file.layout.columns, settings);
      const copy = Buffer.concat([
        copier.byteOrderMark,
        copier.header,
        ...file.blocks.map(({ batch }) => copier.encode(batch)),
      ]);
      expect(copy).toEqual(bytes);
    }),
    { numRuns: 400 },
  );
});

test('writing and then reading returns every typed value', async () => {
  const { write } = scratch();
  const columns = {
    DT_I8: fc.maxSafeInteger(),
    DT_R8: fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
    'DT_NUMERIC,15,3': fc.integer(),
    DT_BOOL: fc.boolean(),
    DT_DBDATE: fc.integer({ min: -700_000, max: 2_900_000 }),
    DT_DBTIMESTAMP: fc.integer({ min: -6e12, max: 2e14 }),
  };
  const types = Object.keys(columns).map(parseType);
  const declared = Object.fromEntries(Object.keys(columns).map((type, index) => [`c${index}`, type]));
  const table = fc.array(fc.tuple(...Object.values(columns).map((values) => fc.option(values))));
  const style = fc.constantFrom(
    {},
    { decimalSeparator: ',', dateFormat: 'MM/dd/yyyy', nullValues: ['NULL'] },
  );
  await fc.assert(
    fc.asyncProperty(table, style, async (rows, settings) => {
      const file = await readPath(write('out.csv', encodeTable(types, rows, settings)), {
        ...settings,
        types: declared,
      });
      expect(file.rows).toEqual(
        rows.map((row) => row.map((value, index) => toJsonValue(value, types[index]))),
      );
    }),
  );
});

test('a sample, with a restart if need be, equals reading every cell the slow way', async () => {
  const { write } = scratch();
  const families = [
    [
      '1',
      '-20',
      '0',
      '1.5',
      '1.234',
      '0.125',
      '1234.567',
      '-0',
      '1e5',
      '1e-5',
      '9007199254740993',
      '007',
      '1.',
      '-',
    ],
    ['1', '1,234', '1.234', '1,5', '1.234.567', '1,234,567', '1 234', '100.100.100.100', ' 2 '],
    [
      '2025-01-02',
      '03/04/2025',
      '23/04/2025',
      '04/23/2025',
      '1/1/2025',
      '03.04.2025',
      '1700-01-01',
      '2025-02-30',
      '3/4/25',
    ],
    [
      '2025-01-02',
      '2025-01-02 10:00',
      '2025-01-02T10:00:01.250',
      '2025-01-02 10:00:00.1234',
      '3/4/2025 23:59:59',
      '13.4.2025 24:00',
      '2025-01-02 10:00Z',
    ],
    [
      '1,234.5',
      '-12,345,678.25',
      '1,23',
      '1,2345.6',
      '0,123',
      ',123',
      '1234,567',
      '1,234,56',
      '1.2,345',
      '1.234,56',
      '7',
    ],
    [
      '2025-01-02T10:00Z',
      '2025-01-02 00:00:01+05:30',
      '2025-01-02T10:00:00.250-08:00',
      '23/1/2025 10:00-00:00',
      '2025-01-02 10:00 +01:00',
      '2025-01-02T10:00+15:00',
      '2025-01-02+01:00',
      '2025-01-02T10:00:00',
    ],
    ['true', 'False', 'x', '1'],
  ];
  const cells = fc
    .constantFrom(...families)
    .chain((family) => fc.subarray(family, { minLength: 1, maxLength: 3 }))
    .chain((few) =>
      fc.array(fc.tuple(fc.constantFrom('', ...few), fc.constantFrom(1, 1, 25)), {
        minLength: 1,
        maxLength: 6,
      }),
    )
    .map((runs) => runs.flatMap(([cell, times]) => Array(times).fill(cell)));
  const declaredType = fc.constantFrom(
    undefined,
    undefined,
    undefined,
    'DT_R8',
    'DT_I8',
    'DT_NUMERIC,7,2',
    'DT_DBDATE',
    'DT_DBTIMESTAMP',
  );
  await fc.assert(
    fc.asyncProperty(
      cells,
      fc.constantFrom(',', ';'),
      fc.integer({ min: 8, max: 300 }),
      declaredType,
      async (texts, delimiter, size, spelled) => {
        const lines = texts.map((text) => `k${delimiter}${text.includes(delimiter) ? `"${text}"` : text}\n`);
        const path = write('in.csv', `k${delimiter}v\n${lines.join('')}`);
        const settings = { delimiter, types: spelled && { v: spelled } };
        const file = await readPath(path, settings, { sampleBytes: size, blockBytes: 400 - size });

        const rules = { favoursPoint: delimiter === ',' };
        const declared = spelled && parseType(spelled);
        const reading = readingOf(texts.reduce(witness(rules, declared), NO_EVIDENCE), rules, declared);
        const values = texts
          .map(cellReader(reading, rules))
          .map((value) => (declared && value instanceof Error ? null : value));
        expect(file.types[1]).toBe(formatType(reading.type));
        expect(file.rows.map((row) => row[1])).toEqual(
          values.map((value) => toJsonValue(value, reading.type)),
        );
      },
    ),
    { numRuns: 800 },
  );
});

test('decimals read from offsets are the nearest doubles', async () => {
  const decimals = (
    await fc.sample(fc.tuple(fc.integer({ min: 0, max: 1e15 - 1 }), fc.integer({ min: 1, max: 14 })), 2000)
  ).map(([units, scale]) =>
    String(units)
      .padStart(scale + 1, '0')
      .replace(new RegExp(`\\d{${scale}}$`), '.$&'),
  );
  const { rows } = await readPath(scratch().write('in.csv', `v\n${decimals.join('\n')}\n`));
  expect(rows.flat()).toEqual(decimals.map(Number));
});
