import { setImmediate } from 'node:timers/promises';
import type { PageColumn } from '../../../src-shared/ipc/page.ts';
import type { Database } from '../../formats/sqlite/open.ts';

export interface StoreColumn extends PageColumn {
  /** SQL for what is sorted and compared. */
  readonly value: string;
  /** SQL for what the user sees: in a text file, the value as it was spelled. */
  readonly shown: string;
}

/**
 * Rows that can be fetched by rowid: a table of the user's database, or a copy of anything else. Copies and
 * orders are temporary tables, whose file SQLite unlinks as it opens it, so that even a crash leaves nothing.
 */
export interface RowStore {
  readonly database: Database;
  /** Its columns call it `t`. */
  readonly table: string;
  /** SQL that brings in the spellings. */
  readonly join: string;
  readonly columns: readonly StoreColumn[];
  readonly isCopy: boolean;
  /** Grows while a copy is made. */
  count: number;
  /** Set where the rowids follow on without a gap. */
  readonly firstRowid?: bigint;
  shortfall?: string;
}

export interface Loading {
  readonly signal: AbortSignal;
  /** Hears of the store once it has columns, and as it grows. A new store replaces the one before. */
  readonly grown: (store: RowStore) => void;
}

/** Lets page requests and a cancel in. */
export async function breathe(signal: AbortSignal): Promise<void> {
  await setImmediate();
  signal.throwIfAborted();
}
