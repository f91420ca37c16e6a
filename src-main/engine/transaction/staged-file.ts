import {
  accessSync,
  chmodSync,
  closeSync,
  constants,
  copyFileSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { UserError } from '../../../src-shared/user-error.ts';

function statOf(path: string): Stats | undefined {
  return statSync(path, { throwIfNoEntry: false });
}

/** The next content of a file, kept at `path` until the run publishes it as `target`. */
export class StagedFile {
  readonly target: string;
  readonly path: string;
  readonly #before: Stats | undefined;

  /** It starts as a copy of `content`, or else empty. */
  constructor(target: string, path: string, content?: string) {
    this.target = target;
    this.path = path;
    this.#before = statOf(target);
    if (this.#before && !this.#before.isFile())
      throw new UserError('It is not a plain file. Check the path.');
    if (this.#before) accessSync(target, constants.W_OK);
    if (content === undefined) writeFileSync(path, '');
    else copyFileSync(content, path, constants.COPYFILE_FICLONE);
    if (this.#before) chmodSync(path, this.#before.mode);
  }

  get isNew(): boolean {
    return this.#before === undefined;
  }

  flush(): void {
    const descriptor = openSync(this.path, 'r+');
    try {
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }

  /** Puts the file in place, and returns the way to take that back. */
  publish(): () => void {
    const { target, path } = this;
    const now = statOf(target);
    if (now?.mtimeMs !== this.#before?.mtimeMs || now?.ino !== this.#before?.ino) {
      throw new UserError('Another program or run wrote it in the meantime. Run again.');
    }
    if (now) {
      const backup = `${path}.before`;
      linkOr(copyFileSync, target, backup);
      renameSync(path, target);
      return () => renameSync(backup, target);
    }
    const madeFolder = mkdirSync(dirname(target), { recursive: true });
    // Unlike a rename, a link refuses a file that another run has only just made.
    linkOr(renameSync, path, target);
    return () => rmSync(madeFolder ?? target, { recursive: true });
  }
}

/** Some file systems, such as a memory stick's, have no links. */
function linkOr(instead: (from: string, to: string) => void, from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch (error) {
    if (statOf(to)) throw error;
    instead(from, to);
  }
}
