import { isUtf8 } from 'node:buffer';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Database } from './open.ts';

/** The driver puts U+FFFD for bytes that are not UTF-8, so only the bytes tell those from a real one. */
export function mayBeUndecodable(cell: StoredValue): boolean {
  return typeof cell === 'string' && cell.includes('\ufffd');
}

/** SQL for the bytes of a text cell, and NULL for any other. */
export function textBytesSql(column: string): string {
  return `iif(typeof(${column}) = 'text', CAST(${column} AS BLOB), NULL)`;
}

/** Refuses the first of `cells`, as `textBytesSql` gives them, that would not be read as it is stored. */
export function requireDecodable(database: Database, cells: () => Iterable<StoredValue>, firstRow = 1): void {
  if (database.prepare('SELECT * FROM pragma_encoding').pluck().get() !== 'UTF-8') return;
  let row = firstRow;
  for (const cell of cells()) {
    if (cell instanceof Uint8Array && !isUtf8(cell)) {
      throw new UserError(
        `Row ${row} of the source holds ${quoted(Buffer.from(cell).toString())}, whose bytes are not UTF-8. Correct it, or read its column with CAST(… AS BLOB) in a query.`,
      );
    }
    row++;
  }
}
