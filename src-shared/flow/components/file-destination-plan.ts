import type { WriteMode } from '../fields.ts';
import {
  type FoundDestination,
  hasRowsMessage,
  mapColumns,
  type MappedColumn,
  type Mapping,
} from './column-mappings.ts';
import type { PlanContext } from './definition.ts';

/** A text file or a worksheet that is to be written. */
export interface FoundSheet extends FoundDestination {
  readonly hasRows: boolean;
  /** The column names that it already has, where new rows go under them. */
  readonly header?: readonly string[];
}

export function planFileDestination(
  destination: { writeMode?: WriteMode; mappings?: readonly Mapping[]; onlyMapped?: boolean },
  subject: string,
  context: PlanContext<FoundSheet>,
): MappedColumn[] {
  const { hasRows, header } = context.found;
  if (hasRows && (destination.writeMode ?? 'create') === 'create') {
    context.report(hasRowsMessage(subject), { code: 'hasRows' });
  }
  return mapColumns(destination, context, header);
}
