import {
  type Batch,
  batchOf,
  type Column,
  type RowOrigin,
  type Selection,
  type Vector,
} from '../../../src-shared/data/batch.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import type { Packet, StepContext } from '../components/runtime.ts';
import { CellSource } from './cell-source.ts';
import { Fields } from './fields.ts';
import { CELLS_A_COLUMN, cellsToHold, heldVector } from './held-vector.ts';
import { keyReader, requireFitting } from './keys.ts';
import { type Picked, type RecordBytes, Records } from './records.ts';

export interface RowLayout {
  readonly columns: readonly Column[];
  readonly keys: readonly Key[];
  /** The indexes of the columns to hold. The default is all. */
  readonly held?: readonly number[];
  /** Whether a row with a NULL among its keys gets no key at all, so that it matches nothing. */
  readonly voidsNullKeys?: boolean;
  /** Whether the rows lose their line numbers. */
  readonly dropsOrigin?: boolean;
}

/** What is known of all the rows of a codec, which decides what the vectors that come back have. */
export interface Traits {
  readonly forms: number[];
  unit: RowOrigin['unit'];
}

/** A batch as records. Plain data, made on any thread. */
export interface EncodedRows {
  readonly records: Required<RecordBytes>;
  readonly traits: Traits;
}

/** The rows that each input has in one wave. */
export type EncodedInputs = readonly (EncodedRows | undefined)[];

export function packetOf<Data extends EncodedRows | EncodedInputs>(data: Data): Packet<Data> {
  const arrays = ([data].flat() as EncodedInputs).flatMap((rows) =>
    rows ? [rows.records.bytes, rows.records.starts] : [],
  );
  return { data, isKept: true, buffers: arrays.map((array) => array.buffer as ArrayBuffer) };
}

/** Turns batches into records and back. A cell returns with its spelling and stored form, and a row with its line. */
export class RowCodec {
  /** The cells in a record's body. */
  readonly width: number;
  readonly traits: Traits;
  readonly #layout: RowLayout;
  readonly #held: readonly number[];
  readonly #isRead: (column: Column) => boolean;
  readonly #keyReaders: readonly ((batch: Batch) => CellSource)[];
  #bytesARow = 64;

  constructor(layout: RowLayout, { plan, scope, isWatched = false }: StepContext) {
    this.#layout = layout;
    this.#held = layout.held ?? [...layout.columns.keys()];
    this.#isRead = (column) => isWatched || plan.reads.has(column);
    this.#keyReaders = layout.keys.map((key) => keyReader(key, scope.locale));
    this.width = this.#held.length * CELLS_A_COLUMN + (layout.dropsOrigin ? 0 : 1);
    this.traits = { forms: this.#held.map(() => 0), unit: 'line' };
  }

  /** Fails on a key that does not fit its type. Each body ends with the row's cells of `extras`. */
  encode(batch: Batch, extras: readonly CellSource[] = []): EncodedRows {
    const { columns, keys, voidsNullKeys, dropsOrigin } = this.#layout;
    const { rows, origin } = batch;
    requireFitting(keys, batch, columns);
    // Rows that have no key columns all share one key.
    const keyCells = keys.length > 0 ? this.#keyReaders.map((read) => read(batch)) : [new CellSource()];
    const holdings = this.#held.map((index) =>
      cellsToHold(batch.vectors[index], columns[index], this.#isRead(columns[index])),
    );
    const body = [
      ...holdings.flatMap(({ cells }) => cells),
      ...(dropsOrigin ? [] : [numbersOf(batch)]),
      ...extras,
    ];
    const records = new Records(new Uint8Array(Math.ceil(rows.length * this.#bytesARow * 1.05) + 512));
    records.starts = new Int32Array(rows.length + 2);
    putRows(records, rows, keyCells, body, voidsNullKeys ? keyCells : []);
    this.#bytesARow = Math.min(1024, records.size / Math.max(1, rows.length));
    return {
      records: records.toBytes(),
      traits: { forms: holdings.map(({ forms }) => forms), unit: origin.unit },
    };
  }

  /** Every batch passes through here before any comes back. */
  receive({ records, traits }: EncodedRows): Records {
    this.learn(traits);
    return Records.from(records);
  }

  learn({ forms, unit }: Traits): void {
    forms.forEach((form, index) => (this.traits.forms[index] |= form));
    if (unit === 'row') this.traits.unit = unit;
  }

  /** The held columns, in the order of `held`. */
  vectors(fields: Fields): Vector[] {
    return this.#held.map((column, at) =>
      heldVector(fields, at * CELLS_A_COLUMN, this.#layout.columns[column], this.traits.forms[at]),
    );
  }

  /** A row that is missing has the number NaN. */
  origin(fields: Fields): RowOrigin {
    let numbers: Float64Array | undefined;
    return {
      unit: this.traits.unit,
      numberAt: (position) => (numbers ??= fields.numbers(this.width - 1))?.[position] ?? NaN,
    };
  }

  decode(picked: Picked): Batch {
    const fields = Fields.ofBodies(picked, this.width);
    return batchOf(this.vectors(fields), fields.size, this.origin(fields));
  }
}

function numbersOf({ origin, rows, size }: Batch): CellSource {
  const numbers = new Float64Array(size);
  for (let row = 0; row < rows.length; row++) numbers[rows[row]] = origin.numberAt(rows[row]);
  return new CellSource(numbers);
}

/** A row with a NULL in any of `required` gets no key. */
function putRows(
  records: Records,
  rows: Selection,
  key: readonly CellSource[],
  body: readonly CellSource[],
  required: readonly CellSource[],
): void {
  for (let row = 0; row < rows.length; row++) {
    const position = rows[row];
    let hasKey = true;
    for (let index = 0; index < required.length; index++) hasKey &&= !required[index].isNull(position);
    records.begin();
    if (hasKey) records.putRow(key, position);
    records.endKey();
    records.putRow(body, position);
    records.finish();
  }
}
