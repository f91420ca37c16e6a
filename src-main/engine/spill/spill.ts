import { UserError } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../../formats/file-errors.ts';
import { type Database, openTemporary, type Statement } from '../../formats/sqlite/open.ts';
import type { OpenContext } from '../components/runtime.ts';
import { hashOfKey, mixed } from './key-table.ts';
import { Records } from './records.ts';

const MEMORY_BYTES = 320 * 1024 * 1024;
const MOST_PAGE_BYTES = 256 * 1024;
const MOST_PAGE_ROWS = 4096;

/** Long work, which yields so that a Stop can be heard. */
export type Work<Result = void> = Generator<undefined, Result>;

/** A component's share of the memory that its data flow may fill with rows. */
export function memoryShare({ holders, run }: OpenContext): number {
  return Math.floor((run.request.tuning?.memoryBytes ?? MEMORY_BYTES) / holders);
}

/** Whether so many rows of so many bytes are enough for a batch. */
export function fillsBatch(rows: number, bytes: number): boolean {
  return rows >= MOST_PAGE_ROWS || bytes >= 2 * MOST_PAGE_BYTES;
}

/** Runs something on a temporary database, which is on no disk that the user chose. */
export function spilling<Result>(action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UserError(
      `Rows that do not fit in memory cannot be kept in the temporary folder. ${fileErrorReason(error)} TMPDIR (TMP on Windows) names another folder.`,
    );
  }
}

/** Nothing in it is ever committed. */
export function openSpillDatabase(setup: string): Database {
  return spilling(() => openTemporary().unsafeMode().exec(`PRAGMA journal_mode = OFF; ${setup}; BEGIN`));
}

/** A page of records in memory, or the rowid of one on disk. */
type Page = Records | number;

/** Keeps pages of records for one component: in memory while there is room, and then in a temporary database. */
export class Spill {
  readonly pageBytes: number;
  #room: number;
  #file?: { database: Database; insert: Statement; select: Statement };

  /** `room` is the part of the component's `memory` that pages may fill. */
  constructor(memory: number, room: number) {
    this.pageBytes = Math.min(MOST_PAGE_BYTES, memory / 16);
    this.#room = room;
  }

  /** `records` may be changed afterwards. */
  keep(records: Records): Page {
    const { bytes, starts } = records.toBytes();
    const size = bytes.length + starts.byteLength;
    if (size <= this.#room) {
      this.#room -= size;
      return Records.from({ bytes: bytes.slice(), starts: starts.slice() });
    }
    const { insert } = (this.#file ??= openPages());
    return Number(spilling(() => insert.run(bytes)).lastInsertRowid);
  }

  fetch(page: Page): Records {
    if (typeof page !== 'number') return page;
    const { buffer, byteOffset, length } = spilling(() => this.#file?.select.get(page)) as Buffer;
    return Records.from({ bytes: new Uint8Array(buffer, byteOffset, length) });
  }

  release(page: Page): void {
    if (typeof page !== 'number') this.#room += page.bytes.length + page.starts.byteLength;
  }

  close(): void {
    this.#file?.database.close();
  }
}

function openPages(): { database: Database; insert: Statement; select: Statement } {
  const database = openSpillDatabase(
    'PRAGMA page_size = 32768; PRAGMA cache_size = 64; CREATE TABLE pages (records BLOB)',
  );
  return {
    database,
    insert: database.prepare('INSERT INTO pages VALUES (?)'),
    select: database.prepare('SELECT records FROM pages WHERE rowid = ?').pluck(),
  };
}

/** Records in the order in which they were added, however many. */
export class Run {
  count = 0;
  size = 0;
  readonly #spill: Spill;
  #pages: Page[] = [];
  #open?: Records;

  constructor(spill: Spill) {
    this.#spill = spill;
  }

  add(records: Records, index: number): void {
    const open = (this.#open ??= new Records());
    open.append(records, index);
    if (open.size < this.#spill.pageBytes) return;
    this.#keep(open);
    open.clear();
  }

  addEach(records: Records): void {
    for (let index = 0; index < records.count; index++) this.add(records, index);
  }

  addPage(records: Records): void {
    this.end();
    this.#keep(records);
  }

  /** Lets go of the memory that adding takes. */
  end(): this {
    if (this.#open) this.#keep(this.#open);
    this.#open = undefined;
    return this;
  }

  *pages(): Generator<Records> {
    for (const page of this.end().#pages) yield this.#spill.fetch(page);
  }

  /** Like `pages`, for the last time. */
  *take(): Generator<Records> {
    const pages = this.end().#pages.reverse();
    for (let page = pages.pop(); page !== undefined; page = pages.pop()) {
      this.#spill.release(page);
      yield this.#spill.fetch(page);
    }
  }

  #keep(records: Records): void {
    if (records.count === 0) return;
    this.#pages.push(this.#spill.keep(records));
    this.count += records.count;
    this.size += records.size;
  }
}

/** Runs that records are dealt to by key, so that equal keys end up together and in their order. */
export class Partitions {
  readonly runs: readonly Run[];
  readonly #salt: number;

  /** Partitions of one partition need another `salt`, or all its records would stay together. */
  constructor(spill: Spill, count: number, salt = 0) {
    this.runs = Array.from({ length: count }, () => new Run(spill));
    this.#salt = mixed(salt + 1);
  }

  add(records: Records, index: number): void {
    const hash = hashOfKey(records, index);
    this.runs[(mixed(hash ^ this.#salt) >>> 1) % this.runs.length].add(records, index);
  }

  end(): readonly Run[] {
    return this.runs.map((run) => run.end());
  }
}
