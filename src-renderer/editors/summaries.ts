import type { Flow } from '../../src-shared/flow/flow.ts';
import { fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import { entryOf } from '../../src-shared/names.ts';

const LONGEST_LINE = 120;

interface Connected {
  readonly connection: string;
  readonly table?: string;
  readonly sheet?: string;
  readonly query?: string;
  readonly expressions?: Readonly<Partial<Record<string, string>>>;
}

export function oneLine(text: string): string {
  return text.trim().slice(0, LONGEST_LINE).replace(/\s+/g, ' ');
}

/** The name of the connection's file, or the expression that gives it. */
export function fileOf({ connection }: Connected, flow: Flow): string {
  const declared = entryOf(flow.connections, connection);
  return declared?.expressions?.path ?? fileNameOf(declared?.path ?? '');
}

/** The table, sheet or query, and the file that holds it. */
export function rowsOf(component: Connected, flow: Flow): string {
  const { table, sheet, query } = { ...component, ...component.expressions };
  return [oneLine(query ?? table ?? sheet ?? ''), fileOf(component, flow)].filter(Boolean).join(' · ');
}

/** The statement, or the expression that gives it. */
export function sqlOf({ sql, expressions }: { sql: string } & Pick<Connected, 'expressions'>): string {
  return oneLine(expressions?.sql ?? sql);
}

export const JOIN_TITLES = { inner: 'Inner', left: 'Left', right: 'Right', full: 'Full', cross: 'Cross' };

export function byColumns(keys: readonly { column: string }[], word = 'By'): string {
  return keys.length === 0 ? '' : `${word} ${keys.map(({ column }) => column).join(', ')}`;
}
