/** A sentence or two about a place in the imported flow. With no task, it is about the whole package. */
export interface ImportNote {
  readonly task?: string;
  readonly component?: string;
  readonly message: string;
}

/** A file, database or folder that the package reads, and that was not found on this computer. */
export interface UnresolvedPath {
  /** The package's connection manager or loop. An answer goes into `paths` under this name. */
  readonly name: string;
  readonly kind: 'flatFile' | 'sqlite' | 'excel' | 'folder';
  /** The author's path, or the name of the database. */
  readonly original: string;
  /** Where the flow looks for it now, as a full path. */
  readonly path: string;
}

/** A file that a run would replace, or a table whose rows it would delete. */
export interface Overwrite extends Omit<ImportNote, 'message'> {
  /** A full path. */
  readonly path: string;
  readonly table?: string;
  /** Whether the file is there now. */
  readonly exists: boolean;
  /** The expression that computes the path when the task starts, in place of `path`. */
  readonly expression?: string;
}

/** Everything in which an imported flow is not its SSIS package. Plain data. */
export interface ImportReport {
  /** What Sluice cannot run. Each blocks a run until it is removed or its task is disabled. */
  readonly placeholders: readonly ImportNote[];
  /** SQL with no exact SQLite equal. Each blocks a run until it is rewritten. */
  readonly untranslatedSql: readonly ImportNote[];
  /** What runs, but not quite as it did, and what was left out. */
  readonly approximations: readonly ImportNote[];
  readonly unresolvedPaths: readonly UnresolvedPath[];
  readonly overwrites: readonly Overwrite[];
}
