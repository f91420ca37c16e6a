import type { Connections } from './connections.ts';
import type { Notes, Place } from './notes.ts';
import type { PathExpressions } from './path-expressions.ts';
import type { Tables } from './tables.ts';
import type { VariableScope, VariableTable } from './variables.ts';

/** What the import of one package gathers as it goes. */
interface Importing {
  readonly notes: Notes;
  readonly variables: VariableTable;
  readonly pathExpressions: PathExpressions;
  readonly connections: Connections;
  readonly tables: Tables;
  readonly locale?: string;
}

/** The import as one task or component sees it. */
export interface Site extends Importing {
  readonly place: Place;
  readonly scope: VariableScope;
  /** It is disabled, or inside what is. */
  readonly isOff: boolean;
  readonly isInLoop: boolean;
}

/** A task or a component of any kind, before it has its name. */
export type Unnamed<Each> = Each extends unknown ? Omit<Each, 'name'> : never;

export function note(site: Site, message: string): void {
  site.notes.add(site.place, message);
}
