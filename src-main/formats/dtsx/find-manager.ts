import { quoted } from '../../../src-shared/wording.ts';
import type { Site } from './importing.ts';
import type { Manager } from './managers.ts';
import { NoEquivalent } from './notes.ts';

/** The manager that a task or a component names. Only a database can do without its settings. */
export function findManager(site: Site, keys: readonly string[], isDatabase: boolean): Manager {
  const { managers } = site.connections.around;
  const found = managers.find(...keys);
  if (found) return found;
  const name = keys.map((key) => /^Project\.ConnectionManagers\[(.*)\]$/s.exec(key)?.[1]).find(Boolean);
  // A task has only the id of a project's connection, so all that a flow can keep is that they are the same.
  if (name === undefined && isDatabase && /^\{.*\}$/.test(keys[0])) {
    site.notes.add(
      site.place,
      'Its connection is not in the package or beside it. Choose the right database for it.',
    );
    return managers.database(`Database ${keys[0].slice(1, 9)}`);
  }
  if (name === undefined) {
    throw new NoEquivalent(
      'It has no connection, or one of its project whose .conmgr file is not beside the package.',
    );
  }
  const missing = `The file of the project connection ${quoted(name)} is not beside the package.`;
  if (!isDatabase) throw new NoEquivalent(missing);
  site.notes.add({}, `${missing} It is taken to be a database of that name.`);
  return managers.database(name, keys);
}
