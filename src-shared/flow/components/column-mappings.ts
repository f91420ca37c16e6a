import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { indexOfName, repeatedNames } from '../../names.ts';
import { quoted, quotedList } from '../../wording.ts';
import { name, type WriteMode } from '../fields.ts';
import type { Found, PlanContext } from './definition.ts';

const mapping = z.strictObject({
  column: z.string(),
  to: name.nullable().describe('null leaves the column out.'),
});

/** How a destination's input columns reach its own. Those not listed go by name. */
export const mappingKeys = {
  mappings: z.array(mapping).optional(),
  onlyMapped: z.boolean().optional().describe('Write the listed columns alone, in the listed order.'),
};

export type Mapping = z.infer<typeof mapping>;

export interface FoundDestination extends Found {
  /** Its columns are those of an earlier pass of a loop, so nobody chose to leave others out. */
  readonly isFromLoop?: boolean;
}

export interface MappedColumn {
  /** The index of the input column. */
  readonly source: number;
  /** Its name in the destination. */
  readonly name: string;
}

/** The columns to write. Given the names of an `existing` destination, they come in its order and spelling. */
export function mapColumns(
  { mappings = [], onlyMapped }: { mappings?: readonly Mapping[]; onlyMapped?: boolean },
  context: PlanContext<FoundDestination | undefined>,
  existing?: readonly string[],
): MappedColumn[] {
  const [input] = context.inputs;
  const listed = mappings.map(({ column, to }) => ({ source: context.indexOfColumn(column), name: to }));
  const written = listed.flatMap(({ source, name }) =>
    source < 0 || name === null ? [] : [{ source, name }],
  );
  const claimed = new Set(written.map((each) => each.name.toLowerCase()));
  const byName = ({ name }: Column, source: number): MappedColumn[] => {
    if (listed.some((each) => each.source === source))
      return written.filter((each) => each.source === source);
    return claimed.has(name.toLowerCase()) ? [] : [{ source, name }];
  };
  const wanted = onlyMapped ? written : input.flatMap(byName);
  const mapped = existing ? mapOnto(existing, wanted, written, context) : wanted;
  for (const repeated of repeatedNames(mapped.map((each) => each.name))) {
    context.report(`Two columns would be written as ${quoted(repeated)}. Map one of them to another name.`);
  }
  if (mapped.length === 0) {
    const offered = existing ? ` The destination has ${quotedList(existing)}.` : '';
    context.report(
      `No input column is written.${offered} Add column mappings, or choose another destination.`,
    );
  }
  return mapped;
}

function mapOnto(
  existing: readonly string[],
  wanted: readonly MappedColumn[],
  explicit: readonly MappedColumn[],
  context: PlanContext<FoundDestination | undefined>,
): MappedColumn[] {
  const placed = wanted.map((column) => ({ column, place: indexOfName(existing, column.name) }));
  const homeless = placed.filter(({ place }) => place < 0).map(({ column }) => column);
  for (const { name } of homeless.filter((column) => explicit.includes(column))) {
    context.report(`The destination has no column ${quoted(name)}. It has ${quotedList(existing)}.`);
  }
  const dropped = homeless.filter((column) => !explicit.includes(column)).map((column) => column.name);
  const unfilled = existing.filter((_, index) => !placed.some(({ place }) => place === index));
  const unfilledByLetters = new Map(unfilled.map((name) => [lettersOf(name), name]));
  for (const name of dropped) {
    const twin = unfilledByLetters.get(lettersOf(name));
    if (twin === undefined) continue;
    context.report(
      `${quoted(name)} would be lost, and the destination's ${quoted(twin)} left empty. Map one to the other, or rename the input's columns (--column-names).`,
    );
  }
  if (dropped.length > 0 && dropped.length < wanted.length) {
    context.report(
      `Not written, as the destination has no column of that name: ${quotedList(dropped)}. Map each to a column, or to nothing.`,
      { severity: context.found?.isFromLoop ? 'error' : 'warning' },
    );
  }
  return placed
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place)
    .map(({ column, place }) => ({ source: column.source, name: existing[place] }));
}

/** What `Order ID` and `order_id` have in common. */
function lettersOf(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_.-]/g, '');
}

export function hasRowsMessage(subject: string): string {
  return `${subject} already has rows. Set writeMode (--write-mode) to replace or append, or write elsewhere.`;
}

export function accessMode(mode: WriteMode = 'create'): 'add' | 'overwrite' {
  return mode === 'append' || mode === 'upsert' ? 'add' : 'overwrite';
}
