import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { type DataType, familyOf, formatType } from '../../data/types.ts';
import { commonType } from '../../expression/coercion.ts';
import { quoted } from '../../wording.ts';
import type { PlanContext } from './definition.ts';

export const textOptions = {
  ignoreCase: z.boolean().optional().describe('Text that differs only in letter case counts as equal.'),
  ignoreDiacritics: z.boolean().optional().describe('Text that differs only in accents counts as equal.'),
};

const sortKey = z.strictObject({ column: z.string(), descending: z.boolean().optional(), ...textOptions });

export const sortKeys = z.array(sortKey).describe('The first key decides; later ones break its ties.');

export type SortKey = z.infer<typeof sortKey>;

/** A key with its column found. */
export interface Key extends Omit<SortKey, 'column'> {
  readonly index: number;
  readonly column: Column;
  /** The type in which it is compared, which differs from the column's where it meets another. */
  readonly type: DataType;
}

/** Finds the columns of `keys`, and marks them as read. */
export function planKeys(
  keys: readonly SortKey[],
  columns: readonly Column[],
  context: PlanContext<unknown>,
): Key[] {
  return keys.flatMap((key): Key[] => {
    const index = context.indexOfColumn(key.column, columns);
    if (index < 0) return [];
    const column = columns[index];
    context.read([column]);
    return [{ ...key, index, column, type: column.type }];
  });
}

/** The keys of two sets of columns that are to be equal pair by pair, each pair in the type where it meets. */
export function planKeyPairs(
  pairs: readonly (readonly [string, string])[],
  sides: readonly (readonly Column[])[],
  context: PlanContext<unknown>,
): [Key[], Key[]] {
  const planned: [Key[], Key[]] = [[], []];
  for (const pair of pairs) {
    const keys = pair.flatMap((column, side) => planKeys([{ column }], sides[side], context));
    if (keys.length < 2) continue;
    const [ours, theirs = ours] = withoutBlanks(keys.map((key) => key.column));
    const type = commonType(ours.type, theirs.type);
    if (type) keys.forEach((key, side) => planned[side].push({ ...key, type }));
    else context.report(unlikeKeys(keys.map((key) => key.column)), { code: 'types' });
  }
  return planned;
}

/** Those of `columns` that have a say in their common type. One with no values is then NULLs of that type. */
export function withoutBlanks(columns: readonly Column[]): readonly Column[] {
  const filled = columns.filter((column) => !column.isBlank);
  return filled.length === 0 || filled.some(({ type }) => familyOf(type) === 'text') ? columns : filled;
}

function unlikeKeys(columns: readonly Column[]): string {
  const [a, b] = columns.map(({ name, type }) => `${quoted(name)} (${formatType(type)})`);
  const why = columns.find((column) => familyOf(column.type) === 'text')?.whyText;
  return [
    `The keys ${a} and ${b} cannot be compared.`,
    ...(why === undefined ? [] : [why]),
    'Give them one type, in "types" of a connection or with a Data Conversion.',
  ].join(' ');
}

/** A column that holds the cells of `source` under another name. */
export function renamed(
  source: Column,
  name: string | undefined,
  component: string,
  context: PlanContext<unknown>,
): Column {
  if (name === undefined || name === source.name) return source;
  // Whoever reads the new column cannot tell its source to verify the type.
  context.read([source]);
  return { ...source, name, component };
}
