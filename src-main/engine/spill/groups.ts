import { KeyTable } from './key-table.ts';
import { Records } from './records.ts';
import { Partitions, type Run, type Spill } from './spill.ts';

const PARTITIONS = 16;

/**
 * Numbers keys in the order in which they first appear, and keeps the first record of each. Once it is closed,
 * the records of further keys are set aside, all those of one key together, for another `Groups` to deal with.
 */
export class Groups {
  readonly table: KeyTable;
  readonly #spill: Spill;
  readonly #depth: number;
  #overflow?: Partitions;

  /** `depth` counts how often the records have been set aside before. */
  constructor(spill: Spill, mostBytes: number, depth: number) {
    this.table = new KeyTable(Records.growingTo(mostBytes));
    this.#spill = spill;
    this.#depth = depth;
  }

  get count(): number {
    return this.table.records.count;
  }

  /** The group of each record, or -1 for one that is set aside. */
  add(records: Records): Int32Array {
    const groups = this.table.prepare(records);
    for (let index = 0; index < groups.length; index++) {
      groups[index] = this.table.findKeyOf(records, index, groups[index]);
      if (groups[index] >= 0) continue;
      if (this.#overflow) this.#overflow.add(records, index);
      else groups[index] = this.table.add(records, index);
    }
    return groups;
  }

  close(): void {
    this.#overflow ??= new Partitions(this.#spill, PARTITIONS, this.#depth);
  }

  /** What was set aside. */
  rest(): Run[] {
    return this.#overflow?.end().filter((run) => run.count > 0) ?? [];
  }
}
