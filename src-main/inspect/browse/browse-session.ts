import type { Arrangement, Listing, Profile } from '../../../src-shared/ipc/listing.ts';
import type { Cell, CellRange, Row } from '../../../src-shared/ipc/page.ts';
import type {
  ExportFormat,
  RowPlace,
  ScriptResult,
  Source,
} from '../../../src-shared/ipc/subjects/browse.ts';
import type { WrittenBy } from '../../../src-shared/ipc/written-by.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { countOf } from '../../../src-shared/wording.ts';
import { realPathOf } from '../../engine/transaction/scratch-folders.ts';
import { Transaction } from '../../engine/transaction/transaction.ts';
import { fileErrorReason } from '../../formats/file-errors.ts';
import { versionOf } from '../file-version.ts';
import { cellOf } from '../page.ts';
import { throttled } from '../throttled.ts';
import { clipboardText } from './clipboard-text.ts';
import { runScript } from './console.ts';
import { ConsoleDatabases } from './console-databases.ts';
import { exportRows, refuseToOverwrite } from './export-rows.ts';
import { loadFile } from './load-file.ts';
import { loadRelation } from './load-sqlite.ts';
import { profileColumn } from './profile.ts';
import { RowOrder } from './row-order.ts';
import { placeRow } from './row-place.ts';
import type { Loading } from './row-store.ts';

const LONGEST_CELL_VIEWED = 200_000;

interface Controls<Progress = never> {
  readonly signal: AbortSignal;
  readonly report: (progress: Progress) => void;
  readonly leaves?: (path: string) => void;
}

type Listed<More> = { readonly id: string } & More;

interface Loaded {
  readonly source: Source;
  /** Of the file when it was read. Unset for a query's result, which does not follow the file. */
  readonly version?: string;
  readonly all: RowOrder;
  arranged?: RowOrder;
}

/** What one pane of the browser shows: one table or result, as loaded and as last sorted and filtered. */
export class BrowseSession {
  readonly #databases = new ConsoleDatabases();
  #loaded?: Loaded;
  #work = new AbortController();

  async load(source: Source, controls: Controls<Listing>): Promise<Listing> {
    const load = source.file.type === 'sqlite' ? loadRelation : loadFile;
    const version = versionOf(source.file.path);
    return (await this.#replaceRows({ source, version }, controls, true, (loading) =>
      load(source, loading),
    )) as Listing;
  }

  async runSql(
    { sql, mayWrite, ...source }: Source & { sql: string; mayWrite: boolean },
    controls: Controls<Listing>,
  ): Promise<ScriptResult> {
    const writes = mayWrite && source.file.type === 'sqlite';
    let changes = 0;
    const listing = await this.#replaceRows({ source }, controls, !writes, (loading) =>
      this.#databases.use(source, writes, loading.signal, async (database) => {
        changes = await runScript(database, sql, writes, loading);
      }),
    );
    return { listing, changes };
  }

  async arrange(
    { id, arrangement }: Listed<{ arrangement: Arrangement }>,
    controls: Controls,
  ): Promise<Listing | null> {
    const loaded = this.#loaded;
    if (loaded?.all.id !== id) return null;
    const order = await loaded.all.arranged(arrangement, this.#supersede(controls.signal));
    loaded.arranged?.drop();
    loaded.arranged = order === loaded.all ? undefined : order;
    return order.listing;
  }

  page({
    id,
    start,
    count,
  }: Listed<{ start: number; count: number }>): { rows: Row[]; hasFileChanged: boolean } | null {
    const order = this.#find(id);
    if (!order) return null;
    const cells = order.read(
      order.store.columns.map(({ shown }) => shown),
      start,
      count,
    );
    const rows = Array.from(cells, (row) => row.map((value) => cellOf(value)));
    return { rows, hasFileChanged: this.#hasFileChanged() };
  }

  cell({ id, row, column }: Listed<{ row: number; column: number }>): Cell {
    const { order } = this.#require(id);
    const rows = [...order.read([order.store.columns[column].shown], row, 1)];
    return cellOf(rows.at(0)?.[0] ?? null, LONGEST_CELL_VIEWED);
  }

  async clipboardText(
    { id, range, withNames }: Listed<{ range: CellRange; withNames: boolean }>,
    { signal }: Controls,
  ): Promise<string> {
    const text = await clipboardText(this.#require(id).order, range, withNames, signal);
    this.#require(id);
    return text;
  }

  async profile(
    { id, column }: Listed<{ column: number }>,
    { signal, report }: Controls<number>,
  ): Promise<Profile> {
    const profile = await profileColumn(this.#require(id).order, column, {
      signal,
      report: throttled(report),
    });
    this.#require(id);
    return profile;
  }

  async export(
    { id, path, format }: Listed<{ path: string; format: ExportFormat }>,
    { signal, report, leaves }: Controls<number>,
  ): Promise<void> {
    const { order, source } = this.#require(id);
    const file = realPathOf(path);
    refuseToOverwrite(source.file.path, file);
    const transaction = new Transaction(leaves);
    try {
      await exportRows(order, file, format, { transaction, signal, report: throttled(report) });
      this.#require(id);
      transaction.publish();
    } finally {
      transaction.close();
    }
  }

  placeRow({
    id,
    row,
    run,
    folder,
  }: Listed<{ row: number; run: WrittenBy; folder: string }>): Promise<RowPlace> {
    const { order, source, version } = this.#require(id);
    const { count, shortfall } = order.store;
    return placeRow(
      { source, version, count, isWhole: !shortfall, index: order.storedIndexOf(row) },
      run,
      folder,
    );
  }

  close(): void {
    this.#forgetRows();
    this.#databases.close();
  }

  /** With `keepsPart`, a cancel or a failure half way leaves the rows so far, marked as such. */
  async #replaceRows(
    origin: Pick<Loaded, 'source' | 'version'>,
    controls: Controls<Listing>,
    keepsPart: boolean,
    load: (loading: Loading) => Promise<void>,
  ): Promise<Listing | undefined> {
    const signal = this.#supersede(controls.signal);
    const [work, report] = [this.#work, throttled(controls.report)];
    let all: RowOrder | undefined;
    this.#forgetRows();
    const grown: Loading['grown'] = (store) => {
      work.signal.throwIfAborted();
      if (all?.store !== store) {
        this.#forgetRows();
        all = RowOrder.of(store);
        this.#loaded = { ...origin, all };
      }
      if (all.count > 0) report(all.listing);
    };
    try {
      await load({ signal, grown });
    } catch (error) {
      const reason = signal.aborted ? 'It was stopped.' : fileErrorReason(error);
      if (!keepsPart || !all?.count || (origin.version === undefined && !signal.aborted))
        throw new UserError(reason);
      all.store.shortfall = `These are only the first ${countOf(all.count, 'row')}. ${reason}`;
    }
    return all?.listing;
  }

  /** Ends the loading or arranging that is under way, and gives the signal for the next. */
  #supersede(signal: AbortSignal): AbortSignal {
    this.#work.abort();
    this.#work = new AbortController();
    return AbortSignal.any([signal, this.#work.signal]);
  }

  #forgetRows(): void {
    this.#loaded?.all.store.database.close();
    this.#loaded = undefined;
  }

  #find(id: string): RowOrder | undefined {
    return [this.#loaded?.all, this.#loaded?.arranged].find((order) => order?.id === id);
  }

  #hasFileChanged(): boolean {
    return (
      this.#loaded?.version !== undefined && this.#loaded.version !== versionOf(this.#loaded.source.file.path)
    );
  }

  /** A table that is read in place could otherwise give some rows from before a change and some from after. */
  #require(id: string): Loaded & { order: RowOrder } {
    const order = this.#find(id);
    if (!this.#loaded || !order || (!order.store.isCopy && this.#hasFileChanged()))
      throw new UserError('The rows have changed since they were shown. Refresh, and try again.');
    return { ...this.#loaded, order };
  }
}
