import * as z from 'zod';
import type { Cell, PageColumn } from './page.ts';

/** The tests of a filter, with their wording. */
export const FILTER_TESTS = {
  contains: 'contains',
  equals: '=',
  differs: '≠',
  below: '<',
  atMost: '≤',
  above: '>',
  atLeast: '≥',
  isNull: 'is NULL',
  isNotNull: 'is not NULL',
  isEmpty: 'is empty text',
  hasOuterSpaces: 'has outer spaces',
} as const;

export type FilterTest = keyof typeof FILTER_TESTS;

export function takesValue(test: FilterTest): boolean {
  return !/^(is|has)/.test(test);
}

const column = z.int().min(0);
const filter = z.object({
  column,
  test: z.enum(Object.keys(FILTER_TESTS) as FilterTest[]),
  value: z.string(),
});

export const arrangement = z.object({
  sort: z.object({ column, order: z.enum(['ascending', 'descending']) }).optional(),
  filters: z.array(filter),
  /** Text to look for in every column. */
  search: z.string(),
});

export type Filter = z.infer<typeof filter>;
export type Arrangement = z.infer<typeof arrangement>;

/** Rows in some order, held outside the window and read by `id`. */
export interface Listing {
  readonly id: string;
  readonly columns: readonly PageColumn[];
  readonly count: number;
  /** Why these are not all the rows of the source. */
  readonly shortfall?: string;
}

export interface Profile {
  readonly rows: number;
  readonly nulls: number;
  readonly empties: number;
  readonly withOuterSpaces: number;
  /** With `hasMoreDistinct`, where the counting stopped. */
  readonly distinct: number;
  readonly hasMoreDistinct: boolean;
  readonly least: Cell;
  readonly greatest: Cell;
  readonly mean?: number;
  /** Empty with `hasMoreDistinct`, since a value that was not counted could be among them. */
  readonly commonest: readonly { readonly cell: Cell; readonly rows: number }[];
  readonly histogram: {
    readonly of: 'values' | 'dates' | 'lengths';
    /** Each from `from` up to, but not including, `to`. */
    readonly bins: readonly { readonly from: string; readonly to: string; readonly rows: number }[];
  };
}
