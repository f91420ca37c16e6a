import type { PageColumn } from '../../../src-shared/ipc/page.ts';
import { openTemporary } from '../../formats/sqlite/open.ts';
import { TableWriter } from '../../formats/sqlite/table-writer.ts';
import type { RowStore } from './row-store.ts';

interface CopyColumn extends PageColumn {
  readonly declaredType?: string;
  /** Whether its spellings are kept beside its values. */
  readonly isSpelled?: boolean;
}

interface Copy {
  readonly store: RowStore;
  readonly values: TableWriter;
  /** Takes the spelled columns alone; unset where there are none. */
  readonly spellings?: TableWriter;
}

/** An empty store, and the writers that fill it. */
export function createCopy(columns: readonly CopyColumn[]): Copy {
  const database = openTemporary();
  // Nothing here is ever undone or kept, so one transaction lasts until it closes.
  database.exec('PRAGMA page_size = 16384; BEGIN');
  const numbered = columns.map((column, index) => ({ ...column, key: `c${index}` }));
  const create = (table: string, some: readonly { key: string; declaredType?: string }[]): TableWriter => {
    const definitions = some.map(({ key, declaredType = '' }) => `${key} ${declaredType}`);
    database.exec(`CREATE TABLE ${table} (${definitions.join(', ')})`);
    return new TableWriter(database, { table, columns: some.map(({ key }) => key) });
  };
  const spelled = numbered.filter(({ isSpelled }) => isSpelled).map(({ key }) => ({ key }));
  const spellings = spelled.length > 0 ? create('sluice_spellings', spelled) : undefined;
  return {
    values: create('sluice_values', numbered),
    spellings,
    store: {
      database,
      table: 'sluice_values',
      join: spellings ? 'LEFT JOIN sluice_spellings s ON s._rowid_ = t._rowid_' : '',
      columns: numbered.map(({ name, type, key, isSpelled }) => ({
        name,
        type,
        value: `t.${key}`,
        shown: isSpelled ? `iif(t.${key} IS NULL, NULL, s.${key})` : `t.${key}`,
      })),
      isCopy: true,
      count: 0,
      firstRowid: 1n,
    },
  };
}
