import { quoted } from '../../../src-shared/wording.ts';
import { NoEquivalent } from './notes.ts';
import type { PackageFile } from './package-file.ts';
import { members, nameOf, objectData, propertyExpressions, setting } from './settings.ts';
import type { XmlElement } from './xml.ts';

/** A connection manager, with only those parts of its connection string that are no secret. */
export interface Manager {
  readonly name: string;
  readonly kind: 'flatFile' | 'excel' | 'sqlite' | 'file' | 'other';
  /** The author's path, or the name of the database. */
  readonly original: string;
  /** Tells apart databases of one name. */
  readonly server: string;
  /** Whether a workbook's first row holds names. */
  readonly hasHeader: boolean;
  readonly settings: XmlElement | undefined;
  readonly expressions: Map<string, string>;
}

function partsOf(connectionString: string): Map<string, string> {
  const parts = connectionString.matchAll(
    /([^=;]+)=\s*(?:"((?:[^"]|"")*)"|'((?:[^']|'')*)'|\{([^}]*)\}|([^;]*))/g,
  );
  return new Map(
    Array.from(parts, ([, key, ...values]) => [key.trim().toLowerCase(), values.join('').trim()]),
  );
}

function managerOf(element: XmlElement): Manager {
  const [name, creation] = [nameOf(element), setting(element, 'CreationName')];
  const settings = objectData(element);
  const text = setting(settings, 'ConnectionString');
  const common = { name, settings, server: '', hasHeader: true, expressions: propertyExpressions(element) };
  if (creation === 'FLATFILE') return { ...common, kind: 'flatFile', original: text };
  if (creation === 'FILE') return { ...common, kind: 'file', original: text };
  if (creation === 'CACHE') return { ...common, kind: 'sqlite', original: name, server: creation };
  if (!/^(OLEDB|EXCEL|ODBC|ADO)/.test(creation)) return { ...common, kind: 'other', original: '' };
  const parts = partsOf(text);
  const part = (...keys: string[]): string => keys.map((key) => parts.get(key)).find(Boolean) ?? '';
  const source = part('data source', 'server', 'dbq', 'dsn');
  if (creation === 'EXCEL' || /\.xls[xmb]?$/i.test(source)) {
    return { ...common, kind: 'excel', original: source, hasHeader: !/HDR\s*=\s*NO/i.test(text) };
  }
  const file = /([^\\/]+)\.(?:mdb|accdb|mdf|sdf|db3?|sqlite3?)$/i;
  const database = part('initial catalog', 'database');
  const original = file.exec(database || source)?.[1] ?? (database || name);
  const server = source.toLowerCase().replace(/^(\.|\(local\)|127\.0\.0\.1)(?=$|[\\,])/, 'localhost');
  return { ...common, kind: 'sqlite', original, server };
}

/** The connection managers of a package and its project, by every name that a task may use for one. */
export class Managers {
  readonly #byKey = new Map<string, Manager>();

  constructor({ root, projectConnections }: PackageFile) {
    const owned = { Project: projectConnections, Package: members(root, 'ConnectionManager') };
    for (const [owner, elements] of Object.entries(owned)) {
      for (const element of elements) {
        const manager = managerOf(element);
        const { name } = manager;
        const keys = [
          name,
          `${owner}.ConnectionManagers[${name}]`,
          setting(element, 'refId'),
          setting(element, 'DTSID'),
        ];
        for (const key of keys.filter(Boolean)) this.#byKey.set(key.toLowerCase(), manager);
      }
    }
  }

  /** Undefined when the package names one that it does not have. */
  find(...keys: string[]): Manager | undefined {
    return keys.map((key) => this.#byKey.get(plainKey(key))).find(Boolean);
  }

  /** A database of which only the name is known. From now on `keys` find it too. */
  database(name: string, keys: readonly string[] = []): Manager {
    const unset = {
      server: '',
      hasHeader: true,
      settings: undefined,
      expressions: new Map<string, string>(),
    };
    const manager = this.#byKey.get(`=${name}`) ?? { name, kind: 'sqlite', original: name, ...unset };
    for (const key of [`=${name}`, ...keys.filter(Boolean).map(plainKey)]) this.#byKey.set(key, manager);
    return manager;
  }
}

function plainKey(key: string): string {
  return key.toLowerCase().replace(/:(external|invalid)$/, '');
}

export function requireKind(manager: Manager, kind: Manager['kind']): Manager {
  if (manager.kind === kind) return manager;
  throw new NoEquivalent(`Its connection ${quoted(manager.name)} is of a kind that it cannot use in Sluice.`);
}
