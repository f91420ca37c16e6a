import type { Batch, Selection } from '../../../src-shared/data/batch.ts';
import { FieldVector } from './block-parser.ts';
import { spelledDelimiter, type Dialect } from './layout.ts';
import { asBuffer, CR, LF } from './lines.ts';
import type { OriginalRows } from './rows.ts';

/** The text behind a batch that has all the columns of one block, in order, from a file of the given dialect. */
export function originalRowsOf({ vectors }: Batch, dialect: Dialect): OriginalRows | undefined {
  const [first] = vectors;
  if (!(first instanceof FieldVector)) return undefined;
  const { original } = first;
  const isWhole =
    vectors.length === original.columnCount &&
    vectors.every(
      (vector, index) =>
        vector instanceof FieldVector && vector.original === original && vector.index === index,
    );
  const from = original.dialect;
  const isSameDialect = spelledDelimiter(from) === spelledDelimiter(dialect) && from.quote === dialect.quote;
  return isWhole && isSameDialect && !from.widths && !dialect.widths ? original : undefined;
}

/** Copies rows as UTF-8, a run of neighbours at a time. `rewrite` gives the line of a row that cannot be copied. */
export function copyRows(
  { bytes, starts, ends }: OriginalRows,
  rows: Selection,
  lineEnd: string,
  rewrite: (position: number) => string,
): Uint8Array {
  const source = asBuffer(bytes);
  const rewritten: string[] = [];
  let length = rows.length * lineEnd.length;
  for (let index = 0; index < rows.length; index++) {
    const position = rows[index];
    if (ends[position] >= 0) length += ends[position] - starts[position];
    else length += Buffer.byteLength(rewritten[rewritten.push(rewrite(position)) - 1]);
  }
  const output = Buffer.allocUnsafeSlow(length);
  const hasCr = lineEnd.length === 2;
  const lineEndStart = hasCr ? CR : LF;
  for (let index = 0, offset = 0, rewrites = 0; index < rows.length;) {
    const start = starts[rows[index]];
    let end = ends[rows[index++]];
    if (end < 0) {
      offset += output.write(rewritten[rewrites++], offset);
    } else {
      for (
        ;
        index < rows.length && bytes[end] === lineEndStart && (!hasCr || bytes[end + 1] === LF);
        index++
      ) {
        const next = rows[index];
        if (starts[next] !== end + lineEnd.length || ends[next] < 0) break;
        end = ends[next];
      }
      offset += source.copy(output, offset, start, end);
    }
    if (hasCr) output[offset++] = CR;
    output[offset++] = LF;
  }
  return new Uint8Array(output.buffer, 0, length);
}
