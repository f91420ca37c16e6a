import type { Column } from '../../data/batch.ts';
import { parseType, TEXT } from '../../data/types.ts';
import type { TypedColumns } from '../fields.ts';
import type { ComponentPlan, FoundRows, PlanContext } from './definition.ts';

export function assumedRows(declared: TypedColumns | undefined): FoundRows | undefined {
  return (
    declared && { file: '', columns: declared.map(({ name, type }) => ({ name, type: parseType(type) })) }
  );
}

/** What was found, with the types that are `declared`, and the indexes of those columns. */
export function withDeclaredTypes(
  component: string,
  declared: TypedColumns = [],
  context: PlanContext<FoundRows>,
): { found: FoundRows; fixed: number[] } {
  const columns = context.found.columns.map((column): Column => ({ ...column, component }));
  const fixed = declared.flatMap(({ name, type }) => {
    const index = context.indexOfColumn(name, columns);
    if (index >= 0) columns[index] = { name: columns[index].name, type: parseType(type), component };
    return index < 0 ? [] : [index];
  });
  return { found: { ...context.found, columns }, fixed };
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
