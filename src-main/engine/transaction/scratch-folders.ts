import { existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { errorCodeOf } from '../../formats/file-errors.ts';

const SCRATCH_PREFIX = '.sluice-run-';

function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** One name for a file however it is reached, also before it exists. */
export function realPathOf(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** Hidden folders beside a run's destinations, so that publishing a file is a rename on one file system. */
export class ScratchFolders {
  readonly #byParent = new Map<string, string>();
  readonly #announce: (folder: string) => void;
  readonly #prefix = `${SCRATCH_PREFIX}${hostname().replace(/\W/g, '_')}-`;
  #files = 0;

  constructor(announce: (folder: string) => void) {
    this.#announce = announce;
  }

  /** An unused path that ends like `target`, since readers go by the extension. */
  pathBeside(target: string): string {
    const parent = nearestExisting(dirname(target));
    const folder = this.#byParent.get(parent) ?? this.#create(parent);
    return join(folder, `${++this.#files}-${basename(target).slice(-40)}`);
  }

  remove(): void {
    for (const folder of this.#byParent.values()) rmSync(folder, { recursive: true, force: true });
    this.#byParent.clear();
  }

  #create(parent: string): string {
    const folder = mkdtempSync(join(parent, `${this.#prefix}${process.pid}-`));
    this.#byParent.set(parent, folder);
    this.#announce(folder);
    for (const name of readdirSync(parent)) {
      const isLeftOver = name.startsWith(this.#prefix) && hasEnded(parseInt(name.slice(this.#prefix.length)));
      if (isLeftOver) rmSync(join(parent, name), { recursive: true, force: true });
    }
    return folder;
  }
}

function hasEnded(processId: number): boolean {
  try {
    return !process.kill(processId, 0);
  } catch (error) {
    return errorCodeOf(error) === 'ESRCH';
  }
}
