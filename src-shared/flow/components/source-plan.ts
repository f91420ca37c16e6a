import type { Column } from '../../data/batch.ts';
import { TEXT } from '../../data/types.ts';
import type { ComponentPlan, FoundRows } from './definition.ts';

/** A source gives the columns that were found. Its error output holds the same cells as text. */
export function planSource(component: string, found: FoundRows): ComponentPlan<undefined> {
  const columns = found.columns.map((column): Column => ({ ...column, component }));
  return {
    outputs: [columns, columns.map(({ name }) => ({ name, type: TEXT, component }))],
    details: undefined,
    access: { mode: 'read', tables: found.tables },
  };
}
