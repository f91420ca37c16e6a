import type { Column } from '../../../src-shared/data/batch.ts';
import { mapColumns, type Mapping } from '../../../src-shared/flow/components/column-mappings.ts';
import { createPlanContext } from '../../../src-shared/flow/plan-context.ts';
import { indexOfName } from '../../../src-shared/names.ts';
import { unlessEmpty } from '../fields/editable.ts';

/** An input column that is written, and its name in the destination. */
export interface Pair {
  column: string;
  to: string;
}

export interface MappingSettings {
  mappings?: Mapping[];
  onlyMapped?: boolean;
}

/** What a run would write. `existing` names the destination's columns, where it has some. */
export function writtenPairs(
  settings: MappingSettings,
  input: readonly Column[],
  existing?: readonly string[],
): Pair[] {
  const context = createPlanContext({
    component: '',
    inputs: [input],
    found: undefined,
    scope: { columns: [], variables: [] },
    reads: new Set(),
    expressions: [],
    problems: [],
  });
  return mapColumns(settings, context, existing).map(({ source, name }) => ({
    column: input[source].name,
    to: name,
  }));
}

/** The settings that write `pairs`, listing only what does not go by name unless `onlyMapped` or their order needs all. */
export function settingsFor(
  pairs: readonly Pair[],
  input: readonly Column[],
  existing: readonly string[] | undefined,
  onlyMapped = false,
): MappingSettings {
  const names = input.map(({ name }) => name);
  const places = pairs.map(({ column }) => names.indexOf(column));
  const isReordered = !existing && places.some((place, index) => place < places[index - 1]);
  if (onlyMapped || isReordered) return { mappings: unlessEmpty([...pairs]), onlyMapped: true };

  const byColumn = Map.groupBy(pairs, ({ column }) => column);
  const byTarget = Map.groupBy(pairs, ({ to }) => to.toLowerCase());
  const mappings = names.flatMap((column): Mapping[] => {
    const own = byColumn.get(column);
    if (!own) return [{ column, to: null }];
    const namesake = existing ? existing[indexOfName(existing, column)] : column;
    const goesByName =
      own.length === 1 && own[0].to === namesake && byTarget.get(namesake.toLowerCase())?.length === 1;
    return goesByName ? [] : own;
  });
  return { mappings: unlessEmpty(mappings), onlyMapped: undefined };
}
