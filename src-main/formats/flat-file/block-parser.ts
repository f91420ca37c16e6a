import { batchOf, type Batch, type Vector } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES, type RowFault } from '../../../src-shared/data/faults.ts';
import { isSameType, TEXT } from '../../../src-shared/data/types.ts';
import type { Values } from '../../../src-shared/data/values.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { countOf, quoted } from '../../../src-shared/wording.ts';
import { columnReader, type ColumnBlock } from '../cells/column-reader.ts';
import { setting } from '../cells/rules.ts';
import { blankedAt, isBlank, type TextCells } from '../cells/text-cells.ts';
import { TypesChanged } from '../types-changed.ts';
import type { Block } from './blocks.ts';
import type { FlatFileLayout, RowShape } from './layout.ts';
import { rowNotes } from './row-notes.ts';
import type { OriginalRows, Rows } from './rows.ts';
import { splitRows } from './split-rows.ts';

/** A row that is malformed, or has a cell that does not fit its declared type. */
export interface Reject extends RowFault {
  readonly line: number;
  /** Everything that the row held. */
  readonly fields: string[];
  /** The row is in the batch, padded or cut, and with NULL for the cell. */
  readonly hasRow: boolean;
}

export interface ParsedBlock {
  readonly batch: Batch;
  /** By position. A row with several bad cells has one for each. */
  readonly rejects: Reject[];
  readonly lineCount: number;
  /** Empty where the layout's own notes cover every row. */
  readonly notes: readonly string[];
  /** An unfinished last row, for `joinBlocks`. `lineCount` leaves it out. */
  readonly rest?: Uint8Array;
}

type ColumnReader = (cells: TextCells) => ColumnBlock;

/** A column of a block, which does no work until it is asked. */
export class FieldVector implements Vector {
  readonly index: number;
  readonly original: OriginalRows;
  readonly #rows: Rows;
  readonly #reader: ColumnReader;
  #cells?: TextCells;
  #block?: ColumnBlock;
  readonly #isDeclared: boolean;
  #misfits?: ReadonlyMap<number, string>;

  constructor(rows: Rows, index: number, reader: ColumnReader, isDeclared: boolean) {
    this.index = index;
    this.#isDeclared = isDeclared;
    this.original = rows.original;
    this.#rows = rows;
    this.#reader = reader;
  }

  cells(): TextCells {
    return (this.#cells ??= this.#rows.column(this.index));
  }

  block(): ColumnBlock {
    return (this.#block ??= this.#reader(this.cells()));
  }

  values(): Values {
    return this.block().read().values;
  }

  /** The cells that the parser rejected. Where their rows go on, it is with the value and not the spelling. */
  rejected(): ReadonlyMap<number, unknown> {
    return this.#isDeclared ? this.block().read().faults : new Map();
  }

  /** Those of a declared column have been dealt with as rejects. */
  misfits(): ReadonlyMap<number, string> {
    if (this.#isDeclared) return new Map();
    return (this.#misfits ??= new Map(
      Array.from(this.block().read().faults, ([at, { message }]) => [at, message]),
    ));
  }

  spellings(): readonly string[] {
    return this.cells().texts();
  }
}

/** Whether a row is long only because it fills a field that the header leaves unnamed. */
export function fillsSpareField(fields: readonly string[], shape: RowShape, mostColumns: number): boolean {
  return (
    fields.length > shape.columnCount &&
    fields.length <= shape.mostFields &&
    fields.slice(mostColumns).every(isBlank)
  );
}

function describeMisshapen(fields: readonly string[], { shape, dialect }: FlatFileLayout): string {
  const counts = `The row has ${countOf(fields.length, 'field')} where ${shape.columnCount} ${shape.columnCount === 1 ? 'is' : 'are'} expected`;
  const found = `${counts}: ${quoted(fields.join(dialect.delimiter || ' '))}.`;
  if (fields.length < shape.columnCount)
    return `${found} Mend or remove it, or set ${setting('padShortRows')}.`;
  if (dialect.widths) return `${found} Check ${setting('widths')}, or set ${setting('raggedRight')}.`;
  return `${found} Quote any value that holds the delimiter, or check the header, ${setting('delimiter')} and ${setting('skipRows')}.`;
}

/**
 * Parses blocks, in any order. `needed` are the columns whose inferred type matters: where a block would change
 * one of them, or the number of columns, the parser throws `TypesChanged`.
 */
export function createBlockParser(
  layout: FlatFileLayout,
  options: { needed: readonly number[]; keepTruncated?: boolean },
): (block: Block, firstLine: number) => ParsedBlock {
  const { columns, rules, shape, mostColumns } = layout;
  const readers = columns.map((column) => columnReader(column, rules, options.keepTruncated));
  // Text of any length needs no checking.
  const isDeclared = columns.map((column) => column.isDeclared && !isSameType(column.type, TEXT));
  const declared = isDeclared.flatMap((is, index) => (is ? [index] : []));
  const checked = [...new Set([...declared, ...options.needed])];
  const changed = (): Error =>
    layout.settled
      ? new UserError('The file changed while it was being read. Run again once it is complete.')
      : new TypesChanged('Later rows change the columns that the first rows showed.');

  return (block, firstLine) => {
    const rows = splitRows(block, layout, firstLine);
    const numberAt = (position: number): number => firstLine + rows.lines[position];
    const vectors = readers.map((reader, index) => new FieldVector(rows, index, reader, isDeclared[index]));
    const misshapen = rows.misshapen.map(({ position }) => position);
    if (rows.misshapen.some(({ fields }) => fillsSpareField(fields, shape, mostColumns))) throw changed();
    for (const index of checked) {
      // The fields of a misshapen row may be in the wrong columns, so they are no evidence.
      const vector = vectors[index];
      const evidence =
        misshapen.length > 0 ? readers[index](blankedAt(vector.cells(), misshapen)) : vector.block();
      if (!evidence.agrees()) throw changed();
    }

    const rejects = rows.misshapen.map(({ position, fields }): Reject => {
      const message = describeMisshapen(fields, layout);
      return {
        kind: 'error',
        code: ERROR_CODES.malformedRow,
        message,
        position,
        line: numberAt(position),
        fields,
        hasRow: true,
      };
    });
    const alreadyRejected = new Set(misshapen);
    for (const index of declared) {
      for (const [position, { kind, code, message }] of vectors[index].block().read().faults) {
        rows.original.ends[position] = -1;
        if (alreadyRejected.has(position)) continue;
        const fields = vectors.map((vector) => vector.cells().at(position));
        rejects.push({
          kind,
          code,
          message,
          position,
          column: columns[index].name,
          line: numberAt(position),
          fields,
          hasRow: true,
        });
      }
    }
    rejects.sort((a, b) => a.position - b.position);
    const { size, lineCount, rest } = rows;
    return {
      batch: batchOf(vectors, size, { unit: 'line', numberAt }),
      rejects,
      lineCount,
      notes: layout.settled ? [] : rowNotes(rows, block.isLast),
      rest,
    };
  };
}
