import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { nameColumns } from '../cells/column-names.ts';
import { setting, type CellRules } from '../cells/rules.ts';
import { declaredTypes, spellingNotes, surveyColumn, type ColumnSurvey } from '../cells/survey.ts';
import { blankedAt } from '../cells/text-cells.ts';
import { fillsSpareField } from './block-parser.ts';
import { cutBlocks, joinBlocks } from './blocks.ts';
import { inspectStorage } from './file-text.ts';
import { findTable, type Table } from './find-table.ts';
import { spelledDelimiter, type FlatFileLayout, type RowLayout } from './layout.ts';
import { rowNotes } from './row-notes.ts';
import { splitRows } from './split-rows.ts';

interface DescribeOptions {
  /** Reads every row, and not just a sample. */
  readonly whole?: boolean;
  readonly locale?: string;
  readonly signal?: AbortSignal;
  readonly sampleBytes?: number;
}

interface Findings {
  readonly settled: boolean;
  readonly remarks: ReadonlySet<string>;
  /** A row fills a field past the columns, so there are more of them. */
  readonly needsWidening?: boolean;
}

const SAMPLE_BYTES = 256 * 1024;
const DELIMITER_NAMES: Partial<Record<string, string>> = {
  ',': 'commas',
  ';': 'semicolons',
  '\t': 'tabs',
  '|': 'pipes',
};

async function surveyRows(
  path: string,
  table: Table,
  surveys: readonly ColumnSurvey[],
  options: DescribeOptions,
): Promise<Findings> {
  const { layout, mostColumns } = table;
  const { whole, signal, sampleBytes = SAMPLE_BYTES } = options;
  let line = layout.firstDataLine;
  let rest: Uint8Array | undefined;
  const remarks = new Set<string>();
  for await (const cut of cutBlocks(path, layout, { blockBytes: sampleBytes })) {
    signal?.throwIfAborted();
    const block = rest ? joinBlocks(rest, cut) : cut;
    const rows = splitRows(block, layout, line);
    if (rows.misshapen.some(({ fields }) => fillsSpareField(fields, layout.shape, mostColumns))) {
      return { settled: false, remarks, needsWidening: true };
    }
    const misshapen = rows.misshapen.map(({ position }) => position);
    surveys.forEach((survey, index) => {
      if (survey.isOpen())
        survey.add(blankedAt(rows.column(index), misshapen), (at) => `line ${line + rows.lines[at]}`);
    });
    for (const note of rowNotes(rows, block.isLast, line)) remarks.add(note);
    line += rows.lineCount;
    rest = rows.rest;
    const isEnough = !whole && rows.size > 0 && !surveys.some((survey) => survey.isInDoubt());
    if (isEnough && !block.isLast) return { settled: false, remarks };
  }
  return { settled: true, remarks };
}

function formatNotes({ isGzip, encoding, dialect, shape }: RowLayout, settings: FlatFileSettings): string[] {
  const notes = [];
  if (isGzip) notes.push('The file is compressed with gzip.');
  if (encoding.startsWith('utf-16') && !settings.encoding)
    notes.push(`The byte-order mark shows that the text is ${encoding}.`);
  const { delimiter, isSpaced, widths } = dialect;
  if (settings.delimiter === undefined && !widths && spelledDelimiter(dialect) !== ',') {
    const name = DELIMITER_NAMES[delimiter] ?? quoted(delimiter);
    const found =
      delimiter === ''
        ? 'Each line is one value'
        : `Fields are separated by ${name}${isSpaced ? ' and a space' : ''}`;
    notes.push(`${found}. Set ${setting('delimiter')} to change that.`);
  }
  if (shape.mostFields > shape.columnCount)
    notes.push('The empty fields at the end of each line are not columns.');
  return notes;
}

async function describeTable(
  path: string,
  table: Table,
  settings: FlatFileSettings,
  options: DescribeOptions,
): Promise<FlatFileLayout> {
  const { layout, header, skipRows, mostColumns } = table;
  const { dialect, shape, encoding } = layout;
  const { decimalSeparator, dateFormat, nullValues, columnNames } = settings;
  const favoursPoint = dialect.delimiter === ',' || dialect.delimiter === '';
  const rules: CellRules = { decimalSeparator, dateFormat, nullValues, locale: options.locale, favoursPoint };
  const naming = nameColumns(columnNames ?? header ?? [], shape.columnCount);
  const types = declaredTypes(naming.names, settings);
  const surveys = naming.names.map((name, index) => surveyColumn(name, types[index], rules));
  const { settled, remarks, needsWidening } = await surveyRows(path, table, surveys, options);
  if (needsWidening) {
    const wider = { ...layout, shape: { ...shape, columnCount: shape.columnCount + 1 } };
    return describeTable(path, { ...table, layout: wider }, settings, options);
  }
  const results = surveys.map((survey) => survey.finish());
  const columns = results.map(({ column }) => column);
  const notes = [
    ...formatNotes(layout, settings),
    ...table.notes,
    ...naming.notes,
    ...remarks,
    ...spellingNotes(columns, rules),
    ...results.flatMap(({ doubt }) => doubt ?? []),
  ];
  const division = dialect.widths ? {} : { delimiter: spelledDelimiter(dialect), quote: dialect.quote };
  const detected = { ...settings, ...division, encoding, header: header !== undefined, skipRows };
  return { ...layout, columns, rules, mostColumns, settled, notes, detected };
}

/** Finds a file's dialect, header and column types. Malformed rows are left for the parser to reject. */
export async function describeFlatFile(
  path: string,
  settings: FlatFileSettings,
  options: DescribeOptions = {},
): Promise<FlatFileLayout> {
  const table = await findTable(path, await inspectStorage(path, settings.encoding), settings);
  return describeTable(path, table, settings, options);
}
