import type { Column } from '../../data/batch.ts';
import { parseType, TEXT } from '../../data/types.ts';
import type { TypedColumns } from '../fields.ts';
import type { ComponentPlan, FoundRows } from './definition.ts';

export function assumedRows(declared: TypedColumns | undefined): FoundRows | undefined {
  return (
    declared && { file: '', columns: declared.map(({ name, type }) => ({ name, type: parseType(type) })) }
  );
}

/** A source gives the columns that were found. Its error output holds the same cells as text. */
export function planSource(component: string, found: FoundRows): ComponentPlan<undefined> {
  const columns = found.columns.map((column): Column => ({ ...column, component }));
  return {
    outputs: [columns, columns.map(({ name }) => ({ name, type: TEXT, component }))],
    details: undefined,
    access: { mode: 'read', tables: found.tables },
  };
}
