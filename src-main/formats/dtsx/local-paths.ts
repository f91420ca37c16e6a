import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, parse, resolve } from 'node:path';

const MOST_FOLDERS_SEARCHED = 200;
const PARENTS_TRIED = ['.', '..', '../..'];

export type PathUse = 'read' | 'write';

export function isAuthorsFullPath(text: string): boolean {
  return /^(?:[a-z]:[\\/]|\\\\\w)/i.test(text);
}

function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((segment) => !/^(?:[a-z]:|\.{0,2})$/i.test(segment));
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return []; // What cannot be listed holds nothing that a run could read.
  }
}

/** Windows ignores letter case in names, so authors do too. */
function follow(folder: string, segments: readonly string[]): string | undefined {
  if (segments.length === 0) return folder;
  const names = entriesOf(folder).map(({ name }) => name);
  const wanted = segments[0].toLowerCase();
  const name = names.includes(segments[0])
    ? segments[0]
    : names.find((each) => each.toLowerCase() === wanted);
  return name === undefined ? undefined : follow(join(folder, name), segments.slice(1));
}

/** The longest end of a path, of at least `least` segments, that exists in `folder`. */
function followEnd(folder: string, segments: readonly string[], least = 1): string | undefined {
  for (let start = 0; start <= segments.length - least; start++) {
    const found = follow(folder, segments.slice(start));
    if (found !== undefined) return found;
  }
  return undefined;
}

function searchBelow(root: string, name: string): string | undefined {
  const folders = [root];
  for (const folder of folders) {
    const found = follow(folder, [name]);
    if (found !== undefined) return found;
    const inner = entriesOf(folder).filter(
      (each) => each.isDirectory() && !/^(\.|bin$|obj$)/.test(each.name),
    );
    folders.push(
      ...inner.slice(0, MOST_FOLDERS_SEARCHED - folders.length).map((each) => join(folder, each.name)),
    );
  }
  return undefined;
}

/**
 * Finds on this computer the paths of a package's author. One path always gets one answer, and two never share
 * one; so ask for what is read before what is written, and no output lands on an input of the same name.
 */
export class LocalPaths {
  readonly root: string;
  readonly #looksOutside: boolean;
  readonly #answers = new Map<string, string>();

  constructor(packagePath: string, filesFolder: string | undefined) {
    this.root = resolve(filesFolder ?? dirname(packagePath));
    this.#looksOutside = filesFolder === undefined;
  }

  file(original: string, use: PathUse): string {
    const segments = segmentsOf(original);
    const name = segments.at(-1) ?? 'file';
    const found = (): string | undefined =>
      use === 'read'
        ? (this.#existing(original, segments, 2) ?? follow(this.root, [name]) ?? searchBelow(this.root, name))
        : undefined;
    const inItsFolder = (): string => {
      const folder = followEnd(this.root, segments.slice(0, -1)) ?? this.root;
      return follow(folder, [name]) ?? join(folder, name);
    };
    return this.#answer(segments, () => found() ?? inItsFolder());
  }

  folder(original: string, use: PathUse): string {
    const segments = segmentsOf(original);
    return this.#answer(segments, () => {
      const found = use === 'read' ? this.#existing(original, segments, 1) : followEnd(this.root, segments);
      return found ?? (this.#isTaken(this.root) ? join(this.root, segments.at(-1) ?? '') : this.root);
    });
  }

  /** The SQLite file that stands for the database `name`. `identity` tells apart namesakes on two servers. */
  database(name: string, identity: string): string {
    const stem = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
    const existing = ['db', 'sqlite', 'sqlite3'].flatMap(
      (end) => follow(this.root, [`${stem}.${end}`]) ?? [],
    );
    return this.#answer([identity, stem], () => existing.at(0) ?? join(this.root, `${stem}.db`));
  }

  /** Whether `folder` was given for a folder that was not found. */
  isFallback(folder: string): boolean {
    return this.#looksOutside && folder === this.root;
  }

  #existing(original: string, segments: readonly string[], least: number): string | undefined {
    if (!this.#looksOutside) return followEnd(this.root, segments, least);
    // Looking at a network share would be a network request.
    if (isAbsolute(original) && !/^[\\/]{2}/.test(original) && existsSync(original)) return resolve(original);
    return PARENTS_TRIED.values()
      .map((way, up) => followEnd(resolve(this.root, way), segments, up === 0 ? least : 2))
      .find((found) => found !== undefined);
  }

  #isTaken(path: string): boolean {
    return this.#answers.values().some((each) => each.toLowerCase() === path.toLowerCase());
  }

  #answer(segments: readonly string[], find: () => string): string {
    const key = segments.join('/').toLowerCase();
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    let path = find();
    const { dir, name, ext } = parse(path);
    for (let number = 2; this.#isTaken(path); number++) path = join(dir, `${name} ${number}${ext}`);
    this.#answers.set(key, path);
    return path;
  }
}
