import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Connection, FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import type { Overwrite, UnresolvedPath } from '../../../src-shared/flow/import-report.ts';
import { entryOf } from '../../../src-shared/names.ts';
import { quoted, quotedList } from '../../../src-shared/wording.ts';
import type { LocalPaths, PathUse } from './local-paths.ts';
import type { Manager, Managers } from './managers.ts';
import { type Notes, type Place, UniqueNames } from './notes.ts';
import type { PathExpressions } from './path-expressions.ts';
import type { VariableScope, VariableTable } from './variables.ts';

interface Use {
  readonly place: Place;
  readonly isOff: boolean;
}

interface Located {
  readonly path: string;
  readonly expression?: string;
}

interface Surroundings {
  readonly managers: Managers;
  readonly paths: LocalPaths;
  readonly pathExpressions: PathExpressions;
  readonly notes: Notes;
  /** The user's paths, by the name of a connection manager or a loop. */
  readonly answers: Readonly<Record<string, string>> | undefined;
  readonly variables: VariableTable;
  /** The package's own, in which connections are computed. */
  readonly scope: VariableScope;
}

/** Makes a flow's connections, with full paths. A manager that is used with two sets of settings gives two. */
export class Connections {
  readonly around: Surroundings;
  readonly #names = new UniqueNames();
  readonly #made = new Map<string, { manager: Manager; settings: FlatFileSettings }>();
  readonly #located = new Map<Manager, Located>();
  readonly #read = new Set<Manager>();
  readonly #written = new Set<Manager>();
  readonly #overwritten: { manager: Manager; place: Place; table?: string }[] = [];
  readonly #unresolvedFolders: UnresolvedPath[] = [];

  constructor(around: Surroundings) {
    this.around = around;
  }

  /** The name of the connection for `manager` with `settings`. */
  use(manager: Manager, use: PathUse, { isOff }: Use, settings: FlatFileSettings = {}): string {
    if (use === 'read' && manager.kind !== 'sqlite' && !this.#written.has(manager)) this.locate(manager, use);
    if (!isOff) (use === 'read' ? this.#read : this.#written).add(manager);
    const spelled = JSON.stringify(settings);
    const same = this.#made
      .entries()
      .find(([, each]) => each.manager === manager && JSON.stringify(each.settings) === spelled);
    const name = same?.[0] ?? this.#names.claim(manager.name);
    this.#made.set(name, { manager, settings });
    return name;
  }

  overwrites(manager: Manager, { place, isOff }: Use, table?: string): void {
    if (!isOff) this.#overwritten.push({ manager, place, table });
  }

  locate(manager: Manager, use: PathUse): Located {
    const located = this.#located.get(manager) ?? this.#find(manager, use);
    this.#located.set(manager, located);
    return located;
  }

  /** The folder of the loop `name`. `expression` has the flow's names for its variables. */
  folder(name: string, original: string, expression: string | undefined, { isOff }: Use): Located {
    const answer = entryOf(this.around.answers, name);
    if (answer !== undefined) return { path: resolve(answer) };
    const located = this.#computed(expression, 'read') ?? {
      path: this.around.paths.folder(original, 'read'),
    };
    const isFound = existsSync(located.path) && !this.around.paths.isFallback(located.path);
    if (!isOff && !isFound)
      this.#unresolvedFolders.push({ name, kind: 'folder', original, path: located.path });
    return located;
  }

  finish(): {
    connections: Record<string, Connection>;
    unresolvedPaths: UnresolvedPath[];
    overwrites: Overwrite[];
  } {
    const located = (manager: Manager): Located =>
      this.locate(manager, this.#read.has(manager) && !this.#written.has(manager) ? 'read' : 'write');
    const connections = Array.from(this.#made, ([name, { manager, settings }]) => {
      const { path, expression } = located(manager);
      const expressions = expression === undefined ? undefined : { path: expression };
      return [name, { type: manager.kind, path, expressions, ...settings } as Connection] as const;
    });
    const written = new Set(Array.from(this.#written, (manager) => located(manager).path));
    const missing = [...this.#read].flatMap((manager): UnresolvedPath[] => {
      const { name, kind, original } = manager;
      const { path, expression = '' } = located(manager);
      const willBeMade = kind !== 'sqlite' && written.has(path);
      if (existsSync(path) || willBeMade || this.around.pathExpressions.changes(expression)) return [];
      return [{ name, kind: kind as Connection['type'], original, path }];
    });
    const overwrites = this.#overwritten.map(({ manager, place, table }): Overwrite => {
      const { path, expression } = located(manager);
      return { ...place, path, table, exists: existsSync(path), expression };
    });
    return {
      connections: Object.fromEntries(connections),
      unresolvedPaths: [...this.#unresolvedFolders, ...missing],
      overwrites: [...new Map(overwrites.map((each) => [JSON.stringify(each), each])).values()],
    };
  }

  #computed(expression: string | undefined, use: PathUse): Located | undefined {
    if (expression === undefined) return undefined;
    const local = this.around.pathExpressions.localise(expression, use);
    return {
      path: resolve(this.around.paths.root, this.around.variables.startingText(local) ?? ''),
      expression: local,
    };
  }

  /** Takes from a manager's property expressions the one that gives its file. */
  #pathExpression(kind: Manager['kind'], expressions: Map<string, string>): string | undefined {
    const { variables, scope, pathExpressions } = this.around;
    if (kind === 'sqlite') return undefined;
    const isWhole = kind === 'excel' && !expressions.has('ExcelFilePath');
    const setting = kind === 'excel' && !isWhole ? 'ExcelFilePath' : 'ConnectionString';
    const bound = variables.bind(expressions.get(setting) ?? '', scope);
    const path = isWhole ? pathExpressions.dataSourceIn(bound) : bound || undefined;
    if (path !== undefined) expressions.delete(setting);
    return path;
  }

  #find(manager: Manager, use: PathUse): Located {
    const { paths, notes, answers } = this.around;
    const { name, kind, original } = manager;
    const expressions = new Map(manager.expressions);
    const expression = this.#pathExpression(kind, expressions);
    if (expressions.size > 0) {
      const unused = quotedList([...expressions.keys()]);
      notes.add(
        {},
        `The connection ${quoted(name)} computes ${unused}. Sluice goes by the saved settings instead.`,
      );
    }
    const answer = entryOf(answers, name);
    if (answer !== undefined) return { path: resolve(answer) };
    if (kind === 'sqlite') {
      const path = paths.database(original, manager.server);
      notes.add({}, `The connection ${quoted(name)} is now the SQLite file ${path}.`);
      return { path };
    }
    const isOldWorkbook = kind === 'excel' && /\.xlsb?$/i.test(original);
    if (isOldWorkbook)
      notes.add({}, `The workbook of ${quoted(name)} must be an .xlsx file. Save it as one in Excel.`);
    const computed = this.#computed(expression, use);
    return (
      computed ?? {
        path: paths.file(isOldWorkbook ? original.replace(/\w+$/, 'xlsx') : original || name, use),
      }
    );
  }
}
