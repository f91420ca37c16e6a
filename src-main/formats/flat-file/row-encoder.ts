import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { utf16fromString } from '@exodus/bytes/utf16.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import type { Batch, Column } from '../../../src-shared/data/batch.ts';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { setting } from '../cells/rules.ts';
import { cellSpeller, habitSpeller, respells } from './cell-speller.ts';
import { copyRows, originalRowsOf } from './copy-rows.ts';
import { encodingNamed } from './file-text.ts';
import type { Habit } from './habits.ts';
import { dialectOf } from './layout.ts';
import { lineWriter, unwritable } from './line-writer.ts';
import { joined } from './lines.ts';

export interface RowEncoder {
  /** Goes first in a new file. Empty unless the encoding needs one. */
  readonly byteOrderMark: Uint8Array;
  /** Empty when `header` is off. */
  readonly header: Uint8Array;
  /** The selected rows, in a buffer of their own. Throws a `UserError` for a value that the file cannot hold. */
  encode(batch: Batch): Uint8Array;
}

const MULTI_BYTE = ['gbk', 'gb18030', 'big5', 'euc-jp', 'iso-2022-jp', 'shift_jis', 'euc-kr'];

/** The function throws on a character that the encoding lacks. */
function strictEncoder(encoding: string): (text: string) => Uint8Array {
  if (encoding === 'utf-8') return (text) => utf8fromString(text);
  if (encoding === 'utf-16le') return (text) => utf16fromString(text, 'uint8-le');
  if (encoding === 'utf-16be') return (text) => utf16fromString(text, 'uint8-be');
  return (MULTI_BYTE.includes(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding);
}

/**
 * Turns batches into the bytes of a flat file that the reader, with the same settings, reads back. `habits` are
 * those of the rows that the file holds already, by column.
 */
export function createRowEncoder(
  columns: readonly Column[],
  settings: FlatFileSettings,
  habits: readonly (Habit | undefined)[] = [],
): RowEncoder {
  const { lineEnd = '\n', header: hasHeader = true } = settings;
  const encoding = encodingNamed(settings.encoding ?? 'utf-8');
  const dialect = dialectOf(settings, settings.delimiter ?? ',');
  const names = columns.map(({ name }, index) => settings.columnNames?.at(index) ?? name);
  const writeLine = lineWriter(names, dialect);
  const spellers = columns.map(({ type }, index) => {
    const habit = habits.at(index);
    return habit ? habitSpeller(type, settings, habit) : cellSpeller(type, settings);
  });
  const encodeText = strictEncoder(encoding);
  // With no header, a copied row could start the file with something that the reader takes for a `sep=` line.
  const mayCopy =
    encoding === 'utf-8' &&
    hasHeader &&
    !columns.some(({ type }, index) => respells(type, { ...habits.at(index), ...settings }));

  const tryEncoding = (text: string): Uint8Array | undefined => {
    try {
      return encodeText(text);
    } catch {
      return undefined;
    }
  };
  const checkEncodable = (fields: readonly string[], place: string): void => {
    const index = fields.findIndex((field) => !tryEncoding(field));
    if (index < 0) return;
    const lacking = Array.from(fields[index]).find((character) => !tryEncoding(character)) ?? '';
    const wayOut = encoding.startsWith('utf') ? 'Remove it first' : `Set ${setting('encoding')} to utf-8`;
    throw unwritable(place, names[index], fields[index], `${encoding} has no ${quoted(lacking)}. ${wayOut}.`);
  };
  const encodeRows = (
    count: number,
    fieldsAt: (index: number) => readonly string[],
    placeAt: (index: number) => string,
  ): Uint8Array => {
    const lines = Array<string>(count + 1).fill('');
    let index = 0;
    const place = (): string => placeAt(index);
    for (; index < count; index++) lines[index] = writeLine(fieldsAt(index), place);
    const bytes = tryEncoding(lines.join(lineEnd));
    if (bytes) return bytes.buffer.byteLength === bytes.length ? bytes : joined([bytes]);
    for (index = 0; index < count; index++) checkEncodable(fieldsAt(index), place());
    throw new UserError(
      `${encoding} lacks the ${setting('delimiter')} or the ${setting('quote')}. Choose another.`,
    );
  };

  return {
    byteOrderMark: encoding.startsWith('utf-16') ? joined([encodeText('\ufeff')]) : new Uint8Array(0),
    header: encodeRows(
      hasHeader ? 1 : 0,
      () => names,
      () => 'the header',
    ),
    encode(batch) {
      const { rows, vectors, origin } = batch;
      let cells: ((position: number) => string)[] | undefined;
      const fieldsAt = (position: number): string[] =>
        (cells ??= spellers.map((speller, index) => speller(vectors[index]))).map((cell) => cell(position));
      const placeAt = (position: number): string => `${origin.unit} ${origin.numberAt(position)}`;
      const original = mayCopy ? originalRowsOf(batch, dialect) : undefined;
      if (original)
        return copyRows(original, rows, lineEnd, (position) =>
          writeLine(fieldsAt(position), () => placeAt(position)),
        );
      return encodeRows(
        rows.length,
        (index) => fieldsAt(rows[index]),
        (index) => placeAt(rows[index]),
      );
    },
  };
}
