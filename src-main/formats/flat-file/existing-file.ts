import { statSync } from 'node:fs';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { cutBlocks } from './blocks.ts';
import { describeFlatFile } from './describe.ts';
import { type Habit, habitOf } from './habits.ts';
import { CR, LF } from './lines.ts';

/** What it takes to add rows to a file so that they read like those already there. */
export interface ExistingFile {
  readonly settings: FlatFileSettings;
  readonly header?: readonly string[];
  /** One for each of its columns; unknown for a file that cannot be read. */
  readonly habits?: readonly (Habit | undefined)[];
  readonly hasRows: boolean;
  readonly isGzip: boolean;
  /** Set where the last line has no end yet. */
  readonly missingLineEnd?: Uint8Array;
}

/**
 * Undefined for a file that is missing or empty. Finding the last line end takes a pass over the file, which is
 * spared where this run wrote it (`isOwn`), and where rows would get it refused anyway (`mustBeEmpty`).
 */
export async function describeExisting(
  path: string,
  given: FlatFileSettings,
  { isOwn, mustBeEmpty }: { isOwn: boolean; mustBeEmpty: boolean },
): Promise<ExistingFile | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return undefined;
  const layout = await describeFlatFile(path, { ...given, types: undefined }).catch((error: unknown) => {
    if (mustBeEmpty && error instanceof UserError) return undefined;
    throw error;
  });
  if (!layout) return { settings: {}, hasRows: true, isGzip: false };
  let [hasRows, usesCrlf, lacksLineEnd, offset] = [false, undefined as boolean | undefined, false, 0];
  for await (const { bytes } of cutBlocks(path, { ...layout, dataOffset: 0 })) {
    hasRows ||= bytes
      .subarray(Math.max(0, layout.dataOffset - offset))
      .some((byte) => byte !== CR && byte !== LF);
    offset += bytes.length;
    usesCrlf ??= bytes[bytes.indexOf(LF) - 1] === CR;
    if (bytes.length > 0) lacksLineEnd = !isOwn && bytes.at(-1) !== LF && bytes.at(-1) !== CR;
    if (isOwn || (mustBeEmpty && hasRows)) break;
  }
  const { delimiter, quote, encoding, header } = layout.detected;
  const lineEnd = usesCrlf ? '\r\n' : '\n';
  return {
    settings: { delimiter: delimiter === '' ? undefined : delimiter, quote, encoding, lineEnd },
    header: header ? layout.columns.map(({ name }) => name) : undefined,
    habits: layout.columns.map((column) => habitOf(column, layout.rules)),
    hasRows,
    isGzip: layout.isGzip,
    missingLineEnd: lacksLineEnd ? encodedLineEnd(lineEnd, encoding) : undefined,
  };
}

function encodedLineEnd(lineEnd: string, encoding = ''): Uint8Array {
  const bytes = Buffer.from(lineEnd, encoding.startsWith('utf-16') ? 'utf16le' : 'ascii');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
