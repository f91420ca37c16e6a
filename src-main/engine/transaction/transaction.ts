import { appendFileSync, existsSync, rmSync, statfsSync, statSync, truncateSync } from 'node:fs';
import { UserError } from '../../../src-shared/user-error.ts';
import { errorCodeOf, fileErrorReason } from '../../formats/file-errors.ts';
import { type Database, openForReading, openForWriting } from '../../formats/sqlite/open.ts';
import { ScratchFolders } from './scratch-folders.ts';
import { StagedFile } from './staged-file.ts';

export interface DatabaseLease {
  readonly database: Database;
  /** Whether the run also writes through this connection. */
  readonly isWritten: boolean;
  release(): void;
}

export interface Savepoint {
  release(): void;
  rollBack(): void;
}

class CannotWrite extends UserError {}

function writing<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    throw error instanceof CannotWrite
      ? error
      : new CannotWrite(`Cannot write ${file}. ${fileErrorReason(error)}`);
  }
}

/**
 * All that a run writes, unseen by others until `publish`: an existing database in a SQLite transaction, and
 * any other file as a scratch copy. Components reach files only through it, so that they see earlier writes.
 * Every `file` is a real path.
 */
export class Transaction {
  readonly #scratch: ScratchFolders;
  #files = new Map<string, StagedFile>();
  #databases = new Map<string, Database>();
  #claims = new Set<string>();
  #savepoints = 0;

  constructor(announceScratch: (folder: string) => void = () => undefined) {
    this.#scratch = new ScratchFolders(announceScratch);
  }

  /** Where the current content of `file` is. */
  readablePath(file: string): string {
    return this.#files.get(file)?.path ?? file;
  }

  exists(file: string): boolean {
    return existsSync(this.readablePath(file));
  }

  readDatabase(file: string): DatabaseLease {
    const written = this.#databases.get(file);
    if (written) return { database: written, isWritten: true, release: () => undefined };
    const database = openForReading(file);
    // One snapshot for all of a source's statements.
    database.exec('BEGIN');
    return { database, isWritten: false, release: () => void database.close() };
  }

  withDatabase<Result>(file: string, read: (database: Database) => Result): Result {
    const lease = this.readDatabase(file);
    try {
      return read(lease.database);
    } finally {
      lease.release();
    }
  }

  writeDatabase(file: string): Database {
    return this.#databases.get(file) ?? writing(file, () => this.#begin(file));
  }

  /** Makes `file` readable through the connection that writes `writtenFile`, where there is one and SQLite can. */
  attach(file: string, writtenFile: string): { database: Database; schema: string } | undefined {
    const database = this.#databases.get(writtenFile);
    if (!database) return undefined;
    const attached = database
      .prepare<[], { name: string; file: string }>('SELECT * FROM pragma_database_list')
      .all();
    const known = attached.find((each) => each.file === file)?.name;
    const schema = known ?? `sluice_source_${attached.length}`;
    try {
      if (known === undefined) database.prepare(`ATTACH ? AS ${schema}`).run(file);
      return { database, schema };
    } catch {
      return undefined; // Another text encoding, or too many files.
    }
  }

  /** Starts `file` afresh, and gives the path to write it at. */
  replaceFile(file: string): string {
    return this.#stage(file);
  }

  /** Gives the path at which to append to `file`, or to leave it as it is. */
  extendFile(file: string): string {
    return this.#files.get(file)?.path ?? this.#stage(file, existsSync(file) ? file : undefined);
  }

  append(file: string, bytes: Uint8Array): void {
    const path = this.extendFile(file);
    writing(file, () => appendFileSync(path, bytes));
  }

  /** Notes that something has been done in this run, so that a loop does it once. */
  claim(key: string): void {
    this.#claims.add(key);
  }

  isClaimed(key: string): boolean {
    return this.#claims.has(key);
  }

  savepoint(): Savepoint {
    const name = `sluice_savepoint_${++this.#savepoints}`;
    const [files, databases, claims] = [
      new Map(this.#files),
      new Map(this.#databases),
      new Set(this.#claims),
    ];
    const plainFiles = [...files.values()].filter(({ target }) => !databases.has(target));
    const sizes = plainFiles.map(({ path }) => statSync(path).size);
    for (const database of databases.values()) database.exec(`SAVEPOINT ${name}`);
    return {
      release: () => databases.forEach((database) => database.exec(`RELEASE ${name}`)),
      rollBack: () => {
        for (const [file, database] of this.#databases) if (!databases.has(file)) database.close();
        for (const [file, staged] of this.#files) if (files.get(file) !== staged) rmSync(staged.path);
        [this.#files, this.#databases, this.#claims] = [files, databases, claims];
        plainFiles.forEach(({ path }, index) => truncateSync(path, sizes[index]));
        // After some errors SQLite has undone the whole transaction, and the savepoint with it.
        for (const database of databases.values()) {
          if (database.inTransaction) database.exec(`ROLLBACK TO ${name}; RELEASE ${name}`);
        }
      },
    };
  }

  /** False once SQLite has undone earlier writes by itself, after which the run must not go on. */
  get isIntact(): boolean {
    return [...this.#databases.values()].every((database) => database.inTransaction);
  }

  /** Does all that can fail before anything shows. Files go first, because a rename can be taken back. */
  publish(): void {
    const staged = [...this.#files.values()];
    const existing = [...this.#databases].filter(([file]) => !this.#files.has(file));
    for (const [file, database] of this.#databases) {
      if (this.#files.has(file)) writing(file, () => database.exec('COMMIT').close());
    }
    // Where old data gives way to new, the new must outlast a power cut.
    if (existing.length > 0 || staged.some((file) => !file.isNew)) {
      for (const file of staged) writing(file.target, () => file.flush());
    }
    for (const [file, database] of existing.slice(1)) writing(file, () => requireCommittable(database, file));
    const undos: (() => void)[] = [];
    try {
      for (const file of staged) undos.unshift(writing(file.target, () => this.#publishFile(file)));
      for (const [file, database] of existing) writing(file, () => commit(database));
    } catch (error) {
      for (const undo of undos) undo();
      throw error;
    }
  }

  /** Undoes whatever is not published. */
  close(): void {
    for (const database of this.#databases.values()) database.close();
    this.#scratch.remove();
  }

  #stage(file: string, content?: string): string {
    const staged = writing(file, () => new StagedFile(file, this.#scratch.pathBeside(file), content));
    this.#files.set(file, staged);
    return staged.path;
  }

  #begin(file: string): Database {
    const isNew = !existsSync(file);
    const database = openForWriting(isNew ? this.#stage(file) : file);
    try {
      if (isNew) database.exec('PRAGMA page_size = 32768; PRAGMA synchronous = OFF');
      // With the lock in hand now, no reader can make the commit fail later.
      database.exec('BEGIN EXCLUSIVE');
    } catch (error) {
      database.close();
      throw error;
    }
    this.#databases.set(file, database);
    return database;
  }

  #publishFile(file: StagedFile): () => void {
    if (this.#databases.has(file.target) && !existsSync(file.target)) {
      // What a deleted database left behind would be replayed into the new one.
      for (const suffix of ['-journal', '-wal', '-shm']) rmSync(file.target + suffix, { force: true });
    }
    return file.publish();
  }
}

const BROKEN_REFERENCE =
  'Rows would refer to rows that are gone, against a foreign key. Load those too, or upsert.';
const CACHE_BYTES = 16 * 1024 * 1024;

function commit(database: Database): void {
  try {
    database.exec('COMMIT');
  } catch (error) {
    throw errorCodeOf(error) === 'SQLITE_CONSTRAINT' ? new UserError(BROKEN_REFERENCE) : error;
  }
}

/** Only the first commit can fail without harm, so the others are looked at beforehand. */
function requireCommittable(database: Database, file: string): void {
  const { bavail, bsize } = statfsSync(file);
  if (bavail * bsize < 2 * CACHE_BYTES) throw new UserError('The disk is nearly full. Free some space.');
  const defers =
    database.pragma('defer_foreign_keys', { simple: true }) === 1 ||
    database.prepare(`SELECT 1 FROM sqlite_schema WHERE sql LIKE '%INITIALLY DEFERRED%'`).get() !== undefined;
  if (defers && database.prepare('SELECT 1 FROM pragma_foreign_key_check').get())
    throw new UserError(BROKEN_REFERENCE);
}
