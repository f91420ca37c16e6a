import type { Vector } from '../../../src-shared/data/batch.ts';
import { type DataType, formatType } from '../../../src-shared/data/types.ts';
import type { StoredValue, Value, Values } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { cellReader, storedText } from './cell-reader.ts';

/** SQLite's cells, which become values of `type` only when something needs them. */
export class StoredVector implements Vector {
  readonly #type: DataType;
  readonly #load: () => readonly StoredValue[];
  readonly #misfits = new Map<number, string>();
  #cells?: readonly StoredValue[];
  #values?: Values;

  constructor(type: DataType, load: () => readonly StoredValue[]) {
    this.#type = type;
    this.#load = load;
  }

  stored(): readonly StoredValue[] {
    return (this.#cells ??= this.#load());
  }

  values(): Values {
    return (this.#values ??= this.#convert());
  }

  misfits(): ReadonlyMap<number, string> {
    this.values();
    return this.#misfits;
  }

  #convert(): Value[] {
    const read = cellReader(this.#type);
    return this.stored().map((cell, position) => {
      if (cell === null) return null;
      const value = read(cell);
      if (value !== undefined) return value;
      const shown = cell instanceof Uint8Array ? 'A BLOB' : quoted(storedText(cell));
      this.#misfits.set(
        position,
        `${shown} is stored in a column of ${formatType(this.#type)}. Correct it, or CAST the column in a query.`,
      );
      return null;
    });
  }
}
